"""Prints every table in docs/performance.md."""

import argparse
import importlib
import json
from pathlib import Path

import two_builds
from inputs import Inputs
from timing import TIMES

# Each is a module with a `run(inputs)`. They are imported as needed, so that most run without the
# peers installed.
PARTS = [
    *["whole_job", "search", "graph", "network", "shapes", "orders", "puzzles", "worksheets"],
    *["students", "files", "starting", "interrupts", "safe_twins"],
]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("files", nargs="*", type=Path, help="more word lists")
parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
parser.add_argument("--knuth", type=Path, help="words.dat; else English's five-letter words serve")
parser.add_argument("--against", type=Path, help="the Python of another build, to race with this")
parser.add_argument("--save-times", type=Path, help="write every time to this JSON file too")
options = parser.parse_args()
if options.against:
    knuth = ["--knuth", options.knuth] if options.knuth else []
    two_builds.run(options.against, [*options.files, *knuth, "--only", *options.only])
else:
    inputs = Inputs(options.files, options.knuth)
    for part in options.only:
        importlib.import_module(part).run(inputs)
    if options.save_times:
        options.save_times.write_text(json.dumps(TIMES))
