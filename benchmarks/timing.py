"""Timing for noisy machines: rivals take turns, and each keeps its best time."""

import gc
import os
import random
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import starmap

#: Every time that was printed, by its row's name, with a number if that name comes again.
TIMES: dict[str, float] = {}


def race(*jobs: Callable[[], object], rounds: int = 5) -> list[float]:
    """The least seconds that each job took."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            gc.collect()
            start = time.perf_counter()
            result = job()
            best[index] = min(best[index], time.perf_counter() - start)
            del result  # Freed off the clock.
    return best


def race_by_call(
    rivals: Sequence[Callable[..., object]], questions: Sequence[Sequence[object]], rounds: int = 7
) -> list[float]:
    """The mean seconds of a call, in each rival's best round.

    Every round of every rival has the questions in an order of its own. One that followed another
    through the same order would inherit a trained branch predictor, and seem half as fast again.
    """
    chance, best = random.Random(1), [float("inf")] * len(rivals)
    for _ in range(rounds):
        for index, rival in enumerate(rivals):
            in_order = chance.sample(questions, len(questions))
            start = time.perf_counter()
            deque(starmap(rival, in_order), maxlen=0)
            best[index] = min(best[index], time.perf_counter() - start)
    return [seconds / len(questions) for seconds in best]


@contextmanager
def one_core() -> Iterator[None]:
    """For a race with a peer that cannot use more. Only Linux can be told."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


class Duration(str):
    seconds: float


def duration(seconds: float) -> Duration:
    scale, unit = next(
        pair for pair in ((1, "s"), (1e3, "ms"), (1e6, "µs"), (1e9, "ns")) if seconds * pair[0] >= 1
    )
    text = Duration(f"{float(f'{seconds * scale:.3g}'):g} {unit}")
    text.seconds = seconds
    return text


def times(ratio: float) -> str:
    return f"{ratio:,.0f}x" if ratio >= 10 else f"{ratio:.2f}x"


def heading(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
    for cell in cells:
        if isinstance(cell, Duration):
            repeats = sum(job.partition(" #")[0] == cells[0] for job in TIMES)
            TIMES[f"{cells[0]} #{repeats + 1}" if repeats else str(cells[0])] = cell.seconds


def check_same(ours: Iterable[object], theirs: Iterable[object]) -> None:
    """A fast wrong answer is no result."""
    if list(ours) != list(theirs):
        raise SystemExit("wordladder and its peer disagree")
