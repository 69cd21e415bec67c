"""The calls that a search makes for every node, for a third of the usual cost.

ctypes spends longer on checking typed arguments than the library does on a move. So these functions
have no declared types, and each caller passes exactly what C takes: the pointer of a game's handle,
small integers, and the values made here.
"""

import ctypes
from dataclasses import dataclass
from typing import Any

from ._library import untyped

clone = untyped("flipko_game_clone")
play = untyped("flipko_game_play")
play_as = untyped("flipko_game_play_as")
planes = untyped("flipko_game_planes")
legal_mask = untyped("flipko_game_legal_mask")

# What passes as a pointer to the bytes of an array that is not empty.
bytes_of: Any = (ctypes.c_uint8 * 1).from_buffer


@dataclass(frozen=True)
class Shapes:
    """The arrays of one kind and size of game, and their lengths as a `size_t`."""

    mask: int
    planes: tuple[int, int, int]
    mask_len: Any
    planes_len: Any

    @classmethod
    def of(cls, width: int, height: int, depth: int) -> "Shapes":
        actions = width * height + 1
        return cls(
            mask=actions,
            planes=(height, width, depth),
            mask_len=ctypes.c_size_t.from_param(actions),
            planes_len=ctypes.c_size_t.from_param(width * height * depth),
        )
