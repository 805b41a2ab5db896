"""Reading a word list, and starting the command line."""

import subprocess
import sys
import sysconfig
import tempfile
from itertools import cycle
from pathlib import Path

from inputs import Inputs, many_words
from timing import duration, heading, race, row, times
from wordladder import read_words


def run(inputs: Inputs) -> None:
    heading("Files and start-up", "Job", "wordladder", "Beside", "Its time", "Cost")

    def read(name: str, path: Path) -> None:
        ours, bare = race(lambda: read_words(path), lambda: path.read_text("utf-8").split())
        row(f"Read {name}", duration(ours), "`read().split()`", duration(bare), times(ours / bare))

    words = many_words(inputs.english)
    forms = {
        "words": words,
        "words with counts": [f"{w}\t{n}" for w, n in zip(words, cycle(range(9999)))],
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in forms.items():
            path = Path(folder, "words.txt")
            path.write_text("\n".join(lines), "utf-8")
            read(f"650,000 {name}", path)
    for path in inputs.files:
        read(path.name, path)

    script = Path(sysconfig.get_path("scripts"), "wordladder")
    ours, importing, bare = race(
        lambda: subprocess.check_output([script, "solve", "cold", "warm"]),
        lambda: subprocess.check_output([sys.executable, "-c", "import wordladder"]),
        lambda: subprocess.check_output([sys.executable, "-c", "pass"]),
        rounds=20,
    )
    for name, seconds in (
        ("`wordladder solve cold warm`", ours),
        ("`import wordladder`", importing),
    ):
        row(name, duration(seconds), "`python -c pass`", duration(bare), times(seconds / bare))
