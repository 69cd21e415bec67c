"""What all games of one kind and size share."""

import ctypes
from typing import Any

from . import _abi

# The library calls these to fill a list, several times sooner than Python or NumPy could.
_LIST_FUNCTIONS = {
    field: ctypes.cast(ctypes.pythonapi[name], ctypes.c_void_p)
    for field, name in [
        ("list", "PyList_New"),
        ("item", "PySequence_GetItem"),
        ("put", "PyList_SetItem"),
        ("refusal", "PyLong_FromSize_t"),
    ]
}


def _list_maker(items: tuple[object, ...]) -> Any:
    """What passes as a pointer to a maker of lists that hold `items[action]` for each action."""
    maker = _abi.list_maker(table=id(items), **_LIST_FUNCTIONS)
    maker.items = items
    return ctypes.byref(maker)


class Layout:
    """The notation of a board, and the shapes of its arrays. `names` has the text of each action."""

    def __init__(self, kind: int, width: int, height: int, names: list[str], depth: int) -> None:
        self.kind = kind
        self.width = width
        self.height = height
        self.names = names
        # The action of each name, and of each action.
        self.actions: dict[Any, int] = {
            key: action for action, name in enumerate(names) for key in (name, action)
        }
        self.name_lists = _list_maker(tuple(names))
        self.action_lists = _list_maker(tuple(range(len(names))))
        # An array over a new buffer of ctypes costs half as much as finding a new array's address.
        self.planes_buffer: Any = ctypes.c_uint8 * (height * width * depth)
        self.mask_buffer: Any = ctypes.c_uint8 * len(names)
        self.planes_shape = height, width, depth
        self.planes_len = ctypes.c_size_t.from_param(height * width * depth)
        self.mask_len = ctypes.c_size_t.from_param(len(names))
