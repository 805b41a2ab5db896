"""Whole processes and the built-in English, on one core."""

import subprocess
import sys
import sysconfig
from functools import partial
from pathlib import Path

from inputs import Inputs, connected_pairs, of_length
from timing import duration, heading, one_core, race, race_by_call, row, times
from wordladder import WordGraph, ladder_length

LOAD_ENGLISH = """
import time
from wordladder import WordGraph
start = time.perf_counter()
WordGraph.english().distance("cold", "warm")
print(time.perf_counter() - start)
"""


def processes(largest: Path) -> None:
    script = Path(sysconfig.get_path("scripts"), "wordladder")
    on_a_list = "from wordladder import ladder_length; ladder_length('hit', 'dot', ['hot', 'dot'])"
    one_ladder = on_a_list.replace("ladder_length", "shortest_ladder")
    in_english = "import wordladder; wordladder.ladder_length('black', 'white')"
    solve: list[str | Path] = [script, "solve", "cold", "warm"]
    commands: dict[str, list[str | Path]] = {
        "Import, and one `ladder_length` on a short list": [sys.executable, "-c", on_a_list],
        "The same with `shortest_ladder`": [sys.executable, "-c", one_ladder],
        "Import, and one `ladder_length` in English": [sys.executable, "-c", in_english],
        "`wordladder solve cold warm`": solve,
        f"The same, with `--words {largest.name}`": [*solve, "--words", largest],
    }
    lines = [[sys.executable, "-c", "pass"], *commands.values()]
    # A list of another language has no such ladder, and the command then exits with 1.
    run_one = partial(subprocess.run, capture_output=True)
    bare, *ours = race(*(partial(run_one, line) for line in lines), rounds=20)
    for name, seconds in zip(commands, ours, strict=True):
        row(name, duration(seconds), times(seconds / bare))


def run(inputs: Inputs) -> None:
    heading("How long does starting take?", "Job", "Time", "Multiple of `python -c pass`")
    with one_core():
        processes(max(inputs.word_files, key=lambda path: path.stat().st_size))
        loads = [subprocess.check_output([sys.executable, "-c", LOAD_ENGLISH]) for _ in range(15)]
        row("Load all of English, and one distance", duration(min(map(float, loads))), "")
        pairs = connected_pairs(WordGraph(of_length(inputs.english, 5)), 500)
        row(
            "Each later `ladder_length` in English",
            duration(*race_by_call([ladder_length], pairs)),
            "",
        )
