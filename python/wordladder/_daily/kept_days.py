"""The days of an editor's file, as puzzles, and what the editor should be told about them."""

from collections.abc import Mapping, Set
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from .._graph.settled import Kept, Solved
from .._results.puzzle import Puzzle
from .._support.remarks import Remarks
from .._support.wording import quote
from .._word_graph import WordGraph
from .calendar_file import Day

#: A row that is further than this from the others probably has a mistyped year.
_LONGEST_GAP = timedelta(3 * 365)


class Standing(NamedTuple):
    """The result of checking a row against the current dictionary."""

    #: As `keep` takes it. `None` if the row is cleared, or is past and has no ladder.
    kept: Kept | None
    #: Whether its par and its solution, where it has them, are correct for its ends.
    holds: bool
    #: What the dictionary shows to be wrong. `None` if only the ends were edited.
    flaw: str | None = None


def standings(graph: WordGraph, days: Mapping[date, Day], remarks: Remarks) -> dict[date, Standing]:
    """Checks every row. A future row with no ladder is refused here, where its line is known."""
    found = {when: _standing(graph, when, day) for when, day in days.items()}
    for when, day in days.items():
        if day.is_past:
            continue
        if flaw := found[when].flaw:
            remarks.warn(f"{day.place}: {flaw}")
        if day.ends and day.ends[0] not in graph:
            remarks.warn(
                f"{day.place}: the first word {quote(day.ends[0])} is not in the dictionary"
            )
    return found


def _standing(graph: WordGraph, when: date, day: Day) -> Standing:
    if day.ends is None:
        return Standing(None, holds=False, flaw="it lacks an end" if day.is_past else None)
    if day.is_past and not graph.distance(*day.ends):
        return Standing(None, holds=False, flaw=graph.explain(*day.ends))
    par = graph._par_of(day.place, *day.ends)
    verdict = graph.check(day.solution, *day.ends, extract=False)
    if verdict.fault in ("wrong_begin", "wrong_end"):
        return Standing(day.ends, holds=False)
    if day.steps not in (None, par):
        return Standing(day.ends, False, f"par for {when} has changed from {day.steps} to {par}")
    if verdict.valid:
        return Standing(Solved(verdict.words, par), holds=True)
    if verdict.words:
        outcome = "no longer holds" if day.is_past else "is replaced"
        return Standing(day.ends, False, f"the solution for {when} {outcome}: {verdict.reason}")
    return Standing(day.ends, holds=not day.solution)


def dates_covering(days: Mapping[date, Day], day_one: date, count: int) -> list[date]:
    """`count` dates from `day_one`, and any more that it takes to reach every row."""
    if count > (date.max - day_one).days + 1:
        raise ValueError(f"--days runs past the last date, {date.max}")
    known = sorted({*days, *(day_one + timedelta(number) for number in range(count))})
    if any(later - earlier > _LONGEST_GAP for earlier, later in pairwise(known)):
        middle = sorted(days)[(len(days) - 1) // 2]
        stray = max(days, key=lambda when: abs(when - middle))
        raise ValueError(
            f"{days[stray].place}: {stray} is years away from the other days. "
            "If it is right, cover the gap with --from and --days"
        )
    length = (known[-1] - known[0]).days + 1 if known else 0
    return [known[0] + timedelta(number) for number in range(length)]


def warn_of_blemishes(
    days: Mapping[date, Day], kept: Mapping[date, Puzzle], skipped: Set[str], remarks: Remarks
) -> None:
    first_dates: dict[frozenset[str], date] = {}
    for when, puzzle in kept.items():
        place = days[when].place
        first = first_dates.setdefault(frozenset([puzzle.begin, puzzle.end]), when)
        if days[when].is_past:
            continue
        for word in filter(skipped.__contains__, puzzle.solution):
            remarks.warn(f"{place}: {when} is kept, though it shows the skipped word {quote(word)}")
        if first != when:
            remarks.warn(f"{place}: {when} repeats the pair of {first}")
