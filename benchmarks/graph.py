"""`WordGraph` beside the fastest peer found for each job. Peers get their graph ready built."""

import json
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import igraph
import networkx
import rustworkx
import symscan
from inputs import Inputs, connected_pairs
from timing import check_same, duration, heading, race, row, times
from wordladder import WordGraph

# Random words at English-like density, in a process of their own so that memory can be read.
GROWTH = """
import random, time, wordladder
def memory(field):
    return next(int(line.split()[1]) * 1024 for line in open("/proc/self/status") if field in line)
chance = random.Random(1)
words = ["".join(chance.choices("abcdefghijklmnop", k={length})) for _ in range({count})]
import ctypes; ctypes.CDLL(None).malloc_trim(0)
open("/proc/self/clear_refs", "w").write("5")
before, start = memory("VmRSS"), time.perf_counter()
graph = wordladder.WordGraph(words)
seconds, peak = time.perf_counter() - start, memory("VmHWM") - before
ctypes.CDLL(None).malloc_trim(0)
print(seconds, peak, memory("VmRSS") - before, len(graph))
"""
# The slowest question is the one that builds the index of the largest component.
INDEX = """
import ctypes, json, sys, time, wordladder
def memory():
    ctypes.CDLL(None).malloc_trim(0)
    return next(int(row.split()[1]) * 1024 for row in open("/proc/self/status") if "VmRSS" in row)
words, pairs = json.load(sys.stdin)
graph = wordladder.WordGraph(words)
size, before, total, slowest = len(graph.components()[0]), memory(), 0, (0, 0, 0)
for asked, pair in enumerate(pairs):
    start = time.perf_counter()
    graph.distance(*pair)
    seconds = time.perf_counter() - start
    slowest, total = max(slowest, (seconds, asked, total)), total + seconds
print([*slowest[1:], slowest[0], (memory() - before) / size])
"""


class Figure(NamedTuple):
    seconds: float
    faster: float
    peer: str

    def cells(self) -> list[str]:
        return [duration(self.seconds), times(self.faster), self.peer]


def against(
    ours: Callable[[], object],
    peers: dict[str, Callable[[], object]],
    per: int = 1,
    rounds: int = 9,
) -> Figure:
    """Only the fastest peer counts. `per` is the questions in a job."""
    mine, *theirs = race(ours, *peers.values(), rounds=rounds)
    other, peer = min(zip(theirs, peers, strict=True))
    return Figure(mine / per, other / mine, peer)


