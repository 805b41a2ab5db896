"""`wordladder stats`."""

import sys
from argparse import ArgumentParser, Namespace
from itertools import compress

from .. import Ladder, WordGraph
from .._render import terminal
from .._render.records import as_json, write_csv
from .._results.ladder import spelling_of
from .._support.wording import amount
from . import dictionary, output_file, streams, values
from .progress_bar import progress_bar

SUMMARY = "describe the graph and its distances"
EXAMPLES = ["stats --length 5", "stats --per-word -o words.csv"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--length", type=values.count, metavar="L", help="count only words of L letters")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print one JSON object")
    add("--per-word", action="store_true", help="print a CSV row of figures for each word")
    output_file.add_argument(parser, _format)


def _format(options: Namespace) -> str:
    if options.per_word:
        return "csv"
    return "json" if options.json or output_file.suffix(options) == ".json" else "text"


def run(options: Namespace) -> int:
    graph, length = dictionary.graph(options), options.length
    if options.per_word:
        _print_table(graph, length)
        return 0
    spelling = dictionary.spelling(options)

    def counts(word: str) -> bool:
        return length is None or len(spelling.letters_of(word)) == length

    with progress_bar("distances") as progress:
        histogram = graph.distance_histogram(length=length, progress=progress)
    hardest = graph.hardest_ladder(length=length)
    sizes = [sum(map(counts, words)) for words in graph.components()]
    figures = {
        "words": sum(sizes),
        "edges": histogram.get(1, 0),
        "components": sum(size > 0 for size in sizes),
    }
    with streams.until_the_reader_leaves():
        if _format(options) == "json":
            print(as_json({**figures, "hardest_ladder": hardest, "histogram": histogram}))
        else:
            _print_text(figures, hardest, histogram)
    return 0


def _print_table(graph: WordGraph, length: int | None) -> None:
    with progress_bar("distances") as progress:
        table = graph.word_stats(progress=progress)
    is_wanted = (length in (None, letters) for letters in table["length"])
    with streams.until_the_reader_leaves():
        write_csv(sys.stdout, list(table), compress(zip(*table.values(), strict=True), is_wanted))


def _print_text(figures: dict[str, int], hardest: Ladder | None, histogram: dict[int, int]) -> None:
    for name, figure in figures.items():
        print(f"{name:<12}{figure:,}")
    if not hardest:
        return
    print(f"{'hardest':<12}{amount(hardest.steps, 'step')}")
    print(terminal.ladder(hardest, spelling_of(hardest), colour=streams.wants_colour()))
    block = "█" if "utf" in sys.stdout.encoding.lower() else "#"
    print("", *terminal.bar_chart(histogram, block), sep="\n")
