"""How long Ctrl-C could have to wait: the longest time for which a signal handler did not run."""

import os
import random
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from inputs import Inputs, connected_pairs, with_counts
from timing import duration, heading, row
from wordladder import WordGraph, ladder_length


def longest_wait(job: Callable[[], object]) -> float:
    """Lets the job run for three seconds, then interrupts it. The time to unwind counts too."""
    moments = [time.perf_counter()]

    def handler(*_: object) -> None:
        moments.append(time.perf_counter())
        if moments[-1] - moments[0] > 3:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise KeyboardInterrupt

    signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, 0.005, 0.005)
    with suppress(KeyboardInterrupt):
        _result = job()  # Freed off the clock.
        signal.setitimer(signal.ITIMER_REAL, 0)
    moments.append(time.perf_counter())
    return max(after - before for before, after in pairwise(moments))


def run(inputs: Inputs) -> None:
    if os.name != "posix":
        return
    heading("How soon does Ctrl-C stop it?", "Words", "The slowest call to stop", "Its wait")
    words = [f"{number:07}" for number in random.Random(1).sample(range(10**7), 10**6)]
    graph = WordGraph(words)
    pairs = connected_pairs(graph, 100_000)
    path = inputs.saved("many.csv", with_counts(words))
    jobs: dict[str, Callable[[], object]] = {
        "ladder_length": lambda: ladder_length(*pairs[0], words),
        "WordGraph": lambda: WordGraph(words, add_remove=True, anagram=True),
        "from_file": lambda: WordGraph.from_file(path, column=0),
        "distances": lambda: graph.distances(pairs),
        "distances_from": lambda: graph.distances_from(pairs[0][0]),
        "components": graph.components,
        "hardest_ladder": graph.hardest_ladder,
        "distance_histogram": graph.distance_histogram,
        "word_stats": graph.word_stats,
        "distance_matrix": lambda: graph.distance_matrix(columns=words[:200]),
        "puzzles": lambda: graph.puzzles(10**6, steps=3, seed=1),
    }
    wait, name = max((longest_wait(job), name) for name, job in jobs.items())
    row(f"{len(words):,}", f"`{name}`", duration(wait))
