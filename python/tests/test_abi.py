"""The ctypes declarations against the header."""

import ctypes
import re

import flipko
import pytest
from flipko import _abi

SCALARS = {
    "int32_t": ctypes.c_int32,
    "flipko_status": ctypes.c_int32,
    "uint32_t": ctypes.c_uint32,
    "uint64_t": ctypes.c_uint64,
    "size_t": ctypes.c_size_t,
    "double": ctypes.c_double,
    "void": None,
}


@pytest.fixture
def header(root):
    return re.sub(r"(?s)/\*.*?\*/", "", (root / "include/flipko.h").read_text())


def declared(text):
    return "pointer" if "*" in text else SCALARS[text.split()[0]]


def used(kind):
    return "pointer" if kind in (ctypes.c_void_p, ctypes.c_char_p) else kind


def test_functions(header):
    found = re.findall(r"(?m)^(\w[\w *]*?)flipko_(\w+)\(([^)]*)\);", header)
    functions = {
        name: [declared(part) for part in [result, *parameters.split(",")] if part != "void"]
        for result, name, parameters in found
    }
    for name, signature in _abi.SIGNATURES.items():
        assert [used(_abi.TYPES[c]) for c in signature.replace(" ", "")] == functions.pop(name), (
            name
        )
    # A Python call costs more than a game's history does, so the package has no position type.
    assert {name for name in functions if not name.startswith("position_")} == {"record_clone"}


def test_structs(header):
    structs = re.findall(r"typedef struct flipko_(\w+) \{(.*?)\}", header, re.DOTALL)
    assert len(structs) == len(_abi.Sized.__subclasses__())
    for name, body in structs:
        fields = [(re.split(r"[ *]", f)[-1], declared(f)) for f in body.split(";")[:-1]]
        ours = _abi.Sized._fields_ + getattr(_abi, name)._fields_
        assert [(field, used(kind)) for field, kind in ours] == fields


def test_constants(header):
    values = {
        name: int(value) for name, value in re.findall(r"#define FLIPKO_(\w+) (-?\d+)", header)
    }
    ours = {name: value for name, value in vars(_abi).items() if type(value) is int}
    ours |= {"BLACK": flipko.BLACK, "WHITE": flipko.WHITE, **flipko.Symmetry.__members__}
    for prefix, names in _abi.CHOICES.items():
        ours |= {f"{prefix}_{name.upper()}": value for value, name in enumerate(names)}
    assert ours == {name: values[name] for name in ours}
