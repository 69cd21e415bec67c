"""Builds the library and the command with Cargo, and puts both in the wheel with their notices."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NOTICES = "THIRD-PARTY-NOTICES"


class CargoHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if shutil.which("cargo") is None:
            raise RuntimeError("building flipko needs Rust's cargo: see https://rustup.rs")
        # `make test` asks for the build that its Rust tests use.
        flags = os.environ.get("FLIPKO_CARGO_FLAGS", "--release").split()
        # The package uses ctypes, so one wheel serves every Python.
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        command = ["cargo", "build"]
        # `make wheels` names a machine, such as aarch64. Zig then links against glibc 2.17.
        if machine := os.environ.get("FLIPKO_MANYLINUX"):
            platform = f"manylinux_2_17_{machine}.manylinux2014_{machine}"
            command = ["cargo", "zigbuild", "--target", f"{machine}-unknown-linux-gnu.2.17"]
        command += [*flags, "--locked", "--message-format=json-render-diagnostics"]
        lines = subprocess.run(command, cwd=self.root, check=True, stdout=subprocess.PIPE).stdout
        notices = subprocess.check_output(
            [sys.executable, Path(self.root, "python/notices.py")], input=lines
        )
        self._notices = Path(tempfile.mkdtemp(), NOTICES)
        self._notices.write_bytes(notices)
        build_data["force_include"][str(self._notices)] = f"flipko/{NOTICES}"
        for message in map(json.loads, lines.splitlines()):
            if message["reason"] != "compiler-artifact" or message["target"]["name"] != "flipko":
                continue
            if program := message["executable"]:
                build_data["shared_scripts"][program] = Path(program).name
            for file in map(Path, message["filenames"]):
                if file.suffix in (".so", ".dylib", ".dll"):
                    build_data["force_include"][str(file)] = f"flipko/{file.name}"
                    if version == "editable":
                        shutil.copy(file, Path(self.root, "python", "flipko"))
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._notices.parent)
