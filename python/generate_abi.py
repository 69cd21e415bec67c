"""Writes flipko/_abi.py, the ctypes declarations, from include/flipko.h. Run it after the header."""

import re
from collections.abc import Iterator
from pathlib import Path

HEADER = Path(__file__).parents[1] / "include" / "flipko.h"
TABLE = Path(__file__).parent / "flipko" / "_abi.py"

SCALARS = {
    "char": "c_char",
    "double": "c_double",
    "flipko_status": "c_int32",
    "float": "c_float",
    "int8_t": "c_int8",
    "int32_t": "c_int32",
    "int64_t": "c_int64",
    "size_t": "c_size_t",
    "uint8_t": "c_uint8",
    "uint16_t": "c_uint16",
    "uint32_t": "c_uint32",
    "uint64_t": "c_uint64",
}

OPENING = '''"""The declarations of flipko.h. generate_abi.py writes this file; do not edit it."""

import ctypes as c
from typing import Any


class Opaque(c.Structure):
    """What a handle points to."""


class Sized(c.Structure):
    """A struct that starts with its own size."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(struct_size=c.sizeof(self), **fields)
'''


def ctype(declared: str) -> str:
    """The ctypes expression for a C type such as `const struct flipko_game *`."""
    stars = declared.count("*")
    (base,) = set(re.findall(r"\w+", declared)) - {"const", "struct"}
    if declared.startswith("const char *"):
        expression, stars = "c.c_char_p", stars - 1
    elif base == "void":
        expression, stars = ("c.c_void_p", stars - 1) if stars else ("None", 0)
    else:
        expression = f"c.{SCALARS[base]}" if base in SCALARS else base.removeprefix("flipko_")
    for _ in range(stars):
        expression = f"c.POINTER({expression})"
    return expression


def typed_names(declarations: str, separator: str) -> Iterator[tuple[str, str]]:
    """The name and the ctypes expression of each parameter or field."""
    for declaration in declarations.split(separator):
        if found := re.search(r"\(\*(\w+)\)\(", declaration):
            yield found[1], "c.c_void_p"
        elif found := re.fullmatch(r"(?s)(.*[ *])(\w+)", declaration.strip()):
            yield found[2], ctype(found[1])


def signature(result: str, parameters: str) -> list[str]:
    return [ctype(result), *(kind for _, kind in typed_names(parameters, ","))]


def table(header: str) -> str:
    """The text of _abi.py."""
    header = re.sub(r"(?s)/\*.*?\*/", "", header)
    header = re.sub(r"(?sm)^static inline.*?^}", "", header)
    lines = [OPENING, ""]
    for name, value in re.findall(r"#define FLIPKO_(\w+) (-?\d+)", header):
        lines.append(f"{name} = {value}")
    for name in re.findall(r"typedef struct flipko_(\w+) flipko_\w+;", header):
        lines += ["", "", f"class {name}(Opaque):", "    pass"]
    for name, body in re.findall(r"(?s)typedef struct flipko_(\w+) \{(.*?)\}", header):
        fields = [f'        ("{field}", {kind}),' for field, kind in typed_names(body, ";")]
        lines += ["", "", f"class {name}(Sized):", "    _fields_ = (", *fields, "    )"]
    lines += ["", "", "# fmt: off"]
    for result, name, parameters in re.findall(
        r"typedef (\w+) \(\*flipko_(\w+)\)\(([^)]*)\);", header
    ):
        lines += [f"{name} = c.CFUNCTYPE({', '.join(signature(result, parameters))})", ""]
    lines += ["# The result, and then the parameters."]
    lines.append("SIGNATURES: dict[str, list[Any]] = {")
    for result, name, parameters in re.findall(
        r"(?m)^(\w[\w *]*?)(flipko_\w+)\(([^)]*)\);", header
    ):
        lines.append(f'    "{name}": [{", ".join(signature(result, parameters))}],')
    return "\n".join([*lines, "}", ""])


if __name__ == "__main__":
    TABLE.write_text(table(HEADER.read_text()))
