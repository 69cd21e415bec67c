"""The pickles that each release made. `formats/tests/stored` opens their other stored data."""

import dataclasses
import json
import pickle
from pathlib import Path

import flipko
import numpy as np
import pytest

RELEASED = Path(__file__).parents[2] / "tests" / "released"
RELEASES = ["0.1.0", "0.2.0"]


@pytest.mark.parametrize("release", RELEASES)
def test_pickles_of_games_open_whole(release):
    folder = RELEASED / release
    for name, facts in json.loads((folder / "games.json").read_text()).items():
        game = pickle.loads((folder / f"{name}.pickle").read_bytes())
        assert game == flipko.Game.load((folder / f"{name}.bin").read_bytes())
        assert (game.hash, game.board.tolist(), str(game.score())) == (
            facts["hash"],
            facts["board"],
            facts["score"],
        )
    assert pickle.loads((folder / "rules.pickle").read_bytes()) == flipko.Rules.named("aga")


def values():
    """Small objects of each type that pickles by its fields."""
    game = flipko.Go(3, "aga", komi=0.5)
    game.replay(["B2", "A1", "pass", "pass"])
    features = flipko.Features(history=2, liberties=2, channels_first=True, dtype="packed")
    batch = flipko.Batch(flipko.Go(3), 2, features=features)
    (record,) = flipko.read(b"(;SZ[3]DT[2016-03]RE[W+2.5];B[bb];W[aa])")
    return {
        "features": features,
        "score": game.score(),
        "verdict": record.verdict,
        "date": record.parsed_date,
        "rollouts": flipko.Reversi(4).rollouts(2, seed=1, actions=True, boards=True),
        "step": batch.step([4, 0]),
        "samples": next(flipko.training_batches(record, features=features)),
        "batch": batch,
    }


def fields_of(value):
    if isinstance(value, flipko.Batch):
        return fields_of(value.observe())
    if hasattr(value, "_asdict"):
        return value._asdict()
    if isinstance(value, flipko.Score):
        return {"black": value.black, "white": value.white, "margin": value.margin}
    return dataclasses.asdict(value) if dataclasses.is_dataclass(value) else vars(value)


def test_pickles_of_values_open_whole():
    stored = pickle.loads((RELEASED / "0.2.0" / "values.pickle").read_bytes())
    for name, fresh in values().items():
        assert type(stored[name]) is type(fresh)
        assert fields_of(fresh)
        np.testing.assert_equal(fields_of(stored[name]), fields_of(fresh))


def test_pickles_of_records_batches_and_generators_open_whole():
    folder = RELEASED / "0.2.0"

    def load(name):
        return pickle.loads((folder / f"{name}.pickle").read_bytes())

    assert load("record-read").write() == (folder / "record-read.sgf").read_text()
    assert load("record-edited").write() == (folder / "record-edited.sgf").read_text()
    assert load("record-made").write() == (folder / "record-made.sgf").read_text()

    batch = flipko.Batch(flipko.Go(5, "aga", handicap=["B2", "D4"]), 3, auto_reset=True, seed=7)
    for _ in range(40):
        batch.step(batch.random_actions())
    stored = load("batch")
    for _ in range(100):
        actions = batch.random_actions()
        assert (stored.random_actions() == actions).all()
        assert (stored.step(actions).planes == batch.step(actions).planes).all()

    game, stored, fresh = flipko.Go(), load("rng"), flipko.Rng(7)
    assert [game.random_move(stored) for _ in range(5)] == [
        game.random_move(fresh) for _ in range(5)
    ]
