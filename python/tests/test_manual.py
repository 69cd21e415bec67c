"""The examples of the README and the manual."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.fixture
def scratch(built, tmp_path, monkeypatch):
    for name in ("examples", "c-harness", "docs", "include"):
        (tmp_path / name).symlink_to(ROOT / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    monkeypatch.setenv("FLIPKO_LIB_DIR", str(built))


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page, scratch):
    """Python blocks run, C blocks compile and run, and console blocks print what they show."""
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)  # noqa: S102
    for block in blocks(page, "c"):
        Path("example.c").write_text(block)
        build = 'cc -Wall -Werror -Iinclude example.c "$FLIPKO_LIB_DIR/libflipko.a" -lm && ./a.out'
        subprocess.run(build, shell=True, check=True)
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
            ran = subprocess.run(
                command, shell=True, stdout=-1, stderr=subprocess.STDOUT, text=True, check=False
            )
            assert ran.stdout == shown, command
    for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
        assert (page.parent / link).exists(), link


@pytest.mark.parametrize(
    ("name", "words"),
    [("self_play", "Black won"), ("training_arrays", "(256, 9, 9, 17)")],
)
def test_example(name, words, capsys, monkeypatch):
    monkeypatch.setattr(sys, "argv", [name])
    runpy.run_path(str(ROOT / f"examples/{name}.py"))
    assert words in capsys.readouterr().out


def test_the_referee_saves_a_counted_game(scratch, capsys, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["referee"])
    runpy.run_path(str(ROOT / "examples/referee.py"))
    assert "[occupied]" in capsys.readouterr().out
    saved = Path("refereed.sgf").read_text()
    # Black has 35 points and a prisoner, and White 27 points and the komi.
    assert "RE[B+2.5]" in saved and "TB[" in saved


def test_the_tree_search_beats_random_play(capsys):
    runpy.run_path(str(ROOT / "examples/tree_search.py"))
    assert int(re.search(r"won (\d+) of 32", capsys.readouterr().out)[1]) >= 28
