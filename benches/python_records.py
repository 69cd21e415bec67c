"""Reading and replaying real games."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from python_round import GAMES, Round, actions_of


def main_lines(files: list[bytes]) -> Iterator[tuple[Any, list[Any]]]:
    from sgfmill import boards, sgf

    for game in map(sgf.Sgf_game.from_bytes, files):
        yield boards.Board(game.get_size()), game.get_main_sequence()


def sgfmill_stones(files: list[bytes]) -> int:
    """Replays the main lines, and counts the stones on their last boards."""
    stones = 0
    for board, nodes in main_lines(files):
        for node in nodes:
            if node.has_setup_stones():
                board.apply_setup(*node.get_setup_stones())
            color, point = node.get_move()
            if point:
                board.play(*point, color)
        stones += len(board.list_occupied_points())
    return stones


def sgfmill_records(path: Path) -> Round:
    files = [file.read_bytes() for file in path.iterdir()]
    return lambda: (sgfmill_stones(files), sum(map(len, files)))


def sgfmill_folder(path: Path) -> Round:
    """What `flipko check` does. A game stops where sgfmill refuses it."""

    def run() -> tuple[int, int]:
        files = [file.read_bytes() for file in sorted(path.rglob("*")) if file.is_file()]
        for file in files:
            with contextlib.suppress(ValueError):
                sgfmill_stones([file])
        return 0, sum(map(len, files))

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
    lines = actions_of(path)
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
