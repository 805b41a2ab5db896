"""This checkout beside an earlier release, on one core of one process, taking turns."""

import importlib.util
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import starmap
from operator import methodcaller
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import shapes
import wordladder
from inputs import (
    Inputs,
    connected_pairs,
    grown_words,
    many_words,
    questions_on,
    reasoning,
    small_questions,
    with_counts,
)
from timing import check_same, duration, heading, one_core, race, race_by_call, row, times

#: Given a package, does what is off the clock and returns what is on it.
Job = Callable[[Any], Callable[[], object]]
Question = Callable[[Any], object]

LOAD_ENGLISH = """
import sys, time
sys.path.insert(0, sys.argv[1])
from wordladder import WordGraph
start = time.perf_counter()
WordGraph.english()
print(time.perf_counter() - start)
"""
SOLVE = """
import sys
sys.path.insert(0, sys.argv[1])
from wordladder._cli import main
main(["solve", "cold", "warm"])
"""


def asking(words: list[str], ask: Question) -> Job:
    return lambda package: partial(ask, package.WordGraph(words))


def in_english(ask: Question) -> Job:
    return lambda package: partial(ask, package.WordGraph.english())


def graph_jobs(inputs: Inputs) -> Iterator[tuple[str, Job]]:
    words = inputs.five_letters
    pairs = connected_pairs(wordladder.WordGraph(words), 100_000)

    def one_by_one(graph: Any, count: int = 1000) -> list[int | None]:
        return [graph.distance(begin, end) for begin, end in pairs[:count]]

    def once_indexed(ask: Question) -> Job:
        def prepare(package: Any) -> Callable[[], object]:
            graph = package.WordGraph(words)
            one_by_one(graph, len(pairs))
            return partial(ask, graph)

        return prepare

    yield "Build", lambda package: partial(package.WordGraph, words)
    yield "A graph's first 1,000 distances", asking(words, one_by_one)
    yield "20,000 distances, once indexed", once_indexed(partial(one_by_one, count=20_000))
    yield "100,000 pairs, on a new graph", asking(words, lambda g: g.distances(pairs))
    yield "100,000 pairs, once indexed", once_indexed(lambda g: g.distances(pairs))
    yield (
        "All ladders of 200 pairs",
        asking(words, lambda g: [list(g.shortest_ladders(*pair)) for pair in pairs[:200]]),
    )
    yield "Histogram", asking(words, lambda g: g.distance_histogram())
    yield "Histogram of English", asking(inputs.english, lambda g: g.distance_histogram())
    yield "`word_stats`", asking(words, lambda g: g.word_stats())
    yield "`distance_matrix`", asking(words, lambda g: g.distance_matrix())
    yield "Hardest ladder", asking(words, lambda g: g.hardest_ladder())
    yield (
        "Build English with `letters`",
        lambda package: partial(package.WordGraph, inputs.english, letters="graphemes"),
    )


def hard_shape_jobs(_: Inputs) -> Iterator[tuple[str, Job]]:
    for name, words in {
        "a corridor": shapes.corridor(6000),
        "a grid": shapes.grid(70),
        "a cube": shapes.cube(13),
        "a clique": shapes.clique(20_000),
    }.items():
        yield f"Histogram of {name}", asking(words, lambda g: g.distance_histogram())
    small, large = shapes.clique(3300), shapes.clique(20_001)
    for kind, rows in {"listed": small[:300], "unlisted": small[-300:]}.items():
        yield (
            f"A matrix of 300 {kind} rows, in a clique",
            asking(small[:-300], methodcaller("distance_matrix", rows, small[:300])),
        )
    for kind, begin in {"listed": large[-2], "unlisted": large[-1]}.items():
        yield (
            f"3,000 pairs from one {kind} word, in a clique",
            asking(large[:-1], methodcaller("distances", [(begin, end) for end in large[:3000]])),
        )


def setting_jobs(_: Inputs) -> Iterator[tuple[str, Job]]:
    def puzzles(count: int, **filters: int) -> Job:
        return in_english(lambda g: g.puzzles(count, seed=1, **filters))

    for count in (100, 2000, 10_000):
        yield f"{count:,} four-letter puzzles", puzzles(count, length=4)
    yield "1,000 puzzles of 12 steps", puzzles(1000, steps=12)
    yield "A million puzzles", puzzles(1_000_000)
    yield "A puzzle with a fixed end", in_english(lambda g: g.puzzles(1, end="star", seed=1))
    yield (
        "A calendar of 365 days",
        in_english(lambda g: g.calendar(365, seed=1, cycle=[4, 5, 6, 7, 8])),
    )
    yield (
        "List cat to dog, up to 5 steps",
        in_english(lambda g: list(g.find_ladders("cat", "dog", steps=(1, 5)))),
    )
    yield (
        "100 ladders to order",
        in_english(lambda g: [len(g.find_ladder("cold", "warm", steps=n)) for n in range(5, 105)]),
    )


