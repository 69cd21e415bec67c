"""Loading the library, and calling it by its conventions."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import byref, c_size_t, c_void_p
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _abi
from ._errors import Error, IllegalMove

Function = Callable[..., int]


def _load(kind: type[ctypes.CDLL]) -> ctypes.CDLL:
    name = {"win32": "flipko.dll", "darwin": "libflipko.dylib"}.get(sys.platform, "libflipko.so")
    path = Path(__file__).with_name(name)
    if not path.exists():
        raise ImportError(f"{path} is missing: install the package with pip, which builds it")
    library = kind(str(path))
    for name, signature in _abi.SIGNATURES.items():
        function = getattr(library, f"flipko_{name}")
        function.restype, *parameters = (_abi.TYPES[c] for c in signature.replace(" ", ""))
        function.argtypes = parameters
    return library


# Calls through `lib` keep the GIL, which is quicker and lets threads share a game. Those through
# `released` let other threads run, so the handle must be private or locked.
lib = _load(ctypes.PyDLL)
released = _load(ctypes.CDLL)


def failure(status: int, prefix: str = "") -> Error:
    """The exception for the call that has just returned `status`."""
    message = (lib.flipko_last_error() or b"").decode()
    kind = IllegalMove if status >= _abi.ILLEGAL else Error
    return kind(prefix + message, lib.flipko_status_name(status).decode())


def check(status: int) -> None:
    if status:
        raise failure(status)


class Handle:
    """Owns one handle. It cannot be copied, so the handle is freed exactly once."""

    __slots__ = ("_as_parameter_", "_free")

    def __init__(self, kind: str, create: Function, *arguments: Any) -> None:
        self._free = getattr(lib, f"flipko_{kind}_free")
        self._as_parameter_ = c_void_p()
        check(create(*arguments, byref(self._as_parameter_)))

    def __del__(self) -> None:
        pointer, self._as_parameter_.value = self._as_parameter_.value, None
        self._free(pointer)

    def __reduce__(self) -> NoReturn:
        raise TypeError("this flipko object cannot be copied or pickled")


def result(kind: type[Any], function: Function, *arguments: Any) -> Any:
    """Calls a function that gives one number or struct."""
    out = kind()
    check(function(*arguments, byref(out)))
    return out if isinstance(out, _abi.Sized) else out.value


def array(dtype: DTypeLike, guess: int, function: Function, *arguments: Any) -> NDArray[Any]:
    """Calls a function that fills a buffer, of about `guess` elements."""
    needed = c_size_t(guess)
    while True:
        out = np.empty(needed.value, dtype)
        status = function(*arguments, out.ctypes.data, out.size, byref(needed))
        if status != _abi.BUFFER_TOO_SMALL:
            check(status)
            return out[: needed.value]


def text(function: Function, *arguments: Any) -> str:
    return array(np.uint8, 4096, function, *arguments)[:-1].tobytes().decode()


def point_at(outputs: _abi.Sized, **arrays: NDArray[Any]) -> Any:
    """A pointer to `outputs`, set to `arrays`. The caller keeps those alive."""
    for name, values in arrays.items():
        setattr(outputs, name, values.ctypes.data)
        setattr(outputs, f"{name}_len", values.size)
    return byref(outputs)
