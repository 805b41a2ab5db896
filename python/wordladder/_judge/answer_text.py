"""Finds the words in text that is all answer, as people and language models write it.

Only marks, labels and notes are dropped: prose stays, and fails as words that are not in the
dictionary. No pattern here can backtrack far, so the time is linear in the text.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from .vocabulary import Vocabulary

_TAGS = re.compile(r"</?answer>", re.IGNORECASE)
_MARKUP = re.compile(r"^[ \t]*```\w{0,20}[ \t]*$|\\(?:boxed|text\w{0,2}|math\w{2})\b", re.MULTILINE)
_LATEX_ARROW = re.compile(r"\\(?:to|(?:long)?rightarrow|mapsto)\b", re.IGNORECASE)
_SEPARATOR = re.compile(r"[-=–—]{0,4}>|[,;|，、；\u2190-\u21ff\u2794-\u27bf\u27f0-\u27ff\u2b95]")
_NUMBERING = re.compile(r"[*#(]{0,2}\d{1,9}(?:[.):](?!\d)|$)", re.ASCII)
_STEP = re.compile(r"^[\s*#-]{0,9}step \d{1,9}\b", re.IGNORECASE)
_NOTE = re.compile(r"(?<=[^\s\d(,>.])\s{1,9}\([^()]{0,200}\)")
_JOINER = re.compile("[-–—/:]")


def split(text: str, vocabulary: Vocabulary) -> list[str]:
    """A piece of `text` that is a known word stays whole, whatever marks or spaces it has."""
    reader = _Reader(vocabulary)
    lines = _LATEX_ARROW.sub(",", _MARKUP.sub("", _within_tags(text))).splitlines()
    rows = [row for line in lines if (row := list(reader.line_words(line.strip())))]
    if len(rows) > 1 and all(len(row) == 2 for row in rows):
        firsts, seconds = ([row[side] for row in rows] for side in (0, 1))
        if firsts[1:] == seconds[:-1]:  # One move a line.
            return firsts[:1] + seconds
    return [word for row in rows for word in row]


def last_tagged(text: str) -> slice | None:
    """Where the content of the last pair of answer tags lies."""
    pairs = [
        slice(opening.end(), closing.start())
        for opening, closing in pairwise(_TAGS.finditer(text))
        if "/" not in opening[0] and "/" in closing[0]
    ]
    return pairs[-1] if pairs else None


def _within_tags(text: str) -> str:
    if tagged := last_tagged(text):
        return text[tagged]
    parts = _TAGS.split(text)
    if len(parts) == 1:
        return text
    return parts[-2] if len(parts) > 2 else parts[1] or parts[0]


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._is_known, self._decoration = vocabulary.knows, vocabulary.decoration
        self._is_spaced = vocabulary.is_spaced

    def line_words(self, line: str) -> Iterator[str]:
        if line and self._is_known(line):
            yield line
            return
        line = self._without_label(_STEP.sub("", line))
        for piece in _SEPARATOR.split(_NOTE.sub("", line)):
            yield from self._words(piece.strip())

    def _without_label(self, line: str) -> str:
        """The label of "Answer: cold, cord" goes. In "2. cord: change l to r" the note does."""
        label, colon, rest = line.partition(":")
        if not colon or ":" in rest:
            return line
        is_introduction = not rest.strip(self._decoration) and len(label.split()) > 1
        if _SEPARATOR.search(label) and not is_introduction:
            return line
        is_entry = _NUMBERING.match(label) and self._known_form(label)
        is_note = len(rest.split()) > 1 and not _SEPARATOR.search(rest)
        return label if is_entry and is_note else rest

    def _words(self, piece: str) -> Iterator[str]:
        if known := self._known_form(piece):
            yield known
            return
        for token in [piece] if self._is_spaced else piece.split():
            if known := self._known_form(token):
                yield known
            else:
                parts = _JOINER.split(_without_number(token).replace("*", ""))
                yield from filter(None, (part.strip(self._decoration) for part in parts))

    def _known_form(self, text: str) -> str | None:
        marks = self._decoration
        for form in (text, text.strip(marks), _without_number(text).strip(marks)):
            if form and self._is_known(form):
                return form
        return None


def _without_number(text: str) -> str:
    number = _NUMBERING.match(text)
    return text[number.end() :] if number else text
