"""Seeded random numbers."""

import secrets
from ctypes import c_uint64
from typing import Any

from ._handle import Handle
from ._native import lib, result
from ._values import seed_of


class Rng:
    """Seeded random numbers for `Game.random_move`, the same on every machine.

    A copy or a pickle goes on, by itself, where the generator stood.
    """

    def __init__(self, seed: int | None = None, stream: int = 0) -> None:
        seed = secrets.randbits(64) if seed is None else seed_of(seed)
        self._handle = Handle("rng", lib.flipko_rng_new, seed, seed_of(stream))

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        attributes = {key: value for key, value in vars(self).items() if key != "_handle"}
        return int(result(c_uint64, lib.flipko_rng_save, self._handle)), attributes

    def __setstate__(self, state: tuple[int, dict[str, Any]]) -> None:
        saved, attributes = state
        vars(self).update(attributes, _handle=Handle("rng", lib.flipko_rng_load, seed_of(saved)))
