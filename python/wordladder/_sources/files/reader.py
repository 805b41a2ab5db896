"""From a file to its words, with an error or a warning wherever they are in doubt."""

import os
import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from ..._native import Collector, Spelling
from ..._support.errors import WordListError, WordListWarning
from . import decode, hunspell, layout, unpack, wordlike
from .collect import Collected
from .lines import Lines
from .pieces import Entries, batched, pieces
from .refusal import USE_PATTERN, Advice, Refusal
from .table import Column


class Request(NamedTuple):
    encoding: str | None
    column: Column
    pattern: re.Pattern[str] | None
    spelling: Spelling
    names: bool
    with_counts: bool


class Found(NamedTuple):
    words: list[str]
    #: For each word, if the file has counts and they are wanted.
    counts: list[float] | None


class _Source(NamedTuple):
    text: str
    suffix: str
    affixes: hunspell.Affixes


def read(stream: unpack.Readable, name: str, request: Request) -> Found:
    text = ""
    try:
        source, packing_doubt = _source(stream, name, request.encoding)
        text = source.text
        try:
            found, doubts = _words(source, request)
        except Refusal as refusal:
            _drop_advice_that_fails(refusal, source, request)
            raise
    except Refusal as refusal:
        raise refusal.as_problem(WordListError, name, text) from None
    for doubt in filter(None, [packing_doubt, *doubts]):
        # The level is that of whoever called `read_words` or `from_file`.
        warnings.warn(doubt.as_problem(WordListWarning, name, text), stacklevel=4)
    return found


def _source(
    stream: unpack.Readable, name: str, encoding: str | None
) -> tuple[_Source, Refusal | None]:
    data, inner_name, doubt = unpack.unpacked(stream, name)
    stem, suffix = os.path.splitext(inner_name)
    affixes = hunspell.Affixes()
    # A name from inside an archive is no path.
    if suffix.lower() == ".dic" and name.startswith(inner_name):
        beside = [stem + end for end in (".aff", ".AFF") if os.path.isfile(stem + end)]
        if beside:
            with open(beside[0], "rb") as file:
                affixes = hunspell.Affixes(unpack.read_limited(file))
    text = decode.text_of(data, encoding or affixes.encoding)
    return _Source(text, suffix.lower(), affixes), doubt


def _words(source: _Source, request: Request) -> tuple[Found, list[Refusal | None]]:
    entries: Entries
    if request.pattern:
        entries = batched(_matches(source.text, request.pattern), are_certain=True)
    else:
        entries = layout.entries_of(
            source.text,
            source.suffix,
            request.column,
            source.affixes,
            is_spaced=request.spelling.is_spaced,
        )
    collector = Collector(request.spelling, request.names)
    collected = Collected(entries, collector, with_counts=request.with_counts)
    if not collected.words and collector.names_left_out():
        advice = Advice("names", False, "If the list is all in capitals, leave out {}")
        raise Refusal("every entry has a capital, a digit or an apostrophe, as a name does", advice)
    if not collected.words:
        raise Refusal(
            "the pattern finds no words" if request.pattern else "there are no words in it"
        )
    word_doubt = None
    # A notation whose form matters, such as SAMPA, is full of signs.
    if not entries.are_certain and not request.spelling.is_exact:
        top = Lines(next(pieces(source.text))).excerpt if request.column is None else []
        word_doubt = wordlike.doubt_about(
            collected.words, collected.ascii_in_use, top, is_spaced=request.spelling.is_spaced
        )
    counts, count_doubt = collected.counts()
    return Found(collected.words, counts), [word_doubt, count_doubt]


def _matches(text: str, pattern: re.Pattern[str]) -> Iterator[str]:
    group = 1 if pattern.groups else 0
    for piece in pieces(text):
        for match in filter(None, map(pattern.search, piece.split("\n"))):
            yield match[group] or ""


def _drop_advice_that_fails(refusal: Refusal, source: _Source, request: Request) -> None:
    """A column is advised only if the file then gives words that are in no doubt."""
    if not refusal.advice or refusal.advice.option != "column":
        return
    advised = request._replace(column=refusal.advice.value, with_counts=False)
    try:
        _, doubts = _words(source, advised)
    except Refusal as further:
        doubts = [further]
    if any(doubts):
        refusal.advice = USE_PATTERN
