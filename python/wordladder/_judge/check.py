"""From an answer to its verdict."""

from collections.abc import Iterable, Mapping, Set

from .. import _native
from .._engine.engine import Engine
from .._results.verdict import Verdict
from .._support.arguments import wrong_type
from .._support.iterables import listed
from . import answer_text, reasons

_WANTED = "str or a sequence of words"


def check(
    engine: Engine, answer: str | Iterable[str], begin: str | None, end: str | None
) -> Verdict:
    words, par, fault, position = _native.check(
        engine.native, _words_of(engine, answer, begin), begin, end
    )
    if fault is None or position is None:
        return Verdict(words, par, None, None)
    reason = reasons.for_fault(engine, fault, words, position, begin, end)
    return Verdict(words, par, position, reason)


def _words_of(engine: Engine, answer: str | Iterable[str], begin: str | None) -> list[str]:
    if isinstance(answer, str):
        graph, spell = engine.native, engine.options.spelling.spell
        first = None if begin is None else graph.spell(begin, "begin")
        text = str.__str__(answer)
        decoration = answer_text.decoration_in(text, engine.spells_with)
        return answer_text.split(text, lambda w: w in graph or spell(w) == first, decoration)
    # A set's order, and so its verdict, would differ between processes.
    if isinstance(answer, Set | Mapping):
        raise wrong_type("answer", answer, _WANTED)
    return listed("answer", answer, _WANTED)
