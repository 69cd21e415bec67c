"""Records as batches of training samples."""

from __future__ import annotations

import contextlib
import copy
import dataclasses
import functools
import os
import sys
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any, Literal, NoReturn

from . import _abi, _features, _rules
from ._arrays import Out
from ._errors import Error
from ._features import Features
from ._game import Game
from ._go import Go
from ._record import Record
from ._records import Errors, Reader, Source, is_path, reporter, with_readers
from ._rules import Rules
from ._samples import Sampler, Samples, Settings
from ._values import bounded, choice, expect, seed_of, threads_of

Item = Source | Record | Reader | Game
Sources = Item | Iterable[Item]
Choose = Callable[[Record], object]
Length = int | Literal["longest", "shortest"]

_SINGLE = (str, os.PathLike, bytes, bytearray, memoryview, Record, Reader, Game)
_NO_GAME = "the sources have no game to use"
_LENGTHS = {"longest": max, "shortest": min}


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
    length: Length | None = None,
    resume: bytes | None = None,
) -> Epoch:
    """A sample for each move of the records, in batches; the last may be short.

    `sources` is what `read` takes, a record, a game, or several of those. A game's outcome is
    its verdict. With `game`, only games of its kind and size are used, and a warning counts the
    others; without it, mixed boards raise `Error`. So does a reader that has been used up.

    `symmetries` is "none", "random" (one image of each position, from `seed`) or "all".
    `features` choose the planes, and `endings` adds each finished game's margin and owners.
    `shuffle` mixes that many samples, and the order of the files, from `seed`.
    `shard=(i, n)` gives part i of n, from 0; the parts together have each sample once.
    `length` makes the shards equal: it is a number of samples, or "longest" or "shortest" for that of
    such a shard. One that has too few samples repeats some, and one that has too many stops early.
    `resume` goes on from what `Epoch.save` gave, with the same sources and options.
    `choose` is called with each record, and says whether to use it.
    `threads` read ahead and write planes, and change no sample; None means all cores.
    `out` is an array for the planes, or a dict of any of the arrays, which every batch overwrites.

    `rules`, `errors` and `encoding` are as in `read`; a bad game gives no samples. Where they are
    left at their defaults, what `read` gave keeps its own. With tqdm installed, a progress bar
    shows on a terminal, or always if `progress` is True.
    """
    settings = settings_of(
        batch_size, symmetries, seed, rules, features, shuffle, shard, endings, threads, out
    )
    settings.options.refuses_other_boards = game is None
    items = [sources] if isinstance(sources, _SINGLE) else sources
    if resume is not None:
        if not isinstance(resume, bytes | bytearray | memoryview):
            raise TypeError(f"resume must be the bytes of Epoch.save, not {type(resume).__name__}")
        if bytes(resume) != _start():
            settings = dataclasses.replace(settings, resume=bytes(resume))
    feeder_of = functools.partial(Feeder, game=game, choose=choose, encoding=encoding)
    if length is not None:
        items = list(items)
        if any(isinstance(item, Reader) for item in items):
            raise Error("length needs sources that can be read again: give paths, not a reader")
        settings.options.length = _length_of(length, settings, items, feeder_of, errors)
    return Epoch(feeder_of(settings, errors=errors), items, progress)


class Epoch:
    """The iterator that `training_batches` gives."""

    def __init__(self, feeder: Feeder, sources: Iterable[Item], progress: bool | None) -> None:
        self._feeder = feeder
        self._batches = feeder.batches(sources, progress)
        self._used = 0
        self._stopped_by: str | None = None
        self._has_ended = False

    def __reduce__(self) -> NoReturn:
        raise TypeError("a flipko.Epoch cannot be copied or pickled: give its save() to resume=")

    def __iter__(self) -> Epoch:
        if self._has_ended:
            warnings.warn("this epoch is used up: call training_batches for each", stacklevel=2)
        return self

    def __next__(self) -> Samples:
        if self._stopped_by is not None:
            raise Error(f"this epoch was {self._stopped_by}: give its save() to resume=")
        try:
            samples = next(self._batches)
            self._used = self._feeder.given()
        except StopIteration:
            self._has_ended = True
            raise
        except BaseException as error:
            is_interrupt = isinstance(error, KeyboardInterrupt)
            self._stopped_by = "interrupted" if is_interrupt else "stopped by an error"
            raise
        return samples

    def save(self) -> bytes:
        """The place after the last batch that was given, for `resume=`. It works after Ctrl-C or
        an error too."""
        return self._feeder.save(self._used)

    def close(self) -> None:
        """Stops the epoch, and lets go of its files."""
        self._batches.close()


@functools.cache
def _start() -> bytes:
    """What any epoch saves before its first batch."""
    return Sampler(Go(9), settings_of(1, "none", 0, None, None, 0, None, False, 1)).save(0)


def _length_of(
    length: Length,
    settings: Settings,
    sources: list[Item],
    feeder_of: Callable[..., Feeder],
    errors: Errors,
) -> int:
    if isinstance(length, bool) or (isinstance(length, str) and length not in _LENGTHS):
        raise Error(f'length is {length!r}: give a number of samples, "longest" or "shortest"')
    if not isinstance(length, str):
        return bounded(length, "length", 1, sys.maxsize)
    if settings.resume is not None:
        # The saved length takes its place.
        return 1
    reporter(errors)

    def count(shard: int) -> int:
        options = copy.copy(settings.options)
        options.shard, options.shuffle, options.endings = shard, 0, False
        counting = Settings(1 << 16, options, settings.rules, settings.features, None, None, True)
        feeder = feeder_of(counting, errors="raise" if errors == "raise" else lambda _: None)
        return sum(map(len, feeder.batches(sources, progress=False)))

    # The epoch itself gives the warnings.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        counts = [count(shard) for shard in range(settings.options.shards)]
    if not (found := _LENGTHS[length](counts)):
        raise Error(f"the {length} of the {len(counts)} shards has no samples")
    return found


