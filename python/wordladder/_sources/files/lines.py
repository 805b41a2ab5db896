"""The lines of a text that are neither blank nor comments."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice

from .pieces import pieces

#: The lines, or rows, that decide a file's layout.
SAMPLE = 1000

# A "#" straight before a delimiter heads a column of row numbers. One before a tab is in a cell.
_COMMENT = re.compile(
    r"(?m)^[ \t]{0,99}(?:#(?![,;\t]\w)|//|```|;;;(?=\s)).*|[ \t]# [^\t\n]{0,999}$"
)
_BULLET = re.compile(r"(?m)^[^\S\n]{0,99}(?:[-*•]|\d{1,9}[.)])[^\S\n]+(?=\S)")


def mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    sample = cells[:: len(cells) // SAMPLE + 1]
    return 2 * sum(bool(test(cell)) for cell in sample) > len(sample)


class Lines:
    """They are found afresh each time that they are read, and never all held."""

    def __init__(self, text: str, start: int = 0, *, drop_bullets: bool = False) -> None:
        self.text, self.start, self._drop_bullets = text, start, drop_bullets

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(filter(str.strip, block.split("\n")) for block in self.blocks())

    def blocks(self) -> Iterator[str]:
        """Many whole lines at a time, with the blank ones still among them."""
        quotes = 0
        for piece in pieces(self.text, self.start):
            block = self._cleaned(piece, quotes)
            quotes += block.count('"') if '"' in block else 0
            yield block

    @cached_property
    def excerpt(self) -> list[str]:
        """All of a short text. Of a long one, the top and then lines from all over the rest."""
        lines = list(islice(self, 3 * SAMPLE + 1))
        if len(lines) <= 3 * SAMPLE:
            return lines
        text, spread, end = self.text, [], self.start
        for at in range(self.start, len(text), (len(text) - self.start) // (2 * SAMPLE)):
            if at >= end and (start := text.find("\n", at) + 1):
                end = text.find("\n", start) + 1 or len(text)
                spread.append(text[start:end].rstrip("\n"))
        last = text[-9999:].rstrip().rpartition("\n")[2]
        cleaned = self._cleaned("\n".join([*spread, last]), 0)
        return lines[:SAMPLE] + list(filter(str.strip, cleaned.split("\n")))

    def after(self, count: int) -> Lines:
        """Without the first `count`, which are few."""
        if count == 0:
            return self
        start = self.start
        while count and start < len(self.text):
            end = self.text.find("\n", start) + 1 or len(self.text)
            if self._cleaned(self.text[start:end], 0).strip():
                count -= 1
            start = end
        return Lines(self.text, start, drop_bullets=self._drop_bullets)

    def without_bullets(self) -> Lines:
        if not mostly(_BULLET.match, self.excerpt):
            return self
        return Lines(self.text, self.start, drop_bullets=True)

    def _cleaned(self, piece: str, quotes_before: int) -> str:
        if any(mark[0] in piece and mark in piece for mark in ("#", "//", "```", ";;;")):
            piece = _without_comments(piece, quotes_before)
        return _BULLET.sub("", piece) if self._drop_bullets else piece


def _without_comments(piece: str, quotes: int) -> str:
    kept, done = [], 0
    for comment in _COMMENT.finditer(piece):
        kept.append(piece[done : comment.start()])
        quotes += kept[-1].count('"')
        closes_a_quoted_cell = quotes % 2 == 1 and '"' in comment[0]
        done = comment.start() if closes_a_quoted_cell else comment.end()
    return "".join(kept) + piece[done:]