def judging_jobs(_: Inputs) -> Iterator[tuple[str, Job]]:
    answers, pairs = ["cold, cord, card, ward, warm"] * 2000, [("cold", "warm")] * 2000
    yield (
        "`check` of 2,000 answers",
        in_english(lambda g: [g.check(answer, "cold", "warm") for answer in answers]),
    )
    yield "`check_all` of the same", in_english(lambda g: g.check_all(answers, pairs))
    short = "Here it is:\n\n**COLD → CORD → CARD → WARD → WARM**\n\nEach step changes one letter."
    for name, replies in {
        "20 replies of 30 KB": [reasoning(30_000)] * 20,
        "2,000 short replies": [short] * 2000,
    }.items():
        extract = methodcaller("check_all", replies, pairs[: len(replies)], extract=True)
        yield f"`extract=True` on {name}", in_english(extract)


def reading_jobs(inputs: Inputs) -> Iterator[tuple[str, Job]]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("\n".join(many_words(inputs.english)), "utf-8")
        yield "Read 650,000 plain lines", lambda package: partial(package.read_words, path)
        path.write_text("\n".join(with_counts(many_words(inputs.english))), "utf-8")
        yield (
            "A graph from 650,000 words with counts",
            lambda package: partial(package.WordGraph.from_file, path),
        )


JOBS = [graph_jobs, hard_shape_jobs, setting_jobs, judging_jobs, reading_jobs]


def load(folder: Path) -> Any:
    """The package that is installed in `folder`, under a name of its own."""
    spec = importlib.util.spec_from_file_location("earlier", folder / "wordladder" / "__init__.py")
    if not spec or not spec.loader:
        raise SystemExit(f"wordladder is not installed in {folder}")
    sys.modules["earlier"] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    return package


def report(name: str, now: float, then: float) -> None:
    row(name, duration(now), duration(then), times(then / now))


def race_job(name: str, job: Job, earlier: Any) -> None:
    """Each round is prepared afresh, so that no graph is warm unless the job says so."""
    check_same([repr(job(wordladder)())], [repr(job(earlier)())])
    rounds: list[list[float]] = []
    while len(rounds) < 2 or (len(rounds) < 15 and sum(map(sum, rounds)) < 5):
        rounds.append(race(job(wordladder), job(earlier), rounds=1))
    report(name, *map(min, zip(*rounds, strict=True)))


def one_question_races(inputs: Inputs) -> Iterator[tuple[str, str, Sequence[Sequence[object]]]]:
    """What to call each race, the function, and its arguments."""
    words = inputs.five_letters
    for size in (6, 50, 200, 500):
        questions = small_questions(words, size)
        for function in ("ladder_length", "shortest_ladder", "shortest_ladders"):
            yield f"{size} words", function, questions
    yield "5,000 words of ten letters", "ladder_length", questions_on(grown_words(10, 5000), 200)
    yield "1,000 words of 40 letters", "ladder_length", questions_on(grown_words(40, 1000), 200)
    name, questions = inputs.five_letters_name, questions_on(words, 200)
    for function in ("ladder_length", "shortest_ladder", "shortest_ladders"):
        yield name, function, questions
    as_a_set = set(words)
    yield f"a set of {name}", "ladder_length", [(a, b, as_a_set) for a, b, _ in questions]
    mixed = questions_on(inputs.english, 50)
    yield "all English", "ladder_length", mixed
    for title, listed in {name: questions, "all English": mixed}.items():
        unlisted = [(begin, "q" * len(begin), among) for begin, _, among in listed]
        yield f"{title}, `end` unlisted", "ladder_length", unlisted


def race_on_lists(inputs: Inputs, earlier: Any) -> None:
    for name, function, questions in one_question_races(inputs):
        rivals = [getattr(package, function) for package in (wordladder, earlier)]
        check_same(*(map(repr, starmap(rival, questions)) for rival in rivals))
        report(f"`{function}` on {name}", *race_by_call(rivals, questions, rounds=15))
    by_list = [
        race_by_call([wordladder.ladder_length, earlier.ladder_length], questions_on(words, 100))
        for words in inputs.real_lists().values()
    ]
    report("`ladder_length` on real lists", *map(geometric_mean, zip(*by_list, strict=True)))


def race_to_solve(earlier: Any) -> None:
    def process(package: Any) -> Callable[[], object]:
        folder = Path(package.__file__).parents[1]
        return partial(subprocess.check_output, [sys.executable, "-c", SOLVE, folder])

    report("`wordladder solve cold warm`", *race(process(wordladder), process(earlier), rounds=30))


def race_to_load(earlier: Any) -> None:
    def seconds(package: Any) -> float:
        folder = Path(package.__file__).parents[1]
        return float(subprocess.check_output([sys.executable, "-c", LOAD_ENGLISH, folder]))

    rounds = [(seconds(wordladder), seconds(earlier)) for _ in range(15)]
    report("Load English, in a fresh process", *map(min, zip(*rounds, strict=True)))


def run(inputs: Inputs) -> None:
    if not inputs.released:
        return
    earlier = load(inputs.released)
    heading("Beside the last release", "Job", "Now", "Then", "Faster")
    with one_core():
        race_on_lists(inputs, earlier)
        race_to_solve(earlier)
        race_to_load(earlier)
        for jobs in JOBS:
            for name, job in jobs(inputs):
                race_job(name, job, earlier)
