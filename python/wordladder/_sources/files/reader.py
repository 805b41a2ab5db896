"""From a file to its words, with an error or a warning wherever they are in doubt."""

import math
import os
from contextlib import suppress
from itertools import compress
from typing import IO, NamedTuple

from ..._native import Collector
from ..._support.errors import NO_WORDS, WordListError, WordListWarning
from ..._support.warn import warn
from ..._support.wording import amount, quote
from . import decode, hunspell, layout, unpack, wordlike
from .lines import mostly, pieces
from .numbers import is_number, parse_counts
from .reading import USE_COLUMN, USE_PATTERN, Advice, Entries, Reading, Refusal, batched

#: The words, and the rarity of each if the file has counts and they are wanted.
Found = tuple[list[str], list[int]]


class _Source(NamedTuple):
    #: A sheet has it too, but only for a pattern to search and for a message to name a row.
    text: str = ""
    sheet: list[list[str]] | None = None
    affixes: hunspell.Affixes = hunspell.Affixes()


def read(stream: IO[bytes], name: str, encoding: str | None, reading: Reading) -> Found:
    source = _Source()
    try:
        content, inner_name = unpack.unpacked(stream, name, reading.doubts)
        reading = reading._replace(suffix=os.path.splitext(inner_name)[1].lower())
        if isinstance(content, list):
            source = _Source("\n".join(map(",".join, content)), content)
        else:  # A name from inside an archive is no path.
            affixes = hunspell.affixes_beside(inner_name if name.startswith(inner_name) else "")
            source = _Source(decode.text_of(content, encoding or affixes.encoding), None, affixes)
        found = _words(source, reading)
    except Refusal as refusal:
        refusal.advice = _tried(refusal.advice, source, reading)
        raise refusal.as_problem(WordListError, name, source.text) from None
    for doubt in {str(doubt): doubt for doubt in reversed(reading.doubts)}.values():
        doubt.advice = _tried(doubt.advice, source, reading)
        warn(doubt.as_problem(WordListWarning, name, source.text))
    return found


def _entries(source: _Source, reading: Reading) -> Entries:
    if pattern := reading.pattern:
        lines = (line for piece in pieces(source.text) for line in piece.split("\n"))
        matches, group = filter(None, map(pattern.search, lines)), 1 if pattern.groups else 0
        return Entries(batched(match[group] or "" for match in matches), are_certain=True)
    if source.sheet is not None:
        return layout.of_sheet(source.sheet, reading)
    return layout.of_text(source.text, source.affixes, reading)


def _words(source: _Source, reading: Reading) -> Found:
    entries, collector = _entries(source, reading), Collector(reading.spelling, reading.names)
    minds_case = reading.spelling.is_spaced and not reading.spelling.is_exact
    spaced_letters: set[str] = set()
    for batch in entries.batches:
        collector.add(batch)
        if minds_case:
            spaced_letters.update((batch if isinstance(batch, str) else " ".join(batch)).split())
    _doubt_letters_that_merge(spaced_letters, reading)
    words = collector.words()
    if not words and collector.names_left_out():
        advice = Advice("names", False, "If the list is all in capitals, leave out {}")
        raise Refusal("every entry has a capital, a digit or an apostrophe, as a name does", advice)
    if not words:
        raise Refusal("the pattern finds no words" if reading.pattern else NO_WORDS)
    # A notation whose form matters, such as SAMPA, is full of signs.
    if not entries.are_certain and not reading.spelling.is_exact:
        text = source.text if reading.column is None else ""
        reading.doubts.extend(wordlike.doubts_about(words, collector.ascii_in_use(), text))
    return words, collector.rarity(_counts(entries.counts, reading)) if entries.counts else []


def _doubt_letters_that_merge(letters: set[str], reading: Reading) -> None:
    capitals = (letter for letter in letters if letter != letter.lower())
    if merging := sorted(letter for letter in capitals if letter.lower() in letters):
        both = f"{quote(merging[0])} and {quote(merging[0].lower())}"
        advice = Advice("normalize", False, "If they are different sounds, pass {}")
        reading.doubt(f"{both} become one letter when they are lower-cased", advice=advice)


def _counts(cells: list[str], reading: Reading) -> list[float]:
    counts = parse_counts(cells)
    if unread := list(compress(cells, map(math.isnan, counts))):
        reason = f"the count {quote(unread[0])} cannot be read, so its word counts as rarest"
        others = f", as with {amount(len(unread) - 1, 'other')}" if len(unread) > 1 else ""
        reading.doubt(reason + others, near=unread[0])
    return counts


def _tried(advice: Advice | None, source: _Source, reading: Reading) -> Advice | None:
    """A column is advised only if it gives words: in no doubt if any does, or else with few."""
    if not advice or advice.option != "column":
        return advice
    with_a_few_odd_cells = None
    for column in (advice.value, *advice.others):
        trial = reading._replace(column=column, with_counts=False, doubts=[])
        with suppress(Refusal):
            words, _ = _words(source, trial)
            if advice is USE_COLUMN and mostly(is_number, words):
                continue
            if not trial.doubts and (with_a_few_odd_cells is None or advice is USE_COLUMN):
                return advice._replace(value=column)
            # Where most entries are odd, the doubt asks for yet another column.
            if all(doubt.advice is USE_PATTERN for doubt in trial.doubts):
                with_a_few_odd_cells = with_a_few_odd_cells or advice._replace(value=column)
    return with_a_few_odd_cells or USE_PATTERN
