"""Turning and mirroring whole arrays."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import Error
from ._features import Features
from ._game import _EXCHANGING, Game
from ._library import check
from ._native import first, lib
from ._values import Symmetry, expect


def transform(
    game: Game, symmetry: ArrayLike, *arrays: ArrayLike, features: Features | None = None
) -> tuple[NDArray[Any], ...]:
    """New `arrays` for the board of `game` turned by `symmetry`: one for all rows, or one for each.

    The first axis of each array is its rows. The shape of a row says what it is: planes in either
    order of channels, a mask or a policy, a board, or an action. Give the `features` of planes that
    are packed with channels first, or whose shape fits both orders.
    """
    expect(game, Game, "game")
    if features is not None:
        expect(features, Features, "features")
    codes = np.asarray(symmetry)
    if codes.ndim > 1 or not _are_below(codes, len(Symmetry)):
        raise Error("symmetry must be a Symmetry or a number from 0 to 7, or one for each row")
    images = []
    for number, given in enumerate(arrays, 1):
        rows = np.asarray(given, order="C")
        try:
            images.append(_image(game, codes, rows, features))
        except Error as error:
            raise Error(f"array {number}, of the shape {rows.shape}: {error}") from None
    return tuple(images)


def _are_below(numbers: NDArray[Any], end: int) -> bool:
    if not numbers.size:
        return True
    return numbers.dtype.kind in "iu" and bool(numbers.min() >= 0 and numbers.max() < end)


def _image(
    game: Game, codes: NDArray[Any], rows: NDArray[Any], features: Features | None
) -> NDArray[Any]:
    if not rows.ndim or rows.dtype.hasobject:
        raise Error("it must be rows of numbers")
    if codes.ndim and len(codes) != len(rows):
        raise Error(f"it has {len(rows)} rows, but there are {len(codes)} symmetries")
    board, area = (game.height, game.width), game.height * game.width
    turned = board[::-1] if codes.size and codes.flat[0] in _EXCHANGING else board
    shape = rows.shape[1:]
    if not shape:
        return _actions(game, codes, rows)
    if shape in [(area,), (area + 1,)]:
        return _copy(game, codes, rows, shape, has_pass=shape[0] > area)
    if features and rows.dtype == np.uint8 and len(shape) == 2 and shape == features.shape(game):
        bits = np.unpackbits(rows, axis=-1, count=area)
        return np.packbits(_copy(game, codes, bits, bits.shape[1:], boards=shape[0]), axis=-1)
    if shape == board:
        return _copy(game, codes, rows, turned)

    is_first = shape[1:] == board and (features is None or features.channels_first)
    is_last = shape[:-1] == board and (features is None or not features.channels_first)
    if is_first and is_last:
        raise Error("its channels could be first or last: give features=")
    if is_first:
        return _copy(game, codes, rows, (shape[0], *turned), boards=shape[0])
    if is_last:
        return _copy(game, codes, rows, (*turned, shape[2]), cell=shape[2])
    planes = "planes" if features is None else "planes of these features"
    raise Error(f"its rows are not {planes}, masks or boards of {game.width}x{game.height}")


def _actions(game: Game, codes: NDArray[Any], actions: NDArray[Any]) -> NDArray[Any]:
    count = game.height * game.width + 1
    if not _are_below(actions, count):
        raise Error(f"it is not actions from 0 to {count - 1}; a single row needs [None]")
    used, choices = np.unique(codes, return_inverse=True)
    origins = _copy(game, used, np.tile(np.arange(count), (len(used), 1)), (count,), has_pass=True)
    images = np.argsort(origins)[choices, actions.astype(np.intp)]
    # The type grows only if it cannot hold every action.
    fits = not actions.size or np.iinfo(actions.dtype).max >= count - 1
    return images.astype(actions.dtype if fits else np.int32)


def _copy(
    game: Game,
    codes: NDArray[Any],
    rows: NDArray[Any],
    shape: tuple[int, ...],
    *,
    boards: int = 1,
    cell: int = 1,
    has_pass: bool = False,
) -> NDArray[Any]:
    """The image of `rows`, in which a row has this `shape`."""
    image = np.empty((len(rows), *shape), rows.dtype)
    symmetries = np.array(codes, np.int32, ndmin=1)
    row = game.width, game.height, boards, cell * rows.itemsize, has_pass
    arrays = rows.ctypes.data, image.ctypes.data, rows.nbytes
    check(lib.flipko_transform(*row, first(symmetries), len(symmetries), *arrays))
    return image
