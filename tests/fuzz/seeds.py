"""Writes a first corpus for each fuzz target, from the project's own files: `seeds.py FOLDER`.

Most targets put a fixed opening before their input, so their seeds lack it.
"""

import bz2
import gzip
import io
import lzma
import sys
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
GAMES = (ROOT / "examples/games.sgf").read_bytes()
SMALL_GAME = b"(;CA[UTF-8]SZ[5]KM[0.5]RU[Japanese]AB[aa:ab];W[cc]C[a \\] b](;B[dc];W[])(;B[tt]))"
MARKED_GAME = (
    b"(;SZ[5]VW[aa:cc]LB[aa:A][bb:<]TR[ab]SQ[ba:ca]CR[cc]MA[cb]AR[aa:cc]LN[ab:ac]C[c];B[aa])"
)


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


def zstd_of(content):
    """One frame, with its size in a byte, of one block that is stored as it is."""
    block = (len(content) << 3 | 1).to_bytes(3, "little")
    return b"\x28\xb5\x2f\xfd\x20" + bytes([len(content)]) + block + content


def seven_zip_of(content, coder, packed):
    """The packed data after its length, and an index of one block with two files in it."""
    packs = [0x06, 0, 1, 0x09, len(packed), 0]
    blocks = [0x07, 0x0B, 1, 0, 1, *coder, 0x0C, len(content), 0]
    pieces = [0x08, 0x0D, 2, 0x09, 9, 0]
    files = [0x05, 2, 0x11, 9, 0, *"a\0b\0".encode("utf-16-le"), 0]
    return bytes([len(packed), *packed, 0x01, 0x04, *packs, *blocks, *pieces, 0, *files, 0])


def raw_lzma(content, method):
    return lzma.compress(content, lzma.FORMAT_RAW, filters=[{"id": method, "dict_size": 4096}])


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
        bz2.compress(SMALL_GAME, 1),
        lzma.compress(SMALL_GAME, preset=0),
        zstd_of(SMALL_GAME),
    ],
    # A width, a height (0 for Reversi) and rules, then calls of two bytes each.
    "c_api": [
        bytes([0, 3, 3, 1, *range(64)]),
        bytes([0, 4, 0, 0, *range(64)]),
        # Each call, for its lengths and then again with room for them
        *(bytes([call, 1, 0, 0, 0, 0, 0, 0, call, 255]) for call in range(1, 170)),
    ],
    "exercises": [path.read_bytes() for path in sorted(ROOT.glob("examples/*.txt"))],
    "edits": [bytes([first, *range(7, 71)]) for first in range(4)],
    "gib": [
        (
            b"\\[GAMEBLACKNAME=a (2D)\\]\n\\[GAMEDATE=2020- 6-14\\]\n\\[GAMETAG=G65,W1,Z25\\]\n"
            b"\\[GAMEINFOMAIN=GTIME:60-3-3,GRLT:1,LINE:9\\]\n\\HE\n\\GS\nINI 0 1 2\n"
            b"STO 0 2 2 4 1\nSKI 0 3\n\\GE\n"
        )
    ],
    # The size of the pieces, and an engine's output.
    "gtp": [b"\2= D4\r\n\r\n? unknown command\n \n=\ta\nb\n\n"],
    "ngf": [
        b"t\n9\nb 1K\na 2D\ns\n2\n0\n0\n20200614\n5\nWhite wins by 2.5!\n2\nPMABWFCCF\nPMACBAAAA\n",
        b"GIt\nGIb\nGIa\nGI\nGI\nGI2006-9-5\nGI9\nGI0\nGI0\nGI6\nGI1\nPMABBFCCF\nGI1\n",
    ],
    # The kind of condition, and a text to read as that, as a pattern and as a crop.
    "queries": [
        b"\0X . ?\n. X O\n",
        b"\0A1:B2",
        b"\0015k..3d",
        b"\0022001-02..",
        b"\0053x4",
        b"\xc0(;SZ[3:4];B[ba])",
    ],
    "reversi_tables": [
        b"\0 O to move\n4 ---OX---\n5 ---XO---\n6 --------\n7 --------\n8 --------\n",
        b'\1\n2,-1,"d3c3"\n',
        b'\2},{"m":"-"}],"size":8,"startPos":""},"players":[{"name":"a","oldR":1}]}',
    ],
    "seven_zip": [
        seven_zip_of(SMALL_GAME, [0x01, 0], SMALL_GAME),
        seven_zip_of(SMALL_GAME, [0x21, 0x21, 1, 0], raw_lzma(SMALL_GAME, lzma.FILTER_LZMA2)),
        seven_zip_of(
            SMALL_GAME,
            [0x23, 3, 1, 1, 5, 0x5D, 0, 16, 0, 0],
            raw_lzma(SMALL_GAME, lzma.FILTER_LZMA1),
        ),
    ],
    "ugf": [
        (
            b"\nLang=SJIS\nSize=9\nHdcp=2,0.5\nWinner=W,2.5\nDate=2020/06/23\nPlayerB=a,2k\n"
            b"CoordinateType=IGS\n[Data]\nCC,B1,0,0\nEH,W1,1,0\nYA,B1,2,0\n[ReviewNode]\n"
        )
    ],
    "load": saved_games(),
    "reversi_text": [
        b"\0TY[4a]KM[1]RE[+2:r]TI[5:00]B[b1]W[a1];)",
        b"\1\n1. f5 {a} (1. d3) $1 d6 ; b\n2. c3 *\n",
        b'\1[FEN "8/8/8/3pP3/3Pp3/8/8/8 b"]\n1. f5 4-1\n',
        b"\2; f5:+0;\n",
        b"\2;f5d6\n+f5-d6: +2 10\n",
        b"\3f6f3 -2\n",
    ],
    "sgf": [games.removeprefix(b"(;") for games in (SMALL_GAME, MARKED_GAME, GAMES)],
    "wthor": [wthor_game()],
}

if __name__ == "__main__":
    for target, seeds in SEEDS.items():
        folder = Path(sys.argv[1], target)
        folder.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(seeds):
            (folder / str(number)).write_bytes(seed)
