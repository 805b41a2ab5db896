"""This checkout beside an earlier release, in one process, taking turns."""

import importlib.util
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import wordladder
from inputs import Inputs, connected_pairs, many_words, with_counts
from timing import check_same, duration, heading, race, race_by_call, row, times


def in_english(ask: Callable[[Any], object]) -> Callable[[Any], Callable[[], object]]:
    return lambda package: partial(ask, package.WordGraph.english(edition=2))


def in_letters(package: Any) -> Callable[[], object]:
    return partial(package.WordGraph, list(package.WordGraph.english()), letters="graphemes")


def loading_english(package: Any) -> Callable[[], object]:
    # Only the last eight are kept, so each of these is loaded afresh.
    levels = cycle(range(50, 71))
    return lambda: package.WordGraph.english(edition=2, level=next(levels))


ANSWERS = ["cold, cord, card, ward, warm"] * 2000
OTHER_JOBS = {
    "Build English with `letters`": in_letters,
    "Load edition 2": loading_english,
    "A calendar of 365 days": in_english(lambda g: g.calendar(365, seed=1, cycle=[4, 5, 6, 7, 8])),
    "A puzzle with a fixed end": in_english(lambda g: g.puzzles(1, end="star", seed=1)),
    "List cat to dog, up to 5 steps": in_english(
        lambda g: list(g.find_ladders("cat", "dog", steps=(1, 5)))
    ),
    "100 ladders to order": in_english(
        lambda g: [len(g.find_ladder("cold", "warm", steps=n)) for n in range(5, 105)]
    ),
    "`check` of 2,000 answers": in_english(
        lambda g: [g.check(answer, "cold", "warm") for answer in ANSWERS]
    ),
    "`check_all` of the same": in_english(
        lambda g: g.check_all(ANSWERS, [("cold", "warm")] * len(ANSWERS))
    ),
}


def load(folder: Path) -> Any:
    """The package that is installed in `folder`, under a name of its own."""
    spec = importlib.util.spec_from_file_location("earlier", folder / "wordladder" / "__init__.py")
    if not spec or not spec.loader:
        raise SystemExit(f"wordladder is not installed in {folder}")
    sys.modules["earlier"] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    return package


def run(inputs: Inputs) -> None:
    if not inputs.released:
        return
    earlier = load(inputs.released)
    heading("Beside the last release", "Job", "Now", "Then", "Faster")

    def report(job: str, prepare: Callable[[Any], Callable[[], object]], rounds: int = 7) -> None:
        jobs = prepare(wordladder), prepare(earlier)
        check_same([repr(jobs[0]())], [repr(jobs[1]())])
        now, then = race(*jobs, rounds=rounds)
        row(job, duration(now), duration(then), times(then / now))

    ratios = []
    for words in inputs.real_lists().values():
        questions = [(*pair, words) for pair in connected_pairs(wordladder.WordGraph(words), 100)]
        now, then = race_by_call([wordladder.ladder_length, earlier.ladder_length], questions)
        ratios.append((now, then, then / now))
    now, then, faster = map(geometric_mean, zip(*ratios, strict=True))
    row("`ladder_length` on a list", duration(now), duration(then), times(faster))

    words = inputs.five_letters
    pairs = connected_pairs(wordladder.WordGraph(words), 100_000)

    def on_a_graph(ask: Callable[[Any], object]) -> Callable[[Any], Callable[[], object]]:
        return lambda package: partial(ask, package.WordGraph(words))

    report("Build", lambda package: partial(package.WordGraph, words), rounds=30)
    report("1,000 distances", on_a_graph(lambda g: [g.distance(*pair) for pair in pairs[:1000]]))
    report(
        "`distances` of 100,000 pairs, one thread",
        on_a_graph(lambda g: g.distances(pairs, workers=1)),
    )
    report(
        "All ladders of 200 pairs",
        on_a_graph(lambda g: [list(g.shortest_ladders(*p)) for p in pairs[:200]]),
    )
    report("Histogram", on_a_graph(lambda g: g.distance_histogram()))
    report("`word_stats`", on_a_graph(lambda g: g.word_stats()))
    report("`distance_matrix`", on_a_graph(lambda g: g.distance_matrix()))
    report("Hardest ladder", on_a_graph(lambda g: g.hardest_ladder()))
    report(
        "10,000 four-letter English puzzles",
        lambda package: partial(package.WordGraph.english().puzzles, 10_000, length=4, seed=1),
    )
    for job, prepare in OTHER_JOBS.items():
        report(job, prepare)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("\n".join(many_words(inputs.english)), "utf-8")
        report("Read 650,000 plain lines", lambda package: partial(package.read_words, path))
        path.write_text("\n".join(with_counts(many_words(inputs.english))), "utf-8")
        report(
            "A graph from 650,000 words with counts",
            lambda package: partial(package.WordGraph.from_file, path),
        )
