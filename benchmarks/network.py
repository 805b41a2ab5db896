"""The table of words, the matrix of distances, and what other letters cost."""

import random

import igraph
import rustworkx
from inputs import Inputs
from timing import check_same, duration, heading, race, row, times
from wordladder import WordGraph


def figures(words: list[str]) -> None:
    heading("How fast are the figures about a network?", "Job", "Time", "Faster", "Than")
    graph, ids = WordGraph(words), {word: index for index, word in enumerate(words)}
    edges = [(ids[a], ids[b]) for a in words for b in graph.neighbors(a) if a < b]
    in_igraph, in_rustworkx = igraph.Graph(len(words), edges), rustworkx.PyGraph()
    in_rustworkx.add_nodes_from(words)
    in_rustworkx.add_edges_from_no_data(edges)

    def their_matrix() -> object:
        return rustworkx.distance_matrix(in_rustworkx, null_value=-1)

    # For a lone word igraph gives NaN, which is above nothing.
    closeness = [round(value, 9) if value > 0 else 0 for value in in_igraph.closeness()]
    check_same([round(value, 9) for value in graph.word_stats()["closeness"]], closeness)
    check_same([(graph.distance_matrix() == their_matrix()).all()], [True])
    for job, ours, peer, theirs in (
        ("`word_stats`", graph.word_stats, "igraph's closeness alone", in_igraph.closeness),
        ("`distance_matrix`", graph.distance_matrix, "rustworkx", their_matrix),
    ):
        mine, other = race(ours, theirs)
        row(job, duration(mine), times(other / mine), peer)


def letters(english: list[str]) -> None:
    heading("What do other `letters` cost?", "Letters", "Multiple of a plain build")
    chance = random.Random(1)

    def made_of(pieces: list[str]) -> list[str]:
        return sorted(
            {"".join(chance.choices(pieces, k=chance.randint(2, 5))) for _ in range(50_000)}
        )

    devanagari = [base + mark for base in "कगचजतदनपबमरलसह" for mark in ("", "ा", "ि", "ु", "े")]
    hangul = [
        chr(0xAC00 + 28 * syllable + final) for syllable in range(0, 399, 5) for final in (0, 4)
    ]

    def report(name: str, option: str | list[str], words: list[str]) -> None:
        coded, plain = race(lambda: WordGraph(words, letters=option), lambda: WordGraph(words))
        row(name, times(coded / plain))

    report("Graphemes, English", "graphemes", english)
    report("Graphemes, random Devanagari", "graphemes", made_of(devanagari))
    report("Jamo, random Hangul", "jamo", made_of(hangul))
    report("Spaced, English", "spaced", list(map(" ".join, english)))
    report("A list, English", ["ch", "sh", "th", "ll"], english)


def run(inputs: Inputs) -> None:
    figures(inputs.five_letters)
    letters(inputs.english)
