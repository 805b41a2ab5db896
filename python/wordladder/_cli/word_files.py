"""Reads the files that options name. Advice in its errors names flags, not Python arguments."""

import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from .. import WordGraph, WordListError
from .._graph.options import Options
from .._small_graphs import file_around
from .._support.errors import NO_WORDS, WordListProblem
from .._support.light_typing import Any
from . import streams


def main_list(
    path: str, options: Options, around: str | None, reading: dict[str, Any]
) -> WordGraph:
    """With `around`, only the words of its length."""
    file = sys.stdin.buffer if path == "-" else path
    with _problems_told(lambda problem: problem.worded(_as_flag)):
        if around is not None:
            return file_around(around, file, options, **reading)
        moves: dict[str, Any] = dict.fromkeys(options.moves, True)
        return WordGraph.from_file(
            file, normalize=options.normalize, letters=options.letters, **moves, **reading
        )


def side_list(path: str, may_be_empty: bool, **options: Any) -> Iterable[str]:
    """A list that goes with the main one, such as the banned words. No flag says how to read it."""
    with _problems_told(_without_flags):
        try:
            return WordGraph.from_file(path, **options)
        except WordListError as error:
            if may_be_empty and error.reason == NO_WORDS:
                return []
            raise


@contextmanager
def _problems_told(worded: Callable[[WordListProblem], str]) -> Iterator[None]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            yield
        except WordListError as error:
            raise ValueError(worded(error)) from None
    for warning in caught:
        problem = warning.message
        message = worded(problem) if isinstance(problem, WordListProblem) else str(problem)
        streams.warn(message)


def _as_flag(option: str, value: str) -> str:
    switched_off = {"names": "--no-names", "normalize": "--normalize none"}
    return switched_off[option] if value == "False" else f"--{option} {value}".rstrip()


def _without_flags(problem: WordListProblem) -> str:
    if problem.option == "normalize":  # That flag applies to every list.
        return problem.worded(_as_flag)
    option, problem.option = problem.option, None
    if option == "encoding":
        # Every command imports this module, and most need no reader of files.
        from .._sources.files.edited import SAVE_AS_CSV_OR_WORKBOOK
        from .._sources.files.refusal import SAVE_AS

        reason = str(problem).removesuffix(f". {SAVE_AS}")
        return f"{reason}. {SAVE_AS_CSV_OR_WORKBOOK}"
    advice = "Save only its words, one on each line or as a JSON array of strings"
    if "which column" in problem.reason:
        advice = f'In a row of headings, type "Word" above the words. Or: {advice}'
    return f"{problem}. {advice}" if option else str(problem)
