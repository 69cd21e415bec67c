"""The count of a game."""

from __future__ import annotations

import operator
from ctypes import c_int32
from dataclasses import dataclass, field, fields
from typing import Any

from . import _abi
from ._handle import GameHandle
from ._library import check
from ._native import Function, lib
from ._values import BLACK, WHITE, choices
from ._verdict import Verdict

_USUAL_ADDED = 128
"""The added moves that a first count has room for. With more, the game is counted again."""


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
    dead: tuple[str, ...] = field(default=(), compare=False)
    """The stones that were taken off as dead."""
    dead_from: str | None = field(default=None, compare=False)
    """Where those come from: "marks", "rules", "estimate" or "pass_alive"."""
    added: tuple[tuple[int, str], ...] = field(default=(), compare=False)
    """The moves that played the ending out before the count, each a colour and a point."""
    is_sure: bool = field(default=True, compare=False)
    """False if the estimate decided, and found stones in doubt or the board unfinished."""
    _lead: float | None = field(default=None, compare=False, repr=False)

    @property
    def margin(self) -> float:
        """Black's total minus White's. In anti-Othello it is the lead in fewer discs."""
        return self.black.total - self.white.total if self._lead is None else self._lead

    @property
    def winner(self) -> int | None:
        """BLACK or WHITE, or None in a draw."""
        return BLACK if self.margin > 0 else WHITE if self.margin < 0 else None

    def __str__(self) -> str:
        return "Draw" if self.winner is None else str(Verdict("margin", self.winner, self.margin))


_items_of = operator.attrgetter(*(item.name for item in fields(Tally)))


def _tally(given: Any) -> Tally:
    return Tally(*_items_of(given))


def count(function: Function, *arguments: Any) -> Score:
    tallies = _abi.tally(), _abi.tally()
    check(function(*arguments, *tallies))
    return Score(_tally(tallies[0]), _tally(tallies[1]))


def settle(game: GameHandle, names: list[str]) -> Score:
    """The count of `game`, whose actions have these `names`."""
    found, black, white = _abi.count(), _abi.tally(), _abi.tally()
    actions = (c_int32 * len(names))()
    room = 2 * _USUAL_ADDED
    while True:
        moves = (c_int32 * room)()
        check(lib.flipko_game_settle(game, found, black, white, actions, len(names), moves, room))
        if 2 * found.added_count <= room:
            break
        room = 2 * found.added_count
    dead = tuple(names[action] for action in actions[: found.dead_count])
    added = tuple((moves[at], names[moves[at + 1]]) for at in range(0, 2 * found.added_count, 2))
    dead_from = choices("DEAD_FROM")[found.dead_from]
    is_sure = bool(found.is_sure)
    return Score(_tally(black), _tally(white), dead, dead_from, added, is_sure, found.margin)
