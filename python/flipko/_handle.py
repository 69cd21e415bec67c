"""The library's handles, which one thread uses at a time."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from ctypes import POINTER
from typing import Any, NoReturn

from . import _abi
from ._errors import Error
from ._library import check, with_gil

_KINDS: dict[str, tuple[Any, Any]] = {
    kind.__name__: (POINTER(kind), getattr(with_gil, f"flipko_{kind.__name__}_free"))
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


class Handle:
    """Owns one handle. It cannot be copied, so the handle is freed exactly once.

    Every call holds its lock. Nothing here relies on the GIL.
    """

    __slots__ = ("_free", "is_busy", "lock", "pointer", "process")

    def __init__(self, kind: str, create: Callable[..., int], *arguments: Any) -> None:
        pointer_type, self._free = _KINDS[kind]
        self.pointer = pointer_type()
        self.lock = threading.RLock()
        self.process = Process.current
        # True during a long call, in which a signal's handler can run on the lock's own thread.
        self.is_busy = False
        if status := create(*arguments, self.pointer):
            check(status)

    def held(self) -> AbstractContextManager[Any]:
        """The lock, for several calls that belong together. It is entered by `with` itself, since
        Ctrl-C can fall between two lines of an `__enter__` written in Python."""
        self.claim()
        return self.lock

    def refuse_if_busy(self) -> None:
        if self.is_busy:
            raise Error("this object is in use by the call that a signal has interrupted", "busy")

    def claim(self) -> None:
        """Makes the handle this process's, unless a thread of the parent was using it."""
        if self.process is Process.current:
            return
        with Process.current.lock:
            if self.process is not Process.current:
                if not self.lock.acquire(blocking=False):
                    raise Error("another thread was using this object when the process forked", "busy")
                self.lock.release()
                self.process = Process.current

    def close(self) -> None:
        """Frees the handle now. The library refuses any later call."""
        with self.held():
            pointer, self.pointer = self.pointer, None
            self._free(pointer)

    def __del__(self) -> None:
        # Only after a fork can the lock be held. The handle may then be half changed, so it stays.
        if self.lock.acquire(False):
            pointer, self.pointer = self.pointer, None
            self._free(pointer)
            self.lock.release()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a handle of flipko cannot be copied or pickled")
