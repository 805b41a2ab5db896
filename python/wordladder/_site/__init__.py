"""The page that `WordGraph.site` returns. This module gathers its data. `page/` has its code."""

from collections.abc import Iterable
from datetime import date, datetime
from functools import partial

from .._graph.filters import Filters
from .._graph.puzzles import draw
from .._graph.settled import Kept, Solved, settled
from .._graph.word_sets import Choice, choice, looked_up
from .._native import Graph
from .._render.labels import PageLanguage, keyboard_in, labels_in
from .._results.puzzle import Puzzle, up_to
from .._sources.english.related import relation_of
from .._support.arguments import wrong_type
from .._support.iterables import listed
from . import page
from .page_dictionary import MOST_BYTES, PageDictionary, too_large

_PRACTICE_STEPS, _PRACTICE_TRIES = (3, 4), 20
_EXAMPLES = 4
_SEED = 0
#: In the place of a puzzle: a day that keeps its number, but cannot be played.
OUT_OF_PLAY = Solved([], 0)


def site_document(
    graph: Graph,
    puzzles: Iterable[Kept],
    start: date,
    title: str | None,
    language: PageLanguage,
    common: Iterable[str] | int | None,
) -> str:
    labels = labels_in(language, title)
    if not isinstance(start, date) or isinstance(start, datetime):
        raise wrong_type("start", start, "datetime.date")
    usable = looked_up(graph, choice(graph, "common", common))
    # The filters take a set by its public name. An iterator could be read only once.
    for_filters = common if isinstance(common, str) else usable
    given = listed("puzzles", puzzles, "an iterable of puzzles")
    if not given:
        raise ValueError("puzzles is empty: a site needs at least one")
    if len(given) > (date.max - start).days + 1:
        raise ValueError(f"the puzzles run past the last date, {date.max}")
    days = [
        None if puzzle is OUT_OF_PLAY else settled(graph, f"puzzles[{at}]", puzzle, usable)
        for at, puzzle in enumerate(given)
    ]
    in_play = [day for day in days if day]
    words = PageDictionary(graph, in_play, usable)
    practice = _practice(graph, in_play, words, for_filters) if in_play else None
    data = {
        "keyboard": keyboard_in(language),
        "start": start.isoformat(),
        "puzzles": [day and _described(graph, day, words) for day in days],
        "practice": practice and _described(graph, practice, words),
        "examples": _examples(graph, in_play[0], for_filters) if in_play else [],
        **words.described(with_clues=language == "en"),
    }
    document = page.document(data, labels)
    if len(document) > MOST_BYTES:
        raise too_large(graph)
    return document


def _described(graph: Graph, puzzle: Puzzle, words: PageDictionary) -> dict[str, object]:
    is_english = graph.language.is_english()
    return {
        "begin": puzzle.begin,
        "end": puzzle.end,
        "par": puzzle.steps,
        "solution": puzzle.solution,
        "relation": relation_of(puzzle.begin, puzzle.end) if is_english else None,
        "firstMoves": None if puzzle.begin in words.index else words.neighbours(puzzle.begin),
    }


def _examples(graph: Graph, day: Puzzle, common: Choice) -> list[list[str]]:
    """Several example ladders, so that the page can pick one with no word of the day's puzzle."""
    simple = "children" if graph.has_childrens_words else common
    length = len(graph.options.letters_of(day.end))
    filters = Filters(graph, length=length, steps=2, common=simple, endpoints=simple)
    return [puzzle.solution for puzzle in up_to(_EXAMPLES, partial(draw, filters, _SEED, 0))]


def _practice(
    graph: Graph, days: list[Puzzle], words: PageDictionary, common: Choice
) -> Puzzle | None:
    """Something to play before the first day, which gives no day away."""
    pairs = {frozenset([day.begin, day.end]) for day in days}
    length = len(graph.options.letters_of(days[0].end))
    filters = Filters(graph, length=length, steps=_PRACTICE_STEPS, common=common)
    for puzzle in up_to(_PRACTICE_TRIES, partial(draw, filters, _SEED, 0)):
        is_new = frozenset([puzzle.begin, puzzle.end]) not in pairs
        if (
            is_new
            and puzzle.end in words.index
            and set(puzzle.solution).isdisjoint(days[0].solution)
        ):
            return puzzle
    return None
