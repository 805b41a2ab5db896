"""Reading all of a word list, on one core."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from inputs import Inputs, with_counts
from timing import duration, heading, one_core, race, row, times
from wordladder import WordGraph, read_words


def split(path: Path) -> list[str]:
    return path.read_text("utf-8").split()


def first_distance(path: Path) -> int | None:
    return WordGraph.from_file(path).distance("cold", "warm")


def report(name: str, job: Callable[[Path], object], paths: list[Path]) -> None:
    races = [race(partial(job, path), partial(split, path)) for path in paths]
    ours, bare = map(geometric_mean, zip(*races, strict=True))
    row(name, duration(ours), times(ours / bare))


def run(inputs: Inputs) -> None:
    lists = inputs.word_files
    tables = [inputs.saved(f"{path.stem}.tsv", with_counts(split(path))) for path in lists]
    heading("How long does a whole file take?", "Job", "Time", "Multiple of `read().split()`")
    with one_core():
        report("`read_words`", read_words, lists)
        report("`from_file`, and one distance", first_distance, lists)
        report("The same, with a column of counts", first_distance, tables)
