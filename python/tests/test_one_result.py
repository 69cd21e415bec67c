"""One game has one result, through every door."""

import ctypes as c
import dataclasses
import json
import random
import subprocess
import sys
from pathlib import Path

import flipko
import flipko.pettingzoo
import numpy as np
import pytest
from flipko import Batch, Forest, Go, Record, Reversi, Rules

NAMES = "japanese korean chinese chinese-ogs chinese-kgs aga new-zealand tromp-taylor"
RULES = {name: Rules.named(name) for name in NAMES.split()}
RULES["aga-territory"] = dataclasses.replace(RULES["aga"], scoring="territory")
HANDICAPS = ["none", "fixed", "free", "declared"]
MOST_MOVES = 1000


class Rule(c.Structure):
    _fields_ = (("size", c.c_uint32), ("codes", c.c_int32 * 5), ("komi", c.c_double))


class Result(c.Structure):
    _fields_ = (
        ("size", c.c_uint32),
        ("ending", c.c_int32),
        ("winner", c.c_int32),
        ("has_margin", c.c_int32),
        ("margin", c.c_double),
    )


class C:
    """The library with nothing of the package between."""

    def __init__(self, built):
        self.library = c.CDLL(str(built / "libflipko.so"))

    def call(self, name, *arguments):
        assert getattr(self.library, f"flipko_{name}")(*arguments) == 0, name

    def new(self, name, *arguments):
        handle = c.c_void_p()
        self.call(name, *arguments, c.byref(handle))
        return handle

    def result_of(self, game):
        found = Result(c.sizeof(Result))
        self.call("game_verdict", game, c.byref(found))
        self.library.flipko_game_free(game)
        return found.winner or None, found.margin if found.has_margin else None

    def saved(self, saved):
        return self.result_of(self.new("game_load", saved, c.c_size_t(len(saved))))

    def recorded(self, sgf, rules=None, *, recounts=False):
        reader = self.new("reader_new_bytes", b"game", sgf, c.c_size_t(len(sgf)), None)
        record = self.new("reader_next", reader)
        if recounts:
            self.call("record_end_by_count", record, rules, None, c.c_size_t(0))
            rules = None
        game = self.new("record_game", record, rules, c.c_size_t(-1))
        self.library.flipko_record_free(record)
        self.library.flipko_reader_free(reader)
        return self.result_of(game)


def command_score(sgf):
    command = [Path(sys.executable).with_name("flipko"), "score", "--json"]
    return json.loads(subprocess.run(command, input=sgf, capture_output=True, check=True).stdout)


def go_start(rules, handicap, rng):
    size = rng.choice([7, (8, 7)] if handicap == "fixed" else [4, 5, (6, 3), 7])
    komi = rng.choice([None, None, 0, -3, 7.5])
    stones = {"fixed": rng.randint(2, 4), "free": ["A1", "C2", "B3"][: rng.randint(2, 3)]}
    game = Go(size, rules, komi=komi, handicap=stones.get(handicap, 0))
    if handicap == "declared":
        game.declare_handicap(rng.randint(2, 4))
    return game


