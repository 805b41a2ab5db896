"""One question on a list, with nothing kept between calls."""

from collections.abc import Callable
from functools import partial
from itertools import starmap
from statistics import geometric_mean
from string import ascii_lowercase
from typing import Any, NamedTuple

import numpy
from inputs import Inputs, Question, questions_on, small_questions
from plain_python import two_ended_bfs
from timing import check_same, duration, heading, race_by_call, row, times
from wordladder import ladder_length, shortest_ladder, shortest_ladders

SMALL_SIZES = (6, 50, 200, 500)


class Call(NamedTuple):
    function: Callable[[str, str, Any], object]
    container: Callable[[list[str]], object]


CALLS = {
    "`ladder_length` on a list": Call(ladder_length, list),
    "On a tuple": Call(ladder_length, tuple),
    "On a set": Call(ladder_length, set),
    "On a dict": Call(ladder_length, dict.fromkeys),
    "On a NumPy array": Call(ladder_length, numpy.array),
    "`shortest_ladder` on a list": Call(shortest_ladder, list),
    "`shortest_ladders` on a list": Call(shortest_ladders, list),
}


def in_plain_python(begin: str, end: str, words: list[str]) -> int:
    return two_ended_bfs(begin, end, set(words), ascii_lowercase)


def measure(name: str, questions: list[Question]) -> tuple[float, float]:
    """How many times faster it is than Python, and its share of the time of `set(words)`."""
    check_same(starmap(ladder_length, questions), starmap(in_plain_python, questions))
    rivals = [ladder_length, in_plain_python, lambda _begin, _end, words: set(words)]
    ours, python, as_set = race_by_call(rivals, questions, rounds=3)
    size = len(questions[0][2])
    row(name, f"{size:,}", duration(ours), times(python / ours), f"{ours / as_set:.2f}")
    return python / ours, ours / as_set


def multiples(questions: list[Question]) -> list[float]:
    """The time of each of `CALLS`, as a multiple of the first's."""
    lists = {id(words): words for _, _, words in questions}

    def prepared(call: Call) -> Callable[[int], object]:
        made = {key: call.container(words) for key, words in lists.items()}
        asks = [partial(call.function, a, b, made[id(words)]) for a, b, words in questions]
        return lambda index: asks[index]()

    indexes = [(index,) for index in range(len(questions))]
    seconds = race_by_call([prepared(call) for call in CALLS.values()], indexes)
    return [each / seconds[0] for each in seconds]


def run(inputs: Inputs) -> None:
    small = {size: small_questions(inputs.five_letters, size) for size in SMALL_SIZES}
    real = {name: questions_on(words, 100) for name, words in inputs.real_lists().items()}

    columns = "List", "Words", "Time", "Faster than Python", "Share of `set(words)`"
    heading("How fast is `ladder_length`?", *columns)
    for questions in small.values():
        measure("A judge's case", questions)
    faster, share = map(geometric_mean, zip(*starmap(measure, real.items()), strict=True))
    mean = "**Geometric mean of the real lists**"
    row(mean, "", "", f"**{times(faster)}**", f"**{share:.2f}**")

    on_real = map(geometric_mean, zip(*map(multiples, real.values()), strict=True))
    by_call = zip(CALLS, multiples(small[50]), multiples(small[500]), on_real, strict=True)
    heading("What do other containers and calls cost?", "Call", "50 words", "500", "Real lists")
    for name, *costs in by_call:
        row(name, *map(times, costs))
