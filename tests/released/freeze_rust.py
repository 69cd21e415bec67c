"""Prints a Rust module that compiles only while a crate keeps every item that it has now.

Usage: freeze_rust.py CRATE.json [DEPENDENCY.json...], on rustdoc's JSON. Whatever it does not
know how to hold is an error, so nothing is left out in silence.
"""

import json
import re
import sys
from pathlib import Path

PRELUDE = """AsRef Box Clone Copy Default DoubleEndedIterator Eq ExactSizeIterator From FromIterator
Extend Fn FnMut FnOnce IntoIterator Iterator Option Ord PartialEq PartialOrd Result Send String Sync
Unpin Vec"""
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}
# What stands for a type parameter where a bound needs a concrete type.
EXAMPLES = {"R": "std::fs::File"}
# Their results borrow a pool of threads, and so have never been unwind safe.
HOLD_THREADS = {"flipko_core::batch::Batch::finished"}


def variant(tagged):
    """The name and the content of one of rustdoc's enums."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))


def is_hidden(item):
    return "doc(hidden)" in str(item["attrs"])


def angled(parts):
    return f"<{', '.join(parts)}>" if parts else ""


class Crate:
    """The public items of a crate, and how to spell their types."""

    def __init__(self, file):
        self.json = json.loads(Path(file).read_text())
        root = self.item(self.json["root"])
        self.exports = sorted(self.walk(root, root["name"]), key=lambda export: export[0])
        self.public = {self.home(item["id"]): path for path, item in self.exports}

    def item(self, number):
        return self.json["index"][str(number)]

    def home(self, number):
        return tuple(self.json["paths"][str(number)]["path"])

    def walk(self, module, prefix):
        for item in map(self.item, module["inner"]["module"]["items"]):
            name = item["name"]
            if is_hidden(item):
                continue
            if export := item["inner"].get("use"):
                assert not export["is_glob"]
                name = export["name"]
                item = self.item(export["id"])
            if is_hidden(item):
                continue
            yield f"{prefix}::{name}", item
            if "module" in item["inner"]:
                yield from self.walk(item, f"{prefix}::{name}")

    def path(self, path, more=()):
        home = self.home(path["id"])
        if home[0].startswith("flipko"):
            name = self.public[home]
        elif home[-1] in PRELUDE.split() and home[1] not in ("io", "fmt"):
            name = home[-1]
        else:
            assert home[0] in ("core", "alloc", "std"), home
            name = f"std::{home[1]}::{home[-1]}"
        if call := (path["args"] or {}).get("parenthesized"):
            output = self.type(call["output"]) if call["output"] else "()"
            return f"{name}({', '.join(map(self.type, call['inputs']))}) -> {output}"
        given = path["args"]["angle_bracketed"] if path["args"] else {"args": [], "constraints": []}
        parts = [arg.get("lifetime") or self.type(arg["type"]) for arg in given["args"]]
        for constraint in given["constraints"]:
            value = self.type(constraint["binding"]["equality"]["type"])
            parts.append(f"{constraint['name']} = {value}")
        return name + angled([*parts, *more])

    def bound(self, bound):
        kind, it = variant(bound)
        if kind == "use":
            return f"use<{', '.join(variant(captured)[1] for captured in it)}>"
        return it if kind == "outlives" else self.path(it["trait"])

    def bounds(self, bounds):
        return " + ".join(map(self.bound, bounds))

    def type(self, tagged):
        match variant(tagged):
            case "primitive" | "generic", name:
                return name
            case "resolved_path", path:
                return self.path(path)
            case "tuple", parts:
                return f"({', '.join(map(self.type, parts))})"
            case "slice", element:
                return f"[{self.type(element)}]"
            case "array", it:
                return f"[{self.type(it['type'])}; {it['len']}]"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "borrowed_ref", it:
                lifetime = f"{it['lifetime']} " if it["lifetime"] else ""
                return f"&{lifetime}{'mut ' if it['is_mutable'] else ''}{self.type(it['type'])}"
        raise NotImplementedError(tagged)

    def parameters(self, generics):
        assert not generics["where_predicates"]
        for parameter in generics["params"]:
            kind, it = variant(parameter["kind"])
            if kind == "lifetime":
                yield parameter["name"]
            elif not it["is_synthetic"]:
                yield f"{parameter['name']}: {self.bounds(it['bounds'])}".removesuffix(": ")


def is_closed(item):
    return "non_exhaustive" not in str(item["attrs"])


def function(crate, item, path, outer=(), owner=""):
    """A function of the same signature that passes its arguments on."""
    it = item["inner"]["function"]
    assert not it["header"]["is_unsafe"] and not it["header"]["is_async"]
    names = ["this" if name == "self" else name for name, _ in it["sig"]["inputs"]]
    types = [crate.type(given) for _, given in it["sig"]["inputs"]]
    output = crate.type(it["sig"]["output"]) if it["sig"]["output"] else "()"
    generics = [*outer, *crate.parameters(it["generics"])]
    if output.startswith("impl "):
        # Callers see the auto traits of the hidden type.
        output += " + Send + Sync + Unpin"
        if path not in HOLD_THREADS:
            output += " + std::panic::UnwindSafe + std::panic::RefUnwindSafe"
    if names[:1] == ["this"] and types[0].startswith("&") and ("&" in output or "'_" in output):
        # Only a method's result borrows from its receiver without saying so.
        generics.insert(0, "'this")
        types[0] = types[0].replace("&", "&'this ")
        output = output.replace("&", "&'this ").replace("'this '", "'").replace("'_", "'this")
    inputs = ", ".join(f"{name}: {given}" for name, given in zip(names, types, strict=True))
    signature = f"fn f{angled(generics)}({inputs}) -> {output}".replace("Self", owner)
    const = "const " if it["header"]["is_const"] else ""
    return f"{const}{signature} {{ {path}({', '.join(names)}) }}"


def fields(crate, shape):
    """The names and types of the public fields, and whether there are no others."""
    kind, it = variant(shape)
    numbers = [] if it is None else it if kind == "tuple" else it["fields"]
    items = [crate.item(number) for number in numbers if number is not None]
    found = {item["name"]: crate.type(item["inner"]["struct_field"]) for item in items}
    hides = None in numbers or (isinstance(it, dict) and it["has_stripped_fields"])
    return found, not hides


def record(crate, item, shape, path, generics, owner):
    """The fields of a struct or a variant, and its literal if a user can write one."""
    found, is_whole = fields(crate, shape)
    for name, given in found.items():
        pattern = f"{path} {{ {name}: field, .. }}"
        body = f"let {pattern} = this else {{ panic!() }}; field"
        yield f"fn f{generics}(this: {owner}) -> {given} {{ {body} }}"
    if is_whole and is_closed(item):
        inputs = ", ".join(f"_{name}: {given}" for name, given in found.items())
        match variant(shape):
            case _, None:
                literal = path
            case "tuple", _:
                literal = f"{path}({', '.join(f'_{name}' for name in found)})"
            case _:
                literal = f"{path} {{ {', '.join(f'{name}: _{name}' for name in found)} }}"
        yield f"fn f{generics}({inputs}) -> {owner} {{ {literal} }}"


def variants(crate, item, path, generics, owner):
    members = [crate.item(number) for number in item["inner"]["enum"]["variants"]]
    shapes = [member["inner"]["variant"]["kind"] for member in members]
    paths = [f"{path}::{member['name']}" for member in members]
    for member, shape, name in zip(members, shapes, paths, strict=True):
        yield from record(crate, member, shape, name, generics, owner)
    if is_closed(item):
        arms = " | ".join(f"{name} {{ .. }}" for name in paths)
        yield f"fn f{generics}(this: {owner}) {{ match this {{ {arms} => {{}} }} }}"
    if all(shape == "plain" for shape in shapes):
        number = -1
        for member, name in zip(members, paths, strict=True):
            given = member["inner"]["variant"]["discriminant"]
            number = int(given["value"]) if given else number + 1
            yield f"assert!({name} as isize == {number});"


def implementation(crate, block, path):
    members = [crate.item(number) for number in block["items"]]
    owner = crate.type(block["for"])
    if block["trait"] is None:
        outer = list(crate.parameters(block["generics"]))
        for member in members:
            name = f"{path}::{member['name']}"
            if is_hidden(member):
                continue
            if constant := member["inner"].get("assoc_const"):
                yield f"const _: {crate.type(constant['type']).replace('Self', owner)} = {name};"
            else:
                yield function(crate, member, name, outer, owner)
    elif crate.home(block["trait"]["id"])[-1] not in UNSTABLE_TRAITS:
        associated = [
            f"{member['name']} = {crate.type(member['inner']['assoc_type']['type'])}"
            for member in members
            if "assoc_type" in member["inner"]
        ]
        bound = f"{owner}: {crate.path(block['trait'], associated)}".replace("'_", "'static")
        for parameter in block["generics"]["params"]:
            name = parameter["name"]
            example = "'static" if name.startswith("'") else EXAMPLES[name]
            bound = bound.replace(f"<{name}>", f"<{example}>").replace(f"&{name} ", f"&{example} ")
        bound = re.sub("<&(?!')", "<&'static ", bound)
        yield f"fn f() where {bound} {{}}"


def checks(crate, path, item):
    kind, it = variant(item["inner"])
    yield f"use {path};"
    if kind == "function":
        yield function(crate, item, path)
    elif kind == "constant":
        yield f"const _: {crate.type(it['type'])} = {path};"
    elif kind == "type_alias":
        yield f"fn f(this: {path}) -> {crate.type(it['type'])} {{ this }}"
    elif kind in ("struct", "enum"):
        generics = angled(list(crate.parameters(it["generics"])))
        owner = path + angled([parameter["name"] for parameter in it["generics"]["params"]])
        if kind == "struct":
            yield from record(crate, item, it["kind"], path, generics, owner)
        else:
            yield from variants(crate, item, path, generics, owner)
        for outer in map(crate.item, it["impls"]):
            block = outer["inner"]["impl"]
            if not is_hidden(outer) and not block["blanket_impl"] and not block["is_negative"]:
                yield from implementation(crate, block, path)
    elif kind in ("trait", "macro"):
        print(f"write the checks of {path} in rust_usage.rs", file=sys.stderr)
    elif kind != "module":
        raise NotImplementedError(kind)


def main():
    crate, *dependencies = map(Crate, sys.argv[1:])
    for dependency in dependencies:
        crate.public |= dependency.public
    print(
        "// Made by freeze_rust.py. If a line does not compile, a user's program does not either."
    )
    for path, item in crate.exports:
        print(f"\n// {path}")
        for check in checks(crate, path, item):
            print(f"const _: () = {{ {check} }};")


if __name__ == "__main__":
    main()
