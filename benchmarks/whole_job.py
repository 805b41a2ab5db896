"""From a file to an answer, against plain Python that starts from the same file."""

from functools import partial
from itertools import starmap
from pathlib import Path
from statistics import geometric_mean

from inputs import Inputs, connected_pairs, of_length
from plain_python import two_ended_bfs
from timing import check_same, duration, heading, one_core, race_by_call, row, times
from wordladder import WordGraph, ladder_length, read_words

PAIRS_OF_EACH_LENGTH = 3


def in_plain_python(path: Path, alphabet: str, begin: str, end: str) -> int:
    length = len(begin)
    with open(path, encoding="utf-8") as file:
        unseen = {word for word in file.read().lower().split() if len(word) == length}
    return two_ended_bfs(begin, end, unseen, alphabet)


def on_an_open_file(path: Path, begin: str, end: str) -> int:
    with open(path, encoding="utf-8") as file:
        return ladder_length(begin, end, file)


def measure(path: Path) -> tuple[float, float]:
    """How many times faster than Python it is on a path, and on an open file."""
    words = read_words(path)
    short = [of_length(words, length) for length in (4, 5, 6)]
    alphabet = "".join(sorted({letter for some in short for letter in "".join(some)}))
    pairs = [
        pair for some in short for pair in connected_pairs(WordGraph(some), PAIRS_OF_EACH_LENGTH)
    ]
    rivals = [
        partial(ladder_length, words=path),
        partial(on_an_open_file, path),
        partial(in_plain_python, path, alphabet),
    ]
    # Python keeps the names, and so may find shorter ladders. Each is checked on its own words.
    with_names = partial(ladder_length, words=read_words(path, names=True))
    check_same(starmap(rivals[2], pairs), starmap(with_names, pairs))
    for ours in rivals[:2]:
        expected = (two_ended_bfs(*pair, set(words), alphabet) for pair in pairs)
        check_same(starmap(ours, pairs), expected)
    on_a_path, on_a_file, python = race_by_call(rivals, pairs, rounds=5)
    faster = python / on_a_path, python / on_a_file
    row(path.name, f"{len(words):,}", duration(on_a_path), *map(times, faster))
    return faster


def run(inputs: Inputs) -> None:
    columns = "File", "Words", "Time on a `Path`", "Faster than Python", "On an open text file"
    heading("How fast is the whole job, from a file?", *columns)
    with one_core():
        means = map(geometric_mean, zip(*map(measure, inputs.word_files), strict=True))
        row("**Geometric mean**", "", "", *(f"**{times(mean)}**" for mean in means))
