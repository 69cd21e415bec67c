"""The time and the memory of `flipko match`, with engines that answer at once. It needs Linux.

Run it as `python benches/matches.py target/release`.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Tromp-Taylor rules need no estimate, so the count costs next to nothing.
WORKS = [("reversi", [], 10_000), ("go", ["--size", "9", "--rules", "tromp-taylor"], 2_000)]


def peak_kilobytes(pid: int) -> str:
    return Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]


def run(built: Path, engine: Path, kind: str, flags: list[str], games: int) -> None:
    folder = engine.with_name(kind)
    engines = [f"--engine={seed}={engine} {kind} {seed}" for seed in (1, 2)]
    # It is stopped after `games`, so that it is still there to be measured.
    command = [str(built / "flipko"), "match", kind, *engines, *flags, "--games", str(2 * games)]
    started = time.perf_counter()
    with subprocess.Popen([*command, "-o", str(folder)], stdout=subprocess.PIPE) as referee:
        assert referee.stdout
        peaks = {
            count: peak_kilobytes(referee.pid)
            for count, _ in zip(range(1, games + 1), referee.stdout, strict=False)
            if count in (games // 10, games)
        }
        seconds = time.perf_counter() - started
    records = sorted(folder.glob("*.sgf"))[:games]
    moves = sum(len(re.findall(r";[BW]\[", record.read_text())) for record in records)
    memory = ", ".join(f"{peak} kB after {count} games" for count, peak in peaks.items())
    print(f"{kind}: {1e6 * seconds / moves:.0f} µs a move, engines and files included; {memory}")


def main(built: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        engine = Path(scratch) / "engine"
        source = [f"-I{ROOT}/include", f"{ROOT}/examples/engine.c"]
        library = [f"-L{built}", f"-Wl,-rpath,{built}", "-lflipko"]
        subprocess.run(["cc", "-O2", *source, *library, "-o", engine], check=True)
        for work in WORKS:
            run(built, engine, *work)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
