"""From an answer to its verdict."""

from collections.abc import Sequence

from .. import _native
from .._native import Graph
from .._results.ladder import ladder_in
from .._results.puzzle import Puzzle
from .._results.verdict import Verdict
from .._support.arguments import flag, wrong_type
from .._support.iterables import listed, readable_pairs
from .._support.light_typing import Any
from .._support.wording import quote
from . import reasons
from .answers import readable


def check(
    graph: Graph,
    answer: Any,
    begin: str | None,
    end: str | None,
    extract: bool | str | None = None,
    thinking: bool = False,
) -> Verdict:
    if extract is not None or thinking is not False:
        extract, thinking = _extraction(extract), flag("thinking", thinking)
    if begin is None or end is None:
        if extract:
            raise ValueError(
                f"extract={extract!r} needs begin and end, to tell the ladder from other words"
            )
        extract = False
    if type(answer) is not str:
        answer = readable("answer", answer, takes_messages=extract is not False)
    judged = _native.check(graph, answer, begin, end, extract, thinking)
    return _verdict(graph, judged, begin, end)


def check_all(
    graph: Graph,
    answers: Any,
    pairs: Any,
    extract: bool | str | None,
    thinking: bool,
    workers: int,
) -> list[Verdict]:
    extract, thinking = _extraction(extract), flag("thinking", thinking)
    answers = listed("answers", answers, "an iterable of answers")
    pairs = listed("pairs", pairs, "an iterable of puzzles, or of pairs of words")
    ends: list[Sequence[str]] = readable_pairs(
        "pairs", [(pair.begin, pair.end) if isinstance(pair, Puzzle) else pair for pair in pairs]
    )
    if len(answers) != len(ends):
        raise ValueError(
            f"answers has {len(answers):,} items and pairs has {len(ends):,}: they must match"
        )

    for at, answer in enumerate(answers):
        if type(answer) is not str:
            answers[at] = readable(f"answers[{at}]", answer, takes_messages=extract is not False)
    judged = _native.check_all(graph, answers, ends, extract, thinking, workers)
    return [
        _verdict(graph, report, begin, end)
        for report, (begin, end) in zip(judged, ends, strict=True)
    ]


def _verdict(graph: Graph, judged: Any, begin: str | None, end: str | None) -> Verdict:
    verdict = object.__new__(Verdict)
    words, verdict.par, verdict.progress, fault, position = judged
    # A `Ladder` knows the graph's letters, so that its picture has the right tiles.
    verdict.words = ladder_in(graph, words) if graph.options.letters else words
    verdict.fault, verdict.position, verdict.reason = fault, position, None
    if fault is not None:
        verdict.reason = reasons.for_fault(graph, fault, words, position, begin, end)
    return verdict


def _extraction(extract: object) -> bool | str | None:
    if extract is None:
        return None
    if isinstance(extract, str):
        if extract != "tagged":
            raise ValueError(f'extract must be True, False or "tagged", not {quote(extract)}')
        return extract
    if extract not in (True, False):
        raise wrong_type("extract", extract, 'bool or "tagged"')
    return bool(extract)
