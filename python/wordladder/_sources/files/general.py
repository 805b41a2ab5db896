"""The general reader, which is the one statement of what a file means.

Bytes become text, and its layout gives the entries. Where the words are in doubt, it refuses.
"""

import os
import re
from contextlib import suppress

from ..._native import Counts, FileWords
from ..._support.arguments import wrong_type
from ..._support.errors import NO_WORDS, WordListWarning
from ..._support.warn import warn
from ..._support.wording import amount, quote
from . import decode, layout
from .lines import mostly, pieces, uncommented
from .numbers import is_number
from .reading import Entries, Reading, as_lines
from .refusal import USE_COLUMN, USE_PATTERN, Advice, Refusal
from .unpack import Sheet, unpacked
from .word_table import is_word_header

_NO_ODD_ENTRIES = "", 0, "few"
_IF_THEY_ARE_WORDS = "If they are words, pass {}, and otherwise another column or a pattern"


def read(
    data: bytes, name: str, encoding: str | None, names: bool | None, reading: Reading
) -> tuple[FileWords, Counts | None]:
    content, inner_name = unpacked(data, name)
    reading = reading._replace(suffix=os.path.splitext(inner_name)[1].lower())
    if isinstance(content, list):  # Its text is for a pattern to search, and to number its rows.
        text, sheet = "\n".join(map(",".join, content)), content
    else:
        text, sheet = decode.tidied(decode.decoded(content, encoding)), None
    try:
        entries = _entries(text, sheet, reading)
        if not entries.text.strip():
            raise Refusal("the pattern finds no words" if reading.pattern else NO_WORDS)
        is_a_plain_list = not entries.are_certain and entries.column is None
        names = True if names is None and not is_a_plain_list else names
        words = FileWords(entries.text.encode(), reading.spelling, names)
        # A notation whose form matters, such as SAMPA, is full of signs.
        is_a_notation = reading.spelling.is_exact or words.case_clash
        if reading.column is None and not entries.are_certain and not is_a_notation:
            _check_they_are_words(words, entries, text)
    except Refusal as refusal:
        refusal.advice = _tried(refusal.advice, text, sheet, reading)
        raise _located(refusal, text) from None
    counts = _counts(entries.counts, reading) if entries.counts and reading.with_counts else None
    for problem in reading.unused_counts:
        warn(_located(problem, text).as_problem(WordListWarning, name))
    return words, counts


def _entries(text: str, sheet: Sheet | None, reading: Reading) -> Entries:
    if reading.pattern is not None:
        pattern = _compiled(reading.pattern)
        lines = (line for piece in pieces(text) for line in piece.split("\n"))
        matches, group = filter(None, map(pattern.search, lines)), 1 if pattern.groups else 0
        return Entries(as_lines(match[group] or "" for match in matches), are_certain=True)
    if sheet is not None:
        return layout.of_sheet(sheet, reading)
    return layout.of_text(text, reading)


def _compiled(pattern: str | re.Pattern[str]) -> re.Pattern[str]:
    if not isinstance(getattr(pattern, "pattern", pattern), str):
        raise wrong_type("pattern", pattern, "str")
    try:
        return re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"pattern is not a valid regular expression: {error}") from None


def _counts(cells: str, reading: Reading) -> Counts:
    counts = Counts(cells)
    if unread := counts.unread():
        cell = cells.split("\n")[unread[0]].strip()
        reason = f"the count {quote(cell)} cannot be read, so its word counts as rarest"
        others = f", as with {amount(len(unread) - 1, 'other')}" if len(unread) > 1 else ""
        reading.unused_counts.append(Refusal(reason + others, near=cell))
    return counts


def _check_they_are_words(words: FileWords, entries: Entries, source: str) -> None:
    text = re.findall(r"[^\W\d]{2,}", uncommented(source[:9999])) if _are_numbers(entries) else []
    if text and not any(map(is_word_header, text)):
        reason = f"the entries are numbers, though the file also has {quote(text[0])}"
        raise Refusal(reason, USE_COLUMN, near=text[0])
    first, count, share = words.odd_entries() or _NO_ODD_ENTRIES
    if share == "few":
        return
    if entries.column is not None:
        advice = Advice(_IF_THEY_ARE_WORDS, "column", entries.column)
    else:
        advice = USE_COLUMN if share == "most" else USE_PATTERN
    others = f", and so may {amount(count - 1, 'other')}" if count > 1 else ""
    reason = f"{quote(first)} may be a word with a marker, or not a word{others}"
    raise Refusal(reason, advice, near=first)


def _are_numbers(entries: Entries) -> bool:
    return all(mostly(is_number, end.split()) for end in (entries.text[:999], entries.text[-999:]))


def _tried(
    advice: Advice | None, text: str, sheet: Sheet | None, reading: Reading
) -> Advice | None:
    """A column is advised only if it gives words. If any will do, it is the one with fewest odd."""
    if not advice or advice.option != "column" or advice.sentence == _IF_THEY_ARE_WORDS:
        return advice
    odd_counts = {}
    for column in advice.values:
        with suppress(Refusal):
            entries = _entries(text, sheet, reading._replace(column=column, with_counts=False))
            words = FileWords(entries.text.encode(), reading.spelling, True)
            _, count, share = (not entries.are_certain and words.odd_entries()) or _NO_ODD_ENTRIES
            is_numeric = advice is USE_COLUMN and _are_numbers(entries)
            if words.has_words and share != "most" and not is_numeric:
                odd_counts[column] = count if advice is USE_COLUMN else 0
                if odd_counts[column] == 0:
                    break
    best = min(odd_counts, key=odd_counts.__getitem__, default=None)
    return USE_PATTERN if best is None else Advice(advice.sentence, "column", best)


def _located(refusal: Refusal, text: str) -> Refusal:
    """With the number of the first line that holds its `near`."""
    if refusal.near and not refusal.line and (at := text.find(refusal.near.strip())) >= 0:
        refusal.line = text.count("\n", 0, at) + 1
    return refusal
