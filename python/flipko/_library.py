"""Loading the library, and turning its statuses into exceptions."""

import ctypes
import sys
from pathlib import Path
from typing import Any

from . import _abi
from ._errors import Error, IllegalMove, OutOfMemory


def _path() -> str:
    name = {"win32": "flipko.dll", "darwin": "libflipko.dylib"}.get(sys.platform, "libflipko.so")
    path = Path(__file__).with_name(name)
    if not path.exists():
        raise ImportError(f"{path} is missing: install the package with pip, which builds it")
    return str(path)


_with_gil, _without_gil = ctypes.PyDLL(_path()), ctypes.CDLL(_path())


def declared(name: str, *, releases_gil: bool = False) -> Any:
    """The bare function, with the types of the header. The package calls `_native.lib` instead."""
    function = (_without_gil if releases_gil else _with_gil)[name]
    function.restype, *parameters = _abi.SIGNATURES[name]
    function.argtypes = parameters
    return function


_last_error = declared("flipko_last_error")
_last_errno = declared("flipko_last_errno")
_status_name = declared("flipko_status_name")


def failure(status: int, prefix: str = "") -> Error:
    """The exception for the call that has just returned `status`."""
    message = (_last_error() or b"").decode()
    reason = _status_name(status).decode()
    if status >= _abi.ILLEGAL:
        return IllegalMove(prefix + message, reason)
    if status == _abi.OUT_OF_MEMORY:
        return OutOfMemory(prefix + message, reason)
    return Error(prefix + message, reason)


def check(status: int) -> None:
    if status == _abi.SYSTEM:
        raise OSError(_last_errno(), str(failure(status)))
    if status:
        raise failure(status)
