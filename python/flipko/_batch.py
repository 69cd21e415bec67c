"""Many games stepped by one call."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_size_t
from typing import Any, Generic, SupportsIndex, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _abi, _features
from ._arrays import Out
from ._errors import Error
from ._features import Features
from ._game import Game, GameList
from ._handle import Handle
from ._kinds import G, GameOf
from ._library import check
from ._native import array, bytes_at, first, lib, play_all, result
from ._step import Step, Steps, actions_of, integers, step_forms
from ._values import bounded, count_or_zero, expect, place_of, seed_of, threads_of


class Batch(Generic[G]):
    """`count` games that advance together, each with its start's rules and history.

    `game` is the start of all, or a list of starts of one kind and size, which the games take in
    turn; `count` is then by default their number. A game is truncated, with no result, after
    `max_moves`, by default twice the number of points. With `auto_reset` a finished game starts again
    in the same step: the rewards, flags, margins and owners are the finished game's, and the rest is
    the new one's. `endings` asks for those margins and owners. With `estimate`, that decides the dead
    stones under any rules, and the games come with them marked. None `threads` means all cores.
    `features` choose the planes. A copy or a pickle goes on exactly where the batch stood.
    """

    _chosen = _features.DEFAULT
    _has_endings = False

    def __init__(
        self,
        game: GameOf[G] | Iterable[GameOf[G]],
        count: int | None = None,
        *,
        max_moves: int | None = None,
        auto_reset: bool = False,
        seed: int = 0,
        threads: int | None = 1,
        features: Features | None = None,
        endings: bool = False,
        estimate: bool = False,
    ) -> None:
        if isinstance(game, Game) and count is None:
            raise TypeError("a batch of one start needs a count")
        if features is not None:
            self._chosen = _features.chosen(features)
        self._has_endings = bool(endings)
        starts = GameList(game, "a batch")
        options = _abi.batch_options(
            max_moves=count_or_zero(max_moves, "max_moves"),
            auto_reset=bool(auto_reset),
            threads=threads_of(threads),
            seed=seed_of(seed),
            estimate=bool(estimate),
        )
        count = starts.count if count is None else bounded(count, "count", 1)
        create = lib.flipko_batch_new_from
        self._adopt(Handle("batch", create, starts.pointers, starts.count, count, options))

    def _adopt(self, handle: Handle) -> None:
        count = int(result(c_size_t, lib.flipko_batch_len, handle))
        check(lib.flipko_batch_set_features(handle, _features.to_c(self._chosen)))
        game = Game._create(lib.flipko_batch_game, handle, 0)
        self._steps = Steps(step_forms(game, self._chosen, self._has_endings), count)
        self._handle = handle
        self._count = count

    def _new_step(self, out: Out | None) -> tuple[Step, Any]:
        with self._handle.held():
            return self._steps.new(out)

    def __len__(self) -> int:
        return self._count

    def _place(self, index: SupportsIndex) -> int:
        return place_of(index, self._count, "the batch")

    def __getitem__(self, index: SupportsIndex) -> G:
        """A copy of one game as it stands, with its whole history."""
        return cast("G", Game._create(lib.flipko_batch_game, self._handle, self._place(index)))

    def __setitem__(self, index: SupportsIndex, game: G) -> None:
        """Puts a copy of `game` in one place. `observe` gives the step as it then stands.

        The limit on moves counts from here. A reset still leads to the place's old start.
        """
        handle = expect(game, Game, "a game of a batch")._handle
        check(lib.flipko_batch_set_game(self._handle, self._place(index), handle, None))

    def reset(self, indices: ArrayLike | None = None) -> Step:
        """Puts games back to their starts: all, or those that indices or a boolean mask choose."""
        if indices is None:
            step, outputs = self._new_step(None)
            check(lib.flipko_batch_reset(self._handle, outputs))
            return step
        given = np.asarray(indices)
        if given.dtype == np.bool_:
            if given.shape != (self._count,):
                raise Error(f"a mask must have the shape ({self._count},), not {given.shape}")
            given = np.flatnonzero(given)
        chosen = integers(given, "indices").ravel().tolist()
        places = np.array([self._place(index) for index in chosen], np.uintp)
        check(lib.flipko_batch_reset_games(self._handle, first(places), places.size, None))
        return self.observe()

    def step(self, actions: ArrayLike, *, out: Out | None = None) -> Step:
        """Plays one action in each game; a finished game ignores its action.

        If any is illegal, no game moves, and `IllegalMove.index` says which was first. `out` is an
        array for the planes, or a dict of any of the step's arrays, to fill in place of new ones.
        """
        given = actions_of(actions, self._count)
        step, outputs = self._new_step(out)
        play_all(lib.flipko_batch_step, self._handle, first(given), given.size, outputs)
        return step

    def observe(self, *, out: Out | None = None) -> Step:
        """The step as the calls so far have left it."""
        step, outputs = self._new_step(out)
        check(lib.flipko_batch_observe(self._handle, outputs))
        return step

    def random_actions(self) -> NDArray[np.int32]:
        """An action for each game, drawn uniformly from its mask."""
        actions = np.empty(self._count, np.int32)
        check(lib.flipko_batch_random_actions(self._handle, first(actions), actions.size))
        return actions

    def finished(self) -> dict[int, G]:
        """The games that the last step finished, whole, by their places; under `auto_reset` too."""
        with self._handle.held():
            places = array(np.uintp, self._count, lib.flipko_batch_finished, self._handle)
            return {
                place: cast("G", Game._create(lib.flipko_batch_finished_game, self._handle, place))
                for place in places.tolist()
            }

    def __getstate__(self) -> tuple[bytes, dict[str, Any]]:
        saved = array(np.uint8, 0, lib.flipko_batch_save, self._handle).tobytes()
        own = ("_handle", "_count", "_steps")
        return saved, {key: value for key, value in vars(self).items() if key not in own}

    def __setstate__(self, state: tuple[bytes, dict[str, Any]]) -> None:
        saved, attributes = state
        vars(self).update(attributes)
        self._adopt(Handle("batch", lib.flipko_batch_load, bytes_at(saved), len(saved)))
