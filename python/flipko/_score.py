"""The count of a game."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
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
    eyes_in_seki: int = field(default=0, compare=False)
    """Surrounded points that territory scoring leaves out because they are in seki."""
    false_eyes: int = field(default=0, compare=False)
    """Those that it leaves out because they will have to be filled."""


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
    return Score(*(Tally(*(getattr(t, item.name) for item in fields(Tally))) for t in tallies))
