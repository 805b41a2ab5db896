"""The days that a site is made of: those of a calendar's file, or a year from today."""

from datetime import date, timedelta

from .._graph.word_graph import WordGraph
from .._native import TooFewPuzzlesError
from .._puzzles.kept import Kept
from .._render.labels import Language
from .._support.remarks import Remarks
from .._support.wording import printable
from . import kept_days
from .calendar_file import read_calendar

_USUAL_STEPS = (3, 8)


def publish(
    graph: WordGraph, path: str | None, title: str | None, language: Language, remarks: Remarks
) -> str:
    days = _a_year(graph) if path is None else _days_in(path, graph, remarks)
    return graph.site(days.values(), start=min(days), title=title, language=language)


def _days_in(path: str, graph: WordGraph, remarks: Remarks) -> dict[date, Kept]:
    rows = read_calendar(path).days
    days = kept_days.puzzles_of(graph, rows, remarks)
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


def _a_year(graph: WordGraph) -> dict[date, Kept]:
    today = date.today()
    try:
        year = graph.calendar(365, seed=str(today), steps=_USUAL_STEPS, related=True)
    except TooFewPuzzlesError:
        raise ValueError(
            "these words do not fill a year: write a shorter CALENDAR with wordladder calendar"
        ) from None
    return {today + timedelta(number): puzzle for number, puzzle in enumerate(year)}
