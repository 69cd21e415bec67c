"""Turning real 19x19 games into samples, one way against another."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from python_round import GAMES, Round

# The games are read so many times over, to be several times what the shuffle holds.
COPIES = 5
SHUFFLE = 100_000
FLOATS = (GAMES, 17, 19, 19)


def sampling(path: Path, finish: Callable[[Any], object] = id, **options: Any) -> Round:
    import flipko

    def run() -> tuple[int, int]:
        checksum = count = 0
        for batch in flipko.training_batches([path] * COPIES, GAMES, progress=False, **options):
            finish(batch.planes)
            checksum += int(batch.actions.sum())
            count += len(batch)
        return checksum, count

    return run


def flipko_ordered(path: Path) -> Round:
    return sampling(path)


def flipko_shuffled(path: Path) -> Round:
    return sampling(path, shuffle=SHUFFLE)


def flipko_floats(path: Path, out: Any = None) -> Round:
    import flipko

    return sampling(path, features=flipko.Features(channels_first=True, dtype="float32"), out=out)


def numpy_floats(path: Path) -> Round:
    return sampling(path, lambda planes: planes.transpose(0, 3, 1, 2).astype(np.float32, order="C"))


def flipko_floats_out(path: Path) -> Round:
    return flipko_floats(path, np.empty(FLOATS, np.float32))


def numpy_floats_out(path: Path) -> Round:
    out = np.empty(FLOATS, np.float32)
    return sampling(
        path, lambda planes: np.copyto(out[: len(planes)], planes.transpose(0, 3, 1, 2))
    )
