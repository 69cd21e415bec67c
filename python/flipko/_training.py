"""Records as batches of training samples."""

from __future__ import annotations

import contextlib
import itertools
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from . import _abi, _features, _rules
from ._arrays import Out
from ._errors import Error
from ._features import Features
from ._game import Game
from ._library import check
from ._native import released
from ._record import Record
from ._records import Errors, Reader, Report, Source, reporter
from ._rules import Rules
from ._samples import Sampler, Samples, Settings
from ._values import bounded, choice, expect, seed_of, threads_of

Item = Source | Record | Reader | Game
Sources = Item | Iterable[Item]
Choose = Callable[[Record], object]

_SINGLE = (str, os.PathLike, bytes, bytearray, memoryview, Record, Reader, Game)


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
    features: Features | None = None,
    shuffle: int = 0,
    shard: tuple[int, int] | None = None,
    choose: Choose | None = None,
    endings: bool = False,
    threads: int | None = 1,
    out: Out | None = None,
    encoding: str | None = None,
) -> Iterator[Samples]:
    """A sample for each move of the records, in batches; the last may be short.

    `sources` is what `read` takes, a record, a game, or several of those. A game's outcome is
    its verdict. With `game`, only games of its kind and size are used, and a warning counts the
    others; without it, mixed boards raise `Error`. So does a reader that has been used up.

    `symmetries` is "none", "random" (one image of each position, from `seed`) or "all".
    `features` choose the planes, and `endings` adds each finished game's margin and owners.
    `shuffle` mixes that many samples, and the order of the files, from `seed`.
    `shard=(i, n)` gives part i of n, from 0; the parts together have each sample once.
    `choose` is called with each record, and says whether to use it.
    `threads` read ahead and write planes, and change no sample; None means all cores.
    `out` is an array for the planes, or a dict of any of the arrays, which every batch overwrites.

    `rules`, `errors` and `encoding` are as in `read`; a bad game gives no samples. Where they are
    left at their defaults, what `read` gave keeps its own. With tqdm installed, a progress bar
    shows on a terminal, or always if `progress` is True.
    """
    if isinstance(sources, _SINGLE):
        sources = [sources]
    if isinstance(shuffle, bool) and shuffle:
        raise TypeError("shuffle is the number of samples to mix, such as 100_000, not True")
    if choose is not None and not callable(choose):
        raise TypeError(f"choose must be a function of a record, not {type(choose).__name__}")
    if game is not None:
        expect(game, Game, "game")
    reporter(errors)
    options = _abi.sampler_options(
        symmetries=choice("SYMMETRIES", symmetries),
        seed=seed_of(seed),
        shuffle=bounded(shuffle, "shuffle", 0, sys.maxsize),
        threads=threads_of(threads),
        endings=bool(endings),
        refuses_other_boards=game is None or game._is_guessed,
    )
    settings = Settings(
        batch_size=bounded(batch_size, "batch_size", 1),
        options=options,
        rules=_rules.to_c(rules),
        features=_features.chosen(features),
        out=out,
    )
    return Feeder(settings, game, errors, choose, Shard.of(shard), encoding).batches(
        sources, progress
    )


@dataclass(frozen=True)
class Shard:
    index: int
    count: int

    @classmethod
    def of(cls, given: tuple[int, int] | None) -> Shard:
        if given is None:
            return Shard(0, 1)
        if not isinstance(given, tuple | list) or len(given) != 2:
            raise Error(f"shard is {given!r}: give (i, n)")
        count = bounded(given[1], "the number of shards", 1)
        return Shard(bounded(given[0], "the shard", 0, count - 1), count)


def _is_path(source: object) -> bool:
    return isinstance(source, str | os.PathLike)


def first_chosen(reader: Reader, report: Report, choose: Choose | None) -> Record | None:
    while (record := reader._next(report)) is not None:
        if choose is None or choose(record):
            return record
    return None


