"""The arrays that a batch or a forest fills."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Arrays, Form
from ._errors import Error
from ._features import Features, position_forms
from ._game import Game


@dataclass(frozen=True, eq=False)
class Step:
    """A row for each game or node. A batch overwrites its arrays in every call: copy to keep."""

    planes: NDArray[Any]
    """The observation of the player to move, as `Game.planes` gives it."""
    masks: NDArray[np.bool_]
    """The legal actions: (games, height * width + 1). A finished game has none."""
    rewards: NDArray[np.float32]
    """Black's and White's: 1 and -1 on the step that finishes a game, otherwise 0."""
    terminated: NDArray[np.bool_]
    """Whether the rules have ended the game."""
    truncated: NDArray[np.bool_]
    """Whether the limit on moves has ended it."""
    turns: NDArray[np.int8]
    """The player to move."""

    def __copy__(self) -> Step:
        return Step(**{name: values.copy() for name, values in vars(self).items()})


def step_forms(game: Game, features: Features) -> dict[str, Form]:
    """The arrays of a `Step` on the board of `game`."""
    return {
        **position_forms(features, game),
        "rewards": Form(np.dtype(np.float32), (2,)),
        "terminated": Form(np.dtype(np.bool_)),
        "truncated": Form(np.dtype(np.bool_)),
        "turns": Form(np.dtype(np.int8)),
    }


def step_of(arrays: Arrays) -> Step:
    # A frozen dataclass is slow to make in the usual way.
    step = object.__new__(Step)
    vars(step).update(arrays)
    return step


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
    copy = given.astype(np.int32, order="C")
    if given.dtype.itemsize > copy.dtype.itemsize:
        # One that does not fit must not wrap round to a legal one.
        copy[copy != given] = -1
    return copy
