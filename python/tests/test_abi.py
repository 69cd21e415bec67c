"""The ctypes declarations against the header."""

import ctypes
import runpy
import subprocess

import flipko
import pytest
from flipko import _abi, _native


def test_the_table_is_fresh(root):
    script = runpy.run_path(str(root / "python/generate_abi.py"))
    fresh = script["table"](script["HEADER"].read_text())
    assert script["TABLE"].read_text() == fresh, "stale: run python/generate_abi.py"


def test_the_table_has_every_function(root):
    symbols = (root / "tests/released/symbols.txt").read_text().split()
    assert set(_abi.SIGNATURES) == {name for name in symbols if name.startswith("flipko_")}


def test_structs_are_laid_out_as_the_c_compiler_does(root, tmp_path):
    checks = []
    for struct in _abi.Sized.__subclasses__():
        name = f"flipko_{struct.__name__}"
        checks.append(f"sizeof({name}) == {ctypes.sizeof(struct)}")
        for field, _ in struct._fields_:
            checks.append(f"offsetof({name}, {field}) == {getattr(struct, field).offset}")
    assert len(checks) > 80
    source = tmp_path / "layout.c"
    lines = [f'_Static_assert({check}, "");' for check in checks]
    source.write_text("\n".join(["#include <flipko.h>", *lines]))
    subprocess.run(["cc", "-fsyntax-only", "-I", root / "include", source], check=True)


def test_a_handle_of_another_kind_never_reaches_the_library():
    rng, game = flipko.Rng()._handle, flipko.Go()._handle
    for name, handle in [("game_play", rng), ("game_set_turn", rng), ("rng_save", game)]:
        with pytest.raises((TypeError, ctypes.ArgumentError), match="argument 1"):
            getattr(_native.lib, f"flipko_{name}")(handle, 0)
    with pytest.raises(TypeError, match="flipko_batch_len"):
        _native.lib.flipko_batch_len(rng, None)


def test_the_calls_with_special_needs_exist():
    assert _native._LONG | _native._UNCHECKED <= set(_abi.SIGNATURES)
