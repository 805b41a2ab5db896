"""`WordGraph` beside the fastest peer found for each job. Peers get their graph ready built."""

import json
import random
import subprocess
import sys
from collections.abc import Callable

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
words = words or " ".join(wordladder.WordGraph.english()).split()
import ctypes; ctypes.CDLL(None).malloc_trim(0)
open("/proc/self/clear_refs", "w").write("5")
before, start = memory("VmRSS"), time.perf_counter()
graph = wordladder.WordGraph(words)
seconds, peak = time.perf_counter() - start, memory("VmHWM") - before
ctypes.CDLL(None).malloc_trim(0)
print(seconds, peak, memory("VmRSS") - before, len(graph), graph.edge_count)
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


def compare(name: str, words: list[str], *, rounds: int) -> None:
    heading(
        f"Graph: {name}, {len(words):,} words", "Job", "wordladder", "Peer", "Its time", "Faster"
    )

    def report(
        job: str,
        ours: Callable[[], object],
        peer: str,
        theirs: Callable[[], object],
        per: int = 1,
        rounds: int = 9,
    ) -> None:
        mine, other = race(ours, theirs, rounds=rounds)
        row(job, duration(mine / per), peer, duration(other / per), times(other / mine))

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
    report(
        "Build",
        lambda: WordGraph(words),
        "symscan",
        lambda: symscan.get_neighbors_within(words, 1, "hamming"),
    )
    shuffled = " ".join(random.Random(1).sample(words, len(words))).split()
    report(
        "Build, from a shuffled list",
        lambda: WordGraph(shuffled),
        "symscan",
        lambda: symscan.get_neighbors_within(shuffled, 1, "hamming"),
    )
    new_graphs = [WordGraph(words) for _ in range(18)]
    for peer, by_peer in {"igraph": by_igraph, "NetworkX": by_networkx}.items():
        report("One distance, cold", lambda: distances(new_graphs.pop()), peer, by_peer, len(pairs))
    batch = connected_pairs(graph, 100_000)
    for pair in batch:
        graph.distance(*pair)
    warm, other = race(lambda: [graph.distance(a, b) for a, b in batch[:20_000]], by_igraph)
    warm, other = warm / 20_000, other / len(pairs)
    row("One distance, indexed", duration(warm), "igraph", duration(other), times(other / warm))
    report("List all shortest ladders", ladders, "rustworkx", by_rustworkx, 200)
    report("Histogram, build included", histogram, "igraph", peer_histogram, rounds=rounds)
    report(
        "Hardest ladder, build included",
        hardest,
        "NetworkX, with bounds",
        bounded_diameter,
        rounds=rounds,
    )
    report("Hardest ladder, build included", hardest, "igraph", in_igraph.diameter, rounds=1)
    report(
        "100,000 pairs, 2 threads",
        lambda: graph.distances(batch, workers=2),
        "1 thread",
        lambda: graph.distances(batch, workers=1),
        rounds=3,
    )


def index_cost(name: str, words: list[str]) -> None:
    heading("The index", "List", "Questions before it", "Their time", "Its build", "Bytes a word")
    questions = json.dumps([words, connected_pairs(WordGraph(words), 30_000)])
    measured = subprocess.check_output([sys.executable, "-c", INDEX], input=questions.encode())
    asked, searching, building, kept = json.loads(measured)
    row(name, f"{asked:,}", duration(searching), duration(building), round(kept))


def growth() -> None:
    heading("Growth", "List", "Words", "Edges", "Build", "Peak bytes a word", "Kept bytes a word")
    for name, count, length in (
        ("English", 0, 0),
        ("Random", 100_000, 6),
        ("Random", 1_000_000, 7),
    ):
        command = [sys.executable, "-c", GROWTH.format(count=count, length=length)]
        runs = [list(map(float, subprocess.check_output(command).split())) for _ in range(3)]
        seconds, peak, kept, words, edges = min(runs)
        row(
            name,
            f"{words:,.0f}",
            f"{edges:,.0f}",
            duration(seconds),
            round(peak / words),
            round(kept / words),
        )


def run(inputs: Inputs) -> None:
    compare(inputs.five_letters_name, inputs.five_letters, rounds=3)
    compare("all English", inputs.english, rounds=2)
    if sys.platform == "linux":
        growth()
        index_cost(inputs.five_letters_name, inputs.five_letters)
