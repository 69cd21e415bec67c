"""Uniform random games from a position, many at once."""

from __future__ import annotations

import copy
from ctypes import c_size_t
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _abi
from ._handle import Handle
from ._library import check
from ._native import lib, outputs_to, result


@dataclass(frozen=True, eq=False)
class Rollouts:
    """How random games went."""

    moves: NDArray[np.uint32]
    """For each game, the moves played, passes included."""
    margins: NDArray[np.int32]
    """Black's discs minus White's, or the same for area with every stone alive and no komi."""
    owners: NDArray[np.float32]
    """The mean owner of each point by that count, from 1 to -1: (height, width)."""
    actions: NDArray[np.int32] | None
    """If asked for, a row for each game: its actions, and then -1."""
    boards: NDArray[np.int8] | None
    """If asked for, the last boards: (games, height, width)."""

    def __copy__(self) -> Rollouts:
        return copy.deepcopy(self)


def roll_out(
    position: Handle,
    shape: tuple[int, int],
    count: int,
    options: _abi.rollout_options,
    *,
    actions: bool,
    boards: bool,
) -> Rollouts:
    longest = result(c_size_t, lib.flipko_position_max_moves, position)
    arrays: dict[str, NDArray[Any]] = {
        "moves": np.empty(count, np.uint32),
        "margins": np.empty(count, np.int32),
        "owners": np.empty(shape, np.float32),
        "actions": np.empty((count if actions else 0, longest), np.int32),
        "boards": np.empty((count if boards else 0, *shape), np.int8),
    }
    outputs = outputs_to(_abi.rollout_outputs, arrays)
    check(lib.flipko_position_rollouts(position, count, options, outputs))
    return Rollouts(
        moves=arrays["moves"],
        margins=arrays["margins"],
        owners=arrays["owners"],
        actions=arrays["actions"] if actions else None,
        boards=arrays["boards"] if boards else None,
    )
