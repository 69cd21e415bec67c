"""Searching games by their facts, by a pattern or by a position."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterable, Iterator
from ctypes import c_int32, c_size_t
from dataclasses import dataclass
from typing import NoReturn

from . import _abi
from ._errors import Error
from ._game import Game
from ._handle import Handle
from ._library import check
from ._native import lib, text
from ._record import Record
from ._records import (
    Errors,
    Reader,
    Source,
    Stream,
    bad_record,
    is_about_a_game,
    reporter,
    with_readers,
)
from ._values import Size, choice, choices, encode_whole, expect, sides, threads_of

Bound = str | float | None
Range = str | float | tuple[Bound, Bound]
"""One value, a pair of ends of which one may be None, or text such as "5d..9d"."""


@dataclass(frozen=True)
class Match:
    """A game that `find` has found."""

    record: Record
    move: int | None
    """The moves played when the pattern first stood, with passes only in Go; None with no pattern."""


@dataclass(frozen=True)
class Continuation:
    """One way in which games went on, as the pattern sees it: X is BLACK, whichever it was."""

    kind: str
    """One of "inside" (the pattern), "elsewhere", "pass" and "end"."""
    color: int | None
    point: tuple[int, int] | None
    """The (row, col) in the pattern, if it is inside."""
    label: str | None
    """The letter of that point on the diagram."""
    games: int
    wins: int
    """The games that the mover won; at the end, that X won."""
    losses: int


@dataclass(frozen=True)
class Dropped:
    """Where a copy that `unique` dropped stood, and where the one that it kept did."""

    file: str
    index: int
    kept_file: str
    kept_index: int


class Finder(Stream[Match]):
    """The iterator that `find` gives."""

    def __init__(self, handle: Handle, readers: Iterable[Reader], errors: Errors) -> None:
        self._handle = handle
        self._readers = iter(readers)
        self._reader = next(self._readers, None)
        self._report = reporter(errors)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a flipko.Finder cannot be copied or pickled: call find() again")

    def _item(self) -> Match:
        with self._handle.held():
            while (reader := self._reader) is not None:
                try:
                    return self._next_of(reader)
                except Error as error:
                    if error.reason == "end":
                        self._reader = next(self._readers, None)
                    elif is_about_a_game(error):
                        self._report(bad_record(error, *reader._place()))
                    else:
                        raise
                finally:
                    reader._warn_of_doubts()
        raise StopIteration

    def _next_of(self, reader: Reader) -> Match:
        move = c_int32()
        record = object.__new__(Record)
        find_next = lib.flipko_finder_next
        record._handle = Handle("record", find_next, self._handle, reader._handle, move)
        record.file, record.index = reader._place()
        return Match(record, move.value if move.value >= 0 else None)

    def _finish(self) -> None:
        for _ in self:
            pass

    def next_moves(self) -> list[Continuation]:
        """Searches to the end, and gives what was played after the pattern, the commonest first."""
        self._finish()
        rows = []
        for index in itertools.count():
            row = _abi.continuation()
            status = lib.flipko_finder_continuation(self._handle, index, row)
            if status == _abi.END:
                break
            check(status)
            rows.append(
                Continuation(
                    kind=choices("NEXT")[row.next],
                    color=row.color or None,
                    point=(row.row, row.col) if row.row >= 0 else None,
                    label=chr(row.label) if row.label else None,
                    games=row.games,
                    wins=row.wins,
                    losses=row.losses,
                )
            )
        return rows

    def dropped(self) -> list[Dropped]:
        """Searches to the end, and gives the copies that `unique` has dropped."""
        self._finish()

        def spot(index: int, of_kept: bool) -> tuple[str, int]:
            game = c_size_t()
            file = text(lib.flipko_finder_dropped, self._handle, index, of_kept, game)
            return file, game.value

        rows = []
        try:
            for index in itertools.count():
                rows.append(Dropped(*spot(index, False), *spot(index, True)))
        except Error as error:
            if error.reason != "end":
                raise
        return rows

    def text(self) -> str:
        """Searches to the end, and gives the pattern with a letter on each next move, and a table."""
        self._finish()
        return text(lib.flipko_finder_text, self._handle)

    def svg(self) -> str:
        """The same as an SVG document."""
        self._finish()
        return text(lib.flipko_finder_svg, self._handle)


def _as_text(value: Range) -> str:
    if isinstance(value, tuple | list):
        least, most = ("" if end is None else end for end in value)
        return f"{least}..{most}"
    return str(value)


def find(
    sources: Source | Iterable[Source],
    *,
    player: str | None = None,
    black: str | None = None,
    white: str | None = None,
    event: str | None = None,
    place: str | None = None,
    rank: Range | None = None,
    black_rank: Range | None = None,
    white_rank: Range | None = None,
    date: Range | None = None,
    winner: int | str | None = None,
    kind: str | None = None,
    size: Size | None = None,
    komi: Range | None = None,
    length: Range | None = None,
    pattern: str | Game | None = None,
    corner: bool = False,
    fixed_orientation: bool = False,
    fixed_colors: bool = False,
    unique: bool = False,
    errors: Errors = "skip",
    threads: int | None = None,
    encoding: str | None = None,
) -> Finder:
    """The games of files, folders, archives or bytes that meet every condition, lazily and in order.

    The conditions are those of `flipko find`. `pattern` is rows of X, O, . and ?, or a game whose
    whole board is wanted. `winner` is BLACK, WHITE or 0. `unique` keeps only the fullest copy
    of each game, and so reads all before it gives any. `errors` is as in `read`, for games that are unreadable or whose search meets an illegal
    move. None `threads` means all cores. `encoding` is as in `read`.
    """
    winners: dict[object, str] = {_abi.BLACK: "black", _abi.WHITE: "white", 0: "draw"}
    facts: dict[str, Range | None] = {
        "player": player,
        "black": black,
        "white": white,
        "event": event,
        "place": place,
        "rank": rank,
        "black_rank": black_rank,
        "white_rank": white_rank,
        "date": date,
        "winner": winners.get(winner, winner),
        "kind": kind,
        "size": None if size is None else "x".join(map(str, sides(size))),
        "komi": komi,
        "length": length,
    }
    query = Handle("query", lib.flipko_query_new)
    for name, value in facts.items():
        if value is not None:
            check(
                lib.flipko_query_require(query, choice("BY", name), encode_whole(_as_text(value)))
            )

    flags = _abi.MATCH_CORNER if corner else 0
    flags |= _abi.MATCH_FIXED_ORIENTATION if fixed_orientation else 0
    flags |= _abi.MATCH_FIXED_COLORS if fixed_colors else 0
    if isinstance(pattern, Game):
        check(lib.flipko_query_set_position(query, pattern._handle, flags))
    elif pattern is not None:
        rows = encode_whole(expect(pattern, str, "a pattern that is no game"))
        check(lib.flipko_query_set_pattern(query, rows, flags))
    elif flags:
        raise Error("corner, fixed_orientation and fixed_colors need a pattern")

    handle = Handle("finder", lib.flipko_finder_new, query, bool(unique), threads_of(threads))
    if isinstance(sources, str | os.PathLike | bytes | bytearray | memoryview):
        sources = [sources]
    readers = (
        expect(it, Reader, "a source") for it in with_readers(sources, errors, size, encoding)
    )
    return Finder(handle, _gathered(handle, readers) if unique else readers, errors)


def _gathered(finder: Handle, readers: Iterator[Reader]) -> Iterator[Reader]:
    """The last of `readers`, once `finder` holds the games of all the others."""
    last = None
    for reader in readers:
        if last is not None:
            check(lib.flipko_finder_gather(finder, last._handle))
            last._warn_of_doubts()
        last = reader
    if last is not None:
        yield last
