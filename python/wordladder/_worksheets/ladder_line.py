"""What the content of one line of a teacher's ladders shows about it."""

import re
from itertools import pairwise

from .. import _native
from .._engine.engine import Engine
from .._sources.files.edited import DELIMITERS, Record

# Two ends make no move, so only headings can say which is first, or tell them from a level.
_BEGINS = "begin|start|from|first|top|anfang|von|inicio|de|début|départ|시작"
_ENDS = "end|finish|to|last|goal|target|bottom|ziel|ende|nach|fin|final|arrivée|끝"
_RUNGS = "word|rung|step|ladder|wort|palabra|mot|단어|낱말"
_HEADING = re.compile(
    rf"(?i)(?:(?P<begin>{_BEGINS})|(?P<end>{_ENDS})|{_RUNGS})(?:[ _]?(?:{_RUNGS}))?[ _]?\d*"
)
_ARROW = re.compile(r"[-=]*>|[→⇒➔➡←]|\s[-–—]\s")
_ROW_MARK = re.compile(r"#?\d+[.):]?|[-*•]|[a-z][.)]")


def starts_with_a_mark(parts: list[str]) -> bool:
    """A row's number or bullet. In a ladder of numbers, the first is a word."""
    return len(parts) > 1 and bool(_ROW_MARK.fullmatch(parts[0])) and not parts[1].isdigit()


class Line:
    def __init__(self, record: Record, engine: Engine) -> None:
        self.record, self._engine = record, engine
        self.parts = [self._parts_of(cell) for cell in record.cells]
        is_typed = sum(any(map(self._is_wordlike, parts)) for parts in self.parts) == 1
        #: Each with its column. Prose and numbers are not among them.
        self.words = [
            (at, part)
            for at, parts in enumerate(self.parts)
            if is_typed or _ARROW.search(record.cells[at]) or all(self.moves_among(parts))
            for part in parts
            if self._is_wordlike(part)
        ]
        self.moves = self.moves_among([word for _, word in self.words])
        self.headings = [self._kind_of_heading(cell) for cell in record.cells]

    def _parts_of(self, cell: str) -> list[str]:
        parts = re.split(f"[{DELIMITERS}]", _ARROW.sub(",", cell))
        if self._engine.options.letters != "spaced":
            parts = " ".join(parts).split()
        words = [self._engine.options.spell(part.strip()) for part in parts if part.strip()]
        return words[1:] if starts_with_a_mark(words) else words

    def _is_wordlike(self, part: str) -> bool:
        return any(map(str.isalpha, part)) or part in self._engine.native

    @staticmethod
    def _kind_of_heading(cell: str) -> str | None:
        found = _HEADING.fullmatch(cell)
        return None if found is None else found.lastgroup or "rung"

    def moves_among(self, words: list[str]) -> list[bool]:
        """Of any kind, since an option may be missing. "A, B" and "Rung1, Rung2" are labels."""
        return [
            self._engine.difference(a, b).kind is not None
            and not (self._is_a_label(a) and self._is_a_label(b))
            for a, b in pairwise(words)
        ]

    def _is_a_label(self, word: str) -> bool:
        has_a_number = any(map(str.isdigit, word)) and word not in self._engine.native
        return has_a_number or (len(word) == 1 and word.isascii())

    def adjoins_a_move(self, at: int) -> bool:
        """Whether a cell that has more in it takes part in the ladder, as "pig (easy)" may."""
        parts = [(column, part) for column, parts in enumerate(self.parts) for part in parts]
        for (left_column, left), (right_column, right) in pairwise(parts):
            is_at_its_edge = (left_column == at) != (right_column == at)
            are_words = self._is_wordlike(left) and self._is_wordlike(right)
            if is_at_its_edge and are_words and any(self.moves_among([left, right])):
                return True
        return False

    def is_a_chain(self) -> bool:
        """A ladder, perhaps with a slip in it."""
        return len(self.words) > 2 and 2 * sum(self.moves) >= len(self.moves)

    def is_joinable(self) -> bool:
        ends = [word for _, word in self.words]
        return len(ends) == 2 and bool(_native.distance(self._engine.native, ends[0], ends[1]))

    def is_a_plain_pair(self) -> bool:
        """Such as "top, fin", which headings would not be."""
        return self.is_joinable() and all(map(str.islower, self.record.filled()))

    def is_a_pair(self) -> bool:
        """Two ends, perhaps with a slip in one."""
        ends = [word for _, word in self.words]
        is_near = len(ends) == 2 and self.are_alike(*ends) and ends[0] != ends[1]
        return self.is_joinable() or (is_near and any(end in self._engine.native for end in ends))

    def is_one_phrase(self) -> bool:
        text, *other_cells = self.record.filled()
        return not (other_cells or _ARROW.search(text))

    def is_a_title(self, *, is_over_a_table: bool) -> bool:
        """Over lines that are typed with spaces, "Cold warm" is two ends."""
        if not self.is_one_phrase() or self.record.filled()[0].islower() or self.is_a_chain():
            return False
        return is_over_a_table or not self.is_joinable() or sum(map(len, self.parts)) > 2

    def is_a_numbered_title(self) -> bool:
        """Such as "Week 2", between ladders."""
        text = ",".join(self.record.filled())
        return len(self.words) == 1 and bool(re.fullmatch(r"\w+ \d+:?", text))

    def may_be_an_entry(self) -> bool:
        """With two ends and more, such as "cold, warm, easy". Headings are seldom in lower case."""
        cells = [self.record.cells[at] for at, _ in self.words]
        has_ends = any(
            a.islower() and b.islower() and _native.distance(self._engine.native, a, b)
            for a, b in pairwise(cells)
        )
        return self.is_a_chain() or self.is_a_pair() or has_ends

    def are_alike(self, *words: str) -> bool:
        return len({len(self._engine.letters(word)) for word in words}) == 1

    def names_the_ends(self) -> bool:
        return {"begin", "end"} <= set(self.headings) and not self.is_a_chain()

    def has_known_headings(self) -> bool:
        """But "top, tip, tin, fin" is a ladder, and "last, word" a pair."""
        is_known = len(list(filter(None, self.headings))) > 1 and not self.is_a_chain()
        is_only_a_pair = len(self.record.filled()) == 2 and self.is_joinable()
        return is_known and (self.names_the_ends() or not is_only_a_pair)
