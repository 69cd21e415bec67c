"""Turning whole arrays."""

import flipko
import numpy as np
import pytest
from flipko import Features, Symmetry, transform

TURNS = [
    lambda board: board,
    lambda board: np.rot90(board, -1),
    lambda board: np.rot90(board, 2),
    np.rot90,
    np.fliplr,
    np.flipud,
    np.transpose,
    lambda board: np.rot90(board, 2).T,
]


def played(game):
    rng = flipko.Rng(1)
    for _ in range(14):
        game.play(game.random_move(rng))
    return game


@pytest.mark.parametrize("dtype", ["bool", "float32", "packed"])
@pytest.mark.parametrize("channels_first", [False, True])
@pytest.mark.parametrize("game", [flipko.Go((7, 4)), flipko.Go(17), flipko.Reversi()], ids=repr)
def test_the_arrays_are_those_of_the_turned_game(game, channels_first, dtype):
    game, features = played(game.copy()), Features(channels_first=channels_first, dtype=dtype)
    actions = np.array([1, game.width + 2, game.width * game.height], np.int32)

    def arrays(symmetry):
        image = game.transformed(symmetry)
        each = image.planes(features=features), image.legal_mask(), image.board
        moves = [game.transform_move(int(action), symmetry) for action in actions]
        return [*(np.stack([row] * 3) for row in each), np.array(moves, np.int32)]

    for symmetry in Symmetry:
        found = transform(game, symmetry, *arrays(Symmetry.IDENTITY), features=features)
        for image, expected in zip(found, arrays(symmetry), strict=True):
            assert image.dtype == expected.dtype and np.array_equal(image, expected)
    found = transform(game, [7, 1, 3], *arrays(Symmetry.IDENTITY), features=features)
    for row, symmetry in enumerate([7, 1, 3]):
        for image, expected in zip(found, arrays(Symmetry(symmetry)), strict=True):
            assert np.array_equal(image[row], expected[row])


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_policies_turn_as_numpy_turns_them(dtype):
    policies = np.random.default_rng(0).random((26, 8)).astype(dtype).T
    policies.flags.writeable = False
    (found,) = transform(flipko.Go(5), np.arange(8), policies)
    for image, policy, turn in zip(found, policies, TURNS, strict=True):
        assert image.tolist() == [*turn(policy[:-1].reshape(5, 5)).flat, policy[-1]]
    assert transform(flipko.Go(5), [], policies[:0])[0].shape == (0, 26)


@pytest.mark.parametrize(
    ("size", "symmetry", "array", "words"),
    [
        (5, 8, np.zeros((2, 26)), "0 to 7"),
        (5, 1.0, np.zeros((2, 26)), "0 to 7"),
        (5, [1], np.zeros((2, 26)), "2 rows, but there are 1"),
        (5, 1, np.zeros((2, 27)), r"array 1, of the shape \(2, 27\)"),
        (5, 1, np.zeros(26, bool), "single row"),
        (5, 1, np.array([-1]), "actions from 0 to 25"),
        (5, 1, np.zeros((2, 5, 5, 5)), "give features="),
        ((5, 4), [0, 1], np.zeros((2, 21)), "not square"),
        ((5, 4), [0, 1], np.array([3, 4]), "not square"),
    ],
)
def test_what_cannot_be_turned_is_an_error(size, symmetry, array, words):
    with pytest.raises(flipko.Error, match=words):
        transform(flipko.Go(size), symmetry, array)