def settings_of(
    batch_size: int,
    symmetries: str,
    seed: int,
    rules: str | Rules | None,
    features: Features | None,
    shuffle: int,
    shard: tuple[int, int] | None,
    endings: bool,
    threads: int | None,
    out: Out | None = None,
) -> Settings:
    """Checks the options of `training_batches`."""
    if isinstance(shuffle, bool) and shuffle:
        raise TypeError("shuffle is the number of samples to mix, such as 100_000, not True")
    if shard is None:
        shard = 0, 1
    if not isinstance(shard, tuple | list) or len(shard) != 2:
        raise Error(f"shard is {shard!r}: give (i, n)")
    shards = bounded(shard[1], "the number of shards", 1)
    options = _abi.sampler_options(
        symmetries=choice("SYMMETRIES", symmetries),
        seed=seed_of(seed),
        shuffle=bounded(shuffle, "shuffle", 0, sys.maxsize),
        threads=threads_of(threads),
        endings=bool(endings),
        shard=bounded(shard[0], "the shard", 0, shards - 1),
        shards=shards,
    )
    return Settings(
        batch_size=bounded(batch_size, "batch_size", 1),
        options=options,
        rules=_rules.to_c(rules),
        features=_features.chosen(features),
        out=out,
    )


class Feeder:
    """Takes each of the sources to the sampler, which is made once the board is known."""

    def __init__(
        self,
        settings: Settings,
        game: Game | None,
        errors: Errors,
        choose: Choose | None,
        encoding: str | None,
    ) -> None:
        if choose is not None and not callable(choose):
            raise TypeError(f"choose must be a function of a record, not {type(choose).__name__}")
        if game is not None:
            expect(game, Game, "game")
        reporter(errors)
        self._settings = settings
        self._errors = errors
        self._choose = choose
        self._encoding = encoding
        self._size = None if game is None else (game.width, game.height)
        self._sampler = None if game is None else Sampler(game, settings)
        self._mixes = settings.options.shards > 1 or settings.options.shuffle > 0

    def batches(
        self, sources: Iterable[Item], progress: bool | None
    ) -> Generator[Samples, None, None]:
        yield from self._of_sources(sources, progress)
        if self._sampler is None:
            if self._settings.resume is not None or self._settings.options.length:
                raise Error(_NO_GAME)
            warnings.warn(_NO_GAME, stacklevel=3)
            return
        while self._sampler.wants_more():
            yield from self._of_sources(sources, progress=False)
        yield from self._sampler.finish()

    def given(self) -> int:
        """The samples in all the batches so far."""
        return 0 if self._sampler is None else self._sampler.given

    def save(self, used: int) -> bytes:
        if self._sampler is None:
            return self._settings.resume or _start()
        return self._sampler.save(used)

    def _of_sources(self, sources: Iterable[Item], progress: bool | None) -> Iterator[Samples]:
        bar = _progress_bar(progress)
        if bar is not None and not bar.disable and self._settings.options.shards == 1:
            bar.total = _bytes_of(sources)
        done = 0
        is_empty = True
        items = with_readers(sources, self._errors, self._size, self._encoding, mixes=self._mixes)
        with contextlib.nullcontext() if bar is None else bar:
            for item in items:
                is_empty = False
                if not isinstance(item, Reader):
                    yield from self._of_record(Record(item) if isinstance(item, Game) else item)
                    continue
                for samples in self._of_reader(item):
                    if bar is not None:
                        bar.update(done + item._progress().bytes_read - bar.n)
                    yield samples
                done += item._progress().bytes_read
        if is_empty and isinstance(sources, Iterator):
            raise Error("the iterator of sources is empty or used up: make one for each epoch")

    def _is_chosen(self, record: Record) -> bool:
        return self._choose is None or bool(self._choose(record))

    def _sampler_for(self, first: Record) -> Sampler:
        if self._sampler is None:
            self._sampler = Sampler(first._board, self._settings)
        return self._sampler

    def _of_record(self, record: Record) -> Iterator[Samples]:
        if self._sampler is None:
            is_used = self._is_chosen(record) and self._sampler_for(record).begin(None)
        else:
            is_used = self._sampler.begin(None) and self._is_chosen(record)
        if is_used:
            yield from self._sampler_for(record).feed_record(record, reporter(self._errors))

    def _of_reader(self, reader: Reader) -> Iterator[Samples]:
        if reader._progress().is_used_up or reader._was_abandoned:
            raise Error("this reader is used up: call read() again for each epoch")
        try:
            yield from self._of_its_games(reader)
        except BaseException:
            reader._was_abandoned = True
            raise

    def _of_its_games(self, reader: Reader) -> Iterator[Samples]:
        report = reporter(reader._errors if self._errors == "raise" else self._errors)
        # In the input's own order, `choose` need not see any record twice.
        is_in_order = not self._mixes and self._settings.resume is None
        if self._sampler is None and (self._choose is None or not is_in_order):
            first = next(filter(self._is_chosen, reader._peek()), None)
            if first is not None:
                self._sampler_for(first)
        if self._sampler is not None:
            self._sampler.begin(reader)
            if self._choose is None:
                yield from self._sampler.feed_reader(reader, report)
                return
        while (record := reader._next(report)) is not None:
            if self._is_chosen(record):
                if self._sampler is None:
                    self._sampler_for(record).begin(reader)
                yield from self._sampler_for(record).feed_record(record, report, reader)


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
        paths = [source for source in sources if is_path(source)]
        return sum(map(os.path.getsize, Reader(paths, lambda _: None)._files()))
    except OSError:
        return None
