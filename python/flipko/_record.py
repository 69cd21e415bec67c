"""One recorded game."""

from __future__ import annotations

import copy
import functools
import warnings
from collections.abc import Iterable, Iterator
from ctypes import c_char_p, c_double, c_size_t, c_uint64
from dataclasses import dataclass
from typing import Any, Generic, cast

import numpy as np

from . import _abi, _rules
from ._game import Game
from ._handle import Handle
from ._kinds import G_co, GameOf
from ._library import check
from ._native import array, bytes_at, lib, result, text
from ._node import Node
from ._rules import Rules
from ._score import Score
from ._values import Move, bounded, choice, encode, encode_whole, expect
from ._verdict import Verdict, verdict_of


@dataclass(frozen=True)
class Date:
    """A day, or only a month or a year."""

    year: int
    month: int | None
    day: int | None


@functools.cache
def _shared_board(kind: int, width: int, height: int) -> Game:
    """A game that is never played, and only stands for its kind and size."""
    if kind == _abi.GO:
        return Game._create(lib.flipko_game_new_go, width, height, None)
    return Game._create(lib.flipko_game_new_reversi, width, None, 0, _abi.BLACK)


def _kept(value: str | None) -> bytes | None:
    return None if value is None else encode_whole(value)


class _Text:
    """A text of a record, or None."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._which = choice("TEXT", name)

    def __get__(self, record: Record, owner: type) -> str | None:
        if record is None:
            return None
        return text(lib.flipko_record_text, record._handle, self._which) or None

    def __set__(self, record: Record, value: str | None) -> None:
        check(lib.flipko_record_set_text(record._handle, self._which, _kept(value)))


class Record(Generic[G_co]):
    """A recorded game, from `read` or made from a game. `file` and `index` say where it stood.

    One made from a game has its marks, and its result unless another is given.
    Its texts, `komi` and `time` can be set, and None removes one. `root` leads to all the rest.
    """

    black_name = _Text()
    white_name = _Text()
    black_rank = _Text()
    white_rank = _Text()
    result = _Text()
    date = _Text()
    event = _Text()
    place = _Text()
    rules = _Text()
    overtime = _Text()
    format = _Text()

    file: str | None = None
    index: int | None = None
    # Those that `read` was given.
    _rules: Rules | None = None

    def __init__(
        self,
        game: GameOf[G_co],
        *,
        black_name: str | None = None,
        white_name: str | None = None,
        result: str | None = None,
        date: str | None = None,
        event: str | None = None,
        place: str | None = None,
    ) -> None:
        given = black_name, white_name, result, date, event, place
        texts = (c_char_p * len(given))(*map(_kept, given))
        handle = expect(game, Game, "the game of a record")._handle
        self._handle = Handle("record", lib.flipko_record_new, handle, texts, len(texts))

    @property
    def _info(self) -> Any:
        return result(_abi.info, lib.flipko_record_info, self._handle)

    @property
    def kind(self) -> str:
        """Either "go" or "reversi"."""
        return "go" if self._info.kind == _abi.GO else "reversi"

    @property
    def width(self) -> int:
        """The number of columns."""
        return int(self._info.width)

    @property
    def height(self) -> int:
        """The number of rows."""
        return int(self._info.height)

    @property
    def komi(self) -> float | None:
        """The komi in points, if the record gives one."""
        info = self._info
        return float(info.komi) if info.has_komi else None

    @komi.setter
    def komi(self, points: float | None) -> None:
        check(
            lib.flipko_record_set_komi(self._handle, None if points is None else c_double(points))
        )

    @property
    def time(self) -> float | None:
        """Each player's main time in seconds, if the record gives it."""
        info = self._info
        return float(info.time) if info.has_time else None

    @time.setter
    def time(self, seconds: float | None) -> None:
        check(
            lib.flipko_record_set_time(self._handle, None if seconds is None else c_double(seconds))
        )

    @property
    def handicap(self) -> int:
        """The number of handicap stones, set up or played as Black's first moves."""
        return int(self._info.handicap)

    @property
    def verdict(self) -> Verdict | None:
        """What `result` means; None if there is none, or it cannot be understood."""
        info = self._info
        return verdict_of(info, info.outcome)

    @property
    def parsed_date(self) -> Date | None:
        """The first day of play, as far as `date` tells it."""
        info = self._info
        return Date(info.year, info.month or None, info.day or None) if info.year else None

    @property
    def has_unknown_rules(self) -> bool:
        """Whether `rules` names rules of Go that flipko does not know, or cannot count by."""
        return bool(self._info.has_unknown_rules)

    @property
    def is_anti_othello(self) -> bool:
        """Whether this is a game of Reversi that fewer discs win."""
        return bool(self._info.is_anti_othello)

    @property
    def root(self) -> Node:
        """The first node of its tree."""
        return Node(self, _abi.ROOT)

    def main_line(self) -> Iterator[Node]:
        """The root, and from there each first child."""
        nodes = [self.root]
        while nodes:
            yield nodes[0]
            nodes = nodes[0].children

    def bad_nodes(self) -> list[Node]:
        """Replays every variation beside the main line, and gives the first node at fault in each.

        Such a node's `game()` raises what is wrong.
        """
        rules = _rules.for_record(self._rules)
        numbers = array(np.int32, 64, lib.flipko_record_bad_nodes, self._handle, rules)
        return [Node(self, number) for number in numbers.tolist()]

    @property
    def id(self) -> int:
        """A 64-bit fingerprint of the board, the setup and the moves of the main line.

        It is the same for the game's eight images, in any format, and in every release.
        """
        return int(result(c_uint64, lib.flipko_record_id, self._handle))

    @property
    def outcome(self) -> int | None:
        """Who won by the recorded result: BLACK, WHITE, 0 for a draw, or None if it does not say."""
        return int(self._info.outcome) if self._info.has_outcome else None

    @property
    def moves(self) -> list[tuple[int, str]]:
        """The main line as (colour, text), with the forced passes that Reversi records leave out.

        A point off the board is "?".
        """
        pairs = array(np.int32, 1024, lib.flipko_record_moves, self._handle).reshape(-1, 2)
        names = self._names
        return [(color, names[action]) for color, action in pairs.tolist()]

    @property
    def _board(self) -> Game:
        info = self._info
        return _shared_board(info.kind, info.width, info.height)

    @property
    def _names(self) -> list[str]:
        """The name of each action, and of the -1 that is off the board."""
        return [*self._board._layout.names, "?"]

    def _warn_of_unknown_rules(self) -> None:
        if self._rules is None and self.has_unknown_rules:
            why = f"the rules {self.rules!r} are unknown, so the count may be wrong: give read() rules"
            warnings.warn(why, stacklevel=3)

    def game(self, move: int | None = None) -> G_co:
        """The game after the first `move` of `moves`: 0 is the start, and None the end.

        At the end it has the record's marks and result; `resume` lets it be played on.
        """
        count = c_size_t(-1).value if move is None else bounded(move, "move", 0)
        game = Game._create(
            lib.flipko_record_game, self._handle, _rules.for_record(self._rules), count
        )
        if move is not None and game.move_count < move:
            raise IndexError(f"there is no move {move}: the game has {game.move_count}")
        self._warn_of_unknown_rules()
        return cast("G_co", game)

    def score(self) -> Score:
        """The count of the last board, as `flipko score` prints it.

        The dead stones are those under the territory marks, or else the estimate's. Marks that
        cannot be read raise `Error`; `game().score()` does without them.
        """
        game = self.game()
        check(lib.flipko_record_check_marks(self._handle))
        return game.score()

    def end_by_count(self, dead: Iterable[Move] | None = None) -> None:
        """Sets the result to that of `score`, or to the count with exactly these stones `dead`.

        In Go the last node also gets the territory marks, which cover the dead stones.
        """
        arguments = _rules.for_record(self._rules), *self._board._dead(dead)
        check(lib.flipko_record_end_by_count(self._handle, *arguments))
        self._warn_of_unknown_rules()

    def end_by_loss(self, loser: int, ending: str = "resignation") -> None:
        """Sets the result to a loss for a colour, by "resignation", "time" or "forfeit"."""
        arguments = bounded(loser, "the colour"), choice("ENDING", ending)
        check(lib.flipko_record_end_by_loss(self._handle, *arguments))

    def write(self, format: str = "sgf") -> str:
        """The record as "sgf", "ggf", "pgn", "obf", "transcript" or "triples"."""
        return text(lib.flipko_record_write, self._handle, encode(format))

    def lost(self, format: str) -> list[str]:
        """What `write` cannot keep in that format."""
        return text(lib.flipko_record_lost, self._handle, encode(format)).splitlines()

    def __copy__(self) -> Record[G_co]:
        twin = object.__new__(type(self))
        vars(twin).update(
            vars(self), _handle=Handle("record", lib.flipko_record_clone, self._handle)
        )
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Record[G_co]:
        # Unlike a pickle, a clone remembers its file, which `write` needs to know.
        twin = memo[id(self)] = self.__copy__()
        vars(twin).update(copy.deepcopy(self._attributes(), memo))
        return twin

    def _attributes(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_handle"}

    def __getstate__(self) -> tuple[bytes, dict[str, Any]]:
        saved = array(np.uint8, 4096, lib.flipko_record_save, self._handle)
        return saved.tobytes(), self._attributes()

    def __setstate__(self, state: tuple[bytes, dict[str, Any]]) -> None:
        saved, attributes = state
        handle = Handle("record", lib.flipko_record_load, bytes_at(saved), len(saved))
        vars(self).update(attributes, _handle=handle)

    def __repr__(self) -> str:
        players = f"{self.black_name or '?'} against {self.white_name or '?'}"
        return f"<Record of {self.kind} {self.width}x{self.height}: {players}>"

    def _repr_svg_(self) -> str:
        return self.game().svg(
            black_name=self.black_name, white_name=self.white_name, result=self.result
        )
