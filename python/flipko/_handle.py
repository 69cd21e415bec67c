"""The library's handles, which one thread uses at a time."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from ctypes import POINTER, byref
from typing import Any, NoReturn

from . import _abi, _quick
from ._errors import Error
from ._library import check, untyped

_KINDS: dict[str, tuple[Any, Any]] = {
    kind.__name__: (POINTER(kind), untyped(f"flipko_{kind.__name__}_free"))
    for kind in _abi.Opaque.__subclasses__()
}


# What `threading.RLock` makes, without the call that chooses it.
_new_lock: Any = type(threading.RLock())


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


class Handle:
    """Owns one handle. It cannot be copied, so the handle is freed exactly once.

    Every call holds its lock. Nothing here relies on the GIL.
    """

    __slots__ = ("_free", "game", "is_busy", "lock", "pointer", "process")

    def __init__(self, kind: str, create: Callable[..., int], *arguments: Any) -> None:
        pointer_type, self._free = _KINDS[kind]
        self.pointer = pointer_type()
        # For the untyped functions: the pointer if this is a game's, and otherwise null.
        self.game = self.pointer if kind == "game" else None
        self.lock: threading.RLock = _new_lock()
        self.process = Process.current
        # True during a long call, in which a signal's handler can run on the lock's own thread.
        self.is_busy = False
        if status := create(*arguments, self.pointer):
            check(status)

    def clone_game(self) -> Handle:
        """`Handle("game", lib.flipko_game_clone, self)`, for less work."""
        twin = object.__new__(Handle)
        pointer_type, twin._free = _KINDS["game"]
        twin.game = twin.pointer = pointer = pointer_type()
        twin.lock = _new_lock()
        twin.process = Process.current
        twin.is_busy = False
        with self.held():
            status = _quick.clone(self.game, byref(pointer))
        if status:
            check(status)
        return twin

    def held(self) -> AbstractContextManager[Any]:
        """The lock, for several calls that belong together. It is entered by `with` itself, since
        Ctrl-C can fall between two lines of an `__enter__` written in Python."""
        if self.process is not Process.current:
            self._claim()
        return self.lock

    def refuse_if_busy(self) -> None:
        if self.is_busy:
            raise Error("this object is in use by the call that a signal has interrupted", "busy")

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

    def close(self) -> None:
        """Frees the handle now. The library refuses any later call."""
        with self.held():
            pointer, self.pointer = self.pointer, None
            self.game = None
            self._free(pointer)

    def __del__(self) -> None:
        # Only after a fork can the lock be held. The handle may then be half changed, so it stays.
        if self.process is Process.current or self.lock.acquire(blocking=False):
            pointer, self.pointer = self.pointer, None
            self.game = None
            self._free(pointer)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a handle of flipko cannot be copied or pickled")
