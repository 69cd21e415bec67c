"""Reading and writing game records."""

from __future__ import annotations

import os
import secrets
import shutil
import threading
import warnings
from collections.abc import Callable, Iterable
from ctypes import byref, c_char_p, c_size_t
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np

from . import _abi, _rules
from ._errors import BadRecord, Error
from ._game import Game
from ._native import Handle, array, check, lib, released, result, text
from ._rules import Rules
from ._values import Size, bounded, choice, encode, encode_optional, sides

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
    _rules: Any = None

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
        self._handle = Handle("record", lib.flipko_record_new, game._handle, texts, len(texts))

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
        game = Game._create(lib.flipko_record_game, self._handle, self._rules, count)
        if move is not None and game.move_count < move:
            raise IndexError(f"there is no move {move}: the game has {game.move_count}")
        return game

    def write(self, format: str = "sgf") -> str:
        """The record as "sgf", "ggf", "pgn", "obf", "transcript" or "triples"."""
        return text(lib.flipko_record_write, self._handle, encode(format))

    def lost(self, format: str) -> list[str]:
        """What `write` cannot keep in that format."""
        return text(lib.flipko_record_lost, self._handle, encode(format)).splitlines()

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
        self._report, self._rules, self._checks = reporter(errors), _rules.to_c(rules), check
        self._lock = threading.Lock()
        width, height = sides(size)
        options = byref(_abi.reader_options(width=width, height=height, may_be_empty=may_be_empty))
        if isinstance(source, bytes | bytearray | memoryview):
            data = bytes(source)
            self._handle = Handle(
                "reader", lib.flipko_reader_new_bytes, b"<bytes>", data, len(data), options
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
        with self._lock:
            return int(self._progress().skipped)

    def __iter__(self) -> Reader:
        return self

    def __next__(self) -> Record:
        while True:
            with self._lock:
                try:
                    return self._next_record()
                except Error as error:
                    if error.reason == "end":
                        raise StopIteration from None
                    bad = bad_record(error, *self._place())
            self._report(bad)

    def _next_record(self) -> Record:
        record = object.__new__(Record)
        record._handle = Handle("record", released.flipko_reader_next, self._handle)
        record._rules = self._rules
        if self._checks:
            check(lib.flipko_record_check(record._handle, self._rules, None))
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

    The `format` is by default the path's extension.
    """
    target = Path(path).resolve()
    format = format or Path(path).suffix.removeprefix(".")
    temporary = target.with_name(f".flipko-{secrets.token_hex(6)}")
    lost: dict[str, None] = {}
    try:
        with temporary.open("x", encoding="utf-8", newline="") as file:
            for count, item in enumerate(
                [records] if isinstance(records, Record | Game) else records
            ):
                record = item if isinstance(item, Record) else Record(item)
                if count and record.kind == "go" and format.lower() in ("txt", "triples"):
                    raise Error("a list of triples holds one game", "unwritable")
                file.write(record.write(format))
                lost.update(dict.fromkeys(record.lost(format)))
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
    return list(lost)
