"""A daily game's site: what its page has to be told."""

from collections.abc import Iterable
from datetime import date, datetime

from .._graph.engine import Engine
from .._graph.filters import Filters
from .._graph.puzzles import draw_up_to
from .._graph.settled import Kept, settled
from .._render.labels import Language, keyboard_in, labels_in
from .._results.puzzle import Puzzle
from .._sources.english.related import relation_of
from .._support.arguments import wrong_type
from .._support.iterables import listed
from . import page
from .page_dictionary import MOST_BYTES, PageDictionary, too_large

_PRACTICE_STEPS, _PRACTICE_TRIES = (3, 4), 20
_EXAMPLES = 4


def site_document(
    engine: Engine,
    puzzles: Iterable[Kept | None],
    start: date,
    title: str | None,
    language: Language,
    common: Iterable[str] | int | None,
    *,
    may_have_gaps: bool = False,
) -> str:
    """A gap is `None`: a day that keeps its number, but cannot be played."""
    labels = labels_in(language, title)
    if not isinstance(start, date) or isinstance(start, datetime):
        raise wrong_type("start", start, "datetime.date")
    if not isinstance(common, str):
        common = engine.choice("common", common)  # An iterator could be read only once.
    usable = engine.choice("common", common)
    looked_up = engine.looked_up(usable)
    given = listed("puzzles", puzzles, "an iterable of puzzles")
    if not given:
        raise ValueError("puzzles is empty: a site needs at least one")
    if len(given) > (date.max - start).days + 1:
        raise ValueError(f"the puzzles run past the last date, {date.max}")
    days = [
        None
        if puzzle is None and may_have_gaps
        else settled(engine, f"puzzles[{at}]", puzzle, looked_up)
        for at, puzzle in enumerate(given)
    ]
    in_play = [day for day in days if day]
    words = PageDictionary(engine, in_play, usable)
    practice = _practice(engine, in_play, words, common) if in_play else None
    data = {
        "keyboard": keyboard_in(language),
        "start": start.isoformat(),
        "puzzles": [day and _described(engine, day, words) for day in days],
        "practice": practice and _described(engine, practice, words),
        "examples": _examples(engine, in_play[0], common) if in_play else [],
        **words.described(with_clues=language == "en"),
    }
    document = page.document(data, labels)
    if len(document) > MOST_BYTES:
        raise too_large(engine)
    return document


def _described(engine: Engine, puzzle: Puzzle, words: PageDictionary) -> dict[str, object]:
    is_english = engine.language.is_english()
    return {
        "begin": puzzle.begin,
        "end": puzzle.end,
        "par": puzzle.steps,
        "solution": puzzle.solution,
        "relation": relation_of(puzzle.begin, puzzle.end) if is_english else None,
        "firstMoves": None if puzzle.begin in words.index else words.neighbours(puzzle.begin),
    }


def _examples(engine: Engine, day: Puzzle, common: Iterable[str] | int | None) -> list[list[str]]:
    """Several, so that the page can show one that gives nothing of the day away."""
    simple = "children" if engine.native.has_childrens_words else common
    length = len(engine.letters(day.end))
    filters = Filters(engine, length=length, steps=2, common=simple, endpoints=simple)
    return [puzzle.solution for puzzle in draw_up_to(filters, seed=0, count=_EXAMPLES)]


def _practice(
    engine: Engine, days: list[Puzzle], words: PageDictionary, common: Iterable[str] | int | None
) -> Puzzle | None:
    """Something to play before the first day, which gives no day away."""
    pairs = {frozenset([day.begin, day.end]) for day in days}
    length = len(engine.letters(days[0].end))
    filters = Filters(engine, length=length, steps=_PRACTICE_STEPS, common=common)
    for puzzle in draw_up_to(filters, seed=0, count=_PRACTICE_TRIES):
        is_new = frozenset([puzzle.begin, puzzle.end]) not in pairs
        if (
            is_new
            and puzzle.end in words.index
            and set(puzzle.solution).isdisjoint(days[0].solution)
        ):
            return puzzle
    return None
