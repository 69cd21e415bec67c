"""Random games, one call at a time, as a student writes them."""

import itertools
import random
from pathlib import Path
from typing import Any

from python_round import Round, side_of

SEEDS = 20


def flipko_start(side: int) -> Any:
    import flipko

    return flipko.Reversi() if side == 8 else flipko.Go(side)


def is_played_alike(side: int, seed: int) -> bool:
    """OpenSpiel ends a game of Go when a board repeats, or after two moves for each point."""
    game, choice = flipko_start(side), random.Random(seed).choice
    seen = set()
    while not game.is_over:
        move = choice(game.legal_moves())
        game.play(move)
        if move != "pass":
            if (board := game.board.tobytes()) in seen:
                return False
            seen.add(board)
    return bool(game.move_count < 2 * side * side)


def seeds_of(side: int) -> list[int]:
    """The first seeds that give the same game under the rules of both programs."""
    alike = (seed for seed in itertools.count() if is_played_alike(side, seed))
    return list(itertools.islice(alike, SEEDS))


def flipko_games(path: Path) -> Round:
    side = side_of(path)
    seeds = seeds_of(side)

    def run() -> tuple[int, int]:
        moves = 0
        for seed in seeds:
            game, choice = flipko_start(side), random.Random(seed).choice
            while not game.is_over:
                game.play(choice(game.legal_actions()))
            _ = game.score().winner
            moves += game.move_count
        return moves, moves

    return run


def flipko_games_by_name(path: Path) -> Round:
    side = side_of(path)
    seeds = seeds_of(side)

    def run() -> tuple[int, int]:
        moves = 0
        for seed in seeds:
            game, choice = flipko_start(side), random.Random(seed).choice
            while not game.is_over:
                game.play(choice(game.legal_moves()))
            _ = game.score().winner
            moves += game.move_count
        return moves, moves

    return run


def open_spiel_games(path: Path) -> Round:
    import pyspiel

    side = side_of(path)
    seeds = seeds_of(side)
    game = pyspiel.load_game("othello" if side == 8 else f"go(board_size={side})")

    def run() -> tuple[int, int]:
        moves = 0
        for seed in seeds:
            state, choice = game.new_initial_state(), random.Random(seed).choice
            while not state.is_terminal():
                state.apply_action(choice(state.legal_actions()))
            state.returns()
            moves += state.move_number()
        return moves, moves

    return run
