"""Gathers the licences of the crates that are linked into the extension."""

import json
import subprocess
from pathlib import Path

from generated import DATA, SCRIPTS, write_or_check

INTRODUCTION = """\
The extension module holds code from Rust's standard library (copyright The Rust Project
Contributors) and from the crates below. Each is used under the licence that follows its name, which
is MIT or Boost. LICENSE-Unicode covers their Unicode tables.
"""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=SCRIPTS, text=True)


def notices() -> str:
    # Macros and build scripts run only while compiling.
    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--target", "all", "--prefix", "none")
    linked = {line.split()[0] for line in tree.splitlines()} - {"wordladder"}
    packages = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    folders = {package["name"]: Path(package["manifest_path"]).parent for package in packages}
    sections = [INTRODUCTION]
    for name in sorted(linked):
        [licence] = [*folders[name].glob("LICENSE-MIT*")] or folders[name].glob("LICENSE-BOOST")
        sections.append(f"{name}\n{'-' * len(name)}\n\n{licence.read_text('utf-8').strip()}\n")
    return "\n\n".join(sections)


if __name__ == "__main__":
    write_or_check(__doc__, lambda: {DATA / "LICENSE-crates": notices().encode()})