class Feeder:
    """Takes each of the sources to the sampler, which is made once the board is known."""

    def __init__(
        self,
        settings: Settings,
        game: Game | None,
        errors: Errors,
        choose: Choose | None,
        shard: Shard,
        encoding: str | None,
    ) -> None:
        self._settings = settings
        self._errors = errors
        self._choose = choose
        self._shard = shard
        self._encoding = encoding
        self._size = 9 if game is None else (game.width, game.height)
        self._sampler = None if game is None else Sampler(game, settings)
        self._keeps_order = shard.count == 1 and not settings.options.shuffle

    def batches(self, sources: Iterable[Item], progress: bool | None) -> Iterator[Samples]:
        bar = _progress_bar(progress)
        if bar is not None and not bar.disable and self._shard.count == 1:
            bar.total = _bytes_of(sources)
        done = 0
        with contextlib.nullcontext() if bar is None else bar:
            for number, source in enumerate(self._opened(sources)):
                # Each source starts with another shard, since it may be a single game.
                index = (self._shard.index + number) % self._shard.count
                if isinstance(source, Record):
                    yield from self._of_record(source, is_ours=index == 0)
                    continue
                for samples in self._of_reader(source, index):
                    if bar is not None:
                        bar.update(done + source._progress().bytes_read - bar.n)
                    yield samples
                done += source._progress().bytes_read
            if self._sampler is not None:
                yield from self._sampler.finish()

    def _opened(self, sources: Iterable[Item]) -> Iterator[Reader | Record]:
        is_empty = True
        warned: set[str] = set()
        for are_paths, group in itertools.groupby(sources, _is_path):
            is_empty = False
            items: Iterable[Any] = group
            if are_paths and not self._keeps_order:
                # Files are mixed and shared out across all the paths that stand together.
                items = [list(items)]
            for item in items:
                if isinstance(item, Reader) and item._progress().is_used_up:
                    raise Error("this reader is used up: call read() again for each epoch")
                if isinstance(item, Record | Reader):
                    yield item
                elif isinstance(item, Game):
                    yield Record(item)
                else:
                    yield Reader(
                        item,
                        self._errors,
                        None,
                        False,
                        self._size,
                        encoding=self._encoding,
                        warned=warned,
                    )
        if is_empty and isinstance(sources, Iterator):
            raise Error("the iterator of sources is empty or used up: make one for each epoch")

    def _sampler_for(self, first: Record) -> Sampler:
        if self._sampler is None:
            self._sampler = Sampler(first._blank(), self._settings)
        return self._sampler

    def _of_record(self, record: Record, *, is_ours: bool) -> Iterator[Samples]:
        if not is_ours and self._sampler is not None:
            return
        if self._choose is None or self._choose(record):
            sampler = self._sampler_for(record)
            if is_ours:
                yield from sampler.feed_record(record, reporter(self._errors))

    def _of_reader(self, reader: Reader, index: int) -> Iterator[Samples]:
        report = reporter(reader._errors if self._errors == "raise" else self._errors)
        if self._sampler is None:
            yield from self._find_board(reader, report, is_ours=index == 0)
        if self._shard.count > 1:
            check(released.flipko_reader_keep_shard(reader._handle, index, self._shard.count))
        if self._settings.options.shuffle:
            check(released.flipko_reader_shuffle_files(reader._handle, self._settings.options.seed))
        if self._sampler is not None and self._choose is None:
            yield from self._sampler.feed_reader(reader, report)
            return
        while (record := first_chosen(reader, report, self._choose)) is not None:
            yield from self._sampler_for(record).feed_record(record, report)

    def _find_board(self, reader: Reader, report: Report, *, is_ours: bool) -> Iterator[Samples]:
        """Every shard and seed must find the same first record, so a twin looks if there is one."""
        twin = None if self._keeps_order else reader._twin()
        if twin is not None:
            if (first := first_chosen(twin, twin._report, self._choose)) is not None:
                self._sampler_for(first)
        elif (first := first_chosen(reader, report, self._choose)) is not None:
            sampler = self._sampler_for(first)
            if is_ours:
                yield from sampler.feed_record(first, report)


def _progress_bar(shown: bool | None) -> Any:
    """A bar over the bytes of the files, if tqdm is installed."""
    if shown is False:
        return None
    try:
        from tqdm.auto import tqdm
    except ImportError:
        return None
    return tqdm(unit="B", unit_scale=True, disable=None if shown is None else False, leave=False)


def _bytes_of(sources: Iterable[Item]) -> int | None:
    if not isinstance(sources, list | tuple):
        return None
    try:
        paths = [source for source in sources if _is_path(source)]
        return sum(map(os.path.getsize, Reader(paths, lambda _: None, None, False, 9)._files()))
    except OSError:
        return None
