"""Making and checking puzzles, beside reasoning-gym's `word_ladder`, on its words and one core."""

from collections.abc import Callable

import reasoning_gym
from inputs import Inputs, reasoning
from timing import check_same, duration, heading, one_core, race, row, times
from wordladder import WordGraph

COUNT = 2000


def report(job: str, ours: Callable[[], object], theirs: Callable[[], object], rounds: int) -> None:
    with one_core():
        mine, other = race(ours, theirs, rounds=rounds)
    row(job, duration(mine), times(other / mine))


def run(_: Inputs) -> None:
    heading("How fast are puzzles set and judged?", "Job", "Time", "Faster than reasoning-gym")
    dataset = reasoning_gym.create_dataset("word_ladder", size=COUNT, seed=1)
    graph = WordGraph(dataset.word_sets[4], normalize=True)
    report(
        f"{COUNT:,} four-letter puzzles",
        lambda: graph.puzzles(COUNT, seed=1, common=graph, endpoints=graph),
        lambda: list(dataset),
        rounds=2,
    )

    entries = list(dataset)
    answers = [entry["answer"] for entry in entries]
    pairs = [(entry["metadata"]["start_word"], entry["metadata"]["end_word"]) for entry in entries]

    def check() -> list[bool]:
        return [graph.check(a, *pair).valid for a, pair in zip(answers, pairs, strict=True)]

    def score() -> list[float]:
        return [dataset.score_answer(a, entry) for a, entry in zip(answers, entries, strict=True)]

    check_same(check(), score())
    report(f"`check` of {COUNT:,} answers", check, score, rounds=15)
    report("`check_all` of the same", lambda: graph.check_all(answers, pairs), score, rounds=15)

    english = WordGraph.english()
    essay = reasoning(30_000)
    check_same([english.check(essay, "cold", "warm").score], [1])
    jobs: dict[str, Callable[[], object]] = {
        "`check` of a reply of 30 KB": lambda: english.check(essay, "cold", "warm"),
        "A puzzle with a fixed end": lambda: english.puzzles(1, end="star", seed=1),
        "A calendar of 365 days": lambda: english.calendar(
            365, seed=1, cycle=[4, 4, 5, 5, 6, 7, 8]
        ),
        "300,000 English puzzles, all cores": lambda: english.puzzles(300_000, seed=1),
    }
    for name, job in jobs.items():
        row(name, duration(*race(job, rounds=3)), "")
