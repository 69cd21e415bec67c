import bz2
import copy
import io
import lzma
import pickle
import warnings
import zipfile

import flipko
import pytest
from flipko import BLACK, WHITE, Date, IllegalMove, Verdict
from sgfmill import sgf

REVIEW = b"(;SZ[9]PB[Bo]KM[6.5]XY[kept];B[ee]C[first](;W[cc];B[gg])(;W[gc]TR[aa][bb]))"


def one(source, **options):
    (record,) = flipko.read(source, **options)
    return record


def test_facts_are_set_and_reach_the_file(tmp_path):
    record = one(REVIEW)
    before = record.write()
    record.black_name, record.komi = "Ann", 0.5
    flipko.write(tmp_path / "a.sgf", record)
    assert (tmp_path / "a.sgf").read_text() == before.replace("Bo", "Ann").replace("6.5", "0.5")
    assert record.game().rules.komi == 0.5

    record.black_name = record.komi = None
    record.result, record.date, record.time, record.white_rank = "W+R", "2016-03-09", 600, "3d"
    for twin in record, one(record.write().encode()), pickle.loads(pickle.dumps(record)):
        assert (twin.black_name, twin.komi, twin.time, twin.white_rank) == (None, None, 600, "3d")
        assert twin.verdict == Verdict("resignation", WHITE, None)
        assert twin.parsed_date == Date(2016, 3, 9)


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("komi", 0.3, flipko.Error),
        ("komi", float("nan"), flipko.Error),
        ("komi", "6.5", TypeError),
        ("time", -1, flipko.Error),
        ("format", "ggf", flipko.Error),
        ("black_name", "a\0b", flipko.Error),
        ("black_name", 5, TypeError),
        ("handicap", 2, AttributeError),
    ],
)
def test_a_refused_fact_changes_nothing(name, value, error):
    record = one(REVIEW)
    with pytest.raises(error):
        setattr(record, name, value)
    assert record.write() == one(REVIEW).write()


def test_a_new_record_refuses_a_text_that_it_cannot_keep():
    for name in ("a\0b", "a\ud800"):
        with pytest.raises(flipko.Error, match="cannot keep"):
            flipko.Record(flipko.Go(9), black_name=name)


def test_each_label_stays_on_its_point_and_on_one_line():
    record = one(b"(;SZ[9]LB[:lost][aa:a][bb:two\nlines])")
    assert record.root.labels == {"A9": "a", "B8": "two lines"}


def test_nodes_are_read_and_changed():
    record = one(REVIEW)
    twin = copy.copy(record)
    (first,) = record.root.children
    main, side = first.children
    assert (record.root.move, first.move, first["C"]) == (None, (BLACK, "E5"), "first")
    assert dict(side) == {"W": "gc", "TR": ["aa", "bb"]} and side.points("TR") == ["A9", "B8"]
    assert side.parent == first and "C" not in side and side.get("C") is None

    with pytest.raises(IllegalMove, match="move 3, Black E5") as caught:
        side.add("E5")
    assert caught.value.reason == "occupied"
    last = side.add("D4").add((0, 0), BLACK)
    last["C"], last["BL"], last.labels = "two\nlines]", 12.5, {"D4": "a:b"}
    last.set_points("SQ", ["A1"])
    del side["TR"]
    assert (last["C"], last["BL"], last.labels) == ("two\nlines]", "12.5", {"D4": "a:b"})
    assert last.game().moves == [(BLACK, "E5"), (WHITE, "G7"), (BLACK, "D4"), (BLACK, "A9")]

    last.promote()
    main.remove()
    assert record.moves == last.game().moves and list(record.main_line())[-1] == last
    with pytest.raises(flipko.Error, match="no node"):
        main.add("A1")
    with pytest.raises(TypeError, match="Node"):
        copy.copy(last)
    assert twin.write() == one(REVIEW).write()


def test_the_rules_of_read_judge_an_added_move_and_the_variations():
    text = b"(;SZ[3]AB[aa]AW[ab][bb][ca](;W[cc])(;B[ba]))"
    assert one(text).bad_nodes() == [] and one(text).root.add("B3", BLACK)
    strict = one(text, rules="japanese")
    assert strict.bad_nodes() == strict.root.children[1:]
    with pytest.raises(IllegalMove, match="suicide|liberty"):
        strict.root.add("B3", BLACK)


def test_a_deep_tree_needs_no_recursion():
    record = one(b"(;SZ[3]" + b"(;B[]" * 20_000 + b")(;W[aa])" * 20_000 + b")")
    *_, last = record.main_line()
    last.add("B2")["C"] = "deep"
    assert len(pickle.loads(pickle.dumps(record)).moves) == 20_001


def test_unknown_rules_are_said_to_be_so():
    record = one(b"(;RU[Tang];B[aa])")
    assert record.has_unknown_rules
    with pytest.warns(UserWarning, match="'Tang' are unknown"):
        record.game()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        one(b"(;RU[Tang];B[aa])", rules="aga").game()


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_python_reads_every_source_and_names_what_it_cannot(tmp_path):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for method in zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA:
            archive.writestr("same.sgf", REVIEW, method)
    contents = {"a.zip": file.getvalue(), "b": bz2.compress(REVIEW), "c": lzma.compress(REVIEW)}
    for name, content in {**contents, "d.sgf": b""}.items():
        (tmp_path / name).write_bytes(content)
    faults = []
    assert len(list(flipko.read(tmp_path, errors=faults.append))) == 5
    assert [fault.file for fault in faults] == [str(tmp_path / "d.sgf")]


def test_every_tree_equals_that_of_sgfmill(data):
    compared = 0
    for path in sorted((data / "go/records").rglob("*.sgf")):
        try:
            game = sgf.Sgf_game.from_bytes(path.read_bytes().decode().encode(), "UTF-8")
            (record,) = flipko.read(path, check=False)
        except ValueError:
            continue
        waiting = [(record.root, game.get_root())]
        while waiting:
            ours, theirs = waiting.pop()
            # sgfmill adds CA, and keeps two moves in one node.
            if theirs.has_property("B") and theirs.has_property("W"):
                continue
            assert {*ours, "CA"} == {*theirs.properties(), "CA"}, path
            color, point = theirs.get_move()
            if point:
                column = "ABCDEFGHJKLMNOPQRST"[point[1]]
                assert ours.move == ({"b": BLACK, "w": WHITE}[color], f"{column}{point[0] + 1}")
            if theirs.has_property("C") and len(theirs.get_raw_list("C")) == 1:
                assert ours["C"] == theirs.get("C"), path
            waiting += zip(ours.children, theirs, strict=True)
        compared += 1
    assert compared > 200
