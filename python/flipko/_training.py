"""Records as batches of training samples."""

from __future__ import annotations

import contextlib
import os
import warnings
from collections.abc import Iterable, Iterator
from ctypes import c_size_t, c_uint64
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _abi, _rules
from ._game import Game
from ._handle import Handle
from ._library import check, failure
from ._native import lib, outputs_to, released, result
from ._record import Record
from ._records import Errors, Reader, Source, bad_record, is_about_a_game, reporter
from ._rules import Rules
from ._values import bounded, choice, expect, seed_of

Sources = Source | Record | Iterable[Source | Record | Reader]


@dataclass(frozen=True, eq=False)
class Samples:
    """A batch of samples, a row for each. The arrays are the caller's to keep."""

    planes: NDArray[np.bool_]
    """The position before the move, as `Game.planes` gives it for the mover."""
    masks: NDArray[np.bool_]
    """The legal actions."""
    actions: NDArray[np.int32]
    """The action played."""
    outcomes: NDArray[np.float32]
    """1 if the mover won, -1 if the mover lost, and 0 for a draw or an unknown result."""
    has_outcome: NDArray[np.bool_]
    """Whether the result is known."""

    def __len__(self) -> int:
        return len(self.actions)

    def __copy__(self) -> Samples:
        return Samples(**{name: rows.copy() for name, rows in vars(self).items()})


class Sampler:
    """Gathers samples of games like `game` into batches."""

    def __init__(
        self, game: Game, batch_size: int, options: _abi.sampler_options, rules: Any
    ) -> None:
        self._game = game
        self._batch_size = batch_size
        self._rules = rules
        board = game._kind, game.width, game.height
        self._handle = Handle("sampler", lib.flipko_sampler_new, *board, rules, options)
        self._begin()

    def _begin(self) -> None:
        rows = self._batch_size
        self._arrays: dict[str, NDArray[Any]] = {
            **self._game._planes_and_masks(rows),
            "actions": np.empty(rows, np.int32),
            "outcomes": np.empty(rows, np.float32),
            "has_outcome": np.empty(rows, np.bool_),
        }
        self._outputs = outputs_to(_abi.sampler_outputs, self._arrays)
        self._count = c_size_t()

    def _take(self) -> Samples:
        samples = Samples(
            **{name: rows[: self._count.value] for name, rows in self._arrays.items()}
        )
        self._begin()
        return samples

    def feed(self, source: Reader | Record, errors: Errors) -> Iterator[Samples]:
        """The batches that `source` fills."""
        rules = _rules.to_c(source._rules) if self._rules is None else self._rules
        check(lib.flipko_sampler_set_rules(self._handle, rules))
        if isinstance(source, Record):
            return self._feed_record(source, errors)
        return self._feed_reader(source, errors)

    def _fill(self, reader: Handle | None) -> int:
        return int(released.flipko_sampler_fill(self._handle, reader, self._outputs, self._count))

    def _feed_record(self, record: Record, errors: Errors) -> Iterator[Samples]:
        if status := lib.flipko_sampler_load(self._handle, record._handle):
            bad = bad_record(failure(status), record.file or "<record>", record.index or 0)
            reporter(errors)(bad)
        while (status := self._fill(None)) != _abi.END:
            check(status)
            yield self._take()

    def _feed_reader(self, reader: Reader, errors: Errors) -> Iterator[Samples]:
        report = reporter(errors)
        while True:
            # Held until the place of a bad game is known: another thread may share the reader.
            with reader._handle.held():
                status = self._fill(reader._handle)
                if status not in (_abi.OK, _abi.END):
                    error = failure(status)
                    if not is_about_a_game(error):
                        raise error
                    bad = bad_record(error, *reader._place())
            if status == _abi.END:
                return
            if status == _abi.OK:
                yield self._take()
            else:
                report(bad)

    def finish(self) -> Iterator[Samples]:
        """The last batch, which may be short."""
        if self._count.value:
            yield self._take()
        if skipped := result(c_uint64, lib.flipko_sampler_skipped, self._handle):
            board = f"{type(self._game).__name__} {self._game.width}x{self._game.height}"
            warnings.warn(f"skipped {skipped} games that are not {board}", stacklevel=3)


