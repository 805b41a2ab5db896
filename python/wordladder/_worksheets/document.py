"""Worksheets."""

from collections.abc import Iterable, Mapping, Sequence

from .._render.labels import PageLanguage, labels_in
from .._render.rungs import rungs_of
from .._results.ladder import Ladder, language_of, spelling_of
from .._results.puzzle import Puzzle
from .._sources.english.clues import clue
from .._sources.english.related import relation_of
from .._support.arguments import wrong_type
from .._support.iterables import listed
from .._support.wording import quote
from . import page
from .page.table import Sheet

SUPPORTS = ("bank", "first-letter", "place")


def worksheet(
    ladders: Iterable[Sequence[str] | Puzzle],
    *,
    clues: Mapping[str, str | None] | None = None,
    title: str | None = None,
    support: Iterable[str] = (),
    language: PageLanguage = "en",
) -> str:
    """One HTML document, for paper or a screen: a page for each ladder or puzzle, and a key.

    A page has the first word, and for each rung its empty boxes, the kind of move and a clue.
    `clues` overrides the built-in ones, which are given only where the dictionary and
    `language` are English. `language` is "en", "de", "es", "fr", "ko" or a mapping of your own
    labels. `support` lists kinds of help: "bank" prints the answers out of order, "first-letter"
    fills in each first letter, and "place" marks the box that changes.

    >>> page = worksheet([["cat", "cot", "dot"]], clues={"dot": "a tiny spot"}, title="Class 3")
    >>> "a small bed" in page, "a tiny spot" in page
    (True, True)
    """
    return with_capitals({}, ladders, clues, title, support, language)


def with_capitals(
    capitals: Mapping[str, str],
    ladders: Iterable[Sequence[str] | Puzzle],
    clues: Mapping[str, str | None] | None,
    title: str | None,
    support: Iterable[str],
    language: PageLanguage,
) -> str:
    """As `worksheet`, with some words shown as `capitals` has them."""
    labels, supports = labels_in(language, title), _checked_support(support)
    if clues is not None and not isinstance(clues, Mapping):
        raise wrong_type("clues", clues, "a mapping from words to clues")
    given = listed("ladders", ladders, "an iterable of ladders")
    if not given:
        raise ValueError("ladders is empty: a worksheet needs at least one")
    pages = [
        _sheet(f"ladders[{at}]", ladder, clues or {}, supports, in_english=language == "en")
        for at, ladder in enumerate(given)
    ]
    for rung in (rung for sheet in pages for rung in sheet.rungs if rung.word in capitals):
        rung.word, first = capitals[rung.word], rung.letters[0]
        first.text = rung.word[: len(first.text)]
    return page.document(pages, labels)


def _checked_support(support: Iterable[str]) -> frozenset[str]:
    kinds = listed("support", support, 'a list such as ["bank"]')
    for at, kind in enumerate(kinds):
        if not isinstance(kind, str):
            raise wrong_type(f"support[{at}]", kind, "str")
        if kind not in SUPPORTS:
            raise ValueError(
                f'support[{at}] must be "bank", "first-letter" or "place", not {quote(kind)}'
            )
    return frozenset(kinds)


def _sheet(
    place: str,
    ladder: Sequence[str] | Puzzle,
    clues: Mapping[str, str | None],
    support: frozenset[str],
    *,
    in_english: bool,
) -> Sheet:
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
    language = language_of(ladder if isinstance(ladder, Ladder) else words)
    has_english_words = language.is_english()
    built_in = [clue(word) if has_english_words and in_english else None for word in words]
    relation = relation_of(words[0], words[-1]) if has_english_words else None
    return Sheet(
        rungs, list(map(clues.get, words, built_in)), relation, support, language.drops_accents
    )
