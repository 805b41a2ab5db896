"""Judging an answer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from typing import Any

from .. import _native
from .._render import html as _html
from .._support import wording as _text
from .._support.arguments import wrong_type
from .._support.wording import amount, quote

FIELDS = ("valid", "shortest", "steps", "par", "score", "position", "reason")


class Verdict:
    """What `WordGraph.check` made of an answer. It is true when the answer is `valid`.

    `steps` counts the answer's moves and `par` those of a shortest ladder, or is `None` if there
    is no ladder. `shortest` says that the answer is valid and meets par. `score` is `par / steps`,
    or 0 if the answer is not valid; then `position` is the index of the first word at fault and
    `reason` says what is wrong. Otherwise those two are `None`.

    >>> verdict = WordGraph(["cat", "cut", "cot", "cog"]).check("cat, cut, cot, cog")
    >>> verdict.valid, verdict.shortest, verdict.steps, verdict.par, round(verdict.score, 2)
    (True, False, 3, 2, 0.67)
    """

    __module__ = "wordladder"
    __slots__ = (*FIELDS, "_words")

    def __init__(
        self, words: list[str], par: int | None, position: int | None, reason: str | None
    ) -> None:
        self._words = words
        self.valid: bool = position is None
        self.steps: int = max(len(words) - 1, 0)
        self.par: int | None = par
        self.shortest: bool = self.valid and self.steps == par
        self.score: float = 0.0
        if self.valid and par is not None:
            self.score = par / self.steps if self.steps else 1.0
        self.position: int | None = position
        self.reason: str | None = reason

    def __bool__(self) -> bool:
        return self.valid

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.steps, self.par, self.reason))

    def __reduce__(self) -> tuple[Any, ...]:
        return Verdict, (self._words, self.par, self.position, self.reason)

    def __str__(self) -> str:
        if not self.valid:
            return f"invalid: {self.reason}"
        steps = amount(self.steps, "step")
        return f"valid: {steps}, " + ("the shortest" if self.shortest else f"and par is {self.par}")

    def __repr__(self) -> str:
        return f"<Verdict {self}>"

    def _repr_html_(self) -> str:
        return _html.verdict(str(self), self._words, self.position)


def judge(
    graph: _native.Graph,
    answer: str | Iterable[str],
    begin: str | None,
    end: str | None,
    *,
    add_remove: bool,
    anagram: bool,
    normalize: bool,
) -> Verdict:
    begin = begin if begin is None else graph.spelling(begin, "begin")
    end = end if end is None else graph.spelling(end, "end")
    spell = _text.normalize if normalize else str.__str__
    if isinstance(answer, str):
        from .._judge.answer_text import split

        answer = split(str.__str__(answer), lambda word: word in graph or spell(word) == begin)
    words = [spell(word) for word in _listed(answer)]
    if words:
        begin, end = words[0] if begin is None else begin, words[-1] if end is None else end
    can_search = begin is not None and end is not None and _is_text(begin + end)
    par = graph.distance(begin or "", end or "") if can_search else None

    def fault_at(position: int) -> str | None:
        word, is_last = words[position], position == len(words) - 1
        if position == 0 and word != begin:
            return f"the ladder must begin with {quote(begin or '')}, not {quote(word)}"
        if (position > 0 or is_last or not _is_text(word)) and word not in graph:
            return f"{quote(word)} is not in the dictionary"
        if position > 0 and not graph.is_move(words[position - 1], word):
            return _why_no_move(words[position - 1], word, add_remove, anagram)
        if is_last and word != end:
            return f"the ladder must end with {quote(end or '')}, not {quote(word)}"
        return None

    if not words:
        return Verdict(words, par, 0, "the answer has no words")
    for position in range(len(words)):
        if reason := fault_at(position):
            return Verdict(words, par, position, reason)
    return Verdict(words, par, None, None)


def _listed(answer: Iterable[str]) -> list[str]:
    # A set's order, and so its verdict, would differ between processes.
    if isinstance(answer, bytes | bytearray | Set | Mapping) or not isinstance(answer, Iterable):
        raise wrong_type("answer", answer, "str or a sequence of words")
    words = list(answer)
    for position, word in enumerate(words):
        if not isinstance(word, str):
            raise wrong_type(f"answer[{position}]", word, "str")
    return words


def _is_text(word: str) -> bool:
    """Whether it is free of lone surrogates."""
    return word.isascii() or word.encode("utf-8", "replace").decode() == word


def _why_no_move(before: str, after: str, add_remove: bool, anagram: bool) -> str:
    move, growth = f"{quote(before)} to {quote(after)}", len(after) - len(before)
    if before == after:
        return f"{move} changes no letter"
    if growth == 0:
        changed = sum(a != b for a, b in zip(before, after, strict=True))
        return f"{move} changes {changed} letters" + " and is not an anagram" * anagram
    reason = f"{move} {'adds' if growth > 0 else 'removes'} {amount(abs(growth), 'letter')}"
    if not add_remove:
        return f"{reason}, and the length must stay the same"
    return reason + " and changes others" * (abs(growth) == 1)
