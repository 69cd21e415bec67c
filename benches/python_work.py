"""The benchmark's work in Python: python_work.py WORK FILE. See benches/README.md."""

import os
import sys
import time
from pathlib import Path

import python_games
import python_records
import python_search
import python_steps
import python_training
import python_tree_search
from python_round import Round

SECONDS = 0.5
MODULES = (
    python_games,
    python_records,
    python_search,
    python_steps,
    python_training,
    python_tree_search,
)
WORKS = {name: work for module in MODULES for name, work in vars(module).items()}


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    try:
        run: Round = WORKS[sys.argv[1].replace("-", "_")](Path(sys.argv[2]))
    except ImportError:
        sys.exit(2)
    start, total = time.perf_counter(), 0
    while (seconds := time.perf_counter() - start) < SECONDS:
        checksum, count = run()
        total += count
    print(checksum, total, seconds)


if __name__ == "__main__":
    main()
