"""Prints every table in docs/performance.md: python benchmarks [FILE ...] [--only PART]"""

import argparse
import os
import re
from pathlib import Path

from wordladder import WordGraph

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("files", nargs="*", type=Path, help="more lists, one word a line")
parser.add_argument("--only", choices=["search", "graph", "puzzles", "files", "interrupts"])
options = parser.parse_args()
english = list(WordGraph.english())

# Imported as needed, so that `search` and `files` run without the peers installed.
if options.only in (None, "search"):
    import search

    lists = {p.name: re.findall("(?m)^[a-z]+$", p.read_text("utf-8")) for p in options.files}
    search.run({"English": english, **lists})
if options.only in (None, "graph"):
    import graph

    graph.run(english)
if options.only in (None, "puzzles"):
    import puzzles

    puzzles.run()
if options.only in (None, "files"):
    import files

    files.run(english, options.files)
if options.only in (None, "interrupts") and os.name == "posix":
    import interrupts

    interrupts.run()
