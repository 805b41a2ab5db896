"""Entries become distinct words, each with its count."""

from ..._native import Collector
from ..._support.wording import amount, quote
from .numbers import LOWEST, parse_counts
from .pieces import Entries
from .refusal import Refusal


class Collected:
    def __init__(self, entries: Entries, collector: Collector, *, with_counts: bool) -> None:
        # By the word's index: its count as written, and any others that repeats of it have.
        self._cells: dict[int, str] = {}
        self._repeats: dict[tuple[int, str], None] = {}
        for words, counts in entries.batches:
            if isinstance(words, str):
                collector.add_lines(words)
                continue
            indexes = collector.add(words)
            if with_counts and counts:
                self._note_counts(indexes, counts)
        self.words = collector.words()
        self.ascii_in_use = collector.ascii_in_use()

    def counts(self) -> tuple[list[float] | None, Refusal | None]:
        """The highest count of each word, if there are counts, and any doubt about them."""
        if not self._cells:
            return None, None
        written = [*self._cells.items(), *self._repeats]
        values = parse_counts({cell for _, cell in written})
        counts = [LOWEST] * len(self.words)
        for index, cell in written:
            counts[index] = max(counts[index], values.get(cell, LOWEST))
        unread = [[self.words[index], cell] for index, cell in written if cell not in values]
        if not unread:
            return counts, None
        word, cell = unread[0]
        reason = f"the count {quote(cell)} cannot be read, so {quote(word)} counts as rarest"
        if len(unread) > 1:
            reason += f", as with {amount(len(unread) - 1, 'other')}"
        return counts, Refusal(reason, near=unread[0])

    def _note_counts(self, indexes: list[int | None], cells: list[str]) -> None:
        for index, cell in zip(indexes, cells, strict=True):
            if index is None or (kept := self._cells.setdefault(index, cell)) == cell:
                continue
            if all(text.isascii() and text.isdigit() for text in (kept, cell)):
                self._cells[index] = max(kept, cell, key=float)
            else:  # Which is higher depends on the convention of the whole column.
                self._repeats[index, cell] = None
