"""Arrays for the library to fill: new ones, or the caller's once they are known to fit."""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._errors import Error

T = TypeVar("T")

Arrays = dict[str, NDArray[Any]]

Out = NDArray[Any] | Mapping[str, NDArray[Any]]
"""An array for the planes, or any of the arrays by their names."""


class Form(NamedTuple):
    """The type of an array, and the shape of one row."""

    dtype: np.dtype[Any]
    shape: tuple[int, ...] = ()


def fitting(given: object, name: str, dtype: np.dtype[Any], shape: tuple[int, ...]) -> NDArray[Any]:
    """A view of the caller's array, which unlike that cannot change its shape under us."""
    if not isinstance(given, np.ndarray):
        raise TypeError(f"out: {name} must be a NumPy array, not {type(given).__name__}")
    view = given.view(np.ndarray)
    if view.dtype != dtype or view.shape != shape:
        found = f"{view.dtype} {view.shape}"
        raise Error(f"out: {name} must be {dtype} of the shape {shape}, not {found}")
    if not (view.flags.c_contiguous and view.flags.aligned and view.flags.writeable):
        raise Error(f"out: {name} must be contiguous, aligned and writable")
    return view


def holding(kind: type[T], arrays: Arrays) -> T:
    """A frozen dataclass whose `vars` are just these arrays. Its constructor is slow."""
    holder = object.__new__(kind)
    vars(holder).update(arrays)
    return holder


def new_arrays(forms: Mapping[str, Form], rows: int) -> Arrays:
    return {name: np.empty((rows, *shape), dtype) for name, (dtype, shape) in forms.items()}


def given_arrays(forms: Mapping[str, Form], rows: int, out: Out) -> Arrays:
    """Those of `out`, checked."""
    named = out if isinstance(out, Mapping) else {"planes": out}
    arrays = {}
    for name, given in named.items():
        if name not in forms:
            raise Error(f"out: there is no array {name!r}: choose from {', '.join(forms)}")
        arrays[name] = fitting(given, name, forms[name].dtype, (rows, *forms[name].shape))
    for one, other in itertools.combinations(arrays, 2):
        if np.may_share_memory(arrays[one], arrays[other]):
            raise Error(f"out: {one} and {other} overlap")
    return arrays


def arrays_for(forms: Mapping[str, Form], rows: int, out: Out | None) -> Arrays:
    """Those of `out`, and new ones for the rest."""
    if out is None:
        return new_arrays(forms, rows)
    given = given_arrays(forms, rows, out)
    rest = new_arrays({name: form for name, form in forms.items() if name not in given}, rows)
    return {name: given[name] if name in given else rest[name] for name in forms}
