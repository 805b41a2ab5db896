"""`wordladder site`."""

from argparse import ArgumentParser, Namespace
from datetime import date, timedelta

from .. import Puzzle, TooFewPuzzlesError, WordGraph
from .._daily import kept_days
from .._daily.calendar_file import read_calendar
from .._support.wording import printable
from . import dictionary, output_file, pages

SUMMARY = "write a daily game for the browser, as one HTML file"
EXAMPLES = ["site days.csv --title Rungs -o index.html", "site -o index.html"]
_USUAL_STEPS = (3, 8)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "calendar",
        nargs="?",
        metavar="CALENDAR",
        help="CSV or JSON Lines; default a year from today",
    )
    add("--title", help="the name of the game")
    pages.add_language(parser)
    output_file.add_argument(parser)


def run(options: Namespace) -> int:
    output_file.refuse_to_replace(options, options.calendar)
    language, graph = pages.language(options), dictionary.graph(options, edition=2)
    days = _a_year(graph) if options.calendar is None else _days_in(options.calendar, graph)
    pages.write(graph.site(days.values(), start=min(days), title=options.title, language=language))
    return 0


def _days_in(path: str, graph: WordGraph) -> dict[date, Puzzle | tuple[str, str]]:
    rows = read_calendar(path).days
    days = kept_days.puzzles_of(graph, rows)
    if not days:
        raise ValueError(f"{printable(path)}: there are no puzzles in it")
    first = min(days)
    for number, when in enumerate(days):
        if when != (expected := first + timedelta(number)):
            raise ValueError(
                f"{rows[when].place}: there is no puzzle for {expected}, before this row. "
                "Fill the gap with wordladder calendar --keep"
            )
    return days


def _a_year(graph: WordGraph) -> dict[date, Puzzle | tuple[str, str]]:
    today = date.today()
    try:
        year = graph.calendar(365, seed=str(today), steps=_USUAL_STEPS, related=True)
    except TooFewPuzzlesError:
        raise ValueError(
            "these words do not fill a year: write a shorter CALENDAR with wordladder calendar"
        ) from None
    return {today + timedelta(number): puzzle for number, puzzle in enumerate(year)}
