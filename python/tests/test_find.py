"""Finding games and drawing nodes. The Rust tests hold the search to a reference."""

import itertools
import json
import os
import subprocess

import flipko
import pytest

GAMES = b"""
(;SZ[9]PB[Ann]BR[3d]DT[2016-03-09]RE[B+R]KM[6.5];B[cc];W[dc];B[cd]C[Solid.]LB[dd:A])
(;SZ[9]PB[Bob]EV[Meijin Final]PC[Kyoto]BR[2k]DT[1999]RE[W+2.5]KM[7.5];B[gg];W[gf];B[fg])
(;SZ[13]PW[Ann];B[aa];W[ba];B[mm])
"""


@pytest.mark.parametrize(
    ("conditions", "games"),
    [
        ({}, [0, 1, 2]),
        ({"player": "ann"}, [0, 2]),
        ({"player": "Ánn"}, [0, 2]),
        ({"event": "final meijin", "place": "Kyōto"}, [1]),
        ({"white": "ann", "size": 13, "kind": "go"}, [2]),
        ({"rank": ("1d", None)}, [0]),
        ({"black_rank": "5k..1k", "date": 1999}, [1]),
        ({"winner": flipko.WHITE, "komi": (7, 8), "length": 3}, [1]),
        ({"unique": True}, [0, 1, 2]),
        ({"pattern": "XO", "corner": True}, [2]),
        ({"pattern": "O\nX", "fixed_orientation": True, "fixed_colors": True}, [1]),
        ({"pattern": next(flipko.read(GAMES)).game()}, [0, 1]),
    ],
    ids=str,
)
def test_conditions(conditions, games):
    assert [match.record.index for match in flipko.find(GAMES, **conditions)] == games


def test_next_moves_are_counted_over_all_the_sources():
    found = flipko.find([GAMES, GAMES], pattern="XO\n..")
    assert next(found).move == 2
    inside, elsewhere = found.next_moves()
    assert inside == flipko.Continuation("inside", flipko.BLACK, (1, 0), "a", 4, 2, 2)
    assert (elsewhere.kind, elsewhere.games) == ("elsewhere", 2)
    assert "6 games" in found.text() and "6 games" in found.svg()


def test_faults_are_named_and_stop_nothing():
    with pytest.warns(UserWarning, match="game 0: move 2"):
        assert len(list(flipko.find([b"(;B[aa];W[aa])", GAMES], pattern="XO"))) == 3
    with pytest.raises(flipko.Error, match="line 2"):
        flipko.find(GAMES, pattern="XO\nX")
    with pytest.raises(flipko.Error, match="the rank is"):
        flipko.find(GAMES, rank="strong")
    with pytest.raises(flipko.Error, match="need a pattern"):
        flipko.find(GAMES).next_moves()


def test_python_finds_what_the_command_does(data, built):
    folder, pattern = data / "go/records", "?XO\nXO.\n"
    command = [built / "flipko", "find", folder, "--pattern", "-", "--json", "--unique"]
    lines = subprocess.run(
        command, input=pattern, capture_output=True, text=True, check=False
    ).stdout
    expected = [
        (row["file"], row["game"], row["move"]) for row in map(json.loads, lines.splitlines())
    ]
    found = flipko.find(folder, pattern=pattern, unique=True, errors=id)
    assert [(it.record.file, it.record.index, it.move) for it in found] == expected
    assert len(expected) > 100


def test_a_node_is_drawn_with_its_markup():
    record = next(flipko.read(GAMES))
    node = record.root.children[0].children[0].children[0]
    svg = node.svg(moves=(2, None), crop="A9:E5")
    assert all(text in svg for text in (">Solid.<", ">A<", ">Ann<", "Moves 2 to 3"))
    assert ">F<" not in svg and ">F<" in node._repr_svg_()
    assert "Moves 1 to 2" in record.game().svg(moves=(1, 2))
    with pytest.raises(flipko.Error, match="the game has 3"):
        record.game().svg(moves=(1, 4))


def test_unique_chooses_among_all_sources_and_lists_the_rest():
    bare, full = b"(;B[pd];W[dp])(;B[aa];W[aa])", b"(;B[cc])(;PB[Ann];B[dd];W[pp]C[Good.])"
    found = flipko.find([bare, full], unique=True)
    assert [match.record.black_name for match in found] == ["Ann", None, None]
    assert found.dropped() == [flipko.Dropped("<bytes>", 0, "<bytes>", 1)]
    with pytest.raises(flipko.Error, match="corner"):
        flipko.find(bare, pattern=flipko.Go(), corner=True)


def test_an_encoding_is_given_or_guessed_with_one_warning():
    game = "(;PB[Łukasz];B[aa])".encode("cp1250")
    assert len(list(flipko.find([game, game], player="łuk", encoding="windows-1250"))) == 2
    for run in lambda: flipko.find([game, game]), lambda: flipko.training_batches([game, game]):
        with pytest.warns(UserWarning, match="encoding") as warned:
            list(run())
        assert len(warned) == 1


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_search_on_several_threads_goes_on_in_a_forked_child(tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.sgf").write_bytes(GAMES * 5000)
    expected = [(f"{name}.sgf", index) for name in "abc" for index in range(1, 15_000, 3)]
    matches = flipko.find(tmp_path, player="Bob", threads=3)
    places = ((os.path.basename(it.record.file), it.record.index) for it in matches)
    for start in range(0, 12_000, 4000):
        assert list(itertools.islice(places, 4000)) == expected[start : start + 4000]
        if (child := os.fork()) == 0:
            os._exit(list(places) != expected[start + 4000 :])
        assert os.waitpid(child, 0)[1] == 0
    assert list(places) == expected[12_000:]


def test_a_search_that_is_left_early_does_not_make_its_input_look_damaged(tmp_path):
    (tmp_path / "many.sgf").write_bytes(GAMES * 50_000)
    (tmp_path / "out.sgf").write_bytes(GAMES)
    first = next(flipko.find(tmp_path / "many.sgf", threads=3)).record
    flipko.write(tmp_path / "out.sgf", first)
    assert len(list(flipko.read(tmp_path / "out.sgf"))) == 1
