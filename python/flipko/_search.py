"""Tree search for many games at once, with the network left to the caller."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from ctypes import c_size_t
from dataclasses import dataclass
from typing import Any, Generic, NoReturn, SupportsIndex, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _abi, _features
from ._arrays import Form, Out, new_arrays
from ._errors import Error
from ._features import Features
from ._game import Game, GameList
from ._handle import Handle
from ._kinds import G, GameOf
from ._library import check
from ._native import first, lib, outputs_to, play_all, result
from ._step import Step, Steps, actions_of, first_rows, new_step, step_forms
from ._values import bounded, choice, count_or_zero, place_of, seed_of, threads_of


@dataclass(frozen=True, eq=False)
class Found:
    """What a search has found, with a row for each game.

    A game that has stopped has the action -1, no policy, and its reward as the value.
    """

    actions: NDArray[np.int32]
    """The action to play."""
    policies: NDArray[np.float32]
    """The policy to train on: a share for each action, which add up to 1."""
    values: NDArray[np.float32]
    """For the player to move: the mean of the root's simulations, or with Gumbel by the policy."""
    visits: NDArray[np.int32]
    """The visits of each action, with those that were kept from the move before."""


def _floats(given: Any, name: str) -> NDArray[np.float32]:
    """A copy, so that no other thread can change a number after it has been checked."""
    if hasattr(given, "detach"):
        # NumPy refuses a tensor of PyTorch that has a gradient, is on a GPU, or is of bfloat16.
        given = given.detach().float().cpu()
    numbers = np.asarray(given)
    if not np.can_cast(numbers.dtype, np.float32, "same_kind"):
        raise TypeError(f"{name} must be real numbers, not {numbers.dtype}")
    return numbers.astype(np.float32, order="C")


def _positive_or_zero(number: float | None, name: str) -> float:
    """A number above 0, or for None the 0 that leaves it to the library."""
    if number is None:
        return 0
    if not number > 0:
        raise Error(f"{name} is {number}, which is not above 0")
    return number


