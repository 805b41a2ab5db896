"""Ladders to order."""

import time
from statistics import median, quantiles

import networkx
import rustworkx
from inputs import Inputs, connected_pairs, of_length
from timing import check_same, duration, heading, race, row, times
from wordladder import WordGraph


def listing(words: list[str], begin: str, end: str, steps: int) -> None:
    graph = WordGraph(words)
    in_networkx = graph.to_networkx()
    in_rustworkx = rustworkx.networkx_converter(in_networkx)
    first, last = map(in_rustworkx.nodes().index, (begin, end))

    def ours() -> int:
        return len(list(graph.find_ladders(begin, end, steps=(1, steps))))

    def by_rustworkx() -> int:
        return len(rustworkx.all_simple_paths(in_rustworkx, first, last, cutoff=steps + 1))

    def by_networkx() -> int:
        return len(list(networkx.all_simple_paths(in_networkx, begin, end, cutoff=steps)))

    check_same([ours()] * 2, [by_rustworkx(), by_networkx()])
    mine, *theirs = race(ours, by_rustworkx, by_networkx, rounds=2)
    request = f"{begin} to {end}, up to {steps} steps"
    row(request, f"{ours():,}", *map(duration, [mine, *theirs]), times(min(theirs) / mine))


def run(inputs: Inputs) -> None:
    heading(
        "Listing ladders to order",
        "Request",
        "Ladders",
        "wordladder",
        "rustworkx",
        "NetworkX",
        "Faster",
    )
    for begin, end, steps in (("cat", "dog", 5), ("cold", "warm", 6), ("black", "white", 8)):
        listing(of_length(inputs.english, len(begin)), begin, end, steps)

    heading("One ladder to order, in English", "Letters", "Steps", "Median", "99th percentile")
    english = WordGraph.english()
    for length in (3, 4, 5):
        pairs = connected_pairs(WordGraph(of_length(english, length)), 200)
        for steps in (10, 50):
            seconds = []
            for begin, end in pairs:
                start = time.perf_counter()
                english.find_ladder(begin, end, steps=steps)
                seconds.append(time.perf_counter() - start)
            row(length, steps, duration(median(seconds)), duration(quantiles(seconds, n=100)[-1]))
