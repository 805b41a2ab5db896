"""`ladder_length` on a list, with nothing kept between calls."""

import runpy
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from string import ascii_lowercase
from typing import Any

import numpy
from inputs import Inputs, connected_pairs
from timing import check_same, duration, heading, race, race_by_call, row, times
from wordladder import WordGraph, _native, ladder_length, shortest_ladder, shortest_ladders

Solver = Callable[[str, str, list[str]], object]
reference = runpy.run_path(str(Path(__file__).parent.parent / "tests" / "reference.py"))


def two_ended_bfs(begin: str, end: str, words: list[str]) -> int:
    """The fastest plain Python that we could write. It is even told the alphabet."""
    unseen = set(words)
    if end not in unseen:
        return 0
    near, far, length = {begin}, {end}, 1
    unseen -= {begin, end}
    while near:
        length += 1
        found: set[str] = set()
        for word in near:
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    other = f"{head}{letter}{tail}"
                    if other in unseen:
                        unseen.remove(other)
                        found.add(other)
                    elif other in far:
                        return length
        near, far = (found, far) if len(found) <= len(far) else (far, found)
    return 0


def measure(name: str, words: list[str], pairs: list[tuple[str, str]]) -> tuple[float, float]:
    def job(solve: Solver, pairs: list[tuple[str, str]] = pairs) -> Callable[[], list[object]]:
        return lambda: [solve(begin, end, words) for begin, end in pairs]

    check_same(job(ladder_length)(), job(two_ended_bfs)())
    jobs = job(ladder_length), job(two_ended_bfs), job(lambda _a, _b, words: len(set(words)))
    ours, python, as_set = (seconds / len(pairs) for seconds in race(*jobs, rounds=3))
    few = pairs[: max(len(pairs) // 10, 1)]
    plain = race(job(reference["ladder_length"], few), rounds=1)[0] / len(few)
    cells = map(duration, (ours, plain, python, as_set))
    row(name, f"{len(words):,}", *cells, times(python / ours), f"{ours / as_set:.2f}")
    return python / ours, ours / as_set


def safe_reader(name: str, words: list[str], pairs: list[tuple[str, str]]) -> None:
    def job(in_place: bool) -> Callable[[], object]:
        return lambda: [_native.ladder_length(*pair, words, None, in_place) for pair in pairs]

    unsafe, safe = (seconds / len(pairs) for seconds in race(job(True), job(False)))
    row(name, duration(unsafe), duration(safe), times(safe / unsafe))


def other_calls(inputs: Inputs) -> None:
    def on(form: Callable[[list[str]], Any]) -> Callable[[list[str]], Callable[[str, str], object]]:
        return lambda words: partial(call_with, ladder_length, form(words))

    calls: dict[str, Callable[[list[str]], Callable[[str, str], object]]] = {
        "`ladder_length` on a list": on(list),
        "On a tuple": on(tuple),
        "On a set": on(set),
        "On a frozenset": on(frozenset),
        "On a dict": on(dict.fromkeys),
        "On a NumPy array": on(numpy.array),
        "`shortest_ladder` on a list": lambda words: partial(call_with, shortest_ladder, words),
        "`shortest_ladders` on a list": lambda words: partial(call_with, shortest_ladders, words),
    }
    by_list = [
        race_by_call(
            [call(words) for call in calls.values()], connected_pairs(WordGraph(words), 50), 3
        )
        for words in inputs.real_lists().values()
    ]
    means = list(map(geometric_mean, zip(*by_list, strict=True)))
    heading("Other containers and calls", "Call", "Time", "Multiple of the first")
    for name, seconds in zip(calls, means, strict=True):
        row(name, duration(seconds), times(seconds / means[0]))


def call_with(solve: Solver, words: Any, begin: str, end: str) -> object:
    return solve(begin, end, words)


def run(inputs: Inputs) -> None:
    columns = "Words", "wordladder", "Reference", "Two-ended", "`set`", "Faster", "Share of `set`"
    heading("One question", "List", *columns)
    measure("hit to cog", ["hot", "dot", "dog", "lot", "log", "cog"], [("hit", "cog")] * 2000)
    ratios = [
        measure(name, words, connected_pairs(WordGraph(words), 100))
        for name, words in inputs.real_lists().items()
    ]
    faster, share = map(geometric_mean, zip(*ratios, strict=True))
    mean = "**Geometric mean of the real lists**"
    row(mean, *[""] * 5, f"**{times(faster)}**", f"**{share:.2f}**")

    other_calls(inputs)

    heading("What the `unsafe` reader gains", "List", "With it", "With its safe twin", "Faster")
    pairs = connected_pairs(WordGraph(inputs.five_letters), 100)
    safe_reader(inputs.five_letters_name, inputs.five_letters, pairs)
    safe_reader("All English", inputs.english, connected_pairs(WordGraph(inputs.english), 100))
