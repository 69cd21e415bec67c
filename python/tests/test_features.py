"""Chosen planes. The Rust tests hold each plane to a reference; these hold the ways to them."""

import copy
import pickle

import flipko
import numpy as np
import pytest
from flipko import Features, Symmetry

GO = {"history": 3, "liberties": 4, "ko": True, "legal": True, "ladders": True}
GO |= {"pass_alive": True, "last_moves": 8}
REVERSI = {"legal": True, "stable": True}
LAYOUTS = [
    {"channels_first": first, "dtype": dtype}
    for first in (False, True)
    for dtype in ("bool", "float32", "packed")
]


def played(game, moves, seed=1):
    rng = flipko.Rng(seed)
    while game.move_count < moves and not game.is_over:
        game.play(game.random_move(rng))
    return game


def laid_out(planes, channels_first, dtype):
    if channels_first:
        planes = planes.transpose(2, 0, 1)
    if dtype != "packed":
        return planes.astype(dtype)
    return np.packbits(planes.reshape(len(planes), -1) if channels_first else planes, axis=-1)


def same(found, expected):
    return found.dtype == expected.dtype and np.array_equal(found, expected)


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
@pytest.mark.parametrize(
    ("game", "choice"),
    [(played(flipko.Go((7, 5), "tromp-taylor"), 60), GO), (played(flipko.Reversi(), 60), REVERSI)],
    ids=["go", "reversi"],
)
def test_one_option_means_the_same_everywhere(game, choice, layout):
    features = Features(**choice, **layout)
    record = flipko.Record(game)
    games = [record.game(number) for number in range(game.move_count)]
    expected = np.stack(
        [laid_out(it.planes(features=Features(**choice)), **layout) for it in games]
    )
    assert expected.shape[1:] == features.shape(game)

    assert same(np.stack([it.planes(features=features) for it in games]), expected)
    batch = flipko.Batch(games, features=features)
    assert same(batch.observe().planes, expected)
    assert same(pickle.loads(pickle.dumps(batch)).observe().planes, expected)
    assert same(copy.copy(batch).observe().planes, expected)
    forest = flipko.Forest(games, features=features)
    assert same(forest.observe(range(len(games))).planes, expected)
    (samples,) = flipko.training_batches(game, features=features)
    assert same(samples.planes, expected)

    (images,) = flipko.training_batches(game, features=features, symmetries="all")
    keeping = [s for s in Symmetry if game.transformed(s).width == game.width]
    turned = [it.planes(symmetry=s, features=features) for it in games for s in keeping]
    assert same(images.planes, np.stack(turned))
    masks = [it.transformed(s).legal_mask() for it in games for s in keeping]
    assert same(images.masks, np.stack(masks))


def test_names_say_what_each_plane_holds():
    game = played(flipko.Go(9), 70)
    features = Features(**GO, channels_first=True)
    planes = dict(zip(features.names(game), game.planes(features=features), strict=True))
    assert planes["ladders"].any() and same(planes["ladders"], game.ladders())
    assert same(planes["liberties_2"], game.liberties() == 2)
    assert same(planes["liberties_4"], game.liberties() >= 4)
    assert same(planes["legal"].ravel(), game.legal_mask()[:-1])
    assert same(planes["own_0"], game.board == game.turn)
    assert [*zip(*planes["move_2"].nonzero(), strict=True)] == [game.point(game.moves[-2][1])]
    assert same(game.planes(features=Features()), game.planes())


def test_the_callers_arrays_are_filled_in_place():
    game, features = flipko.Go(5), Features(dtype=np.float32, channels_first=True)
    steps = np.full((3, 4, 17, 5, 5), np.nan, np.float32)
    batch, twin = (flipko.Batch(game, 4, features=features) for _ in range(2))
    for place in steps:
        actions = batch.random_actions()
        assert np.shares_memory(batch.step(actions, out=place).planes, place)
        assert same(place, twin.step(actions).planes)
    assert same(batch.reset([0]).planes, twin.reset([0]).planes)

    masks = np.zeros((1, 26), bool)
    _, step = flipko.Forest(game).expand([0], [3], out={"masks": masks})
    assert masks.sum() == 25 and np.shares_memory(step.masks, masks)
    one = steps[0, 0]
    assert batch[1].planes(features=features, out=one) is one
    assert same(one, batch[1].planes(features=features))

    long, kept = played(game, 10), steps[0]
    (expected,) = flipko.training_batches(long, features=features)
    for number, samples in enumerate(flipko.training_batches(long, 4, features=features, out=kept)):
        assert same(kept[: len(samples)], expected.planes[4 * number :][:4])


@pytest.mark.parametrize(
    ("out", "words"),
    [
        (np.zeros((2, 5, 5, 17), np.float32), "must be bool"),
        (np.zeros((3, 5, 5, 17), bool), "shape"),
        (np.zeros((2, 5, 5, 34), bool)[..., ::2], "contiguous"),
        (np.broadcast_to(False, (2, 5, 5, 17)), "writable"),
        ({"mask": np.zeros((2, 26), bool)}, "no array 'mask'"),
        (dict.fromkeys(["terminated", "truncated"], np.zeros(2, bool)), "overlap"),
    ],
)
def test_an_array_that_does_not_fit_is_refused_and_no_game_moves(out, words):
    batch = flipko.Batch(flipko.Go(5), 2)
    with pytest.raises(flipko.Error, match=words):
        batch.step([0, 1], out=out)
    assert batch[0].move_count == 0


def test_features_that_a_game_lacks_are_refused_by_name():
    with pytest.raises(flipko.Error, match="ladders"):
        flipko.Batch(flipko.Reversi(), 2, features=Features(ladders=True))
    with pytest.raises(flipko.Error, match="history is 9"):
        flipko.Go().planes(features=Features(history=9))
    with pytest.raises(flipko.Error, match="float64"):
        Features(dtype=float)
    with pytest.raises(TypeError, match="number of planes"):
        Features(liberties=True)