class Search(Generic[G]):
    """A search tree for each of `games`, which are of one kind and size.

    `run` searches, and `play` goes on to the next move. The defaults are for self-play; for the
    strongest moves, set `noise`, `temperature` and `gumbel_scale` to 0. Tree i depends on `seed`, its
    game, i and the network alone.

    - `method` is "puct" or "gumbel". The latter needs fewer simulations.
    - `leaves` is the most that one tree hands out at once. Virtual loss keeps them apart.
    - With `symmetries` each leaf is shown under a random one, which is undone on its logits.
    - PUCT: `exploration`, by default 1.25, weighs the priors against the values. `noise` is the share
      of Dirichlet noise in the root's priors, and `alpha` its concentration, by default 10 over the
      legal moves. An action is drawn by its visits to the power of 1 / `temperature`, until a game
      has had `temperature_moves`.
    - Gumbel: halving starts from `considered` actions, by default 16. `gumbel_scale` scales the noise.
    - The other options are as in a `Batch`. `threads` make the positions and their planes.
    """

    def __init__(
        self,
        games: GameOf[G] | Iterable[GameOf[G]],
        method: str = "puct",
        *,
        seed: int = 0,
        features: Features | None = None,
        leaves: int = 1,
        symmetries: bool = False,
        exploration: float | None = None,
        noise: float = 0.25,
        alpha: float | None = None,
        temperature: float = 1.0,
        temperature_moves: int | None = None,
        considered: int | None = None,
        gumbel_scale: float = 1.0,
        auto_reset: bool = True,
        max_moves: int | None = None,
        endings: bool = False,
        estimate: bool = False,
        threads: int | None = 1,
    ) -> None:
        features = _features.chosen(features)
        roots = GameList(games, "a search")
        options = _abi.search_options(
            method=choice("METHOD", method),
            seed=seed_of(seed),
            leaves=bounded(leaves, "leaves", 1),
            symmetries=bool(symmetries),
            exploration=_positive_or_zero(exploration, "exploration"),
            noise=noise,
            alpha=_positive_or_zero(alpha, "alpha"),
            temperature=0 if temperature_moves == 0 else temperature,
            temperature_moves=bounded(temperature_moves or 0, "temperature_moves", 0),
            considered=count_or_zero(considered, "considered"),
            gumbel_scale=gumbel_scale,
            auto_reset=bool(auto_reset),
            max_moves=count_or_zero(max_moves, "max_moves"),
            estimate=bool(estimate),
            threads=threads_of(threads),
        )
        self._handle = Handle("search", lib.flipko_search_new, roots.pointers, roots.count, options)
        check(lib.flipko_search_set_features(self._handle, _features.to_c(features)))
        self._count = roots.count
        self._forms = step_forms(roots.games[0], features, endings)
        leaf_forms = step_forms(roots.games[0], features, endings=False)
        self._leaves = Steps(leaf_forms, roots.count * options.leaves)
        # Those that `leaves` has handed out.
        self._rows = 0

    def __len__(self) -> int:
        """The number of games."""
        return self._count

    def __getitem__(self, index: SupportsIndex) -> G:
        """A copy of one game as it stands, with its whole history."""
        place = place_of(index, self._count, "the search")
        return cast("G", Game._create(lib.flipko_search_game, self._handle, place))

    def run(self, evaluate: Callable[[Step], tuple[Any, Any]], simulations: int) -> Found:
        """Adds `simulations` to each tree.

        `evaluate` gets each step of `leaves`, and gives the logits and the values that `backup` takes.
        After an exception, the same call goes on where it stopped.
        """
        self.start(simulations)
        while (step := self.leaves()) is not None:
            answer = evaluate(step)
            if not isinstance(answer, tuple | list) or len(answer) != 2:
                raise TypeError(f"evaluate must give (logits, values), not {type(answer).__name__}")
            self.backup(*answer)
        return self.found()

    def start(self, simulations: int) -> None:
        """Starts a search that adds `simulations` to each tree, unless one of as many is under way."""
        check(lib.flipko_search_start(self._handle, bounded(simulations, "simulations", 1)))

    def leaves(self) -> Step | None:
        """The positions that the network is to judge; None once the search is done.

        Their number varies, since the rules judge those whose game has stopped. Until `backup` takes
        them, it gives the same again.
        """
        with self._handle.held():
            step, outputs = self._leaves.new()
            self._rows = result(c_size_t, lib.flipko_search_leaves, self._handle, outputs)
            return first_rows(step, self._rows) if self._rows else None

    def backup(self, logits: ArrayLike, values: ArrayLike) -> None:
        """Takes the network's word on the `leaves`, as arrays or tensors of any framework.

        `logits` has the shape of their masks; those of illegal actions do not count, and any may be
        -inf. `values` are for the player to move, from -1 for a loss to 1 for a win, with the shape
        (rows,) or (rows, 1). A NaN or a wrong shape raises `Error`, and changes nothing.
        """
        policy, value = _floats(logits, "logits"), _floats(values, "values")
        with self._handle.held():
            shape = self._rows, *self._forms["masks"].shape
            if self._rows and policy.shape != shape:
                raise Error(f"logits must have the shape {shape}, not {policy.shape}")
            if self._rows and value.shape not in ((self._rows,), (self._rows, 1)):
                raise Error(f"values must have the shape ({self._rows},), not {value.shape}")
            arrays = first(policy), policy.size, first(value), value.size
            check(lib.flipko_search_backup(self._handle, *arrays))
            self._rows = 0

    def found(self) -> Found:
        """What the search has found. It may be asked early, once leaves below the roots are out."""
        row = self._forms["masks"].shape
        whole, real = np.dtype(np.int32), np.dtype(np.float32)
        forms = Form(whole), Form(real, row), Form(real), Form(whole, row)
        arrays = new_arrays(dict(zip(Found.__dataclass_fields__, forms, strict=True)), self._count)
        check(lib.flipko_search_found(self._handle, outputs_to(_abi.found_outputs, arrays)))
        return Found(**arrays)

    def play(self, actions: ArrayLike, *, out: Out | None = None) -> Step:
        """Plays one action in each game, as `Batch.step` does.

        Each tree keeps what it has found below its action: at most as many nodes as the last search
        had simulations, the most visited.
        """
        given = actions_of(actions, self._count)
        step, outputs = new_step(self._forms, self._count, out)
        play_all(lib.flipko_search_play, self._handle, first(given), given.size, outputs)
        return step

    def observe(self, *, out: Out | None = None) -> Step:
        """A row for each game as it stands, under no symmetry: what `Found.policies` belong to."""
        step, outputs = new_step(self._forms, self._count, out)
        check(lib.flipko_search_observe(self._handle, outputs))
        return step

    def __reduce__(self) -> NoReturn:
        raise TypeError("a flipko.Search cannot be copied or pickled: keep its games, list(search)")
