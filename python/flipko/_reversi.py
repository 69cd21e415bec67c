"""Reversi."""

import numpy as np
from numpy.typing import ArrayLike

from . import _abi
from ._errors import Error
from ._game import Game
from ._native import first, lib, new_game
from ._score import Score, count
from ._values import BLACK, bounded


class Reversi(Game):
    """A game of Reversi with a `size` of 4, 6 or 8, from the usual start or from `board`.

    A player with no move must play "pass". The game is over when neither has a move.
    """

    _plain: "Reversi"

    def __init__(
        self, size: int | None = None, *, board: ArrayLike | None = None, turn: int = BLACK
    ) -> None:
        cells = np.zeros(0, np.int8) if board is None else np.asarray(board)
        if size is None:
            size = len(cells) if cells.ndim == 2 else 8
        if board is not None and (
            cells.shape != (size, size) or not np.isin(cells, (-1, 0, 1)).all()
        ):
            raise Error(f"the board must have the shape ({size}, {size}), and hold 1, -1 and 0")
        cells = np.array(cells, np.int8, order="C")
        arguments = bounded(size, "the size"), first(cells), cells.size, bounded(turn, "turn")
        self._adopt(new_game(lib.flipko_game_new_reversi, *arguments))

    def score(self, with_empties: bool | None = None) -> Score:
        """The count. Once the game is over the empty squares go to the winner, as in tournaments.

        `with_empties` counts the bare discs with or without them, whether it is over or not. It
        ignores komi, and the goal of anti-Othello.
        """
        if with_empties is None:
            return super().score()
        return count(lib.flipko_game_score_reversi, self._handle, bool(with_empties))


Game._classes[_abi.REVERSI] = Reversi
