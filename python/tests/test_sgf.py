"""What SGF records mean in Python, and what sgfmill makes of those that are written."""

import flipko
import pytest
from sgfmill import sgf

SETUP = {"AB", "AW", "AE", "PL"}


def one(source):
    return next(flipko.read(source))


@pytest.mark.filterwarnings("ignore:skipped")
def test_sgfmill_reads_every_value_that_is_written(data):
    count = 0
    for folder in ("go", "habits", "meanings"):
        for record in flipko.read(data / folder, errors="skip", check=False):
            if record.kind != "go" or record.width != record.height or record.bad_nodes():
                continue
            text = record.write()
            game = sgf.Sgf_game.from_string(text)
            assert game.get_size() == record.width
            waiting = [game.get_root()]
            while waiting:
                node = waiting.pop()
                waiting.extend(node)
                names = set(node.properties())
                assert not (names & SETUP and names & {"B", "W"}), text
                assert not names & {"L", "M"}, text
                for name in names & game.presenter.property_types_by_ident.keys():
                    node.get(name)
            count += 1
    assert count > 300


def test_white_is_first_in_a_problem_without_pl(data):
    record = one(data / "meanings/white-first-no-pl.sgf")
    assert record.game(0).turn == record.root.game().turn == flipko.WHITE
    assert record.root.add("A9").move == (flipko.WHITE, "A9")


def test_a_forced_move_is_a_legal_sample(data):
    record = one(data / "meanings/forced-by-ko.sgf")
    for rules in ("japanese", "tromp-taylor"):
        (batch,) = flipko.training_batches(record, rules=rules)
        assert list(batch.actions) == [7, 6, 24]
        assert batch.masks[range(3), batch.actions].all()


def test_a_margin_in_stones_is_trained_on_in_points(data):
    (batch,) = flipko.training_batches(one(data / "meanings/margin-in-stones.sgf"), endings=True)
    assert list(batch.margins) == [1.5, -1.5, 1.5]


def test_a_node_has_the_facts_and_the_numbers_of_its_branch(data):
    record = one(data / "meanings/two-game-infos.sgf")
    first, second = record.root.children
    assert (first.game().komi, second.game().komi) == (0.5, 7.5)
    assert "Quill" in second.svg()
    record.result = "B+T"
    assert (first["RE"], second["RE"], "RE" in record.root) == ("B+T", "W+R", False)

    *_, last = one(data / "meanings/move-number-mn.sgf").main_line()
    assert all(f">{number}<" in last.svg(numbers=True) for number in (101, 102, 103))


def test_a_new_komi_leaves_the_margin():
    record = one(b"(;KM[6.75]RE[B+0.25])")
    record.komi = 6.5
    assert record.verdict.margin == 0.25
