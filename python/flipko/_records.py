"""Reading and writing game records."""

from __future__ import annotations

import itertools
import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from ctypes import c_char_p
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, NoReturn, TypeVar

from . import _abi, _rules
from ._errors import BadRecord, Error, IllegalMove
from ._game import Game
from ._handle import Handle
from ._library import check, failure
from ._native import bytes_at, chars, lib, result, text
from ._record import Record
from ._rules import Rules
from ._values import Size, encode, encode_optional, sides

if TYPE_CHECKING:
    from typing_extensions import Self

Source = str | os.PathLike[str] | bytes | bytearray | memoryview
"""The path of a file, folder or archive, or the content of a file."""

T = TypeVar("T")
Report = Callable[[BadRecord], object]
Errors = Literal["raise", "skip"] | Report


def reporter(errors: Errors) -> Report:
    def throw(error: BadRecord) -> None:
        raise error from None

    if errors == "raise":
        return throw
    if errors == "skip":
        return lambda error: warnings.warn(f"skipped {error}", stacklevel=5)
    if not callable(errors):
        raise Error(f'errors is {errors!r}: give "raise", "skip" or a function')
    return errors


def is_about_a_game(error: Error) -> bool:
    """Whether reading can go on after `error`."""
    return isinstance(error, IllegalMove) or error.reason == "unreadable"


def bad_record(error: Error, file: str, game: int | None) -> BadRecord:
    place = file if game is None else f"{file}: game {game}"
    bad = BadRecord(f"{place}: {error}", error.reason)
    bad.file, bad.game = file, game or 0
    return bad


class Stream(Generic[T]):
    """An iterator that Ctrl-C ends for good, since the item under way may be lost."""

    _was_interrupted = False

    def _item(self) -> T:
        raise NotImplementedError

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> T:
        if self._was_interrupted:
            raise Error("reading was interrupted, and cannot go on: start again", "interrupted")
        try:
            return self._item()
        except KeyboardInterrupt:
            self._was_interrupted = True
            raise


class Reader(Stream[Record]):
    """The iterator that `read` gives. After a `BadRecord` it can go on with the next game."""

    _was_abandoned = False
    """Whether an epoch has taken games from it, and then stopped before it gave their samples."""

    def __init__(
        self,
        source: Source | list[Source],
        errors: Errors,
        *,
        rules: str | Rules | None = None,
        check: bool = False,
        size: Size | None = None,
        may_be_empty: bool = False,
        encoding: str | None = None,
    ) -> None:
        self._errors = errors
        self._report = reporter(errors)
        self._rules = None if rules is None else _rules.resolve(rules)
        self._c_rules = _rules.to_c(rules)
        self._checks = check
        options = _abi.reader_options(may_be_empty=may_be_empty, encoding=encode_optional(encoding))
        if size is not None:
            options.width, options.height = sides(size)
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
            return
        paths: list[Any] = source if isinstance(source, list) else [source]
        names = [os.fsencode(path) for path in paths]
        for path in paths:
            # So that a missing path is an error of this call.
            os.stat(path)
        if isinstance(source, list):
            listed = (c_char_p * len(names))(*names)
            create = lib.flipko_reader_new_paths
            self._handle = Handle("reader", create, listed, len(names), options)
        else:
            self._handle = Handle("reader", lib.flipko_reader_new_path, names[0], options)

    def _peek(self) -> Iterator[Record]:
        """The records that can be read, which the reader will still give."""
        try:
            while True:
                with self._handle.held():
                    record = self._next_record(peeks=True)
                yield record
        except Error as error:
            if error.reason != "end":
                raise

    def _files(self) -> Iterator[str]:
        """The paths of the files that have not been begun, in place of their games."""
        while (status := lib.flipko_reader_next_file(self._handle)) != _abi.END:
            if status:
                self._report(bad_record(failure(status), *self._place()))
            else:
                yield os.fsdecode(chars(lib.flipko_reader_file, self._handle)[:-1])

    def _progress(self) -> Any:
        return result(_abi.progress, lib.flipko_reader_progress, self._handle)

    def _place(self) -> tuple[str, int | None]:
        """The file and the game last read or refused; no game if the fault is the whole file's."""
        progress = self._progress()
        game = None if progress.is_file_fault else progress.index
        return text(lib.flipko_reader_file, self._handle), game

    def _warn_of_doubts(self) -> None:
        """Warns of what has been guessed or assumed, once for each kind."""
        if self._progress().doubts:
            for line in text(lib.flipko_reader_doubts, self._handle).splitlines():
                warnings.warn(line, stacklevel=6)

    @property
    def skipped(self) -> int:
        """The files passed over so far because they are no records."""
        return int(self._progress().skipped)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a flipko.Reader cannot be copied or pickled: call read() again")

    def _item(self) -> Record:
        record = self._next(self._report)
        if record is None:
            raise StopIteration
        return record

    def _next(self, report: Report) -> Record | None:
        while True:
            with self._handle.held():
                try:
                    return self._next_record()
                except Error as error:
                    self._warn_of_doubts()
                    if error.reason == "end":
                        return None
                    if not is_about_a_game(error):
                        raise
                    bad = bad_record(error, *self._place())
            report(bad)

    def _next_record(self, *, peeks: bool = False) -> Record:
        record = object.__new__(Record)
        function = lib.flipko_reader_peek if peeks else lib.flipko_reader_next
        record._handle = Handle("record", function, self._handle)
        record._rules = self._rules
        if self._checks and not peeks:
            check(lib.flipko_record_check(record._handle, self._c_rules, None))
        progress = self._progress()
        record.file, record.index = text(lib.flipko_reader_file, self._handle), progress.index
        if progress.doubts:
            self._warn_of_doubts()
        return record


