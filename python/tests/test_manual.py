"""The programs of the manual and of `examples/`: today's, and those of earlier releases.

A release's `upgrade.patch` holds the steps of the changelog that its programs need.
"""

import functools
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests/released"
RELEASES = sorted(it.parent.name for it in RELEASED.glob("*/manual"))
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "benches/README.md"])
CC = 'cc -Wall -Werror -Iinclude {} "$FLIPKO_LIB_DIR/libflipko.a" -lpthread -lm && ./a.out'

every_release = pytest.mark.parametrize("scratch", ["today", *RELEASES], indirect=True)


@pytest.fixture
def scratch(request, built, tmp_path, monkeypatch):
    """Works in a folder that has a release's `examples`, beside today's product."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    monkeypatch.setenv("FLIPKO_LIB_DIR", str(built))
    monkeypatch.setattr(sys, "argv", ["example"])
    for name in ("c-harness", "docs", "include"):
        Path(name).symlink_to(ROOT / name)
    release = getattr(request, "param", "today")
    if release == "today":
        Path("examples").symlink_to(ROOT / "examples")
    else:
        shutil.copytree(RELEASED / release / "manual", ".", dirs_exist_ok=True)
        for patch in RELEASED.glob(f"{release}/upgrade.patch"):
            shell("patch --batch --fuzz=0 -p1", patch.read_text())


def shell(line, stdin=""):
    """What a line of shell prints. It must succeed."""
    ran = subprocess.run(line, shell=True, input=stdin, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())


@functools.cache
def rust_flags():
    """What lets rustdoc find the crates. Cargo names them in the build that the other tests use."""
    build = "cargo build --locked --lib --bins --test product --message-format=json"
    flags = ["--edition 2024"]
    for message in map(json.loads, shell(f"cd '{ROOT}' && {build}").splitlines()):
        if "filenames" in message and (name := message["target"]["name"]).startswith("flipko_"):
            library = Path(message["filenames"][0])
            flags += [f"--extern '{name}={library}'", f"-L 'dependency={library.parent}/deps'"]
    return " ".join(flags)


def run_programs(page):
    """Python, C and Rust blocks run, and console blocks print what they show."""
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)  # noqa: S102
    for block in blocks(page, "c"):
        Path("example.c").write_text(block)
        shell(CC.format("example.c"))
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
            ran = subprocess.run(
                command, shell=True, stdout=-1, stderr=subprocess.STDOUT, text=True, check=False
            )
            assert ran.stdout == shown, command
    if count := len(blocks(page, "rust")):
        assert f"ok. {count} passed" in shell(f"rustdoc --test '{page}' {rust_flags()}")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_page(page, scratch):
    run_programs(page)


@pytest.mark.parametrize(
    ("scratch", "name"),
    [(it, page.name) for it in RELEASES for page in sorted(RELEASED.glob(f"{it}/manual/*.md"))],
    indirect=["scratch"],
)
def test_released_page(name, scratch):
    run_programs(Path(name))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-").lower() for heading in headings]


def test_links_lead_to_files_and_headings():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page, anchor)


@every_release
@pytest.mark.parametrize(
    ("name", "words"),
    [("self_play", "Black won"), ("training_arrays", "(256, 9, 9, 17)")],
)
def test_example(name, words, scratch, capsys):
    runpy.run_path(f"examples/{name}.py")
    assert words in capsys.readouterr().out


@every_release
def test_the_referee_saves_a_counted_game(scratch, capsys):
    runpy.run_path("examples/referee.py")
    assert "[occupied]" in capsys.readouterr().out
    saved = Path("refereed.sgf").read_text()
    # Black has 35 points and a prisoner, and White 27 points and the komi.
    assert "RE[B+2.5]" in saved and "TB[" in saved


def test_alphazero_learns(scratch):
    # It counts generations, not seconds. A process of its own has not yet started NumPy's threads.
    program = textwrap.dedent("""
        from examples.alphazero import *
        network, generations = Network(), deque()
        for seed in range(4):
            generations.append(self_play(network, seed))
            train(network, generations)
        print(wins_against_random(Network()), wins_against_random(network))
    """)
    before, after = map(int, shell("python -B", program).split())
    assert before < 600 and after > 750


def test_alphazero_takes_its_seconds(scratch):
    printed = shell("python examples/alphazero.py 0.001")
    assert re.findall(r"(\d+) games: won \d+ of 1000", printed) == ["0", "128"]


@pytest.mark.parametrize("scratch", ["0.2.0"], indirect=True)
def test_the_tree_search_beats_random_play(scratch, capsys):
    runpy.run_path("examples/tree_search.py")
    assert int(re.search(r"won (\d+) of 32", capsys.readouterr().out)[1]) >= 28


@every_release
def test_bare_ctypes_runs_both_exercises(scratch):
    printed = shell('python examples/exercises_ctypes.py "$FLIPKO_LIB_DIR/libflipko.so"')
    assert printed == shell("flipko reversi examples/reversi.txt; flipko go examples/go.txt")


@every_release
def test_the_bot_plays_until_both_pass(scratch):
    assert re.search(r" pass\nBlack [\d.]+, White [\d.]+\n$", shell(CC.format("examples/bot.c")))


@every_release
def test_the_solver_takes_the_last_square(scratch):
    # A1 flips White's only disc, which leaves Black all 64.
    assert shell(CC.format("examples/solver.c"), "-O" + "X" * 62 + " X;\n").startswith("A1:+64 ")
