"""What each command does. Each returns the exit status: 0 for yes and 1 for no."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping

from .._graph.word_graph import WordGraph
from .._render import terminal as _terminal
from .._results.ladders import Ladder
from .._results.verdict import FIELDS
from .._support.wording import amount, digits, printable


def solve(graph: WordGraph, options: Namespace) -> int:
    begin, end = options.begin, options.end
    best, everything = graph.shortest_ladder(begin, end), graph.shortest_ladders(begin, end)
    ladders: Iterable[Ladder] = [best] if best else []
    if options.limit is not None:
        ladders = (ladder for _, ladder in zip(range(options.limit), everything, strict=False))
    elif options.all:
        ladders = everything
    if options.json:
        # Written piece by piece, since the ladders may never end.
        begin, end = graph._native.spelling(begin, "begin"), graph._native.spelling(end, "end")
        fields = {"begin": begin, "end": end, "steps": best.steps if best else None}
        sys.stdout.write(_open_json(fields, everything.total) + ', "ladders": [')
        for index, ladder in enumerate(ladders):
            sys.stdout.write(", " * (index > 0) + _json(ladder))
        print("]}")
    else:
        colour = _terminal.wants_colour()
        for ladder in ladders:
            print(_terminal.ladder(ladder, colour=colour))
    if not best:
        print(f"no ladder: {graph.explain(begin, end)}", file=sys.stderr)
    return 0 if best else 1


def check(graph: WordGraph, options: Namespace) -> int:
    is_list = all(word in graph for word in options.answer[1:]) and len(options.answer) > 1
    verdict = graph.check(options.answer if is_list else " ".join(options.answer))
    print(_json({name: getattr(verdict, name) for name in FIELDS}) if options.json else verdict)
    return 0 if verdict else 1


def puzzles(graph: WordGraph, options: Namespace) -> int:
    names = ("length", "steps", "seed", "start")
    found = graph.puzzles(options.count, **{name: getattr(options, name) for name in names})
    if options.format == "csv":
        import csv

        # Text-mode output already turns a newline into the platform's line end.
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(["begin", "end", "steps", "solution", "total"])
        for puzzle in found:
            solution = " -> ".join(puzzle.solution)
            row = [puzzle.begin, puzzle.end, str(puzzle.steps), solution, digits(puzzle.total)]
            writer.writerow(map(_terminal.spreadsheet_cell, row))
    elif options.format == "jsonl":
        for puzzle in found:
            fields = puzzle.to_dict()
            total = fields.pop("total")
            print(_open_json(fields, total) + "}")
    else:
        colour = _terminal.wants_colour()
        for puzzle in found:
            task = f"{printable(puzzle.begin)} to {printable(puzzle.end)}"
            solution = _terminal.ladder(puzzle.solution, colour=colour)
            print(f"{task} in {amount(puzzle.steps, 'step')}: {solution}")
    return 0


def stats(graph: WordGraph, options: Namespace) -> int:
    length = options.length
    with _terminal.progress_bar("distances") as progress:
        histogram = graph.distance_histogram(length=length, progress=progress)
    hardest = graph.hardest_ladder(length=length)
    sizes = [sum(length in (None, len(word)) for word in words) for words in graph.components()]
    figures = {
        "words": sum(sizes),
        "edges": histogram.get(1, 0),
        "components": sum(size > 0 for size in sizes),
    }
    if options.json:
        print(_json({**figures, "hardest_ladder": hardest, "histogram": histogram}))
        return 0
    for name, figure in figures.items():
        print(f"{name:<12}{figure:,}")
    if hardest:
        print(f"{'hardest':<12}{amount(hardest.steps, 'step')}")
        print(_terminal.ladder(hardest, colour=_terminal.wants_colour()), end="\n\n")
        print(*_terminal.bar_chart(histogram), sep="\n")
    return 0


def _open_json(fields: Mapping[str, object], total: int) -> str:
    """An object that lacks its closing brace. `json` refuses a total of thousands of digits."""
    return f'{_json(fields)[:-1]}, "total": {digits(total)}'


def _json(value: object) -> str:
    import json

    return json.dumps(value)  # In ASCII, so it holds no control character.
