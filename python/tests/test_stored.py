"""The pickles and epochs that each release made. `formats/tests/stored` opens their other stored data."""

import dataclasses
import json
import pickle
from pathlib import Path

import flipko
import numpy as np
import pytest

RELEASED = Path(__file__).parents[2] / "tests" / "released"


def every_release_with(name):
    folders = sorted(path.parent for path in RELEASED.glob(f"*/{name}"))
    assert folders
    return pytest.mark.parametrize("folder", folders, ids=lambda folder: folder.name)


def load(folder, name):
    return pickle.loads((folder / f"{name}.pickle").read_bytes())


@every_release_with("games.json")
def test_pickles_of_games_open_whole(folder):
    for name, facts in json.loads((folder / "games.json").read_text()).items():
        game = load(folder, name)
        assert game == flipko.Game.load((folder / f"{name}.bin").read_bytes())
        assert (game.hash, game.board.tolist(), str(game.score())) == (
            facts["hash"],
            facts["board"],
            facts["score"],
        )
        for attribute, text in facts.get("attributes", {}).items():
            assert str(getattr(game, attribute)) == text, (name, attribute)
    assert load(folder, "rules") == flipko.Rules.named("aga")


def values():
    """Small objects of each type that pickles by its fields."""
    game = flipko.Go(3, "aga", komi=0.5)
    game.replay(["B2", "A1", "pass", "pass"])
    features = flipko.Features(history=2, liberties=2, channels_first=True, dtype="packed")
    batch = flipko.Batch(flipko.Go(3), 2, features=features)
    (record,) = flipko.read(b"(;SZ[3]DT[2016-03]RE[W+2.5];B[bb];W[aa])")
    katago = flipko.Features.katago()
    search = flipko.Search([flipko.Reversi(4)], noise=0, temperature=0)
    return {
        "features": features,
        "score": game.score(),
        "verdict": record.verdict,
        "date": record.parsed_date,
        "rollouts": flipko.Reversi(4).rollouts(2, seed=1, actions=True, boards=True),
        "step": batch.step([4, 0]),
        "samples": next(flipko.training_batches(record, features=features)),
        "batch": batch,
        "network": katago,
        "network step": flipko.Batch(flipko.Go(3), 1, features=katago, endings=True).step([4]),
        "found": search.run(lambda step: (np.zeros(step.masks.shape), np.zeros(1)), 8),
    }


def fields_of(value):
    if isinstance(value, flipko.Batch):
        return fields_of(value.observe())
    if hasattr(value, "_asdict"):
        return value._asdict()
    if isinstance(value, flipko.Score):
        return {"black": value.black, "white": value.white, "margin": value.margin}
    return dataclasses.asdict(value) if dataclasses.is_dataclass(value) else vars(value)


@every_release_with("values.pickle")
def test_pickles_of_values_open_whole(folder):
    fresh = values()
    for name, stored in load(folder, "values").items():
        assert type(stored) is type(fresh[name])
        assert fields_of(stored)
        np.testing.assert_equal(fields_of(stored), fields_of(fresh[name]))


@every_release_with("ids.json")
def test_pickles_of_records_open_whole(folder):
    for name in json.loads((folder / "ids.json").read_text()):
        assert load(folder, name).write() == (folder / f"{name}.sgf").read_text()


@every_release_with("epoch.bin")
def test_an_epoch_goes_on_as_it_did(folder):
    facts = json.loads((folder / "epoch.json").read_text())
    saved = (folder / "epoch.bin").read_bytes()
    epoch = flipko.training_batches(folder / "epoch.sgf", resume=saved, **facts["options"])
    assert [action for samples in epoch for action in samples.actions] == facts["actions"]


@every_release_with("batch.pickle")
def test_pickles_of_batches_and_generators_open_whole(folder):
    batch = flipko.Batch(flipko.Go(5, "aga", handicap=["B2", "D4"]), 3, auto_reset=True, seed=7)
    for _ in range(40):
        batch.step(batch.random_actions())
    stored = load(folder, "batch")
    for _ in range(100):
        actions = batch.random_actions()
        assert (stored.random_actions() == actions).all()
        assert (stored.step(actions).planes == batch.step(actions).planes).all()

    game, stored, fresh = flipko.Go(), load(folder, "rng"), flipko.Rng(7)
    assert [game.random_move(stored) for _ in range(5)] == [
        game.random_move(fresh) for _ in range(5)
    ]
