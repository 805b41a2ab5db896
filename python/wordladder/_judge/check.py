"""From an answer to its verdict."""

from collections.abc import Iterable, Mapping, Sequence, Set

from .. import _native
from .._engine.engine import Engine
from .._results.puzzle import Puzzle
from .._results.verdict import Verdict
from .._support.arguments import wrong_type
from .._support.iterables import listed, readable_pairs
from .._support.light_typing import Any
from . import reasons

_WANTED = "str or a sequence of words"


def check(
    engine: Engine,
    answer: str | Iterable[str],
    begin: str | None,
    end: str | None,
    extract: bool = False,
) -> Verdict:
    if extract and (begin is None or end is None):
        raise ValueError("extract=True needs begin and end, to tell the ladder from other words")
    if extract or not _native.is_plain(engine.native, answer, begin):
        answer = _words_of(engine, "answer", answer, begin, end, extract)
    return _verdict(engine, _native.check(engine.native, answer, begin, end), begin, end)


def check_all(
    engine: Engine, answers: Any, pairs: Any, extract: bool, workers: int
) -> list[Verdict]:
    answers = listed("answers", answers, "an iterable of answers")
    pairs = listed("pairs", pairs, "an iterable of puzzles, or of pairs of words")
    ends: list[Sequence[str]] = readable_pairs(
        "pairs", [(pair.begin, pair.end) if isinstance(pair, Puzzle) else pair for pair in pairs]
    )
    if len(answers) != len(ends):
        raise ValueError(
            f"answers has {len(answers):,} items and pairs has {len(ends):,}: they must match"
        )

    for at in _native.answers_to_read(engine.native, answers, ends, extract):
        begin, end = ends[at]
        answers[at] = _words_of(engine, f"answers[{at}]", answers[at], begin, end, extract)
    judged = _native.check_all(engine.native, answers, ends, workers)
    return [
        _verdict(engine, report, begin, end)
        for report, (begin, end) in zip(judged, ends, strict=True)
    ]


def _verdict(engine: Engine, judged: Any, begin: str | None, end: str | None) -> Verdict:
    words, par, progress, fault, position = judged
    if engine.options.letters:
        words = engine.ladder(words)  # So that its picture has the right tiles.
    if fault is None:
        return Verdict(words, par, None, None)
    reason = reasons.for_fault(engine, fault, words, position, begin, end)
    return Verdict(words, par, position, reason, fault, progress)


def _words_of(
    engine: Engine,
    name: str,
    answer: str | Iterable[str],
    begin: str | None,
    end: str | None,
    extract: bool,
) -> list[str]:
    if isinstance(answer, str):
        from .answer_text import split
        from .extract import last_ladder
        from .vocabulary import Vocabulary

        text = str.__str__(answer)
        return (last_ladder if extract else split)(text, Vocabulary(engine, text, begin, end))
    # A set's order, and so its verdict, would differ between processes.
    if isinstance(answer, Set | Mapping):
        raise wrong_type(name, answer, _WANTED)
    words = listed(name, answer, _WANTED)
    for at, word in enumerate(words):
        if not isinstance(word, str):
            raise wrong_type(f"{name}[{at}]", word, "str")
    return words
