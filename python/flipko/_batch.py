"""Many games stepped by one call."""

import threading
from ctypes import byref, c_size_t
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _abi
from ._errors import Error
from ._game import Game, indexed
from ._native import Handle, check, failure, lib, point_at, released
from ._values import bounded, seed_of, threads_of


@dataclass(frozen=True, eq=False)
class Step:
    """The arrays of a batch, a row for each game. Every call overwrites them: copy to keep."""

    planes: NDArray[np.bool_]
    """The observation of the player to move: (games, height, width, 17 in Go or 2 in Reversi)."""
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


class Batch:
    """`count` copies of `game`, with its rules and position, that advance together.

    A game is truncated after `max_moves`, by default twice the number of points. With
    `auto_reset` a finished game starts again in the same step: the rewards and flags are the
    finished game's, and the rest is the new one's. None `threads` means all cores.
    """

    def __init__(
        self,
        game: Game,
        count: int,
        *,
        max_moves: int | None = None,
        auto_reset: bool = False,
        seed: int = 0,
        threads: int | None = 1,
    ) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"a batch starts from a Go or a Reversi, not {game!r}")
        options = _abi.batch_options(
            max_moves=0 if max_moves is None else bounded(max_moves, "max_moves", 1),
            auto_reset=bool(auto_reset),
            threads=threads_of(threads),
            seed=seed_of(seed),
        )
        self._count = count = bounded(count, "count", 1)
        # The library writes to these, so they stay private: a view cannot be resized.
        self._arrays: dict[str, NDArray[Any]] = {
            **game._planes_and_masks(count),
            "rewards": np.empty((count, 2), np.float32),
            "terminated": np.empty(count, np.bool_),
            "truncated": np.empty(count, np.bool_),
            "turns": np.empty(count, np.int8),
        }
        self._handle = Handle("batch", lib.flipko_batch_new, game._handle, count, byref(options))
        self._outputs = point_at(_abi.batch_outputs(), **self._arrays)
        self._step = Step(**{name: values.view() for name, values in self._arrays.items()})
        self._lock = threading.Lock()
        self.reset()

    def __len__(self) -> int:
        return self._count

    def reset(self) -> Step:
        """Puts every game back to the start."""
        with self._lock:
            check(released.flipko_batch_reset(self._handle, self._outputs))
        return self._step

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action in each game; a finished game ignores its action.

        If any is illegal, no game moves, and `IllegalMove.index` says which was first.
        """
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")
        if given.shape != (self._count,):
            raise Error(f"actions must have the shape ({self._count},), not {given.shape}")
        if not np.can_cast(given.dtype, np.int32):
            given = np.where((given >= 0) & (given < 2**31), given.astype(np.int32), -1)
        # A copy, so that no other thread can change an action after it has been checked.
        given, refused = given.astype(np.int32, order="C"), c_size_t()
        with self._lock:
            status = released.flipko_batch_step(
                self._handle, given.ctypes.data, given.size, self._outputs, byref(refused)
            )
        if status:
            raise indexed(failure(status), refused.value)
        return self._step

    def random_actions(self) -> NDArray[np.int32]:
        """An action for each game, drawn uniformly from its mask."""
        actions = np.empty(self._count, np.int32)
        with self._lock:
            check(
                released.flipko_batch_random_actions(
                    self._handle, actions.ctypes.data, actions.size
                )
            )
        return actions
