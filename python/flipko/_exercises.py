"""The two exercises, from text to text."""

from . import _abi
from ._native import lib, text
from ._values import Size, choice, encode, sides


def reversi_replay(source: str) -> str:
    """What `flipko reversi` prints for the input `source`."""
    data = encode(source)
    return text(lib.flipko_reversi_replay, data, len(data))


def go_replay(
    source: str,
    *,
    size: Size = 9,
    ko: str = "simple",
    layout: str = "compact",
    explain: bool = False,
) -> str:
    """What `flipko go` prints for the input `source`. `explain` puts a line for each move first."""
    data, (width, height) = encode(source), sides(size)
    options = _abi.go_replay_options(
        width=width,
        height=height,
        ko=choice("KO", ko),
        layout=choice("LAYOUT", layout),
        explain=bool(explain),
    )
    return text(lib.flipko_go_replay, data, len(data), options)
