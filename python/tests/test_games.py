import copy
import dataclasses
import pickle
import subprocess
import sys
from xml.etree import ElementTree

import flipko
import numpy as np
import pytest
from flipko import BLACK, WHITE, Go, IllegalMove, Reversi, Symmetry


def test_moves_as_text_pairs_and_actions():
    game = Go()
    assert (game.rules.name, game.board.shape, game.board.dtype) == ("chinese", (19, 19), np.int8)
    for move in ["d4", (0, 18), np.int64(19), np.array([2, 2]), "PASS"]:
        game.play(move)
    assert [text for _, text in game.moves] == ["D4", "T19", "A18", "C17", "pass"]
    assert (game.board[15, 3], game.board[0, 18], game.turn) == (1, -1, WHITE)
    assert (game.point("D4"), game.point("pass"), game.action("pass")) == ((15, 3), None, 361)
    assert (game.undo(), len(game.legal_moves()), game.legal_mask().sum()) == ("pass", 358, 358)


@pytest.mark.parametrize(
    ("move", "reason"),
    [("d4", "occupied"), ("a1", "no_flips"), ("pass", "must_move")]
    + [(move, "off_board") for move in ["i1", (0, 8), (-1, 0), (8, 0), -1, 2**32 + 19]],
)
def test_a_refused_move_has_a_reason_and_changes_nothing(move, reason):
    game = Reversi()
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    assert pickle.loads(pickle.dumps(caught.value)).reason == reason
    assert game == Reversi()


@pytest.mark.parametrize(
    "call",
    [
        lambda: Go(26),
        lambda: Go(2**32 + 9),
        lambda: Go(rules="klingon"),
        lambda: Go(komi=0.3),
        lambda: Go(9, handicap=10),
        lambda: Go().play("D4\0"),
        lambda: Go().play("D4", color=2),
        lambda: Go().undo(),
        lambda: Go.load(Reversi().save()),
        lambda: Reversi(5),
        lambda: Reversi(board=np.full((8, 8), 257)),
        lambda: Reversi(board=np.zeros((4, 16))),
    ],
)
def test_bad_arguments(call):
    with pytest.raises(flipko.Error):
        call()


def test_go_from_setup_to_score():
    game = Go((5, 4), dataclasses.replace(flipko.Rules.named("japanese"), suicide=True), komi=1)
    game.setup(black="B4 D4 A3 B3 C3 D3 E3", white=["C2"])
    assert (game.rules.name, game.chain("A1")) == (None, None)
    assert game.chain("C2") == (WHITE, ["C2"], ["B2", "D2", "C1"])
    assert game.liberties().tolist() == [[0, 7, 0, 7, 0], [7] * 5, [0, 0, 3, 0, 0], [0] * 5]
    assert game.pass_alive(BLACK).territory[0].tolist() == [True, False, True, False, True]
    with pytest.raises(IllegalMove) as caught:
        game.replay(["pass", "pass", "A1"])
    assert (caught.value.index, game.is_over, game.legal_moves()) == (2, True, [])
    score = game.score(dead=["C2"])
    assert (score.black.territory, score.black.prisoners, str(score)) == (13, 1, "B+13")
    assert (game.owners(["C2"]) == BLACK).all()
    game.resume()
    game.set_turn(WHITE)
    assert (game.is_over, game.turn, Go(9, handicap=["A1", "B2"]).handicap) == (False, WHITE, 2)


def test_reversi_from_any_board():
    board = np.zeros((4, 4))
    board[:2, 0] = WHITE, BLACK
    game = Reversi(board=board.T)
    assert game.legal_moves() == ["pass"]
    game.play("c1", WHITE)
    assert [game.score(empties).white.total for empties in (False, True, None)] == [3, 16, 16]
    assert Reversi().perft(6, threads=None) == 8200


@pytest.mark.parametrize("make", [lambda: Go((7, 9), "aga", handicap=2), Reversi])
def test_copies_pickles_images_and_random_moves(make):
    game, rng = make(), flipko.Rng(4)
    while not game.is_over:
        game.play(game.random_move(rng))
    for twin in [copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]:
        assert twin == game and twin.hash == game.hash and type(twin) is type(game)
        twin.undo()
        assert twin != game
    image = game.transformed(Symmetry.ROTATE_90)
    assert (image.board == np.rot90(game.board, -1)).all()
    assert (game.planes(symmetry=Symmetry.ROTATE_90) == image.planes()).all()
    assert image.canonical()[0].hash == game.canonical()[0].hash
    assert image.point(game.transform_move((0, 0), Symmetry.ROTATE_90)) == (0, image.width - 1)
    assert f"Move {game.move_count}" in str(game) or isinstance(game, Reversi)
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")


def test_many_games_leave_memory_flat():
    # getrusage would start from the peak of this process.
    script = r"""
import flipko, re
def churn(count):
    for _ in range(count):
        flipko.Go(9).play("A1"), flipko.Reversi().play("f5")
    return int(re.search(r"VmHWM:\s*(\d+)", open("/proc/self/status").read())[1])
before = churn(1000)
print(churn(100_000) - before)
"""
    assert int(subprocess.check_output([sys.executable, "-c", script])) < 4096


@pytest.mark.parametrize("start", [Go((7, 5), "tromp-taylor", komi=0), Reversi(6)])
def test_rollouts_replay_to_their_boards_and_margins(start):
    start.play(start.legal_moves()[0])
    found = start.rollouts(20, seed=3, actions=True, boards=True, threads=2)
    owners = []
    for row, moves, margin, board in zip(
        found.actions, found.moves, found.margins, found.boards, strict=True
    ):
        game = (
            Go((7, 5), dataclasses.replace(start.rules, ko="simple"))
            if isinstance(start, Go)
            else Reversi(6)
        )
        game.replay([start.moves[0][1], *row[:moves]])
        assert (row[moves:] == -1).all() and (game.board == board).all()
        assert game.score().margin == margin
        owners.append(game.owners() if isinstance(game, Go) else game.board)
    assert np.allclose(found.owners, np.mean(owners, axis=0))
    plain = start.rollouts(5, 3)
    assert (plain.actions, plain.boards) == (None, None)
    assert plain.margins.tolist() == found.margins[:5].tolist()
    assert start.rollouts(0, actions=True).actions.shape[0] == 0
    with pytest.raises(flipko.Error, match="count"):
        start.rollouts(-1)
