"""The arrays that a batch or a forest fills."""

from __future__ import annotations

import copy
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _abi
from ._arrays import Form, Out, arrays_for, holding, new_arrays
from ._errors import Error
from ._features import Features, position_forms
from ._game import Game
from ._native import outputs_to
from ._values import BLACK, WHITE


@dataclass(frozen=True, eq=False)
class Step:
    """A row for each game or node. Later calls change no array but those given as `out`."""

    planes: NDArray[Any]
    """The observation of the player to move, as `Game.planes` gives it."""
    masks: NDArray[np.bool_]
    """The legal actions: (games, height * width + 1). A finished game has none."""
    rewards: NDArray[np.float32]
    """Column 0 is Black's and column 1 White's, so ask `reward` rather than index by a colour."""
    terminated: NDArray[np.bool_]
    """Whether the rules have ended the game."""
    truncated: NDArray[np.bool_]
    """Whether the limit on moves has cut it off, with no result."""
    turns: NDArray[np.int8]
    """The player to move."""
    margins: NDArray[np.float32] | None = None
    """With `endings`: Black's lead by `score` in a game that is terminated or truncated, else 0."""
    owners: NDArray[np.int8] | None = None
    """With `endings`: a board for each game, with 1 for Black and -1 for White by that count."""
    globals: NDArray[np.float32] | None = None
    """With `Features.katago()`: the global inputs of the player to move, as `Game.globals` gives them."""

    def reward(self, player: ArrayLike) -> NDArray[np.float32]:
        """What each row gives `player`: 1 or -1 by the verdict on the step that ends a game, else 0.

        `player` is BLACK or WHITE, or one of them for each row, such as the `turns` of the step before.
        """
        colors = integers(player, "the player")
        if colors.shape not in ((), self.turns.shape) or not np.isin(colors, (BLACK, WHITE)).all():
            raise Error(f"the player must be BLACK or WHITE, or {len(self.turns)} of them")
        return np.where(colors == BLACK, self.rewards[:, 0], self.rewards[:, 1])

    def __copy__(self) -> Step:
        return copy.deepcopy(self)


def step_forms(game: Game, features: Features, endings: bool) -> dict[str, Form]:
    """The arrays of a `Step` on the board of `game`."""
    forms = {
        **position_forms(features, game),
        "rewards": Form(np.dtype(np.float32), (2,)),
        "terminated": Form(np.dtype(np.bool_)),
        "truncated": Form(np.dtype(np.bool_)),
        "turns": Form(np.dtype(np.int8)),
    }
    if endings:
        forms["margins"] = Form(np.dtype(np.float32))
        forms["owners"] = Form(np.dtype(np.int8), (game.height, game.width))
    return forms


def first_rows(step: Step, rows: int) -> Step:
    """A view of the first `rows` of `step`."""
    return holding(Step, {name: values[:rows] for name, values in vars(step).items()})


def new_step(forms: Mapping[str, Form], rows: int, out: Out | None) -> tuple[Step, Any]:
    """A step for the library to fill, and C's struct for it."""
    arrays = arrays_for(forms, rows, out)
    return holding(Step, arrays), outputs_to(_abi.batch_outputs, arrays)


class _Kept:
    """A step that can be filled again, once the caller has let go of all of it."""

    def __init__(self, forms: Mapping[str, Form], rows: int) -> None:
        # The library writes to the arrays, so they stay private: a view cannot be resized.
        self._arrays = new_arrays(forms, rows)
        self.outputs = outputs_to(_abi.batch_outputs, self._arrays)
        self.step = holding(Step, {name: values.view() for name, values in self._arrays.items()})
        # Whatever the caller keeps, a slice or a tensor too, refers to one of these.
        self._parts = self.step, vars(self.step), *vars(self.step).values(), *self._arrays.values()
        self._idle = sum(map(sys.getrefcount, self._parts))

    def is_idle(self) -> bool:
        return sum(map(sys.getrefcount, self._parts)) == self._idle


class Steps:
    """Makes the steps of a batch. New memory costs as much as a third of a step, so a recent one is
    used again once nothing refers to any part of it."""

    # A loop holds the last step, and perhaps the one before, while the next is made.
    _KEPT = 3

    def __init__(self, forms: Mapping[str, Form], rows: int) -> None:
        self._forms = forms
        self._rows = rows
        self._recent: list[_Kept] = []

    def new(self, out: Out | None = None) -> tuple[Step, Any]:
        """A step for the library to fill, and C's struct for it. The caller holds the batch's lock."""
        if out is not None:
            return new_step(self._forms, self._rows, out)
        kept = next(filter(_Kept.is_idle, self._recent), None)
        if kept is None:
            kept = _Kept(self._forms, self._rows)
            self._recent = [kept, *self._recent][: self._KEPT]
        return kept.step, kept.outputs


def integers(values: ArrayLike, name: str) -> NDArray[Any]:
    given = np.asarray(values)
    if given.dtype.kind not in "iu":
        if given.size:
            raise TypeError(f"{name} must be integers, not {given.dtype}")
        # NumPy takes an empty list for floats.
        return given.astype(np.int64)
    return given


def actions_of(actions: ArrayLike, count: int) -> NDArray[np.int32]:
    """A copy, so that no other thread can change an action after it has been checked."""
    given = integers(actions, "actions")
    if given.shape != (count,):
        raise Error(f"actions must have the shape ({count},), not {given.shape}")
    narrow = given.astype(np.int32, order="C")
    if given.dtype.itemsize > narrow.dtype.itemsize:
        # One that does not fit must not wrap round to a legal one.
        narrow[narrow != given] = -1
    return narrow
