"""Reading and writing game records."""

from __future__ import annotations

import copy
import os
import warnings
from collections.abc import Callable, Iterable
from ctypes import c_char_p, c_size_t
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NoReturn

import numpy as np

from . import _abi, _rules
from ._errors import BadRecord, Error, IllegalMove
from ._game import Game
from ._handle import Handle
from ._library import check
from ._native import array, bytes_at, lib, released, result, text
from ._rules import Rules
from ._values import Size, bounded, choice, encode, encode_optional, expect, sides

Source = str | os.PathLike[str] | bytes | bytearray | memoryview
"""The path of a file, folder or archive, or the content of a file."""

Errors = Literal["raise", "skip"] | Callable[[BadRecord], object]


class _Text:
    """A text of a record, or None."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._which = choice("TEXT", name)

    def __get__(self, record: Record, owner: type) -> str | None:
        if record is None:
            return None
        return text(lib.flipko_record_text, record._handle, self._which) or None


class Record:
    """A recorded game, from `read` or made from a game. `file` and `index` say where it stood."""

    black_name = _Text()
    white_name = _Text()
    result = _Text()
    date = _Text()
    event = _Text()
    place = _Text()
    rules = _Text()
    format = _Text()

    file: str | None = None
    index: int | None = None
    # Those that `read` was given.
    _rules: Rules | None = None

    def __init__(
        self,
        game: Game,
        *,
        black_name: str | None = None,
        white_name: str | None = None,
        result: str | None = None,
        date: str | None = None,
        event: str | None = None,
        place: str | None = None,
    ) -> None:
        given = black_name, white_name, result, date, event, place
        texts = (c_char_p * len(given))(*map(encode_optional, given))
        handle = expect(game, Game, "the game of a record")._handle
        self._handle = Handle("record", lib.flipko_record_new, handle, texts, len(texts))

    @cached_property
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
        return float(self._info.komi) if self._info.has_komi else None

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
        names = [*self._blank()._names, "?"]
        return [(color, names[action]) for color, action in pairs.tolist()]

    def _blank(self) -> Game:
        if self._info.kind == _abi.GO:
            return Game._create(lib.flipko_game_new_go, self.width, self.height, None)
        return Game._create(lib.flipko_game_new_reversi, self.width, None, 0, 1)

    def game(self, move: int | None = None) -> Game:
        """The game after the first `move` of `moves`: 0 is the start, and None the end."""
        count = c_size_t(-1).value if move is None else bounded(move, "move", 0)
        game = Game._create(lib.flipko_record_game, self._handle, _rules.to_c(self._rules), count)
        if move is not None and game.move_count < move:
            raise IndexError(f"there is no move {move}: the game has {game.move_count}")
        return game

    def write(self, format: str = "sgf") -> str:
        """The record as "sgf", "ggf", "pgn", "obf", "transcript" or "triples"."""
        return text(lib.flipko_record_write, self._handle, encode(format))

    def lost(self, format: str) -> list[str]:
        """What `write` cannot keep in that format."""
        return text(lib.flipko_record_lost, self._handle, encode(format)).splitlines()

    def __copy__(self) -> Record:
        twin = object.__new__(type(self))
        vars(twin).update(
            vars(self), _handle=Handle("record", lib.flipko_record_clone, self._handle)
        )
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Record:
        # Unlike a pickle, a clone remembers its file, which `write` needs to know.
        twin = memo[id(self)] = self.__copy__()
        vars(twin).update(copy.deepcopy(self._attributes(), memo))
        return twin

    def _attributes(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key not in ("_handle", "_info")}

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


def reporter(errors: Errors) -> Callable[[BadRecord], object]:
    def throw(error: BadRecord) -> None:
        raise error from None

    if errors == "raise":
        return throw
    if errors == "skip":
        return lambda error: warnings.warn(f"skipped {error}", stacklevel=4)
    if not callable(errors):
        raise Error(f'errors is {errors!r}: give "raise", "skip" or a function')
    return errors


def is_about_a_game(error: Error) -> bool:
    """Whether reading can go on after `error`."""
    return isinstance(error, IllegalMove) or error.reason == "unreadable"


def bad_record(error: Error, file: str, game: int) -> BadRecord:
    bad = BadRecord(f"{file}: game {game}: {error}", error.reason)
    bad.file, bad.game = file, game
    return bad


class Reader:
    """The iterator that `read` gives. After a `BadRecord` it can go on with the next game."""

    def __init__(
        self,
        source: Source,
        errors: Errors,
        rules: str | Rules | None,
        check: bool,
        size: Size,
        may_be_empty: bool = False,
    ) -> None:
        self._errors = errors
        self._report = reporter(errors)
        self._rules = None if rules is None else _rules.resolve(rules)
        self._c_rules = _rules.to_c(rules)
        self._checks = check
        width, height = sides(size)
        options = _abi.reader_options(width=width, height=height, may_be_empty=may_be_empty)
        if isinstance(source, bytes | bytearray | memoryview):
            data = bytes(source)
            self._handle = Handle(
                "reader",
                lib.flipko_reader_new_bytes,
                b"<bytes>",
                bytes_at(data),
                len(data),
                options,
            )
        else:
            path = os.fsencode(source)
            os.stat(source)
            self._handle = Handle("reader", released.flipko_reader_new_path, path, options)

    def _progress(self) -> Any:
        return result(_abi.progress, lib.flipko_reader_progress, self._handle)

    def _place(self) -> tuple[str, int]:
        return text(lib.flipko_reader_file, self._handle), self._progress().index

    @property
    def skipped(self) -> int:
        """The files passed over so far because they are no records."""
        return int(self._progress().skipped)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a flipko.Reader cannot be copied or pickled: call read() again")

    def __iter__(self) -> Reader:
        return self

    def __next__(self) -> Record:
        while True:
            with self._handle.held():
                try:
                    return self._next_record()
                except Error as error:
                    if error.reason == "end":
                        raise StopIteration from None
                    if not is_about_a_game(error):
                        raise
                    bad = bad_record(error, *self._place())
            self._report(bad)

    def _next_record(self) -> Record:
        record = object.__new__(Record)
        record._handle = Handle("record", released.flipko_reader_next, self._handle)
        record._rules = self._rules
        if self._checks:
            check(lib.flipko_record_check(record._handle, self._c_rules, None))
        record.file, record.index = self._place()
        return record


def read(
    source: Source,
    *,
    errors: Errors = "raise",
    rules: str | Rules | None = None,
    check: bool = True,
    size: Size = 9,
) -> Reader:
    """The records in a file, folder, archive or bytes, read lazily, in any format.

    A game that cannot be read, or holds an illegal move, raises `BadRecord`. With `errors="skip"`
    it gives a warning instead, and a function for `errors` is called with it. With `check=False`
    games are not replayed, so illegal ones come through. `rules` replace those of Go records, and
    `size` is the board of the Go exercise's triples.
    """
    return Reader(source, errors, rules, check, size)


def write(
    path: str | os.PathLike[str],
    records: Record | Game | Iterable[Record | Game],
    format: str | None = None,
) -> list[str]:
    """Writes records or games to one file, whole or not at all, and returns what was lost.

    The `format` is by default the path's extension. A file that holds games is never replaced with
    none, with what could be read of a damaged stream, or with its own games less some: that raises
    `Error`. A file keeps its links, owner and mode, and a read-only one raises `PermissionError`.
    """
    name = os.fsencode(path)
    if b"\0" in name:
        raise Error(f"{path!r} is no path: it has a NUL")
    format = format or Path(os.fsdecode(name)).suffix.removeprefix(".")
    items = iter([records] if isinstance(records, Record | Game) else records)
    writer = Handle("writer", released.flipko_writer_new, name, encode(format))
    try:
        for item in items:
            record = Record(item) if isinstance(item, Game) else item
            if not isinstance(record, Record):
                raise TypeError(f"write takes records and games, not a {type(item).__name__}")
            check(released.flipko_writer_add(writer, record._handle))
        check(released.flipko_writer_finish(writer))
        return text(lib.flipko_writer_lost, writer).splitlines()
    finally:
        writer.close()
