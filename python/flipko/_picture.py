"""What a diagram shows, on its way to C."""

from __future__ import annotations

from . import _abi
from ._values import bounded, count_or_zero, encode_optional

Moves = tuple[int, int | None]
"""The first move of a figure, from 1, and its last; None for the game's last."""


def picture_options(
    *, numbers: bool, moves: Moves | None, crop: str | None, **texts: str | None
) -> _abi.picture_options:
    options = _abi.picture_options(
        numbers=bool(numbers),
        crop=encode_optional(crop),
        **{name: encode_optional(text) for name, text in texts.items()},
    )
    if moves is not None:
        first, last = moves
        options.first_move = bounded(first, "the first move", 1)
        options.last_move = count_or_zero(last, "the last move")
    return options
