"""Fails if the imports of a crate's rooms run in a circle, or those of the Python package's modules.

A room is a folder, and is compared with the folders beside it. The files of one folder may use each
other as they like.

A re-export counts as an import of the file that defines the item. In Rust, a path such as
`crate::Game` counts too, wherever it stands.
"""

from __future__ import annotations

import ast
import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

Name = tuple[str, ...]
Graph = dict[Path, set[Path]]


def paths_in(tree: str) -> Iterator[Name]:
    """`a::{b, c::d as e}` gives a::b and a::c::d."""
    prefix, brace, rest = tree.partition("{")
    names = tuple(re.findall(r"\w+", prefix.split(" as ")[0]))
    if not brace:
        if names:
            yield names
        return
    depth = 0
    part = ""
    for char in rest.rpartition("}")[0] + ",":
        depth += {"{": 1, "}": -1}.get(char, 0)
        if char == "," and depth == 0:
            yield from (names + path for path in paths_in(part))
            part = ""
        else:
            part += char


class Crate:
    def __init__(self, source: Path) -> None:
        self.files: dict[Name, Path] = {}
        for file in source.rglob("*.rs"):
            name = file.relative_to(source).with_suffix("").parts
            self.files[name[:-1] if name[-1] in ("mod", "lib", "main") else name] = file
        # For each module: what it uses, and where the names that it brings in are from.
        self.used: dict[Name, list[Name]] = {module: [] for module in self.files}
        self.brought: dict[Name, dict[str, Name]] = {module: {} for module in self.files}
        for module, file in self.files.items():
            self.read(module, file.read_text(encoding="utf-8"))

    def read(self, module: Name, text: str) -> None:
        code = re.sub(r"//.*", "", text.split("#[cfg(test)]")[0])
        statement = r"(?m)^(pub\S*(?: crate\S*)? )?use ([^;]*);"
        for visibility, tree in re.findall(statement, code):
            for path in paths_in(tree):
                if (name := self.absolute(module, path)) is not None:
                    self.brought[module][name[-1]] = name
                    if not visibility:
                        self.used[module].append(name)
        # A macro's `$crate::` paths are used by whoever expands it.
        rest = re.sub(statement + r"|pub\(in [^)]*\)", "", code)
        for path in re.findall(r"(?<![$:\w])(?:crate|super)(?:::\w+)+", rest):
            if (name := self.absolute(module, tuple(path.split("::")))) is not None:
                self.used[module].append(name)

    def absolute(self, module: Name, path: Name) -> Name | None:
        """None for a path into another crate."""
        if path[0] not in ("crate", "super", "self") and (*module, path[0]) not in self.files:
            return None
        name = module
        for part in path:
            if part == "crate":
                name = ()
            elif part == "super":
                name = name[:-1]
            elif part != "self":
                name = (*name, part)
        return name or None

    def home(self, name: Name) -> Path:
        """The file that defines `name`."""
        length = max(length for length in range(len(name) + 1) if name[:length] in self.files)
        module = name[:length]
        rest = name[length:]
        origin = self.brought[module].get(rest[0]) if rest else None
        if origin is None or origin + rest[1:] == name:
            return self.files[module]
        return self.home(origin + rest[1:])

    def graph(self) -> Graph:
        graph: Graph = {}
        for module, file in self.files.items():
            for name in self.used[module]:
                if rooms := siblings(file.parent, self.home(name).parent):
                    graph.setdefault(rooms[0], set()).add(rooms[1])
        return graph


def siblings(one: Path, other: Path) -> tuple[Path, Path] | None:
    """The folders side by side that hold these two; None if one of them holds the other."""
    for depth, (mine, theirs) in enumerate(zip(one.parts, other.parts, strict=False), 1):
        if mine != theirs:
            return Path(*one.parts[:depth]), Path(*other.parts[:depth])
    return None


def python_graph(package: Path) -> Graph:
    graph: Graph = {}
    for file in package.glob("*.py"):
        modules = set()
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level == 1:
                modules |= {node.module} if node.module else {name.name for name in node.names}
        graph[file] = {package / f"{module}.py" for module in modules}
    return graph


def main() -> None:
    graphs = [Crate(source).graph() for source in sorted(ROOT.glob("*/src"))]
    graphs.append(python_graph(ROOT / "python" / "flipko"))
    circles = []
    for graph in graphs:
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            files = [str(file.relative_to(ROOT)) for file in reversed(error.args[1])]
            circles.append("imports run in a circle: " + " -> ".join(files))
    if circles:
        sys.exit("\n".join(circles))


if __name__ == "__main__":
    main()
