"""Calling the library by its conventions, with the lock of every handle held."""

import ctypes
import functools
import struct
from collections.abc import Callable, Sequence
from ctypes import POINTER, ArgumentError, c_size_t
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _abi, _quick, _signals
from ._handle import Handle
from ._library import check, with_gil, without_gil

Function = Callable[..., Any]

_HANDLE_TYPES = {POINTER(kind) for kind in _abi.Opaque.__subclasses__()}


def _has_one_handle_first(function: Any) -> bool:
    return [place for place, kind in enumerate(function.argtypes) if kind in _HANDLE_TYPES] == [0]


def _wrong_type(function: Any, error: ArgumentError) -> TypeError:
    return TypeError(f"{function.__name__}: {error}")


def _call(function: Any, arguments: Sequence[Any], is_long: bool) -> Any:
    """Calls `function` with the pointers of the handles among `arguments`."""
    handles = [argument for argument in arguments if type(argument) is Handle]
    if len(handles) > 1:
        # One order for all, so that two threads never wait for each other.
        handles = sorted(set(handles), key=id)
    return _call_holding(handles, function, arguments, is_long)


def _call_holding(
    handles: list[Handle], function: Any, arguments: Sequence[Any], is_long: bool
) -> Any:
    if not handles:
        try:
            return function(*[a.pointer if type(a) is Handle else a for a in arguments])
        except ArgumentError as error:
            raise _wrong_type(function, error) from None
    handle = handles[0]
    with handle.held():
        handle.refuse_if_busy()
        try:
            handle.is_busy = is_long
            return _call_holding(handles[1:], function, arguments, is_long)
        finally:
            handle.is_busy = False


def _short(function: Any) -> Function:
    def call(*arguments: Any) -> Any:
        return _call(function, arguments, False)

    def call_on_first(handle: Handle, *arguments: Any) -> Any:
        """The usual case, for less work."""
        with handle.held():
            if handle.is_busy:
                handle.refuse_if_busy()
            try:
                return function(handle.pointer, *arguments)
            except ArgumentError as error:
                raise _wrong_type(function, error) from None

    return call_on_first if _has_one_handle_first(function) else call


def _long(function: Any) -> Function:
    def call(*arguments: Any) -> Any:
        _signals.prepare()
        status = _call(function, arguments, True)
        _signals.reraise()
        return status

    def call_on_first(handle: Handle, *arguments: Any) -> Any:
        """The usual case, for less work."""
        _signals.prepare()
        with handle.held():
            handle.refuse_if_busy()
            try:
                handle.is_busy = True
                status = function(handle.pointer, *arguments)
            except ArgumentError as error:
                raise _wrong_type(function, error) from None
            finally:
                handle.is_busy = False
        _signals.reraise()
        return status

    return call_on_first if _has_one_handle_first(function) else call


# The library's functions, taking a `Handle` for each handle. Those of `released` are for calls
# that can take long: other threads run meanwhile, and Ctrl-C is obeyed.
lib: Any = SimpleNamespace(**{name: _short(getattr(with_gil, name)) for name in _abi.SIGNATURES})
released: Any = SimpleNamespace(
    **{name: _long(getattr(without_gil, name)) for name in _abi.SIGNATURES}
)

_ELEMENTS: dict[Any, Any] = {
    np.dtype(dtype): element
    for dtype, element in [
        (np.bool_, ctypes.c_uint8),
        (np.uint8, ctypes.c_uint8),
        (np.int8, ctypes.c_int8),
        (np.uint16, ctypes.c_uint16),
        (np.int32, ctypes.c_int32),
        (np.uint32, ctypes.c_uint32),
        (np.int64, ctypes.c_int64),
        (np.uint64, ctypes.c_uint64),
        (np.float32, ctypes.c_float),
    ]
}


def first(values: NDArray[Any]) -> Any:
    """What passes as a pointer to the elements of an array of ours. It keeps the array alive."""
    return _ELEMENTS[values.dtype].from_buffer(values) if values.size else None


def bytes_at(data: bytes) -> Any:
    """A pointer to `data`, which the caller keeps alive."""
    return ctypes.cast(ctypes.c_char_p(data), POINTER(ctypes.c_uint8))


def result(kind: type[Any], function: Function, *arguments: Any) -> Any:
    """Calls a function that gives one number or struct."""
    out = kind()
    if status := function(*arguments, out):
        check(status)
    return out if isinstance(out, _abi.Sized) else out.value


def array(dtype: DTypeLike, guess: int, function: Function, *arguments: Any) -> NDArray[Any]:
    """Calls a function that fills a buffer, of about `guess` elements."""
    needed = c_size_t(guess)
    while True:
        out = np.empty(needed.value, dtype)
        status = function(*arguments, first(out), out.size, needed)
        if status != _abi.BUFFER_TOO_SMALL:
            check(status)
            return out[: needed.value]


def text(function: Function, *arguments: Any) -> str:
    """Calls a function that gives text."""
    return raw_text(function, *arguments).decode(errors="replace")


def raw_text(function: Function, *arguments: Any) -> bytes:
    needed = c_size_t(4096)
    while True:
        out = ctypes.create_string_buffer(needed.value)
        status = function(*arguments, out, len(out), needed)
        if status != _abi.BUFFER_TOO_SMALL:
            check(status)
            return ctypes.string_at(out, needed.value - 1)


@functools.cache
def _layout(kind: Any) -> tuple[list[str], struct.Struct]:
    """The arrays of a struct of outputs, and the form of its fields: two numbers, and then a pointer
    and a length for each array."""
    names = [name for name, _ in kind._fields_[2::2]]
    return names, struct.Struct("II" + "PN" * len(names))


def outputs_to(kind: Any, arrays: dict[str, NDArray[Any]]) -> Any:
    """A struct of outputs that points to `arrays`, and keeps them alive."""
    names, fields = _layout(kind)
    numbers = [fields.size, 0]
    for name in names:
        values = arrays.get(name)
        if values is not None and (size := values.size):
            numbers += (
                ctypes.addressof(_quick.bytes_of(values)),
                values.nbytes if name == "planes" else size,
            )
        else:
            numbers += 0, 0
    # Setting the fields one by one would take longer than a forest does to grow a hundred nodes.
    outputs = kind.from_buffer_copy(fields.pack(*numbers))
    outputs.arrays = arrays
    return outputs
