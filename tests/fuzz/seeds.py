"""Writes a first corpus for each fuzz target, from the project's own files: `seeds.py FOLDER`.

Most targets put a fixed opening before their input, so their seeds lack it.
"""

import gzip
import io
import sys
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
GAMES = (ROOT / "examples/games.sgf").read_bytes()
SMALL_GAME = b"(;CA[UTF-8]SZ[5]KM[0.5]RU[Japanese]AB[aa:ab];W[cc]C[a \\] b](;B[dc];W[])(;B[tt]))"


def tar_of(content):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w") as archive:
        member = tarfile.TarInfo("a.sgf")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return file.getvalue()


def zip_of(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo("a.sgf"), content, zipfile.ZIP_STORED)
        archive.writestr(zipfile.ZipInfo("b.sgf"), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def wthor_game():
    """The rest of a header that announces one game of 2015, and that game: f5 d6 c3."""
    header = bytes([1, 0, 0, 0, 0, 0]) + (2015).to_bytes(2, "little") + bytes([8, 0, 22, 0])
    return header + bytes(8) + bytes([56, 64, 33]).ljust(60, b"\0")


def saved_games():
    """Without the five bytes that open each, and the four of its checksum."""
    return [path.read_bytes()[5:-4] for path in sorted(ROOT.glob("tests/released/*/*.bin"))]


SEEDS = {
    "archives": [
        SMALL_GAME,
        gzip.compress(SMALL_GAME, mtime=0),
        tar_of(SMALL_GAME)[:2048],
        zip_of(SMALL_GAME),
    ],
    # A width, a height (0 for Reversi) and rules, then calls of two bytes each.
    "c_api": [bytes([3, 3, 1, *range(64)]), bytes([4, 0, 0, *range(64)])],
    "exercises": [path.read_bytes() for path in sorted(ROOT.glob("examples/*.txt"))],
    "load": saved_games(),
    "reversi_text": [b"\0B[b1]W[a1];)", b"\1\n1. f5 d6 2. c3 *\n", b"\2; f5:+0;\n", b"\3f6f3\n"],
    "sgf": [games.removeprefix(b"(;") for games in (SMALL_GAME, GAMES)],
    "wthor": [wthor_game()],
}

if __name__ == "__main__":
    for target, seeds in SEEDS.items():
        folder = Path(sys.argv[1], target)
        folder.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(seeds):
            (folder / str(number)).write_bytes(seed)
