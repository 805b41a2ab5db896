"""The days of an editor's file, as puzzles, and what the editor should be told about them."""

from collections.abc import Mapping, Set
from datetime import date, timedelta
from itertools import pairwise

from .._graph.for_rooms import engine_of
from .._graph.word_graph import WordGraph
from .._puzzles.kept import Kept, par_of
from .._results.ladder import Ladder
from .._results.puzzle import Puzzle
from .._support.remarks import Remarks
from .._support.wording import quote
from .calendar_file import Day

#: A row that is further than this from the others probably has a slip in its year.
_LONGEST_GAP = timedelta(3 * 365)


def puzzles_of(graph: WordGraph, days: Mapping[date, Day], remarks: Remarks) -> dict[date, Kept]:
    """As `keep` takes them. A row that is no puzzle is refused here, where its line is known."""
    found: dict[date, Kept] = {}
    for when, day in days.items():
        if day.ends is None:
            continue
        par = par_of(engine_of(graph), day.place, *day.ends)
        found[when] = day.ends
        verdict = graph.check(day.solution, *day.ends)
        has_new_ends = verdict.fault in ("wrong_begin", "wrong_end")
        if day.steps not in (None, par) and not has_new_ends:
            remarks.warn(f"{day.place}: par for {when} has changed from {day.steps} to {par}")
        elif verdict.valid:
            # Its total and its fairness are worked out again.
            found[when] = Puzzle(Ladder(verdict.words), total=0, steps=par, fair=False)
        elif verdict.words and not has_new_ends:
            remarks.warn(f"{day.place}: the solution for {when} is replaced: {verdict.reason}")
    return found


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
        for word in filter(skipped.__contains__, puzzle.solution):
            remarks.warn(f"{place}: {when} is kept, though it shows the skipped word {quote(word)}")
        first = first_dates.setdefault(frozenset([puzzle.begin, puzzle.end]), when)
        if first != when:
            remarks.warn(f"{place}: {when} repeats the pair of {first}")
