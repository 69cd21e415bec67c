"""Small values on their way to C. ctypes silently wraps a number that is too large."""

import enum
import functools
import operator
from typing import Final, SupportsIndex, TypeVar

from . import _abi
from ._errors import Error

BLACK: Final = _abi.BLACK
WHITE: Final = _abi.WHITE

Move = str | tuple[int, int] | SupportsIndex
"""Text such as "D4", "f5" or "pass"; (row, col) from 0 at the top left; or an action."""

T = TypeVar("T")

Size = int | tuple[int, int]


class Symmetry(enum.IntEnum):
    """The eight ways to turn or mirror a board. Turns are clockwise."""

    IDENTITY = _abi.IDENTITY
    ROTATE_90 = _abi.ROTATE_90
    ROTATE_180 = _abi.ROTATE_180
    ROTATE_270 = _abi.ROTATE_270
    FLIP_LEFT_RIGHT = _abi.FLIP_LEFT_RIGHT
    FLIP_TOP_BOTTOM = _abi.FLIP_TOP_BOTTOM
    TRANSPOSE = _abi.TRANSPOSE
    ANTI_TRANSPOSE = _abi.ANTI_TRANSPOSE


def bounded(value: SupportsIndex, name: str, low: int = -(2**31), high: int = 2**31 - 1) -> int:
    number = operator.index(value)
    if not low <= number <= high:
        raise Error(f"{name} is {number}, which is not from {low} to {high}")
    return number


def count_or_zero(value: SupportsIndex | None, name: str) -> int:
    """A count from 1, or for None the 0 that leaves it to the library."""
    return 0 if value is None else bounded(value, name, 1)


def place_of(index: SupportsIndex, count: int, owner: str) -> int:
    """The place of one of `count` games. A negative `index` counts from the end."""
    place = operator.index(index)
    if not -count <= place < count:
        raise IndexError(f"there is no game {place}: {owner} has {count}")
    return place % count


def expect(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")
    return value


def seed_of(value: SupportsIndex) -> int:
    return bounded(value, "the seed", 0, 2**64 - 1)


def threads_of(threads: int | None) -> int:
    return _abi.ALL_CORES if threads is None else bounded(threads, "threads", 1)


def sides(size: Size) -> tuple[int, int]:
    """The width and the height."""
    width, height = size if isinstance(size, (tuple, list)) else (size, size)
    return bounded(width, "the width", 1), bounded(height, "the height", 1)


@functools.cache
def choices(prefix: str) -> list[str]:
    """What follows `prefix` in the header's constants, in the order of their values from 0."""
    constants = [name for name in vars(_abi) if name.startswith(f"{prefix}_")]
    constants.sort(key=vars(_abi).__getitem__)
    return [name.removeprefix(f"{prefix}_").lower() for name in constants]


def choice(prefix: str, name: str) -> int:
    names = choices(prefix)
    if name not in names:
        raise Error(f"{prefix.lower()} is {name!r}: choose from {', '.join(names)}")
    return names.index(name)


def encode(text: str) -> bytes:
    """`text` for C, which would stop reading at a NUL."""
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    return text.replace("\0", "\ufffd").encode(errors="replace")


def encode_whole(text: str) -> bytes:
    """The same for a text that is to be kept, and so must arrive as it is."""
    encoded = encode(text)
    if encoded.decode() != text:
        raise Error(f"{text[:40]!r} has a NUL or half of a character, which a record cannot keep")
    return encoded


def encode_optional(text: str | None) -> bytes | None:
    return None if text is None else encode(text)