def figures(words: list[str], *, slow_rounds: int) -> Iterator[tuple[str, Figure]]:
    graph, ids = WordGraph(words), {word: index for index, word in enumerate(words)}
    starts, ends, _ = symscan.get_neighbors_within(words, 1, "hamming")
    edges = list(zip(starts.tolist(), ends.tolist(), strict=True))
    check_same([graph.edge_count], [len(edges)])
    in_igraph, in_networkx, in_rustworkx = (
        igraph.Graph(len(words), edges),
        networkx.Graph(edges),
        rustworkx.PyGraph(),
    )
    in_rustworkx.add_nodes_from(words)
    in_rustworkx.add_edges_from_no_data(edges)
    pairs = connected_pairs(graph, 1000)
    id_pairs = [(ids[begin], ids[end]) for begin, end in pairs]

    def distances(graph: WordGraph) -> list[int | None]:
        return [graph.distance(begin, end) for begin, end in pairs]

    def by_igraph() -> list[int]:
        return [len(in_igraph.get_shortest_path(a, b)) - 1 for a, b in id_pairs]

    def by_networkx() -> list[int]:
        return [networkx.shortest_path_length(in_networkx, a, b) for a, b in id_pairs]

    def ladders() -> list[int]:
        return [len(list(graph.shortest_ladders(begin, end))) for begin, end in pairs[:200]]

    def by_rustworkx() -> list[int]:
        find = rustworkx.graph_all_shortest_paths
        return [len(find(in_rustworkx, a, b)) for a, b in id_pairs[:200]]

    def histogram() -> list[int]:
        return list(WordGraph(words).distance_histogram().values())

    def hardest() -> int:
        return len(WordGraph(words).hardest_ladder() or ()) - 1

    def peer_histogram() -> list[int]:
        return [count for _, _, count in in_igraph.path_length_hist(directed=False).bins()]

    def bounded_diameter() -> int:
        # A component of no more words than the record has steps cannot beat it.
        longest = 0
        for part in parts:
            if len(part) > longest + 1:
                longest = max(longest, networkx.diameter(part, usebounds=True))
        return longest

    by_size = sorted(networkx.connected_components(in_networkx), key=len, reverse=True)
    parts = [in_networkx.subgraph(part).copy() for part in by_size]
    check_same(distances(graph), by_igraph())
    check_same(ladders(), by_rustworkx())
    check_same([histogram(), hardest()], [peer_histogram(), bounded_diameter()])
    shuffled = " ".join(random.Random(1).sample(words, len(words))).split()
    for job, listed in {"Build": words, "Build, from a shuffled list": shuffled}.items():
        by_symscan = partial(symscan.get_neighbors_within, listed, 1, "hamming")
        yield job, against(partial(WordGraph, listed), {"symscan": by_symscan})

    new_graphs = [WordGraph(words) for _ in range(9)]
    searches: dict[str, Callable[[], object]] = {"igraph": by_igraph, "NetworkX": by_networkx}
    cold = against(lambda: distances(new_graphs.pop()), searches, len(pairs))
    yield "One distance, cold", cold

    batch = connected_pairs(graph, 100_000)
    for pair in batch:
        graph.distance(*pair)
    warm, other = race(
        lambda: [graph.distance(a, b) for a, b in batch[:20_000]], searches[cold.peer]
    )
    warm, other = warm / 20_000, other / len(pairs)
    yield "One distance, indexed", Figure(warm, other / warm, cold.peer)

    yield "All shortest ladders of a pair", against(ladders, {"rustworkx": by_rustworkx}, 200)
    by_histogram = against(histogram, {"igraph": peer_histogram}, rounds=slow_rounds)
    yield "Histogram, build included", by_histogram
    diameters = {"NetworkX, with bounds": bounded_diameter, "igraph": in_igraph.diameter}
    yield "Hardest ladder, build included", against(hardest, diameters, rounds=slow_rounds)


def compare(inputs: Inputs) -> None:
    columns = [inputs.five_letters_name, "Faster", "Than", "All English", "Faster", "Than"]
    heading("How does a `WordGraph` compare with graph libraries?", "Job", *columns)
    few, many = figures(inputs.five_letters, slow_rounds=3), figures(inputs.english, slow_rounds=2)
    for (job, on_few), (_, on_many) in zip(few, many, strict=True):
        row(job, *on_few.cells(), *on_many.cells())


def index_cost(name: str, words: list[str]) -> None:
    columns = "List", "Questions before it", "Their time", "Its build", "Bytes a word"
    heading("When does a graph index itself?", *columns)
    questions = json.dumps([words, connected_pairs(WordGraph(words), 30_000)])
    measured = subprocess.check_output([sys.executable, "-c", INDEX], input=questions.encode())
    asked, searching, building, kept = json.loads(measured)
    row(name, f"{asked:,}", duration(searching), duration(building), round(kept))


def growth() -> None:
    heading("How large may a list be?", "Words", "Build", "Peak bytes a word", "Kept bytes a word")
    for count, length in ((100_000, 6), (1_000_000, 7)):
        command = [sys.executable, "-c", GROWTH.format(count=count, length=length)]
        runs = [list(map(float, subprocess.check_output(command).split())) for _ in range(3)]
        seconds, peak, kept, words = min(runs)
        row(f"{count:,}", duration(seconds), round(peak / words), round(kept / words))


def run(inputs: Inputs) -> None:
    compare(inputs)
    if sys.platform == "linux":
        index_cost(inputs.five_letters_name, inputs.five_letters)
        growth()
