"""Tree search with a network that costs nothing, against mctx on pgx."""

import random
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from python_round import Round, side_of
from python_search import OPENING

SIMULATIONS = 32
TREES = 256
# The fastest number of trees that was found for mctx on one core, by the board's side.
MCTX_TREES = {8: 64, 9: 64, 19: 1}
# The trees start from this many positions in turn.
ROOTS = 16
# The network gives a run of rows from a table, which starts at random below this row.
STARTS = 64


def roots_of(side: int) -> list[Any]:
    """Games after an opening of random moves."""
    import flipko

    rng = random.Random(0)
    games = [flipko.Reversi() if side == 8 else flipko.Go(side) for _ in range(ROOTS)]
    for game in games:
        for _ in range(OPENING[side]):
            game.play(rng.choice(game.legal_actions()[:-1] or game.legal_actions()))
    return games


def table_of(side: int, trees: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Logits and values."""
    rng = np.random.default_rng(0)
    logits = rng.standard_normal((STARTS + trees, side * side + 1), np.float32)
    return logits, rng.uniform(-1, 1, STARTS + trees).astype(np.float32)


def flipko_search(method: Any, side: int) -> Round:
    import flipko

    roots = roots_of(side)
    checksum = sum(len(root.legal_actions()) for root in roots)
    games = roots * (TREES // ROOTS)
    logits, values = table_of(side, TREES)
    rng = random.Random(0)

    def evaluate(step: Any) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        start = rng.randrange(STARTS)
        rows = slice(start, start + len(step.masks))
        return logits[rows], values[rows]

    # The search is new each time, since mctx keeps no tree.
    def run() -> tuple[int, int]:
        found = flipko.Search(games, method).run(evaluate, SIMULATIONS)
        return checksum, int(found.visits.sum())

    return run


def mctx_search(method: str, side: int) -> Round:
    import jax
    import jax.numpy as jnp
    import mctx
    import pgx

    trees = MCTX_TREES[side]
    env = pgx.make("othello" if side == 8 else f"go_{side}x{side}")
    step = jax.jit(jax.vmap(env.step))
    states = jax.jit(jax.vmap(env.init))(jax.random.split(jax.random.key(0), ROOTS))
    openings = [[root.action(move) for _, move in root.moves] for root in roots_of(side)]
    for actions in np.array(openings, np.int32).T:
        states = step(states, actions)
    checksum = int(states.legal_action_mask.sum())
    states = jax.tree.map(lambda field: field[np.arange(trees) % ROOTS], states)
    table = table_of(side, trees)

    def evaluate(key: Any, states: Any) -> tuple[Any, Any]:
        start = jax.random.randint(key, (), 0, STARTS)
        logits, values = (jax.lax.dynamic_slice_in_dim(it, start, trees) for it in table)
        return jnp.where(states.legal_action_mask, logits, np.finfo(logits.dtype).min), values

    # The tree holds no planes, and nothing reads them, so it is spared making them.
    def bare(states: Any) -> Any:
        return states.replace(observation=None)

    def expand(_: None, key: Any, actions: Any, parents: Any) -> tuple[Any, Any]:
        children = step(parents.replace(observation=jnp.zeros_like(states.observation)), actions)
        logits, values = evaluate(key, children)
        output = mctx.RecurrentFnOutput(
            reward=children.rewards[jnp.arange(trees), parents.current_player],
            discount=jnp.where(children.terminated, 0.0, -1.0),
            prior_logits=logits,
            value=jnp.where(children.terminated, 0.0, values),
        )
        return output, bare(children)

    def search(key: Any, roots: Any) -> tuple[Any, Any, Any]:
        logits, values = evaluate(key, roots)
        root = mctx.RootFnOutput(prior_logits=logits, value=values, embedding=bare(roots))
        policy = mctx.muzero_policy if method == "puct" else mctx.gumbel_muzero_policy
        found = policy(None, key, root, expand, SIMULATIONS, ~roots.legal_action_mask)
        return found.action, found.action_weights, found.search_tree.summary().visit_counts.sum()

    compiled, key = jax.jit(search), jax.random.key(0)

    def run() -> tuple[int, int]:
        *_, visits = jax.block_until_ready(compiled(key, states))
        return checksum, int(visits)

    run()  # It is compiled off the clock.
    return run


def flipko_puct(path: Path) -> Round:
    return flipko_search("puct", side_of(path))


def flipko_gumbel(path: Path) -> Round:
    return flipko_search("gumbel", side_of(path))


def mctx_puct(path: Path) -> Round:
    return mctx_search("puct", side_of(path))


def mctx_gumbel(path: Path) -> Round:
    return mctx_search("gumbel", side_of(path))
