"""The library's handles, which one thread uses at a time."""

from __future__ import annotations

import ctypes
import os
import sysconfig
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, NoReturn

from . import _abi
from ._errors import Error
from ._library import check, declared

HAS_GIL = not sysconfig.get_config_var("Py_GIL_DISABLED")

_KINDS: dict[str, tuple[Any, Any]] = {
    kind.__name__: (ctypes.POINTER(kind), declared(f"flipko_{kind.__name__}_free"))
    for kind in _abi.Opaque.__subclasses__()
}


class Process:
    """Stands for this process. A fork makes the child's a new one."""

    current: Process

    def __init__(self) -> None:
        self.lock = threading.RLock()

    @staticmethod
    def begin() -> None:
        Process.current = Process()


Process.begin()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=Process.begin)


class Lockable:
    """What a call locks."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.process = Process.current
        # True during a long call, in which a signal's handler can run on the lock's own thread.
        self.is_busy = False

    def held(self) -> AbstractContextManager[Any]:
        """The lock, for several calls that belong together. It is entered by `with` itself, since
        Ctrl-C can fall between two lines of an `__enter__` written in Python."""
        if self.process is not Process.current:
            self._claim()
        return self.lock

    def _claim(self) -> None:
        """Makes the handle this process's, unless a thread of the parent was using it."""
        with Process.current.lock:
            if self.process is not Process.current:
                if not self.lock.acquire(blocking=False):
                    raise Error(
                        "another thread was using this object when the process forked", "busy"
                    )
                self.lock.release()
                self.process = Process.current


class Handle(Lockable):
    """Owns one handle that is not a game's. It cannot be copied, so the handle is freed once."""

    # For `__del__`, if Ctrl-C cuts `__init__` short.
    pointer: Any = None

    def __init__(self, kind: str, create: Callable[..., int], *arguments: Any) -> None:
        super().__init__()
        pointer_type, self._free = _KINDS[kind]
        self.pointer = pointer_type()
        check(create(*arguments, self.pointer))

    def close(self) -> None:
        """Frees the handle now. The library refuses any later call."""
        with self.held():
            pointer, self.pointer = self.pointer, None
            self._free(pointer)

    def __del__(self) -> None:
        # Only after a fork can the lock be held. The handle may then be half changed, so it stays.
        if self.pointer and (self.process is Process.current or self.lock.acquire(blocking=False)):
            pointer, self.pointer = self.pointer, None
            self._free(pointer)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a handle of flipko cannot be copied or pickled")


class GameHandle(ctypes._Pointer, Lockable):  # type: ignore[type-arg]
    """Owns a game's handle, and is the pointer itself: `handle[_abi.WORD_TURN]` reads the turn.

    A lock would cost as much as a move, so the GIL serves as one: a short call keeps it, and a long
    call gets a copy of the game. `_native` gives the class its finalizer.
    """

    _type_ = ctypes.c_int64
    # A pointer has no end.
    __iter__ = None

    if not HAS_GIL:
        __init__ = Lockable.__init__

    if TYPE_CHECKING:

        def __getitem__(self, word: int) -> int: ...  # type: ignore[override]

    @property
    def pointer(self) -> GameHandle:
        return self
