"""Runs that go down the page: a word or a move on each line of a list or a table."""

import re

from .runs import ARROW, Run, words_in
from .vocabulary import Vocabulary

_MARKER = re.compile(
    r"[\s#>]{0,9}(?:[-•+]\s{1,9})?(?:(?:step|move|rung|word) ?)?\(?(\d{1,9})\s?[.):–—-]?\s+"
    r"|\s{0,9}[-•+]\s+",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"\W{0,9}(?:start|begin|end|goal|final|target|next|word)(?: word)?\s?:(?=.{0,9}\w)",
    re.IGNORECASE,
)
_FIELD_END = re.compile(r"[|:=,;]| [-–—] |[–—]")
_TABLE_RULE = re.compile(r"[\s|:]{0,9}-{2}[-\s|:]*$")


class Column:
    """Takes a text's lines in turn, and gives up each list as it ends."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._words: list[str] = []
        self._number: int | None = None
        self._is_after_a_gap = False

    def add(self, line: str, next_line: str) -> Run | None:
        marker = _MARKER.match(line)
        number = int(marker[1]) if marker and marker[1] else None
        is_a_note_on_an_item = self._number is not None and number is None and line[:1].isspace()
        if is_a_note_on_an_item or not any(map(str.isalnum, line)):
            self._is_after_a_gap |= not line.strip() or "```" in line
            return None
        is_header = "|" in line and _TABLE_RULE.match(next_line)
        entry = (
            [] if is_header else self._entry(line[marker.end() :] if marker else line, bool(marker))
        )
        if not entry:
            return self.finish()
        finished = self.finish() if self._starts_again(entry[0], number) else None
        is_chained = len(entry) == 2 and self._words and self._same(entry[0], self._words[-1])
        self._words += entry[1:] if is_chained else entry
        self._number, self._is_after_a_gap = number, False
        return finished

    def finish(self) -> Run | None:
        words, self._words, self._number = self._words, [], None
        vocabulary = self._vocabulary
        # A heading above, or a "Done" below, is a line of one word too.
        if (
            words[1:]
            and vocabulary.spell(words[1]) == vocabulary.begin
            and not vocabulary.has_a_likely_length(words[0])
        ):
            del words[0]
        if (
            words[1:]
            and vocabulary.spell(words[-2]) == vocabulary.end
            and not vocabulary.look_alike(*words[-2:])
        ):
            del words[-1]
        return Run(words, True) if len(words) > 1 else None

    def _starts_again(self, word: str, number: int | None) -> bool:
        if number is not None and self._number is not None:
            return number <= self._number and number <= 1
        is_after_the_end = (
            self._words and self._vocabulary.spell(self._words[-1]) == self._vocabulary.end
        )
        is_begin = self._vocabulary.spell(word) == self._vocabulary.begin
        return is_begin and bool(is_after_the_end or self._is_after_a_gap)

    def _same(self, a: str, b: str) -> bool:
        return self._vocabulary.spell(a) == self._vocabulary.spell(b)

    def _entry(self, text: str, is_item: bool) -> list[str]:
        """The word that a line is about, or the two of its move."""
        vocabulary = self._vocabulary
        if label := _LABEL.match(text):
            text = text[label.end() :]
        fields = [
            [words_in(side, vocabulary) for side in field.split(ARROW)]
            for field in _FIELD_END.split(text)
        ]
        for sides in fields:
            move = [*sides[0][-1:], *sides[-1][:1]]
            is_bare = is_item or (len(sides[0]) == 1 and len(sides[-1]) == 1)
            if (
                len(sides) == 2 == len(move)
                and is_bare
                and all(map(vocabulary.has_a_likely_length, move))
            ):
                return move
        alone = [words[0] for sides in fields for words in sides if len(words) == 1]
        likely = list(filter(vocabulary.has_a_likely_length, alone))
        is_row = "|" in text
        if is_row and len(likely) == 2 and vocabulary.look_alike(*likely):
            return likely
        words = words_in(text, vocabulary) if not is_row else []
        if not (is_item or is_row):
            # A line of prose may have a lone word between commas, but does not start with one.
            return (
                alone[:1] if alone[:1] == words[:1] and ("," not in text or len(words) == 1) else []
            )
        in_capitals = [
            word for word in words[-1:] if word.isupper() and vocabulary.has_a_likely_length(word)
        ]
        return likely[:1] or in_capitals or [word for word in alone if len(word) > 1][:1]
