"""The days that a site is made of: those of a calendar's file, or a year from today."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import Any

from .._graph.settled import Kept
from .._native import TooFewPuzzlesError
from .._render.labels import PageLanguage
from .._site import OUT_OF_PLAY
from .._support.remarks import Remarks
from .._word_graph import WordGraph
from . import clock, kept_days
from .calendar_file import CalendarFile

_USUAL_STEPS = (3, 8)


def publish(
    graph: WordGraph,
    file: CalendarFile | None,
    title: str | None,
    language: PageLanguage,
    common: Iterable[str] | int | None,
    remarks: Remarks,
) -> str:
    if common is None and not graph._has_common_words:
        remarks.note(
            "every word of this list counts as common, so a hint may show a rare one. Pass "
            "--common with a file of familiar words"
        )
    days = _a_year(graph, common) if file is None else _days_in(file, graph, remarks)
    puzzles: Iterable[Any] = days.values()
    return graph.site(puzzles, start=min(days), title=title, language=language, common=common)


def _days_in(file: CalendarFile, graph: WordGraph, remarks: Remarks) -> Mapping[date, Kept]:
    rows = file.days
    days: dict[date, Kept] = {}
    for when, standing in kept_days.standings(graph, rows, remarks).items():
        if rows[when].is_past and standing.kept is None:
            remarks.note(
                f"{rows[when].place}: {when} is left out of play, and its players keep their "
                f"results: {standing.flaw}"
            )
            days[when] = OUT_OF_PLAY
        elif standing.kept:
            days[when] = standing.kept
            if rows[when].is_past and standing.flaw:
                remarks.note(f"{rows[when].place}: {standing.flaw}. The day stays in play")
    if not days:
        raise ValueError(f"{file.file.name}: there are no puzzles in it")
    first = min(days)
    for number, when in enumerate(days):
        if when != (expected := first + timedelta(number)):
            raise ValueError(
                f"{rows[when].place}: there is no puzzle for {expected}, before this row. "
                "To fill the gap, run wordladder calendar on this file"
            )
    return days


def _a_year(graph: WordGraph, common: Iterable[str] | int | None) -> Mapping[date, Kept]:
    today = clock.today()
    try:
        year = graph.calendar(365, seed=str(today), steps=_USUAL_STEPS, related=True, common=common)
    except TooFewPuzzlesError:
        raise ValueError(
            "these words do not fill a year: write a shorter CALENDAR with wordladder calendar"
        ) from None
    return {today + timedelta(number): puzzle for number, puzzle in enumerate(year)}
