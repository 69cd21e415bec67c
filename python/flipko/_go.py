"""Go."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_double, c_int32
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _abi, _rules
from ._errors import Error
from ._estimate import Estimate
from ._game import Game
from ._library import check
from ._native import array, first, lib, new_game, result
from ._rules import Rules
from ._score import Score
from ._values import BLACK, WHITE, Move, Size, bounded, sides


class Chain(NamedTuple):
    """Connected stones of one colour."""

    color: int
    stones: list[str]
    liberties: list[str]


class PassAlive(NamedTuple):
    """What a player keeps even by always passing, as boolean boards."""

    stones: NDArray[np.bool_]
    territory: NDArray[np.bool_]


class Go(Game):
    """A game of Go.

    `size` is a side or (width, height), from 1 to 25. `handicap` is a number of fixed stones, or
    the points of free ones. `komi` is by default that of the `rules`, or 0.5 with a handicap.
    """

    _plain: Go

    def __init__(
        self,
        size: Size = 19,
        rules: str | Rules = "chinese",
        *,
        komi: float | None = None,
        handicap: int | Iterable[Move] = 0,
    ) -> None:
        self._adopt(new_game(lib.flipko_game_new_go, *sides(size), _rules.to_c(rules)))
        if komi is not None:
            self.komi = komi
        if isinstance(handicap, Iterable):
            actions = self._array(handicap)
            check(lib.flipko_game_free_handicap(self._handle, first(actions), actions.size))
        elif handicap:
            check(lib.flipko_game_fixed_handicap(self._handle, bounded(handicap, "the handicap")))

    @property
    def rules(self) -> Rules:
        """The rules, komi included."""
        return _rules.from_c(result(_abi.rules, lib.flipko_game_rules, self._handle))

    @property
    def komi(self) -> float:
        """White's extra points, a multiple of 0.5. It can be set at any time."""
        return self.rules.komi

    @komi.setter
    def komi(self, points: float) -> None:
        check(lib.flipko_game_set_komi(self._handle, c_double(points)))

    @property
    def dead(self) -> list[str]:
        """The stones that are marked dead.

        Setting it marks whole chains, and all others as alive. None removes the marks, as a move,
        `setup`, `undo` and `resume` do.
        """
        return self._named(lambda *buffer: lib.flipko_game_dead(*buffer, None))

    @dead.setter
    def dead(self, stones: Iterable[Move] | None) -> None:
        check(lib.flipko_game_set_dead(self._handle, *self._dead(stones)))

    @property
    def handicap(self) -> int:
        """The number of handicap stones."""
        return int(self._state().handicap)

    @property
    def handicap_left(self) -> int:
        """The stones of a declared handicap that Black has yet to place."""
        return int(self._state().handicap_left)

    def declare_handicap(self, stones: int) -> None:
        """Gives a new game a free handicap: Black's next `stones` moves place it."""
        check(lib.flipko_game_declare_handicap(self._handle, bounded(stones, "the handicap")))

    @property
    def ko(self) -> str | None:
        """The point that simple ko bars to the player to move."""
        action: int = self._state().ko
        return self._layout.names[action] if action >= 0 else None

    def prisoners(self, color: int) -> int:
        """The stones that `color` has taken, the opponent's suicides included."""
        if color not in (BLACK, WHITE):
            raise Error(f"{color!r} is not a colour")
        state = self._state()
        return int(state.captured_by_black if color == BLACK else state.captured_by_white)

    def set_turn(self, color: int) -> None:
        """Gives the turn to `color`."""
        check(lib.flipko_game_set_turn(self._handle, bounded(color, "the colour")))

    def setup(
        self, *, black: Iterable[Move] = (), white: Iterable[Move] = (), empty: Iterable[Move] = ()
    ) -> None:
        """Puts stones on points or empties them, without capturing. Repetitions start afresh."""
        groups = [self._array(points) for points in (black, white, empty)]
        actions = np.concatenate(groups)
        colors = np.repeat(np.array([BLACK, WHITE, 0], np.int8), [len(group) for group in groups])
        check(lib.flipko_game_setup(self._handle, first(actions), first(colors), actions.size))

    def chain(self, point: Move) -> Chain | None:
        """The chain on `point`, if there is a stone."""
        action = self.action(point)
        color = int(np.append(self.board, 0)[action])
        if not color:
            return None
        marks = self._grid(lib.flipko_game_chain, action)
        stones, liberties = (
            [self._layout.names[a] for a in np.flatnonzero(marks == m)] for m in (1, 2)
        )
        return Chain(color, stones, liberties)

    def liberties(self) -> NDArray[np.int32]:
        """A board with the number of liberties of each stone's chain, and 0 where it is empty."""
        counts = array(np.int32, len(self._layout.names), lib.flipko_game_liberties, self._handle)
        return counts.reshape(self.height, self.width)

    def ladders(self) -> NDArray[np.bool_]:
        """A board with the stones of both colours that a ladder captures, whoever is to move.

        Those are the chains with one liberty that cannot escape though they move first, and the
        chains with two that can be caught.
        """
        return self._grid(lib.flipko_game_ladders).view(np.bool_)

    def pass_alive(self, color: int) -> PassAlive:
        """The stones of `color` that cannot be captured, and their territory (Benson)."""
        marks = self._grid(lib.flipko_game_pass_alive, bounded(color, "the colour"))
        return PassAlive(marks == 1, marks == 2)

    def estimate(self) -> Estimate:
        """Finds the dead stones of a finished game. Of an unfinished one it says that it is unsure."""
        marks = np.empty(self.height * self.width, np.uint8)
        owners = np.empty((self.height, self.width), np.float32)
        is_finished = c_int32()
        boards = first(marks), first(owners), marks.size
        check(lib.flipko_game_estimate(self._handle, *boards, None, is_finished))

        def stones(bit: int) -> list[str]:
            return [self._layout.names[action] for action in np.flatnonzero(marks & bit)]

        return Estimate(
            dead=stones(_abi.STONE_DEAD),
            seki=stones(_abi.STONE_SEKI),
            doubtful=stones(_abi.STONE_DOUBTFUL),
            owners=owners,
            is_finished=bool(is_finished.value),
        )

    def score(self, dead: Iterable[Move] | None = None) -> Score:
        """The count, once the dead stones are taken off.

        They are the first of these that applies: the chains of `dead`, or those that are marked;
        none under Tromp-Taylor rules; the estimate's, once a game under territory scoring or from a
        record has ended; those inside the opponent's pass-alive territory.
        """
        if dead is None:
            return super().score()
        marked = self.copy()
        marked.dead = dead
        return Game.score(marked)

    def owners(self, dead: Iterable[Move] | None = None) -> NDArray[np.int8]:
        """A board with the owner of each point, as `score` counts it."""
        return self._grid(lib.flipko_game_owners, *self._dead(dead))


Game._classes[_abi.GO] = Go
