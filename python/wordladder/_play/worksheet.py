"""Worksheets."""

from collections.abc import Iterable, Mapping, Sequence

from .._render import sheets
from .._render.rungs import rungs_of
from .._results.ladder import Ladder, spelling_of
from .._results.puzzle import Puzzle
from .._sources.english.clues import clues_for
from .._support.arguments import wrong_type
from .._support.iterables import listed
from .._support.wording import quote


def worksheet(
    ladders: Iterable[Sequence[str] | Puzzle],
    *,
    clues: Mapping[str, str | None] | None = None,
    title: str | None = None,
) -> str:
    """One HTML document to print: a page for each ladder or puzzle, and then the answers.

    A page has the first word, and for each rung its empty boxes, the kind of move and a clue.
    `clues` overrides the built-in ones, which are given only where the dictionary is English.

    >>> page = worksheet([["cat", "cot", "dot"]], clues={"dot": "a tiny spot"}, title="Class 3")
    >>> "a small bed" in page, "a tiny spot" in page
    (True, True)
    """
    if title is not None and not isinstance(title, str):
        raise wrong_type("title", title, "str")
    if clues is not None and not isinstance(clues, Mapping):
        raise wrong_type("clues", clues, "a mapping from words to clues")
    given = listed("ladders", ladders, "an iterable of ladders")
    if not given:
        raise ValueError("ladders is empty: a worksheet needs at least one")
    pages = [_sheet(f"ladders[{at}]", ladder, clues or {}) for at, ladder in enumerate(given)]
    return sheets.document(pages, "Word ladder" if title is None else title)


def _sheet(
    place: str, ladder: Sequence[str] | Puzzle, clues: Mapping[str, str | None]
) -> sheets.Sheet:
    ladder = ladder.solution if isinstance(ladder, Puzzle) else ladder
    words = listed(place, ladder, "a ladder: for a single one, pass [ladder]")
    for at, word in enumerate(words):
        if not isinstance(word, str):
            raise wrong_type(f"{place}[{at}]", word, "str")
        if not isinstance(clues.get(word), str | None):
            raise wrong_type(f"clues[{quote(word)}]", clues[word], "str")
    if len(words) < 2:
        raise ValueError(f"{place} needs at least two words")
    rungs = rungs_of(words, spelling_of(ladder))
    for at, rung in enumerate(rungs[1:], 1):
        if not rung.move:
            raise ValueError(
                f"{place}[{at}]: no move turns {quote(words[at - 1])} into {quote(rung.word)}"
            )
    built_in = clues_for(ladder if isinstance(ladder, Ladder) else words)
    return sheets.Sheet(rungs, list(map(clues.get, words, built_in)))
