"""Gathers the licences of the crates in a build, for the packages that hold their code.

    cargo build --message-format=json | python notices.py > THIRD-PARTY-NOTICES

It lists every crate that the build took from a registry, so a few only ran while it was compiled.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

OPENING = """\
flipko is built with Rust's standard library, which is licensed under MIT or Apache-2.0, and with these
crates. Their licences follow.
"""
LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|copyright|notice")


def crates(messages: Iterable[str]) -> list[Path]:
    """The folders of the crates that Cargo's messages name, but for flipko's own and for macros."""
    folders = {
        Path(message["manifest_path"]).parent
        for message in map(json.loads, messages)
        if message["reason"] == "compiler-artifact"
        and not message["package_id"].startswith("path+")
        and not {"proc-macro", "custom-build"} & set(message["target"]["kind"])
    }
    return sorted(folders, key=lambda folder: folder.name)


def summary(crate: Path) -> str:
    manifest = (crate / "Cargo.toml").read_text(encoding="utf-8")
    facts = re.findall(r'(?m)^(?:license|repository) = "(.*)"', manifest)
    return f"{crate.name}: {', '.join(facts)}\n"


def notices(messages: Iterable[str]) -> str:
    folders = crates(messages)
    holders = defaultdict(list)
    for crate in folders:
        for file in sorted(crate.iterdir()):
            if file.is_file() and LICENCE_FILE.search(file.name):
                text = file.read_text(encoding="utf-8", errors="replace").strip("\n")
                holders[text].append(f"{crate.name}/{file.name}")
    texts = ("\n".join(["", "=" * 80, *names, "", text, ""]) for text, names in holders.items())
    return "".join([OPENING, "\n", *map(summary, folders), *texts])


if __name__ == "__main__":
    sys.stdout.buffer.write(notices(line.decode() for line in sys.stdin.buffer).encode())
