"""Both exercises through bare ctypes, with no package installed.

cargo build --release && python3 examples/exercises_ctypes.py target/release/libflipko.so
"""

import ctypes
import sys
from pathlib import Path

OK, BUFFER_TOO_SMALL = 0, 3


class GoOptions(ctypes.Structure):
    _fields_ = [("struct_size", ctypes.c_uint32)] + [
        (name, ctypes.c_int32) for name in ("width", "height", "ko", "layout", "explain")
    ]


def replay(library: ctypes.CDLL, game: str, text: str, **options: int) -> str:
    """Runs the exercise of `game`, "reversi" or "go", on `text`."""
    function, data = getattr(library, f"flipko_{game}_replay"), text.encode()
    arguments: list[object] = [data, ctypes.c_size_t(len(data))]
    if game == "go":
        arguments.append(ctypes.byref(GoOptions(ctypes.sizeof(GoOptions), **options)))
    needed, status = ctypes.c_size_t(256), BUFFER_TOO_SMALL
    while status == BUFFER_TOO_SMALL:
        out = ctypes.create_string_buffer(needed.value)
        status = function(*arguments, out, ctypes.c_size_t(len(out)), ctypes.byref(needed))
    if status != OK:
        library.flipko_last_error.restype = ctypes.c_char_p
        raise ValueError(library.flipko_last_error().decode())
    return out.value.decode()


if __name__ == "__main__":
    flipko = ctypes.CDLL(str(Path(sys.argv[1]).resolve()))
    for name in ("reversi", "go"):
        print(replay(flipko, name, Path(__file__).with_name(f"{name}.txt").read_text()), end="")
