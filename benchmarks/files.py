"""Reading a word list, and starting the command line."""

import subprocess
import sys
import sysconfig
import tempfile
from functools import partial
from pathlib import Path

from inputs import Inputs, many_words, with_counts
from timing import duration, heading, race, row, times
from wordladder import read_words


def run(inputs: Inputs) -> None:
    heading("How long do files and starting take?", "Job", "Time", "Multiple", "Of")

    def read(name: str, path: Path) -> None:
        ours, bare = race(lambda: read_words(path), lambda: path.read_text("utf-8").split())
        row(f"Read {name}", duration(ours), times(ours / bare), "`read().split()`")

    words = many_words(inputs.english)
    forms = {
        "words": words,
        "words with counts": with_counts(words),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in forms.items():
            path = Path(folder, "words.txt")
            path.write_text("\n".join(lines), "utf-8")
            read(f"650,000 {name}", path)
    for path in inputs.files:
        read(path.name, path)

    script = Path(sysconfig.get_path("scripts"), "wordladder")
    commands: dict[str, list[str | Path]] = {
        "Import, and one `ladder_length` on a short list": [
            sys.executable,
            "-c",
            "from wordladder import ladder_length; ladder_length('hit', 'dot', ['hot', 'dot'])",
        ],
        "Import, and one `ladder_length` in English": [
            sys.executable,
            "-c",
            "import wordladder; wordladder.ladder_length('black', 'white')",
        ],
        "`wordladder solve cold warm`": [script, "solve", "cold", "warm"],
    }
    lines_to_run = [[sys.executable, "-c", "pass"], *commands.values()]
    bare, *ours = race(
        *(partial(subprocess.check_output, line) for line in lines_to_run), rounds=30
    )
    for name, seconds in zip(commands, ours, strict=True):
        row(name, duration(seconds), times(seconds / bare), "`python -c pass`")