def is_path(source: object) -> bool:
    return isinstance(source, str | os.PathLike)


def with_readers(
    sources: Iterable[Any],
    errors: Errors,
    size: Size | None,
    encoding: str | None,
    *,
    mixes: bool = False,
) -> Iterator[Any]:
    """`sources`, with a reader in place of paths and bytes. The readers warn of each doubt once.

    Paths that stand together share a reader, so that its threads can open several at once. Those of an
    iterator are taken one by one, unless the caller `mixes` or shares out the files.
    """

    def is_joined(source: Any) -> bool:
        is_listed = isinstance(sources, list | tuple)
        # A missing path is to be an error only when its turn comes.
        return is_path(source) and (mixes or (is_listed and os.path.exists(source)))

    last = None
    for are_joined, group in itertools.groupby(sources, is_joined):
        for item in [list(group)] if are_joined else group:
            if isinstance(item, Record | Game | Reader):
                yield item
                continue
            reader = Reader(item, errors, size=size, encoding=encoding)
            if last is not None:
                check(lib.flipko_reader_share_doubts(reader._handle, last._handle))
            yield (last := reader)


def read(
    source: Source | list[Source],
    *,
    errors: Errors = "raise",
    rules: str | Rules | None = None,
    check: bool = True,
    size: Size = 9,
    encoding: str | None = None,
) -> Reader:
    """The records in a file, folder, archive, list of paths or bytes, read lazily, in any format.

    A game that cannot be read, or holds an illegal move, raises `BadRecord`. With `errors="skip"`
    it gives a warning instead, and a function for `errors` is called with it. With `check=False`
    games are not replayed, so illegal ones come through. `rules` replace those of Go records, and
    `size` is the board of the Go exercise's triples. `encoding` is that of text which declares
    none and is not UTF-8; without it that is guessed, with one warning.
    """
    return Reader(source, errors, rules=rules, check=check, size=size, encoding=encoding)


def write(
    path: str | os.PathLike[str],
    records: Record | Game | Iterable[Record | Game],
    format: str | None = None,
) -> list[str]:
    """Writes records or games to one file, whole or not at all, and returns what was lost.

    The `format` is by default the path's extension. A file that holds games is never replaced with
    none, with what could be read of a damaged stream, with its own games less some, or with fewer
    games after a gap in any input: that raises `Error`. A file keeps its symbolic links, owner and
    mode, and a read-only one raises `PermissionError`.
    """
    name = os.fsencode(path)
    if b"\0" in name:
        raise Error(f"{path!r} is no path: it has a NUL")
    format = format or Path(os.fsdecode(name)).suffix.removeprefix(".")
    items = iter([records] if isinstance(records, Record | Game) else records)
    writer = Handle("writer", lib.flipko_writer_new, name, encode(format))
    try:
        for item in items:
            record = Record(item) if isinstance(item, Game) else item
            if not isinstance(record, Record):
                raise TypeError(f"write takes records and games, not a {type(item).__name__}")
            check(lib.flipko_writer_add(writer, record._handle))
        check(lib.flipko_writer_finish(writer))
        return text(lib.flipko_writer_lost, writer).splitlines()
    finally:
        writer.close()