def played_out(start, rng):
    """A random game. Most of those of Go stop early, with dead stones on the board."""
    game, moves = start.copy(), flipko.Rng(rng.getrandbits(32))
    area = game.width * game.height
    stop = rng.choice([rng.randint(6, area), area, area, MOST_MOVES // 2])
    while not game.is_over:
        passes = isinstance(game, Go) and game.move_count >= stop
        game.play("pass" if passes else game.random_move(moves))
    return game


def assert_stepping_agrees(start, game, owners):
    verdict, reward = game.verdict, game.verdict.winner or 0
    batch = Batch(start, 1, max_moves=MOST_MOVES, endings=True)
    forest, nodes = Forest(start, max_moves=MOST_MOVES, endings=True), [0]
    env = flipko.pettingzoo.env(start, max_moves=MOST_MOVES)
    env.reset()
    for _, move in game.moves:
        action = game.action(move)
        stepped = batch.step([action])
        nodes, grown = forest.expand(nodes, [action])
        env.step(action)
    assert env.rewards == {"black_0": reward, "white_0": -reward}
    assert batch[0].verdict == forest.game(nodes[0]).verdict == verdict
    for step in stepped, grown, forest.observe(nodes):
        assert (step.terminated[0], step.truncated[0]) == (True, False)
        assert step.rewards[0].tolist() == [reward, -reward]
        assert step.margins[0] == game.score().margin
        assert (step.owners[0] == owners).all()


def assert_training_agrees(source, verdict, owners):
    (samples,) = flipko.training_batches(source, MOST_MOVES, endings=True)
    is_counted = verdict.ending != "void"
    assert (samples.has_outcome == is_counted).all() and (samples.has_ending == is_counted).all()
    if is_counted:
        assert (samples.outcomes * samples.movers == (verdict.winner or 0)).all()
        assert (samples.margins * samples.movers == verdict.margin).all()
        assert (samples.owners * samples.movers[:, None, None] == owners).all()


def assert_one_result(start, game, library):
    verdict, score = game.verdict, game.score()
    owners = game.owners() if isinstance(game, Go) else game.board
    sgf = Record(game).write("sgf").encode()
    (record,) = flipko.read(sgf)
    assert record.verdict == record.game().verdict == verdict and record.game() == game
    result = verdict.winner, verdict.margin
    assert library.saved(game.save()) == library.recorded(sgf) == result
    assert_stepping_agrees(start, game, owners)
    assert_training_agrees(game, verdict, owners)
    assert_training_agrees(sgf, verdict, owners)
    if verdict.ending == "void":
        return
    assert (score.winner, score.margin) == library.recorded(sgf, recounts=True) == result
    for other in record.score(), record.game().score():
        assert (other, other.margin, other.dead) == (score, score.margin, score.dead)
    sheet = command_score(sgf)
    assert (sheet["margin"], sheet["result"]) == (score.margin, str(verdict))
    assert sorted(sheet["dead"]) == sorted(score.dead)
    record.result = None
    record.end_by_count()
    assert record.verdict == verdict


@pytest.mark.parametrize("rules", [*RULES, "reversi"])
def test_every_door_gives_one_result(rules, built):
    rng, library = random.Random(rules), C(built)
    for handicap in HANDICAPS * 4:
        if rules == "reversi":
            start = Reversi(rng.choice([4, 4, 6, 8]))
        else:
            start = go_start(RULES[rules], handicap, rng)
        assert_one_result(start, played_out(start, rng), library)


@pytest.mark.parametrize(
    ("rules", "result"),
    # Black has 15 points with White's A5 dead, and 12 with it alive. White has 10, or 11.
    [("Tromp-Taylor", "W+1.5"), ("Chinese", "B+4.5"), ("Japanese", "B+2.5")],
)
def test_a_record_with_no_result_is_counted_alike(rules, result, built):
    sgf = f"(;SZ[5]RU[{rules}]KM[0.5]AB[ca:ce][ab][ad][bd]AW[da:de][aa];B[];W[])".encode()
    (record,) = flipko.read(sgf)
    game = record.game()
    assert str(record.score()) == str(game.verdict) == command_score(sgf)["result"] == result
    assert C(built).recorded(sgf) == (game.verdict.winner, game.verdict.margin)
    assert_training_agrees(sgf, game.verdict, game.owners())
    record.end_by_count()
    assert record.result == result


@pytest.mark.parametrize("recounts", [False, True])
@pytest.mark.parametrize(("komi", "margin"), [(20, 5), (float("nan"), 24.5)])
def test_c_counts_with_the_komi_of_the_rules_given(komi, margin, recounts, built):
    library, rules = C(built), Rule(c.sizeof(Rule))
    library.call("rules_named", b"tromp-taylor", c.byref(rules))
    rules.komi = komi
    sgf = b"(;SZ[5]RU[Japanese]KM[0.5];B[cc];W[];B[])"
    assert library.recorded(sgf, c.byref(rules), recounts=recounts) == (flipko.BLACK, margin)


@pytest.mark.parametrize("handicap", HANDICAPS)
def test_aga_by_territory_equals_its_area_count(handicap):
    for seed in range(25):
        by_area, by_territory = (
            go_start(RULES[name], handicap, random.Random(seed))
            for name in ("aga", "aga-territory")
        )
        by_area = played_out(by_area, random.Random(seed))
        by_territory.replay([move for _, move in by_area.moves])
        for dead in [], by_area.estimate().dead:
            assert by_territory.score(dead).margin == by_area.score(dead).margin


@pytest.mark.parametrize("rules", ["chinese", "tromp-taylor", "japanese"])
def test_self_play_with_the_estimate_reads_back_with_its_margins(rules):
    batch = Batch(Go(5, rules), 8, auto_reset=True, endings=True, estimate=True, seed=1)
    count = 0
    for _ in range(60):
        step = batch.step(batch.random_actions())
        for index, game in batch.finished().items():
            if game.is_over and game.verdict.ending != "void":
                (record,) = flipko.read(Record(game).write().encode())
                assert game.dead == game.estimate().dead
                assert record.verdict.margin == record.score().margin == step.margins[index]
                assert np.array_equal(record.game().owners(), step.owners[index])
                count += 1
    assert count > 5


def test_real_records_are_counted_by_their_marks(data):
    count = 0
    for record in flipko.read([data / "go/records", data / "endings"], errors=lambda _: None):
        *_, last = record.main_line()
        marks = {flipko.BLACK: last.points("TW"), flipko.WHITE: last.points("TB")}
        if not any(marks.values()):
            continue
        game, score = record.game(), record.score()
        under = {p for color in marks for p in marks[color] if game.board[game.point(p)] == color}
        assert score.dead_from == "marks" and set(score.dead) == set(game.dead) >= under
        assert set(score.dead) == {stone for point in under for stone in game.chain(point).stones}
        if count % 10 == 0:
            assert command_score(record.write().encode())["margin"] == score.margin
        record.end_by_count()
        (copy,) = flipko.read(record.write().encode())
        assert (copy.verdict.margin, copy.score().dead) == (score.margin, score.dead), record.file
        count += 1
    assert count > 20
