"""The end of a game."""

import flipko
import numpy as np
import pytest


@pytest.fixture
def game():
    """A wall for each player, and a white stone behind Black's."""
    game = flipko.Go(9, "japanese")
    rows = range(1, 10)
    game.setup(black=[f"D{row}" for row in rows], white=["B5", *(f"E{row}" for row in rows)])
    return game


def test_the_estimate_feeds_the_count(game):
    estimate = game.estimate()
    assert (estimate.dead, estimate.seki, estimate.is_finished) == (["B5"], [], True)
    assert (np.sign(estimate.owners) == game.owners(["B5"])).all()
    assert abs(estimate.owners).max() <= 1
    assert game.score(estimate.dead).margin == 27 + 1 - 36 - 6.5


def test_an_unfinished_game_is_unsure():
    game = flipko.Go((9, 7))
    game.replay(["C4", "G4"])
    estimate = game.estimate()
    assert estimate.doubtful == ["C4", "G4"] and not estimate.is_sure
    assert estimate.owners.shape == (7, 9)


def test_a_counted_game_is_written_with_its_result_and_marks(game):
    record = flipko.Record(game)
    record.end_by_count(["B5"])
    with pytest.raises(flipko.Error, match="no stone on A1"):
        record.end_by_count(["A1"])
    (copy,) = flipko.read(record.write().encode())
    *_, last = copy.main_line()
    assert copy.result == "W+14.5"
    assert (len(last.points("TB")), len(last.points("TW"))) == (27, 36)
    assert "B5" in last.points("TB")


def test_marks_that_cannot_be_read_are_not_counted_over():
    (record,) = flipko.read(b"(;SZ[5]AB[ba][bb][bc][bd][be]AW[aa];B[];W[]TB[aa][zz])")
    with pytest.raises(flipko.Error, match='TB: "zz" is not a point'):
        record.score()
    assert record.game().score().dead_from == "estimate"


@pytest.mark.parametrize("ending", ["resignation", "time", "forfeit"])
@pytest.mark.parametrize("make", [flipko.Go, flipko.Reversi])
def test_a_game_is_lost_without_a_count(make, ending):
    record = flipko.Record(make())
    record.end_by_loss(flipko.BLACK, ending)
    (copy,) = flipko.read(record.write().encode())
    assert copy.verdict == flipko.Verdict(ending, flipko.WHITE, None)
    with pytest.raises(flipko.Error, match="not draw"):
        record.end_by_loss(flipko.BLACK, "draw")


def test_reversi_is_counted_with_its_empty_squares():
    (record,) = flipko.read(b"e6f4e3f6g5d6e7f5c5")
    record.end_by_count()
    assert record.result == "B+64"


@pytest.mark.parametrize(("turn", "color", "margin"), [("B", 1, 37 - 44), ("W", -1, 36 - 45)])
@pytest.mark.parametrize("room", [0, 1, 128])
def test_the_count_gives_the_moves_that_it_added(turn, color, margin, room, monkeypatch):
    monkeypatch.setattr("flipko._score._USUAL_ADDED", room)
    text = f"(;SZ[9]RU[Chinese]PL[{turn}]AB[da:di]AW[eb:ei][fa:fb])"
    (record,) = flipko.read(text.encode())
    game = record.game()
    assert (game.score().added, game.score().margin) == (((color, "E9"),), margin)
    assert record.score().added == game.score().added
    assert game.board[0, 4] == 0 and game.score(dead=[]).added == ()
    assert flipko.Reversi().score().added == ()
