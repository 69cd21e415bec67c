"""Samples, and the library's sampler that gathers them into batches."""

from __future__ import annotations

import copy
import warnings
from collections.abc import Iterator
from ctypes import c_int32, c_size_t, c_uint64
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _abi, _features, _rules
from ._arrays import Form, Out, arrays_for, holding
from ._errors import BadRecord
from ._features import Features
from ._game import Game
from ._handle import Handle
from ._library import check, failure
from ._native import array, bytes_at, lib, outputs_to, result
from ._record import Record
from ._records import Reader, Report, bad_record, is_about_a_game


@dataclass(frozen=True, eq=False)
class Samples:
    """A batch of samples, a row for each. Later batches change no array but those given as `out`."""

    planes: NDArray[Any]
    """The position before the move, as `Game.planes` gives it for the mover."""
    masks: NDArray[np.bool_]
    """The legal actions."""
    actions: NDArray[np.int32]
    """The action played."""
    outcomes: NDArray[np.float32]
    """1 if the mover won, -1 if the mover lost, and 0 for a draw or an unknown result."""
    has_outcome: NDArray[np.bool_]
    """Whether the result is known."""
    game_ids: NDArray[np.uint64]
    """The game's `Record.id`."""
    move_numbers: NDArray[np.int32]
    """The moves before this one: the position is `record.game(n)`, the move `record.moves[n]`."""
    movers: NDArray[np.int8]
    """BLACK or WHITE."""
    # These stay on the class unless they were asked for, so that `vars` gives only arrays.
    margins: NDArray[np.float32] | None = field(default=None, init=False)
    """With `endings`: the mover's final count minus the opponent's, with komi."""
    owners: NDArray[np.int8] | None = field(default=None, init=False)
    """With `endings`: a board turned like the planes, 1 where it ends as the mover's, -1 the other's."""
    has_ending: NDArray[np.bool_] | None = field(default=None, init=False)
    """With `endings`: whether the game is finished. If not, its margin and owners are 0."""
    globals: NDArray[np.float32] | None = field(default=None, init=False)
    """With `Features.katago()`: the mover's global inputs, as `Game.globals` gives them."""

    def __len__(self) -> int:
        return len(self.actions)

    def for_torch(self) -> dict[str, Any]:
        """The arrays by name, in types that every PyTorch converts and its losses take.

        `actions` are int64. `game_ids` are a list of ints, since older versions have no uint64.
        """
        actions, ids = self.actions.astype(np.int64), self.game_ids.tolist()
        return vars(self) | {"actions": actions, "game_ids": ids}

    def __copy__(self) -> Samples:
        return copy.deepcopy(self)


@dataclass(frozen=True)
class Settings:
    """What a `Sampler` needs besides its board."""

    batch_size: int
    options: _abi.sampler_options
    rules: Any
    features: Features
    out: Out | None
    resume: bytes | None = None
    only_counts: bool = False

    def forms(self, game: Game) -> dict[str, Form]:
        if self.only_counts:
            return {"actions": Form(np.dtype(np.int32))}
        forms = _features.position_forms(self.features, game)
        forms["actions"] = Form(np.dtype(np.int32))
        forms["outcomes"] = Form(np.dtype(np.float32))
        forms["has_outcome"] = Form(np.dtype(np.bool_))
        forms["game_ids"] = Form(np.dtype(np.uint64))
        forms["move_numbers"] = Form(np.dtype(np.int32))
        forms["movers"] = Form(np.dtype(np.int8))
        if self.options.endings:
            forms["margins"] = Form(np.dtype(np.float32))
            forms["owners"] = Form(np.dtype(np.int8), (game.height, game.width))
            forms["has_ending"] = Form(np.dtype(np.bool_))
        return forms


