"""Calling the library by its conventions.

`lib` has each function of the header, and takes a `Handle` or a `GameHandle` for each handle. What
a call needs around it is decided here, once for each function.
"""

import ctypes
import functools
import struct
from collections.abc import Callable
from ctypes import POINTER, ArgumentError, byref, c_size_t
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _abi, _signals
from ._errors import Error, IllegalMove
from ._handle import HAS_GIL, GameHandle, Handle
from ._library import check, declared, failure

Function = Callable[..., Any]
# Where handles stand among the arguments, and the class of each.
_Places = list[tuple[int, Any]]

# Calls that can take long: other threads run meanwhile, and Ctrl-C is obeyed.
_LONG = {
    "flipko_batch_load",
    "flipko_batch_new_from",
    "flipko_batch_observe",
    "flipko_batch_random_actions",
    "flipko_batch_reset",
    "flipko_batch_reset_games",
    "flipko_batch_save",
    "flipko_batch_step",
    "flipko_finder_gather",
    "flipko_finder_next",
    "flipko_forest_add",
    "flipko_forest_expand",
    "flipko_forest_new_with",
    "flipko_forest_observe",
    "flipko_forest_reroot",
    "flipko_game_estimate",
    "flipko_game_owners",
    "flipko_game_perft",
    "flipko_game_settle",
    "flipko_game_verdict",
    "flipko_position_rollouts",
    "flipko_reader_new_path",
    "flipko_reader_new_paths",
    "flipko_reader_next",
    "flipko_reader_next_file",
    "flipko_reader_peek",
    "flipko_record_end_by_count",
    "flipko_sampler_begin",
    "flipko_sampler_fill",
    "flipko_sampler_load",
    "flipko_sampler_load_from",
    "flipko_search_backup",
    "flipko_search_leaves",
    "flipko_search_new",
    "flipko_search_observe",
    "flipko_search_play",
    "flipko_transform",
    "flipko_writer_add",
    "flipko_writer_finish",
    "flipko_writer_new",
}

# Calls that a search makes for every node. ctypes would spend longer on checking their arguments than
# the library does on a move, so each caller passes exactly what C takes. A `Handle` is still refused.
_UNCHECKED = {
    "flipko_game_clone",
    "flipko_game_legal_list",
    "flipko_game_legal_mask",
    "flipko_game_planes",
    "flipko_game_play",
    "flipko_game_play_as",
}

_GAMES = {POINTER(_abi.game): GameHandle, POINTER(POINTER(_abi.game)): POINTER(GameHandle)}
_LOCKED = {POINTER(kind) for kind in _abi.Opaque.__subclasses__()} - set(_GAMES)


def _bind(name: str) -> Function:
    is_long = name in _LONG
    function = declared(name, releases_gil=is_long)
    kinds = [_GAMES.get(kind, kind) for kind in function.argtypes]
    function.argtypes = None if name in _UNCHECKED else kinds
    if function.restype is ctypes.c_void_p:
        # What a `list_maker` has made.
        function.restype = ctypes.py_object
    games = [place for place, kind in enumerate(kinds) if kind is GameHandle]
    locked: _Places = [(place, Handle) for place, kind in enumerate(kinds) if kind in _LOCKED]
    if not HAS_GIL:
        locked += [(place, GameHandle) for place in games]
    if not (is_long or locked):
        return function  # type: ignore[no-any-return]

    has_several = len(locked) > 1

    def call(*given: Any) -> Any:
        arguments = [*given]
        # One order for all, so that two threads never wait for each other.
        places = _by_address(locked, given) if has_several else locked
        try:
            if not is_long:
                return _call_holding(places, function, arguments, False)
            for place in games:
                arguments[place] = clone(given[place])
            _signals.prepare()
            status = _call_holding(places, function, arguments, True)
        except ArgumentError as error:
            raise TypeError(f"{name}: {error}") from None
        _signals.reraise()
        return status

    return call


def _by_address(places: _Places, arguments: tuple[Any, ...]) -> _Places:
    return sorted(places, key=lambda found: id(arguments[found[0]]))


def _call_holding(places: _Places, function: Any, arguments: list[Any], is_long: bool) -> Any:
    """Calls `function` with the lock of each handle at `places` held."""
    if not places:
        return function(*arguments)
    place, expected = places[0]
    handle = arguments[place]
    if type(handle) is not expected:
        # It is None, or else ctypes refuses it.
        return _call_holding(places[1:], function, arguments, is_long)
    with handle.held():
        if handle.is_busy:
            raise Error("this object is in use by the call that a signal has interrupted", "busy")
        try:
            handle.is_busy = is_long
            arguments[place] = handle.pointer
            if len(places) == 1:
                return function(*arguments)
            return _call_holding(places[1:], function, arguments, is_long)
        finally:
            handle.is_busy = False


# Python finds a name sooner in a module than in any other object.
lib: Any = ModuleType("lib")
vars(lib).update({name: _bind(name) for name in _abi.SIGNATURES})

# A finalizer written in Python would be slower, and would swallow a Ctrl-C that fell inside it.
_as_method = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.py_object)(
    ("PyInstanceMethod_New", ctypes.pythonapi)
)
GameHandle.__del__ = _as_method(lib.flipko_game_release)


def new_game(create: Function, *arguments: Any) -> GameHandle:
    """Calls a function that gives a game."""
    handle: GameHandle = GameHandle()
    if status := create(*arguments, byref(handle)):
        check(status)
    return handle


def clone(game: GameHandle) -> GameHandle:
    return new_game(lib.flipko_game_clone, game)


# What passes as a pointer to the bytes of an array that is not empty.
_bytes_of: Any = (ctypes.c_uint8 * 1).from_buffer

_ELEMENTS: dict[Any, Any] = {
    np.dtype(dtype): element
    for dtype, element in [
        (np.bool_, ctypes.c_uint8),
        (np.uint8, ctypes.c_uint8),
        (np.int8, ctypes.c_int8),
        (np.int32, ctypes.c_int32),
        (np.uint32, ctypes.c_uint32),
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


def play_all(function: Function, *arguments: Any) -> None:
    """Calls a function that plays several moves, and tells which one it refused."""
    refused = c_size_t()
    if status := function(*arguments, refused):
        error = failure(status)
        if isinstance(error, IllegalMove):
            error.index = refused.value
        raise error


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
    return chars(function, *arguments)[:-1].decode(errors="replace")


def chars(function: Function, *arguments: Any) -> bytes:
    """Calls a function that gives any number of texts, each closed by a NUL."""
    needed = c_size_t(4096)
    while True:
        out = ctypes.create_string_buffer(needed.value)
        status = function(*arguments, out, len(out), needed)
        if status != _abi.BUFFER_TOO_SMALL:
            check(status)
            return ctypes.string_at(out, needed.value)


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
                ctypes.addressof(_bytes_of(values)),
                values.nbytes if name == "planes" else size,
            )
        else:
            numbers += 0, 0
    # Setting the fields one by one would take longer than a forest does to grow a hundred nodes.
    outputs = kind.from_buffer_copy(fields.pack(*numbers))
    outputs.arrays = arrays
    return outputs
