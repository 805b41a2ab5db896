"""Ladders to order."""

import time
from itertools import product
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
    other, peer = min(zip(theirs, ["rustworkx", "NetworkX"], strict=True))
    request = f"All {ours():,} from {begin} to {end}, of up to {steps} steps"
    row(request, duration(mine), times(other / mine), peer)


def run(inputs: Inputs) -> None:
    heading("How fast are ladders to order?", "Request", "Time", "Faster", "Than")
    for begin, end, steps in (("cat", "dog", 5), ("cold", "warm", 6), ("black", "white", 8)):
        listing(of_length(inputs.english, len(begin)), begin, end, steps)

    english, seconds = WordGraph.english(), []
    for length, steps in product((3, 4, 5), (10, 50)):
        for begin, end in connected_pairs(WordGraph(of_length(english, length)), 200):
            start = time.perf_counter()
            english.find_ladder(begin, end, steps=steps)
            seconds.append(time.perf_counter() - start)
    row("One of 10 or 50 steps, the median", duration(median(seconds)), "", "")
    row("The same, the 99th percentile", duration(quantiles(seconds, n=100)[-1]), "", "")
