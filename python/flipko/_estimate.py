"""The dead stones of a game of Go."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Estimate:
    """How a position would be counted. Points are as "D4", row by row from the top left."""

    dead: list[str]
    """The dead stones, to give to `score`. Pass-alive ones never are."""
    seki: list[str]
    """The stones that live in seki."""
    doubtful: list[str]
    """The stones that may have been judged wrongly, whether dead or alive."""
    owners: NDArray[np.float32]
    """A board with each point's likely owner by area, from 1 for Black to -1 for White."""
    is_finished: bool
    """False if a large part of the board is still to be played out."""

    @property
    def is_sure(self) -> bool:
        """Whether the game is finished, with no stone in doubt."""
        return self.is_finished and not self.doubtful
