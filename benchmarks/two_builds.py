"""Races this build against another, by running the same benchmarks under each in turn."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import duration, heading, row, times

ROUNDS = 3


def run(other_python: Path, arguments: list[str | Path]) -> None:
    """`arguments` are those of an ordinary run."""
    ours: dict[str, float] = {}
    theirs: dict[str, float] = {}
    for _ in range(ROUNDS):
        for python, best in ((Path(sys.executable), ours), (other_python, theirs)):
            for job, seconds in _times_under(python, arguments).items():
                best[job] = min(seconds, best.get(job, seconds))
    heading("Beside the other build", "Job", "This", "Other", "Faster")
    for job in filter(theirs.__contains__, ours):
        row(job, duration(ours[job]), duration(theirs[job]), times(theirs[job] / ours[job]))


def _times_under(python: Path, arguments: list[str | Path]) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        saved = Path(folder, "times.json")
        subprocess.run(
            [python, Path(__file__).parent, *arguments, "--save-times", saved],
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return dict(json.loads(saved.read_text()))
