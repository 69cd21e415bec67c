"""What every kind of work in Python shares."""

from collections.abc import Callable
from pathlib import Path

GAMES = 1024

# Each kind of work prepares, and gives a round to be timed, which gives a checksum and a count.
Round = Callable[[], tuple[int, int]]


def side_of(path: Path) -> int:
    return int(path.read_text().split()[0])


def actions_of(path: Path) -> list[list[int]]:
    """The actions of each game of a workload."""
    return [list(map(int, line.split()))[1:] for line in path.read_text().splitlines()[1:]]
