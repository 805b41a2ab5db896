"""Finds the words in an answer as people and language models write it.

Only marks, labels and notes are dropped: prose stays, and fails as words that are not in the
dictionary. No pattern here can backtrack far, so the time is linear in the text.
"""

import re
from collections.abc import Callable, Iterator

_TAGS = re.compile(r"</?answer>", re.IGNORECASE)
_MARKUP = re.compile(r"^[ \t]*```\w{0,20}[ \t]*$|\\(?:boxed|text\w{0,2}|math\w{2})\b", re.MULTILINE)
_LATEX_ARROW = re.compile(r"\\(?:to|(?:long)?rightarrow|mapsto)\b", re.IGNORECASE)
_SEPARATOR = re.compile(r"[-=–—]{0,4}>|[,;|，、；\u2190-\u21ff\u2794-\u27bf\u27f0-\u27ff\u2b95]")
_NUMBERING = re.compile(r"[*#(]{0,2}\d{1,9}(?:[.):](?!\d)|$)", re.ASCII)
_STEP = re.compile(r"^[\s*#-]{0,9}step \d{1,9}\b", re.IGNORECASE)
_NOTE = re.compile(r"(?<=[^\s\d(,>.])\s{1,9}\([^()]{0,200}\)")
_JOINER = re.compile("[-–—/:]")
_DECORATION = " \t\"'`*_~[](){}<$\\.:!?#+=-–—•·“”‘’«»「」。\ufe0f\ufeff\u200b"

Known = Callable[[str], bool]


def split(text: str, is_known: Known) -> list[str]:
    """A piece of `text` that `is_known` stays whole, whatever marks or spaces it has."""
    parts = _TAGS.split(text)
    if len(parts) > 1:
        text = parts[-2] if len(parts) > 2 else parts[1] or parts[0]
    lines = _LATEX_ARROW.sub(",", _MARKUP.sub("", text)).splitlines()
    rows = [row for line in lines if (row := list(_line_words(line.strip(), is_known)))]
    if len(rows) > 1 and all(len(row) == 2 for row in rows):
        firsts, seconds = ([row[side] for row in rows] for side in (0, 1))
        if firsts[1:] == seconds[:-1]:  # One move a line.
            return firsts[:1] + seconds
    return [word for row in rows for word in row]


def _line_words(line: str, is_known: Known) -> Iterator[str]:
    if line and is_known(line):
        yield line
        return
    line = _STEP.sub("", line)
    label, colon, rest = line.partition(":")
    is_introduction = not rest.strip(_DECORATION) and len(label.split()) > 1
    if colon and ":" not in rest and (is_introduction or not _SEPARATOR.search(label)):
        # "Answer: cold, cord" has a label. In "2. cord: change l to r" the word comes first.
        is_entry = _NUMBERING.match(label) and _known_form(label, is_known)
        line = label if is_entry and len(rest.split()) > 1 and not _SEPARATOR.search(rest) else rest
    for piece in _SEPARATOR.split(_NOTE.sub("", line)):
        yield from _words(piece.strip(), is_known)


def _words(piece: str, is_known: Known) -> Iterator[str]:
    if known := _known_form(piece, is_known):
        yield known
        return
    for token in piece.split():
        if known := _known_form(token, is_known):
            yield known
        else:
            parts = _JOINER.split(_without_number(token).replace("*", ""))
            yield from filter(None, (part.strip(_DECORATION) for part in parts))


def _known_form(text: str, is_known: Known) -> str | None:
    for form in (text, text.strip(_DECORATION), _without_number(text).strip(_DECORATION)):
        if form and is_known(form):
            return form
    return None


def _without_number(text: str) -> str:
    number = _NUMBERING.match(text)
    return text[number.end() :] if number else text
