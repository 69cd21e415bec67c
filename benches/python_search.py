"""Branching from positions in the middle of games, as a tree search does."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from python_round import Round, actions_of, side_of

TREES = 256
# The trees follow this many games in turn, since pgx takes long to reach the middle of one.
LINES = 32
# The moves played before the search begins, by the board's side.
OPENING = {8: 20, 9: 30, 19: 100}
PLIES = 16
CHILDREN = 4


@dataclass(frozen=True)
class Plan:
    """The same search for every program."""

    side: int
    openings: list[list[int]]
    """The actions that lead to the root of each line."""
    actions: NDArray[np.int32]
    """By ply, child and tree. The last child is the game's own move, and the next ply's parent."""


def flipko_roots(side: int, openings: list[list[int]]) -> list[Any]:
    import flipko

    games = [flipko.Reversi() if side == 8 else flipko.Go(side) for _ in openings]
    for game, opening in zip(games, openings, strict=True):
        game.replay(opening)
    return games * (TREES // LINES)


def plan_of(path: Path) -> Plan:
    side = side_of(path)
    opening = OPENING[side]
    long_enough = [line for line in actions_of(path) if len(line) > opening + 2 * PLIES]
    lines = long_enough[:LINES]
    openings = [line[:opening] for line in lines]
    actions = np.empty((PLIES, CHILDREN, TREES), np.int32)
    rng = np.random.default_rng(0)
    for tree, root in enumerate(flipko_roots(side, openings)):
        game = root.copy()
        for ply, played in enumerate(lines[tree % LINES][opening : opening + PLIES]):
            points = np.flatnonzero(game.legal_mask()[:-1])
            actions[ply, :, tree] = rng.choice(points, CHILDREN) if points.size else played
            actions[ply, -1, tree] = played
            game.play(played)
    return Plan(side=side, openings=openings, actions=actions)


def rounds_of(plies: Iterator[Any]) -> Round:
    """A round is one ply, which gives its last masks. The first is not timed, and is summed."""
    checksum = int(np.count_nonzero(next(plies)))

    def run() -> tuple[int, int]:
        next(plies)
        return checksum, CHILDREN * TREES

    return run


def flipko_expand(path: Path) -> Round:
    import flipko

    plan = plan_of(path)
    roots = flipko_roots(plan.side, plan.openings)

    def plies() -> Iterator[Any]:
        while True:
            forest = flipko.Forest(roots)
            parents = np.arange(TREES, dtype=np.int64)
            for ply in plan.actions:
                for actions in ply:
                    nodes, step = forest.expand(parents, actions)
                parents = forest.reroot(nodes)
                yield step.masks

    return rounds_of(plies())


def open_spiel_start(plan: Plan) -> tuple[list[Any], Any]:
    """The roots, and an observer, which writes planes to its own array and so makes no list."""
    import pyspiel
    from open_spiel.python.observation import make_observation

    game = pyspiel.load_game("othello" if plan.side == 8 else f"go(board_size={plan.side})")
    states = [game.new_initial_state() for _ in plan.openings]
    for state, opening in zip(states, plan.openings, strict=True):
        for action in opening:
            state.apply_action(action)
    return states * (TREES // LINES), make_observation(game)


def open_spiel_expand(path: Path) -> Round:
    plan = plan_of(path)
    roots, observer = open_spiel_start(plan)
    planes = np.empty((TREES, observer.tensor.size), np.float32)
    masks = np.empty((TREES, plan.side**2 + 1), bool)

    def expand(parents: list[Any], actions: list[int], player: int) -> list[Any]:
        nodes = [parent.child(action) for parent, action in zip(parents, actions, strict=True)]
        for row, node in enumerate(nodes):
            observer.set_from(node, player)
            planes[row] = observer.tensor
        rows = b"".join([bytes(node.legal_actions_mask(player)) for node in nodes])
        masks[:] = np.frombuffer(rows, bool).reshape(masks.shape)
        return nodes

    def plies() -> Iterator[Any]:
        all_actions = plan.actions.tolist()
        while True:
            parents = roots
            for number, ply in enumerate(all_actions, start=1):
                for actions in ply:
                    nodes = expand(parents, actions, number % 2)
                parents = nodes
                yield masks

    return rounds_of(plies())


def pgx_expand(path: Path) -> Round:
    import jax
    import pgx

    plan = plan_of(path)
    env = pgx.make("othello" if plan.side == 8 else f"go_{plan.side}x{plan.side}")
    step = jax.jit(jax.vmap(env.step))
    lines = jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.PRNGKey(0), LINES))
    for actions in np.array(plan.openings, np.int32).T:
        lines = step(lines, actions)
    roots = jax.tree.map(lambda field: field[np.arange(TREES) % LINES], lines)

    # It keeps no tree, so it is spared gathering the parents and storing the children.
    def plies() -> Iterator[Any]:
        while True:
            parents = roots
            for ply in plan.actions:
                for actions in ply:
                    nodes = jax.block_until_ready(step(parents, actions))
                parents = nodes
                yield nodes.legal_action_mask

    return rounds_of(plies())


def first_children(roots: list[Any], plan: Plan) -> list[tuple[Any, int]]:
    """Each root with each of its actions."""
    return list(zip(itertools.cycle(roots), plan.actions[0].ravel().tolist()))


def flipko_child(path: Path) -> Round:
    plan = plan_of(path)
    pairs = first_children(flipko_roots(plan.side, plan.openings), plan)

    def run() -> tuple[int, int]:
        for parent, action in pairs:
            child = parent.copy()
            child.play(action)
            child.planes()
            mask = child.legal_mask()
        return int(np.count_nonzero(mask)), len(pairs)

    return run


def open_spiel_child(path: Path) -> Round:
    plan = plan_of(path)
    roots, observer = open_spiel_start(plan)
    pairs = first_children(roots, plan)

    # Its quickest calls that give planes and a mask to keep. The mask stays a list.
    def run() -> tuple[int, int]:
        for parent, action in pairs:
            child = parent.child(action)
            observer.set_from(child, 1)
            observer.tensor.copy()
            mask = child.legal_actions_mask()
        return sum(mask), len(pairs)

    return run


def flipko_copy(path: Path) -> Round:
    plan = plan_of(path)
    pairs = first_children(flipko_roots(plan.side, plan.openings), plan)

    def run() -> tuple[int, int]:
        for parent, action in pairs:
            child = parent.copy()
            child.play(action)
        return int(np.count_nonzero(child.legal_mask())), len(pairs)

    return run


def open_spiel_copy(path: Path) -> Round:
    plan = plan_of(path)
    pairs = first_children(open_spiel_start(plan)[0], plan)

    # One call does both, and is quicker than `clone` and `apply_action`.
    def run() -> tuple[int, int]:
        for parent, action in pairs:
            child = parent.child(action)
        return len(child.legal_actions()), len(pairs)

    return run
