"""Letting Ctrl-C and other signals stop a long call.

Python runs a signal's handler only between two steps of Python code, in the main thread. So a long
call there calls back now and then, and what a handler raises is kept until the call has returned.
"""

import ctypes
import os
import threading
from collections.abc import Generator

from . import _abi
from ._library import declared


class _Thread(threading.local):
    is_prepared = False
    raised: BaseException | None = None


_thread = _Thread()


def _answers() -> Generator[int, object, None]:
    """Tells the library whether to stop. ctypes would swallow an exception from a callback, and a
    function could meet one before its `try`; a generator resumes inside it."""
    answer = 0
    while True:
        try:
            while True:
                yield answer
                answer = 0
                ctypes.pythonapi.PyErr_CheckSignals()
        except GeneratorExit:
            return
        except BaseException as raised:  # noqa: BLE001
            _thread.raised = raised
            answer = 1


_generator = _answers()
next(_generator)
_callback = _abi.interrupt_check(_generator.send)


def prepare() -> None:
    """Gets ready for a long call on this thread."""
    if not _thread.is_prepared:
        if threading.current_thread() is threading.main_thread():
            declared("flipko_set_interrupt")(_callback, None)
        _thread.is_prepared = True


def reraise() -> None:
    """Raises what a handler raised during the call that has just returned."""
    raised = _thread.raised
    if raised is not None:
        _thread.raised = None
        raise raised


def _forget() -> None:
    # The thread that forked is the child's main thread.
    _thread.is_prepared = False


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget)
