"""Loading the library, and turning its statuses into exceptions."""

import ctypes
import sys
from pathlib import Path
from typing import Any

from . import _abi
from ._errors import Error, IllegalMove, OutOfMemory


def _load(kind: type[ctypes.CDLL]) -> ctypes.CDLL:
    name = {"win32": "flipko.dll", "darwin": "libflipko.dylib"}.get(sys.platform, "libflipko.so")
    path = Path(__file__).with_name(name)
    if not path.exists():
        raise ImportError(f"{path} is missing: install the package with pip, which builds it")
    library = kind(str(path))
    for name, (result, *parameters) in _abi.SIGNATURES.items():
        function = getattr(library, name)
        function.restype = result
        function.argtypes = parameters
    return library


# Keeping the GIL makes a short call quicker. Releasing it lets other threads run in a long one.
with_gil = _load(ctypes.PyDLL)
without_gil = _load(ctypes.CDLL)


def untyped(name: str) -> Any:
    """A function that keeps the GIL and checks no argument. Its result is a status."""
    return with_gil[name]


def failure(status: int, prefix: str = "") -> Error:
    """The exception for the call that has just returned `status`."""
    message = (with_gil.flipko_last_error() or b"").decode()
    reason = with_gil.flipko_status_name(status).decode()
    if status >= _abi.ILLEGAL:
        return IllegalMove(prefix + message, reason)
    if status == _abi.OUT_OF_MEMORY:
        return OutOfMemory(prefix + message, reason)
    return Error(prefix + message, reason)


def check(status: int) -> None:
    if status == _abi.SYSTEM:
        raise OSError(with_gil.flipko_last_errno(), str(failure(status)))
    if status:
        raise failure(status)
