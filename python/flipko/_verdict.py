"""The result of a game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from . import _abi
from ._values import BLACK, choices


@dataclass(frozen=True)
class Verdict:
    """How a game ended, and who won. It prints as SGF writes it: "B+3.5", "W+R", "0", "Void"."""

    ending: str
    """One of "margin", "resignation", "time", "forfeit", "win" (no more is said), "draw", "void"."""
    winner: int | None
    """BLACK or WHITE; None after a draw or a void game."""
    margin: float | None
    """Black's count minus White's, if the game was counted or drawn."""

    def __str__(self) -> str:
        if self.winner is None:
            return "0" if self.ending == "draw" else "Void"
        how = {"margin": f"{abs(self.margin or 0):g}", "win": ""}.get(self.ending)
        return f"{'B' if self.winner == BLACK else 'W'}+{self.ending[0].upper() if how is None else how}"


def verdict_of(given: Any, winner: int) -> Verdict | None:
    """That of a struct of C which has an ending and a margin."""
    if given.ending == _abi.ENDING_UNKNOWN:
        return None
    margin = float(given.margin) if given.has_margin else None
    return Verdict(choices("ENDING")[given.ending], int(winner) or None, margin)
