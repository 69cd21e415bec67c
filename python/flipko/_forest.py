"""Many search trees, grown by one call."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_size_t
from typing import Generic, NoReturn, SupportsIndex, cast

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
from ._native import first, lib, play_all, result
from ._step import Step, actions_of, integers, new_step, step_forms
from ._values import bounded, count_or_zero, threads_of


def _nodes_of(nodes: ArrayLike, name: str) -> NDArray[np.uint64]:
    """A copy. A negative number becomes one that no node has."""
    given = integers(nodes, name)
    if given.ndim > 1:
        raise Error(f"{name} must be a list of nodes, not of the shape {given.shape}")
    return given.astype(np.uint64).ravel()


class Forest(Generic[G]):
    """Search trees over `games` of one kind and size; node i is `games[i]`.

    A node is a number, which stays the same while the node lives and never names another. Its low
    32 bits are a place below the most nodes that the forest has ever held, so they can index a
    search's own arrays. A stale or unknown node raises `Error`. The arrays of each `Step` are the
    caller's to keep; `out` is an array for the planes, or a dict of any of them, to fill in place of
    new ones. None `threads` means all cores. `features` choose the planes. `max_moves`, `endings` and
    `estimate` are as in a `Batch`; the moves count from the planting of a tree.
    """

    def __init__(
        self,
        games: GameOf[G] | Iterable[GameOf[G]],
        *,
        threads: int | None = 1,
        features: Features | None = None,
        max_moves: int | None = None,
        endings: bool = False,
        estimate: bool = False,
    ) -> None:
        features = _features.chosen(features)
        roots = GameList(games, "a forest")
        options = _abi.forest_options(
            max_moves=count_or_zero(max_moves, "max_moves"),
            estimate=bool(estimate),
            threads=threads_of(threads),
        )
        create = lib.flipko_forest_new_with
        self._handle = Handle("forest", create, roots.pointers, roots.count, options)
        check(lib.flipko_forest_set_features(self._handle, _features.to_c(features)))
        self._forms = step_forms(roots.games[0], features, endings)

    def __len__(self) -> int:
        """The number of nodes."""
        return int(result(c_size_t, lib.flipko_forest_len, self._handle))

    def add(self, games: GameOf[G] | Iterable[GameOf[G]]) -> NDArray[np.int64]:
        """Plants a tree for each of `games`, and returns their roots."""
        roots = GameList(games, "a forest")
        nodes = np.empty(roots.count, np.uint64)
        check(lib.flipko_forest_add(self._handle, roots.pointers, roots.count, first(nodes)))
        return nodes.view(np.int64)

    def expand(
        self, parents: ArrayLike, actions: ArrayLike, *, out: Out | None = None
    ) -> tuple[NDArray[np.int64], Step]:
        """Makes a new node for each parent and action, and returns the nodes and their step.

        If an action is illegal, nothing changes, and `IllegalMove.index` says which was first.
        """
        places = _nodes_of(parents, "parents")
        moves = actions_of(actions, places.size)
        nodes = np.empty(places.size, np.uint64)
        step, outputs = new_step(self._forms, places.size, out)
        arguments = first(places), first(moves), places.size, first(nodes), outputs
        play_all(lib.flipko_forest_expand, self._handle, *arguments)
        return nodes.view(np.int64), step

    def observe(self, nodes: ArrayLike, *, out: Out | None = None) -> Step:
        """A row for each node. One whose game is over is `terminated`, and has its `rewards`."""
        given = _nodes_of(nodes, "nodes")
        step, outputs = new_step(self._forms, given.size, out)
        check(lib.flipko_forest_observe(self._handle, first(given), given.size, outputs))
        return step

    def game(self, node: SupportsIndex) -> G:
        """The game that leads to `node`, with its whole history."""
        number = bounded(node, "the node", 0, 2**64 - 1)
        return cast("G", Game._create(lib.flipko_forest_game, self._handle, number))

    def reroot(self, nodes: ArrayLike) -> NDArray[np.int64]:
        """Keeps `nodes` and all below them, frees the rest, and returns `nodes`.

        Every node that is kept keeps its number.
        """
        given = _nodes_of(nodes, "nodes")
        check(lib.flipko_forest_reroot(self._handle, first(given), given.size))
        return given.view(np.int64)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a flipko.Forest cannot be copied or pickled: keep the games of its roots")
