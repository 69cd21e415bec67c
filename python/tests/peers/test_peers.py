"""Move for move against OpenSpiel, GNU Go and sgfmill.

This is a seeded slice. FLIPKO_PEER_SCALE=50 plays 10,000 games of each kind against OpenSpiel,
and 500 under each set of options against GNU Go.
"""

import contextlib
import dataclasses
import os
import random
import subprocess

import flipko
import numpy as np
import pyspiel
import pytest
from sgfmill import boards, sgf

SCALE = int(os.environ.get("FLIPKO_PEER_SCALE", "1"))


def test_reversi_against_open_spiel():
    rng, peer = random.Random(1), pyspiel.load_game("othello")
    for _ in range(200 * SCALE):
        state, game = peer.new_initial_state(), flipko.Reversi()
        while not state.is_terminal():
            legal = state.legal_actions()
            assert np.flatnonzero(game.legal_mask()).tolist() == legal
            action = rng.choice(legal)
            state.apply_action(action)
            game.play(action)
            _, black, white = np.reshape(state.observation_tensor(0), (3, 8, 8))
            assert (game.board == black - white).all()
        assert game.is_over and (game.score().winner or 0) == state.returns()[0]


def test_go_against_open_spiel():
    rng, repeats = random.Random(2), 0
    for number in range(200 * SCALE):
        side = 19 if number % 100 == 0 else rng.choice([2, 3, 3, 4, 4, 5, 7, 9])
        state = pyspiel.load_game("go", {"board_size": side, "komi": 0.5}).new_initial_state()
        game, strict = flipko.Go(side, komi=0.5), flipko.Go(side, "chinese-ogs")
        while not state.is_terminal():
            # OpenSpiel counts rows from the bottom, so each plays the other's mirror image.
            legal = state.legal_actions()
            assert np.flatnonzero(game.legal_mask()).tolist() == legal
            action = rng.choice(legal)
            state.apply_action(action)
            game.play(action)
            black, white = np.reshape(state.observation_tensor(0), (4, side, side))[:2]
            assert (game.board == black - white).all()
            # OpenSpiel allows a repetition, and ends the game with it.
            if not strict.legal_mask()[action]:
                assert state.is_terminal()
                repeats += 1
                break
            strict.play(action)
        if game.is_over and state.returns()[0]:
            # OpenSpiel counts every stone as alive.
            assert game.score(dead=[]).winner == state.returns()[0]
    assert repeats


@contextlib.contextmanager
def gtp(*command):
    with subprocess.Popen([*command, "--mode", "gtp"], stdin=-1, stdout=-1, text=True) as process:

        def ask(line):
            print(line, file=process.stdin, flush=True)
            answer = "".join(iter(process.stdout.readline, "\n"))
            assert answer.startswith("="), (line, answer)
            return answer[1:].split()

        yield ask


def assert_same_stones(ask, game):
    for name, color in [("black", flipko.BLACK), ("white", flipko.WHITE)]:
        ours = {game.format_move(action) for action in np.flatnonzero(game.board == color)}
        assert set(ask(f"list_stones {name}")) == ours
        assert ask(f"captures {name}") == [str(game.prisoners(color))]


def is_repeating_suicide(game, move, seen):
    """GNU Go never holds a suicide to superko. Tromp-Taylor rules do, and so does flipko."""
    board = boards.Board(game.width)
    board.apply_setup(*(np.argwhere(game.board == color).tolist() for color in (1, -1)), [])
    row, col = game.point(move)
    board.play(row, col, "b" if game.turn == flipko.BLACK else "w")
    cells = np.array(
        [[{"b": 1, "w": -1, None: 0}[c] for c in line] for line in board.board], np.int8
    )
    return cells[row, col] == 0 and cells.tobytes() in seen


@pytest.mark.parametrize("suicide", [False, True])
@pytest.mark.parametrize("ko", ["simple", "positional", "situational"])
def test_go_against_gnu_go(gnugo, ko, suicide):
    rng = random.Random(3)
    rules = dataclasses.replace(flipko.Rules.named("chinese"), ko=ko, suicide=suicide)
    flags = (
        "--simple-ko" if ko == "simple" else f"--{ko}-superko",
        "--allow-suicide" if suicide else "--forbid-suicide",
    )
    with gtp(gnugo, *flags) as ask:
        for _ in range(10 * SCALE):
            side = rng.choice([2, 2, 3, 3, 4, 5, 9])
            game, seen = flipko.Go(side, rules), set()
            ask(f"boardsize {side}")
            ask("clear_board")
            while not game.is_over and game.move_count < 150:
                color, legal = "black" if game.turn == flipko.BLACK else "white", game.legal_moves()
                seen.add(game.board.tobytes())
                theirs = set(ask(f"all_legal {color}"))
                assert theirs >= set(legal[:-1]), game.moves
                for move in theirs - set(legal):
                    assert suicide and ko != "simple" and is_repeating_suicide(game, move, seen)
                move = rng.choice(legal[:-1] * 4 + ["pass"])
                ask(f"play {color} {move}")
                game.play(move)
                assert_same_stones(ask, game)


def test_fixed_handicaps_against_gnu_go(gnugo):
    with gtp(gnugo) as ask:
        for side, most in [(7, 4), (9, 9), (10, 4), (13, 9), (14, 4), (19, 9)]:
            for stones in range(2, most + 1):
                ask(f"boardsize {side}")
                ask("clear_board")
                ask(f"fixed_handicap {stones}")
                assert_same_stones(ask, flipko.Go(side, handicap=stones))


def test_sgfmill_and_gnu_go_load_what_is_written(data, gnugo, tmp_path):
    # GNU Go ignores AE after the moves, and places HA stones; sgfmill takes one move a node.
    differing = (
        "arb/game01.sgf",
        "arb/game02.sgf",
        "arb/game04.sgf",
        "jinen-pachi30s-2.sgf",
        "buzco1.sgf",
    )
    count, path = 0, tmp_path / "game.sgf"
    with gtp(gnugo) as ask:
        for record in flipko.read(data / "go/records", errors=lambda _: None):
            flipko.write(path, record)
            loaded = sgf.Sgf_game.from_bytes(path.read_bytes())
            ask(f"loadsgf {path}")
            if not record.file.endswith(differing):
                moves = [node.get_move() for node in loaded.get_main_sequence()]
                points = [p and (record.height - 1 - p[0], p[1]) for color, p in moves if color]
                game = record.game()
                assert points == [game.point(move) for _, move in record.moves], record.file
                assert_same_stones(ask, game)
                count += 1
    assert count > 340
