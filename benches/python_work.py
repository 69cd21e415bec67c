"""The benchmark's work in Python: python_work.py WORK FILE. See docs/performance.md."""

import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

GAMES = 1024
SECONDS = 0.5

# Each kind of work prepares, and gives a round to be timed, which gives a checksum and a count.
Round = Callable[[], tuple[int, int]]


def side_of(path: Path) -> int:
    return int(path.read_text().split()[0])


def flipko_steps(path: Path) -> Round:
    import flipko

    side = side_of(path)
    batch = flipko.Batch(flipko.Reversi() if side == 8 else flipko.Go(side), GAMES, auto_reset=True)

    # Long enough for whole games, whose ends cost more than their starts.
    def run() -> tuple[int, int]:
        for _ in range(2 * side * side):
            batch.step(batch.random_actions())
        return 0, GAMES * 2 * side * side

    return run


def open_spiel_steps(path: Path) -> Round:
    import pyspiel

    side = side_of(path)
    game = pyspiel.load_game("othello" if side == 8 else f"go(board_size={side})")
    states = [game.new_initial_state() for _ in range(GAMES)]
    legal = [state.legal_actions() for state in states]
    planes = np.empty((GAMES, game.observation_tensor_size()), np.float32)
    masks = np.empty((GAMES, side * side + 1), bool)

    def run() -> tuple[int, int]:
        masks[:] = False
        for index, state in enumerate(states):
            state.apply_action(random.choice(legal[index]))
            if state.is_terminal():
                state = states[index] = game.new_initial_state()
            planes[index], legal[index] = state.observation_tensor(), state.legal_actions()
            masks[index, legal[index]] = True
        return 0, GAMES

    return run


def envpool_steps(path: Path) -> Round:
    import envpool

    side = side_of(path)
    name = "Othello-v1" if side == 8 else f"Go{side}x{side}-v1"
    pool = envpool.make(name, env_type="gymnasium", num_envs=GAMES, num_threads=1)
    info, noise = (
        pool.reset()[-1],
        np.random.default_rng(0).integers(1, 256, (16, GAMES, side * side + 1), np.uint8),
    )

    def run() -> tuple[int, int]:
        nonlocal info
        actions = (info["legal_action_mask"] * noise[random.randrange(16)]).argmax(1)
        info = pool.step(actions.astype(np.int32))[-1]
        return 0, GAMES

    return run


def pgx_steps(path: Path) -> Round:
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    side = side_of(path)
    env = pgx.make("othello" if side == 8 else f"go_{side}x{side}")

    def step_all(state: Any, key: Any) -> Any:
        key, choosing, resetting = jax.random.split(key, 3)
        actions = act_randomly(choosing, state.legal_action_mask)
        return jax.vmap(auto_reset(env.step, env.init))(
            state, actions, jax.random.split(resetting, GAMES)
        ), key

    step, key = jax.jit(step_all), jax.random.PRNGKey(0)
    carried = step(jax.jit(jax.vmap(env.init))(jax.random.split(key, GAMES)), key)

    def run() -> tuple[int, int]:
        nonlocal carried
        carried = step(*carried)
        carried[0].observation.block_until_ready()
        return 0, GAMES

    run()
    return run


def main_lines(files: list[bytes]) -> Iterator[tuple[Any, list[Any]]]:
    from sgfmill import boards, sgf

    for game in map(sgf.Sgf_game.from_bytes, files):
        yield boards.Board(game.get_size()), game.get_main_sequence()


def sgfmill_records(path: Path) -> Round:
    files = [file.read_bytes() for file in path.iterdir()]

    def run() -> tuple[int, int]:
        stones = 0
        for board, nodes in main_lines(files):
            for node in nodes:
                if node.has_setup_stones():
                    board.apply_setup(*node.get_setup_stones())
                color, point = node.get_move()
                if point:
                    board.play(*point, color)
            stones += len(board.list_occupied_points())
        return stones, sum(map(len, files))

    return run


def flipko_samples(path: Path) -> Round:
    import flipko

    def run() -> tuple[int, int]:
        batches = flipko.training_batches(path, rules="japanese", progress=False)
        counts = [(np.count_nonzero(batch.masks), len(batch)) for batch in batches]
        return int(sum(legal for legal, _ in counts)), sum(rows for _, rows in counts)

    return run


def sgfmill_samples(path: Path) -> Round:
    import pyspiel

    game = pyspiel.load_game("go(board_size=19)")
    planes, masks = np.empty((GAMES, 4 * 361), np.float32), np.empty((GAMES, 362), bool)

    def run() -> tuple[int, int]:
        legal = count = 0
        for _, nodes in main_lines([file.read_bytes() for file in path.iterdir()]):
            state = game.new_initial_state()
            for color, point in (node.get_move() for node in nodes):
                if color:
                    row, actions = count % GAMES, state.legal_actions()
                    planes[row], masks[row] = state.observation_tensor(0), False
                    masks[row, actions] = True
                    legal, count = legal + len(actions), count + 1
                    state.apply_action(point[0] * 19 + point[1] if point else 361)
        return legal, count

    return run


def games_of(path: Path) -> list[list[tuple[int, int, int]]]:
    """Each game's stones as (0 for Black or 1 for White, row, col)."""
    lines = [list(map(int, line.split()))[1:] for line in path.read_text().splitlines()[1:]]
    return [[(i % 2, *divmod(a, 19)) for i, a in enumerate(line) if a < 361] for line in lines]


def flipko_play(path: Path) -> Round:
    import flipko

    games = [[((row, col), (1, -1)[side]) for side, row, col in game] for game in games_of(path)]

    def run() -> tuple[int, int]:
        stones = 0
        for moves in games:
            game = flipko.Go()
            for point, color in moves:
                game.play(point, color)
            stones += int(np.count_nonzero(game.board))
        return stones, sum(map(len, games))

    return run


def sgfmill_play(path: Path) -> Round:
    from sgfmill import boards

    games = [[(row, col, "bw"[side]) for side, row, col in game] for game in games_of(path)]

    def run() -> tuple[int, int]:
        stones = 0
        for moves in games:
            board = boards.Board(19)
            for row, col, color in moves:
                board.play(row, col, color)
            stones += len(board.list_occupied_points())
        return stones, sum(map(len, games))

    return run


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    try:
        run: Round = globals()[sys.argv[1].replace("-", "_")](Path(sys.argv[2]))
    except ImportError:
        sys.exit(2)
    start, total = time.perf_counter(), 0
    while (seconds := time.perf_counter() - start) < SECONDS:
        checksum, count = run()
        total += count
    print(checksum, total, seconds)


if __name__ == "__main__":
    main()
