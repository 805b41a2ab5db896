"""Prints every table in docs/performance.md."""

import argparse
import importlib
from pathlib import Path

from inputs import Inputs

# Each is a module with a `run(inputs)`. They are imported as needed, so that most run without the
# peers installed.
PARTS = [
    *["whole_job", "search", "graph", "network", "orders", "puzzles", "worksheets"],
    *["students", "files", "interrupts", "safe_twins", "released"],
]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("files", nargs="*", type=Path, help="more word lists")
parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
parser.add_argument("--knuth", type=Path, help="words.dat; else English's five-letter words serve")
parser.add_argument("--released", type=Path, help="a folder with an earlier release installed")
options = parser.parse_args()
inputs = Inputs(options.files, options.knuth, options.released)
for part in options.only:
    importlib.import_module(part).run(inputs)
