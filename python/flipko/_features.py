"""Choosing the planes that a network sees."""

from __future__ import annotations

import functools
from ctypes import c_size_t
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from . import _abi
from ._arrays import Form
from ._errors import Error
from ._layout import Layout
from ._native import array, lib, result, text
from ._values import bounded, expect

_ELEMENTS = {"bool": _abi.ELEMENT_BYTE, "float32": _abi.ELEMENT_FLOAT, "packed": _abi.ELEMENT_BIT}
_DTYPES = {"bool": np.bool_, "float32": np.float32, "packed": np.uint8}
_NETWORKS = {"katago": _abi.NETWORK_KATAGO, "leela_zero": _abi.NETWORK_LEELA_ZERO}
_SWITCHES = ("ko", "legal", "ladders", "pass_alive", "stable", "channels_first")


class Board(Protocol):
    """What matters here of a game."""

    _layout: Layout


@dataclass(frozen=True, kw_only=True)
class Features:
    """Which planes are written, in the order of these fields, and how.

    It means the same for `Game.planes`, `Batch`, `Forest` and `training_batches`. A feature that
    the game lacks raises `Error` there.
    """

    history: int | None = None
    """The boards shown, newest first, each as the observer's stones and the opponent's. Go has 1 to
    8, by default 8, and after them a plane that is true if the observer is White. Reversi has 1."""
    liberties: int = 0
    """Go: up to 8 planes, for the stones whose chain has 1 liberty, 2, and so on. The last also has
    those with more."""
    ko: bool = False
    """Go: the point that simple ko bars to the player to move, and those that only superko bars."""
    legal: bool = False
    """In Go, the legal points of the player to move. In Reversi, the observer's and the opponent's."""
    ladders: bool = False
    """Go: the stones of `Go.ladders`."""
    pass_alive: bool = False
    """Go: the observer's pass-alive stones and territory, and the opponent's."""
    last_moves: int = 0
    """Go: up to 8 planes, for the point of the last move, of the one before, and so on."""
    stable: bool = False
    """Reversi: the observer's stable discs, and the opponent's."""
    channels_first: bool = False
    """Whether the shape is (depth, height, width) rather than (height, width, depth)."""
    dtype: Any = "bool"
    """One of "bool", "float32" and "packed". The last is `np.packbits` along the last axis; with
    channels first the board is flattened before."""
    network: str | None = None
    """Go: "katago" or "leela_zero", for the inputs of that network in place of all the planes above."""

    @classmethod
    def katago(cls) -> Features:
        """The 22 planes and 19 global inputs of KataGo's networks: float32, with channels first."""
        return cls(network="katago", channels_first=True, dtype="float32")

    @classmethod
    def leela_zero(cls) -> Features:
        """The 18 planes of Leela Zero's networks: float32, with channels first."""
        return cls(network="leela_zero", channels_first=True, dtype="float32")

    def __post_init__(self) -> None:
        name = self.dtype if isinstance(self.dtype, str) else np.dtype(self.dtype).name
        if name not in _ELEMENTS:
            raise Error(f"dtype is {name!r}: choose from {', '.join(_ELEMENTS)}")
        if self.network not in (None, *_NETWORKS):
            raise Error(f"network is {self.network!r}: choose from {', '.join(_NETWORKS)}")
        # The class is frozen.
        fields = vars(self)
        fields["dtype"] = name
        for switch in _SWITCHES:
            fields[switch] = bool(fields[switch])
        if self.history is not None:
            fields["history"] = _planes(self.history, "history", 1)
        fields["liberties"] = _planes(self.liberties, "liberties", 0)
        fields["last_moves"] = _planes(self.last_moves, "last_moves", 0)

    def names(self, game: Board) -> list[str]:
        """A name for each plane of games like `game`, such as "own_0" or "ladders"."""
        return text(lib.flipko_features_names, to_c(self), game._layout.kind).splitlines()

    def shape(self, game: Board) -> tuple[int, ...]:
        """The shape of the planes of one position of games like `game`."""
        return planes_form(self, game._layout.kind, game._layout.width, game._layout.height).shape


def _planes(count: int, name: str, least: int) -> int:
    if count is True:
        raise TypeError(f"{name} is a number of planes, not True")
    return bounded(count, name, least)


DEFAULT = Features()


def chosen(features: Features | None) -> Features:
    return DEFAULT if features is None else expect(features, Features, "features")


@functools.lru_cache
def to_c(features: Features) -> _abi.features:
    return _abi.features(
        history=features.history or 0,
        liberties=features.liberties,
        last_moves=features.last_moves,
        element=_ELEMENTS[features.dtype],
        network=_NETWORKS[features.network] if features.network else _abi.NETWORK_NONE,
        **{switch: getattr(features, switch) for switch in _SWITCHES},
    )


@functools.lru_cache
def planes_form(features: Features, kind: int, width: int, height: int) -> Form:
    shape = array(np.int32, 3, lib.flipko_features_shape, to_c(features), kind, width, height)
    return Form(np.dtype(_DTYPES[features.dtype]), tuple(shape.tolist()))


@functools.lru_cache
def count_globals(features: Features) -> int:
    return int(result(c_size_t, lib.flipko_features_globals, to_c(features)))


def position_forms(features: Features, game: Board) -> dict[str, Form]:
    """The planes, the mask and any global inputs of a position of games like `game`."""
    forms = {
        "planes": planes_form(features, game._layout.kind, game._layout.width, game._layout.height),
        "masks": Form(np.dtype(np.bool_), (game._layout.width * game._layout.height + 1,)),
    }
    if count := count_globals(features):
        forms["globals"] = Form(np.dtype(np.float32), (count,))
    return forms
