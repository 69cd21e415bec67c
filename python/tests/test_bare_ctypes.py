"""The exercises through ctypes, in a Python that has no packages at all."""

import os
import subprocess
import sys

import pytest

SCRIPT = """
import ctypes, json, sys
root, built, data = sys.argv[1:]
sys.path.insert(0, f"{root}/examples")
from exercises_ctypes import replay

library = ctypes.CDLL(f"{built}/libflipko.so")
FLAGS = {"--size": "width", "--ko": "ko", "--layout": "layout"}
CODES = {"vacated": 3, "wide": 1}
count = 0
for file in ("reversi", "reversi-unchecked", "go", "go-article"):
    for case in map(json.loads, open(f"{data}/exercises/{file}.jsonl")):
        args = case.get("args", [])
        options = {FLAGS[k]: int(CODES.get(v, v)) for k, v in zip(args[::2], args[1::2])}
        try:
            found = replay(library, file.split("-")[0], case["input"], **options)
        except ValueError as error:
            assert file == "reversi-unchecked" and "illegal" in str(error), case["name"]
        else:
            assert file != "reversi-unchecked" and found == case["output"], case["name"]
        count += 1
print(count)
"""


def bare_python(*arguments, **env):
    command = [sys.executable, "-I", "-S", *arguments]
    return subprocess.check_output(command, env=os.environ | env, text=True)


@pytest.mark.parametrize("cap", ["portable", "avx2", "avx512"])
def test_every_case(root, built, data, cap):
    assert int(bare_python("-c", SCRIPT, root, built, data, FLIPKO_SIMD=cap)) > 900


def test_the_example(root, built):
    lines = bare_python(root / "examples/exercises_ctypes.py", built / "libflipko.so")
    assert "_ _ x x x x x _\n" in lines and "5 + + # o + o + + +\n" in lines
