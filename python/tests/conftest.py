import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def need(found, what):
    if not found:
        if os.environ.get("CI") == "true":
            pytest.fail(f"{what} is required when CI=true")
        pytest.skip(f"{what} is missing")
    return found


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def built():
    """The folder with the C libraries: that of `make test`, unless `FLIPKO_BUILT` names another."""
    return ROOT / os.environ.get("FLIPKO_BUILT", "target/debug")


@pytest.fixture
def data():
    path = ROOT.parent / "shared" / "data"
    need(path.exists(), "../shared")
    return path


@pytest.fixture
def gnugo():
    return need(shutil.which("gnugo") or shutil.which("gnugo", path="/usr/games"), "gnugo")


@pytest.fixture
def strace():
    return need(shutil.which("strace"), "strace")