class Sampler:
    """Gathers samples of games like `game` into batches."""

    def __init__(self, game: Game, settings: Settings) -> None:
        self._game = game
        self._settings = settings
        self._forms = settings.forms(game)
        board = game._layout.kind, game.width, game.height
        create = lib.flipko_sampler_new
        self._handle = Handle("sampler", create, *board, settings.rules, settings.options)
        check(lib.flipko_sampler_set_features(self._handle, _features.to_c(settings.features)))
        if (saved := settings.resume) is not None:
            check(lib.flipko_sampler_resume(self._handle, bytes_at(saved), len(saved)))
        self.given = 0
        """The samples in all its batches so far."""
        self._begin()

    def _begin(self) -> None:
        self._arrays = arrays_for(self._forms, self._settings.batch_size, self._settings.out)
        self._outputs = outputs_to(_abi.sampler_outputs, self._arrays)
        self._count = c_size_t()

    def _take(self) -> Samples:
        count = self._count.value
        samples = holding(Samples, {name: rows[:count] for name, rows in self._arrays.items()})
        self.given += count
        self._begin()
        return samples

    def _fill(self, reader: Handle | None) -> int:
        return int(lib.flipko_sampler_fill(self._handle, reader, self._outputs, self._count))

    def _follow_rules_of(self, source: Reader | Record) -> None:
        rules = self._settings.rules
        if rules is None:
            rules = _rules.to_c(source._rules)
        check(lib.flipko_sampler_set_rules(self._handle, rules))

    def _full_batches(self) -> Iterator[Samples]:
        """Those that the sampler can fill with no further game."""
        while (status := self._fill(None)) != _abi.END:
            check(status)
            yield self._take()

    def begin(self, reader: Reader | None) -> bool:
        """Starts on a reader, or on a single record. Says whether this shard has any of it."""
        status = lib.flipko_sampler_begin(self._handle, reader and reader._handle)
        if status != _abi.END:
            check(status)
        return bool(status != _abi.END)

    def wants_more(self) -> bool:
        """Whether the sources, which have ended, are to be begun again."""
        return bool(result(c_int32, lib.flipko_sampler_wants_more, self._handle))

    def save(self, used: int) -> bytes:
        return array(np.uint8, 256, lib.flipko_sampler_save, self._handle, used).tobytes()

    def feed_record(
        self, record: Record, report: Report, reader: Reader | None = None
    ) -> Iterator[Samples]:
        """The batches that `record` fills. `reader` is the one that has just given it."""
        self._follow_rules_of(record)
        if reader is None:
            status = lib.flipko_sampler_load(self._handle, record._handle)
        else:
            status = lib.flipko_sampler_load_from(self._handle, reader._handle, record._handle)
        if status:
            report(bad_record(failure(status), record.file or "<record>", record.index or 0))
        yield from self._full_batches()

    def feed_reader(self, reader: Reader, report: Report) -> Iterator[Samples]:
        """The batches that the games of `reader` fill."""
        self._follow_rules_of(reader)
        while True:
            bad: BadRecord | None = None
            # Held until the place of a bad game is known: another thread may share the reader.
            with reader._handle.held():
                status = self._fill(reader._handle)
                if status not in (_abi.OK, _abi.END):
                    error = failure(status)
                    if not is_about_a_game(error):
                        raise error
                    bad = bad_record(error, *reader._place())
            reader._warn_of_doubts()
            if status == _abi.END:
                return
            if bad is None:
                yield self._take()
            else:
                report(bad)

    def finish(self) -> Iterator[Samples]:
        """The last batches, of which the very last may be short."""
        check(lib.flipko_sampler_drain(self._handle))
        yield from self._full_batches()
        if self._count.value:
            yield self._take()
        if skipped := result(c_uint64, lib.flipko_sampler_skipped, self._handle):
            board = f"{type(self._game).__name__} {self._game.width}x{self._game.height}"
            warnings.warn(f"skipped {skipped} games that are not {board}", stacklevel=4)
        if skipped := result(c_uint64, lib.flipko_sampler_skipped_anti_othello, self._handle):
            warnings.warn(f"skipped {skipped} games of anti-Othello", stacklevel=4)