def files_under(path: str | os.PathLike[str]) -> list[str]:
    """The files of a folder in the order that they are read, or else `path` itself."""
    if not os.path.isdir(path):
        return [os.fspath(path)]
    real, files = os.path.realpath(path), []
    for name in sorted(os.listdir(path), key=os.fsencode):
        child = os.path.join(path, name)
        loops = (real + os.sep).startswith(os.path.realpath(child) + os.sep)
        if os.path.isfile(child) or (os.path.isdir(child) and not loops):
            files += files_under(child)
    return files


def _progress_bar(sources: Iterable[object], shown: bool | None) -> Any:
    """A bar over the bytes of the files, if tqdm is installed."""
    if shown is False:
        return None
    try:
        from tqdm.auto import tqdm
    except ImportError:
        return None
    bar = tqdm(unit="B", unit_scale=True, disable=None if shown is None else False, leave=False)
    if not bar.disable and isinstance(sources, list | tuple):
        paths = [source for source in sources if isinstance(source, str | os.PathLike)]
        with contextlib.suppress(OSError):
            bar.total = sum(os.path.getsize(file) for path in paths for file in files_under(path))
    return bar


def training_batches(
    sources: Sources,
    batch_size: int = 1024,
    *,
    game: Game | None = None,
    symmetries: str = "none",
    seed: int = 0,
    rules: str | Rules | None = None,
    errors: Errors = "raise",
    progress: bool | None = None,
) -> Iterator[Samples]:
    """A sample for each move of the records, in order, in batches; the last may be short.

    `sources` is what `read` takes, a record, or several of those. Only games of the kind and size
    of `game` are used, by default those of the first record; a warning counts the others.
    `symmetries` is "none", "random" (one image of each position, from `seed`) or "all".
    `rules` and `errors` are as in `read`; a bad game gives no samples. Where they are left at their
    defaults, what `read` gave keeps its own. With tqdm installed, a progress bar shows on a
    terminal, or always if `progress` is True.
    """
    if isinstance(sources, str | os.PathLike | bytes | bytearray | memoryview | Record):
        sources = [sources]
    options = _abi.sampler_options(symmetries=choice("SYMMETRIES", symmetries), seed=seed_of(seed))
    if game is not None:
        expect(game, Game, "game")
    settings = bounded(batch_size, "batch_size", 1), options, _rules.to_c(rules)
    reporter(errors)
    return _batches(sources, game, settings, errors, progress)


def _batches(
    sources: Iterable[Source | Record | Reader],
    game: Game | None,
    settings: tuple[int, _abi.sampler_options, Any],
    errors: Errors,
    progress: bool | None,
) -> Iterator[Samples]:
    sampler = None if game is None else Sampler(game, *settings)
    bar, done = _progress_bar(sources, progress), 0
    with contextlib.nullcontext() if bar is None else bar:
        for given in sources:
            size = 9 if game is None else (game.width, game.height)
            source = (
                given
                if isinstance(given, Record | Reader)
                else Reader(given, errors, None, False, size)
            )
            own_errors = (
                source._errors if isinstance(source, Reader) and errors == "raise" else errors
            )
            if sampler is None:
                first = source if isinstance(source, Record) else next(source, None)
                if first is None:
                    continue
                sampler = Sampler(first._blank(), *settings)
                if first is not source:
                    yield from sampler.feed(first, own_errors)
            for samples in sampler.feed(source, own_errors):
                if bar is not None and isinstance(source, Reader):
                    bar.update(done + source._progress().bytes_read - bar.n)
                yield samples
            done += source._progress().bytes_read if isinstance(source, Reader) else 0
        if sampler is not None:
            yield from sampler.finish()
