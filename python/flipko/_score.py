"""The count of a game."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Any

from . import _abi
from ._library import check
from ._native import Function
from ._values import BLACK, WHITE


@dataclass(frozen=True)
class Tally:
    """One player's points. An item that the rules do not count is 0.

    In Reversi, `stones` are the discs and `territory` the empty squares awarded.
    """

    stones: int
    territory: int
    prisoners: int
    komi: float
    compensation: int
    total: float


@dataclass(frozen=True)
class Score:
    """Both players' points."""

    black: Tally
    white: Tally

    @property
    def margin(self) -> float:
        """Black's total minus White's."""
        return self.black.total - self.white.total

    @property
    def winner(self) -> int | None:
        """BLACK or WHITE, or None in a draw."""
        return BLACK if self.margin > 0 else WHITE if self.margin < 0 else None

    def __str__(self) -> str:
        if self.winner is None:
            return "Draw"
        return f"{'B' if self.winner == BLACK else 'W'}+{abs(self.margin):g}"


def count(function: Function, *arguments: Any) -> Score:
    tallies = _abi.tally(), _abi.tally()
    check(function(*arguments, *tallies))
    return Score(*(Tally(*(getattr(t, field.name) for field in fields(Tally))) for t in tallies))
