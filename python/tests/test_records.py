import csv
import gzip

import flipko
import numpy as np
import pytest
from sgfmill import boards, sgf

GAMES = b"(;SZ[3]PB[Ann]RE[B+R]KM[2];B[aa];W[bb];B[])(;SZ[99])(;SZ[3];B[aa];W[aa])(;SZ[3];W[cc])"


def joined(batches):
    batches = list(batches)
    return {name: np.concatenate([vars(b)[name] for b in batches]) for name in vars(batches[0])}


def test_a_record():
    record = next(flipko.read(gzip.compress(GAMES)))
    assert (record.black_name, record.white_name, record.komi, record.outcome) == (
        "Ann",
        None,
        2,
        1,
    )
    assert record.moves == [(1, "A3"), (-1, "B2"), (1, "pass")]
    assert [np.count_nonzero(record.game(n).board) for n in (0, 1, None)] == [0, 1, 2]
    with pytest.raises(IndexError):
        record.game(4)


def test_the_caller_chooses_what_a_bad_game_does(tmp_path):
    reader = flipko.read(GAMES)
    next(reader)
    for game, reason in [(1, "unreadable"), (2, "occupied")]:
        with pytest.raises(flipko.BadRecord) as caught:
            next(reader)
        assert (caught.value.game, caught.value.reason) == (game, reason)
    assert [record.index for record in reader] == [3]
    with pytest.warns(UserWarning, match="skipped <bytes>: game"):
        assert len(list(flipko.read(GAMES, errors="skip"))) == 2
    seen = []
    assert (len(list(flipko.read(GAMES, errors=seen.append, check=False))), len(seen)) == (3, 1)
    with pytest.raises(FileNotFoundError):
        flipko.read(tmp_path / "nothing")


def test_writing_is_whole_or_not_at_all(tmp_path):
    game, path = flipko.Reversi(), tmp_path / "games.txt"
    game.replay("f5 d6")
    assert flipko.write(path, [game, flipko.Record(game, black_name="Ann")]) == ["player names"]
    with pytest.raises(flipko.Error, match="cannot hold"):
        flipko.write(path, [game, flipko.Reversi(6)])
    assert (path.read_text(), list(tmp_path.iterdir())) == ("f5d6\nf5d6\n", [path])
    assert [record.game() for record in flipko.read(tmp_path)] == [game, game]


def test_samples_have_outcomes_and_a_bad_game_gives_none():
    seen = []
    with pytest.warns(UserWarning, match="skipped 1 games that are not Go 3x3"):
        batches = list(
            flipko.training_batches(
                [GAMES, b"f5"], 3, game=flipko.Go(3), errors=seen.append, progress=True
            )
        )
    arrays = joined(batches)
    assert ([len(batch) for batch in batches], [bad.game for bad in seen]) == ([3, 1], [1, 2])
    assert arrays["actions"].tolist() == [0, 4, 9, 8]
    assert arrays["outcomes"].tolist() == [1, -1, 1, 0]
    assert arrays["has_outcome"].tolist() == [True, True, True, False]


@pytest.mark.parametrize("source", [b"(;SZ[4];B[ab];W[cb];B[da])", b"f5d6c3"])
def test_symmetries_turn_planes_masks_and_actions_alike(source):
    record = next(flipko.read(source))
    every = joined(flipko.training_batches(record, 5, symmetries="all"))
    for row, action in enumerate(every["actions"]):
        game, symmetry = record.game(row // 8), flipko.Symmetry(row % 8)
        assert (every["planes"][row] == game.transformed(symmetry).planes()).all()
        assert (every["masks"][row] == game.transformed(symmetry).legal_mask()).all()
        assert action == game.transform_move(record.moves[row // 8][1], symmetry)
    drawn = {
        joined(flipko.training_batches(source, symmetries="random", seed=s))["actions"][0]
        for s in range(60)
    }
    assert drawn == set(every["actions"][:8])


def cells(board):
    grid = np.array(board.board)[::-1]
    return (grid == "b").astype(np.int8) - (grid == "w")


def sgfmill_mask(board, color, ko):
    """Tries with sgfmill each empty point that has no empty neighbour."""
    empty = np.pad(cells(board) == 0, 1)
    legal = empty[1:-1, 1:-1].copy()
    holes = legal & ~(empty[2:, 1:-1] | empty[:-2, 1:-1] | empty[1:-1, 2:] | empty[1:-1, :-2])
    for row, col in np.argwhere(holes):
        trial, point = board.copy(), (board.side - 1 - row, col)
        trial.play(*point, color)
        legal[row, col] = trial.get(*point) is not None and (point, color) != ko
    return np.append(legal, True)


def sgfmill_samples(game):
    board, ko = boards.Board(game.get_size()), None
    history = [np.zeros((board.side, board.side), np.int8)] * 8
    for node in game.get_main_sequence():
        if node.has_setup_stones():
            board.apply_setup(*node.get_setup_stones())
            ko = None
        color, point = node.get_move()
        if color is not None:
            history, sign = [cells(board), *history[:7]], 1 if color == "b" else -1
            planes = [past == side for past in history for side in (sign, -sign)]
            planes.append(np.full_like(planes[0], color == "w"))
            yield np.stack(planes, -1), sgfmill_mask(board, color, ko)
            ko = point and (board.play(*point, color), "w" if color == "b" else "b")


def test_planes_and_masks_equal_those_built_with_sgfmill(data):
    compared = 0
    with open(data / "go/expected.tsv", encoding="utf-8") as file:
        rows = [
            row
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            if row["game"] == "0"
        ]
    for row in rows:
        path = data / "go" / row["file"]
        try:
            expected = list(sgfmill_samples(sgf.Sgf_game.from_bytes(path.read_bytes())))
        except ValueError:
            continue  # One of the liberties that sgfmill does not take.
        if expected:
            found = joined(flipko.training_batches(next(flipko.read(path)), rules="japanese"))
            assert (found["planes"] == np.stack([planes for planes, _ in expected])).all(), path
            assert (found["masks"] == np.stack([mask for _, mask in expected])).all(), path
            compared += 1
    assert compared > 250


def test_a_count_says_whether_it_is_a_guess():
    opening = b"(;SZ[19]RU[Japanese]RE[B+R];B[pd];W[dp];B[pp];W[dd];B[qj])"
    walls = b"(;SZ[5]RU[Japanese]AB[ba:ce][ab][ad]AW[da:de][eb][ed];B[];W[])"
    opening, walls = flipko.read(opening + walls)
    assert (opening.score().is_sure, walls.score().is_sure) == (False, True)
    assert opening.game().score([]).is_sure
