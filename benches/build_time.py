"""A first release build of this checkout, against that of release 0.1.0, in one run.

Each runs the README's first command with an empty target folder, after its crates are fetched.
Exits with 1 if this checkout takes more than its budget, by the clock or in CPU time.
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RELEASED = "5d9fcd3"
BUDGET = 0.6
FIRST_COMMAND = ["cargo", "run", "--quiet", "--locked", "--release", "--", "go", "examples/go.txt"]


@dataclass
class Cost:
    """In seconds. CPU time is the steadier figure on a busy machine."""

    clock: float
    cpu: float


def now() -> Cost:
    times = os.times()
    return Cost(clock=time.monotonic(), cpu=times.children_user + times.children_system)


def first_build(checkout: Path) -> Cost:
    subprocess.run(["cargo", "fetch", "--quiet", "--locked"], cwd=checkout, check=True)
    with tempfile.TemporaryDirectory() as target:
        # An empty wrapper turns off any compiler cache.
        env = os.environ | {"CARGO_TARGET_DIR": target, "RUSTC_WRAPPER": ""}
        start = now()
        subprocess.run(FIRST_COMMAND, cwd=checkout, env=env, stdout=subprocess.DEVNULL, check=True)
        end = now()
    return Cost(clock=end.clock - start.clock, cpu=end.cpu - start.cpu)


def released_build() -> Cost:
    files = subprocess.check_output(["git", "archive", RELEASED], cwd=ROOT)
    with tempfile.TemporaryDirectory() as checkout:
        subprocess.run(["tar", "-x"], cwd=checkout, input=files, check=True)
        return first_build(Path(checkout))


def main() -> int:
    print("| First build | Clock | CPU |\n|---|---|---|")
    old = released_build()
    print(f"| 0.1.0 | {old.clock:.0f} s | {old.cpu:.0f} s |", flush=True)
    new = first_build(ROOT)
    print(f"| This checkout | {new.clock:.0f} s | {new.cpu:.0f} s |")
    by_clock = new.clock / old.clock
    by_cpu = new.cpu / old.cpu
    print(f"| Ratio | {by_clock:.0%} | {by_cpu:.0%} |")
    return 0 if max(by_clock, by_cpu) <= BUDGET else 1


if __name__ == "__main__":
    sys.exit(main())
