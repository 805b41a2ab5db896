"""Reads the files that options name, and words their problems with flags for advice."""

import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from .. import WordGraph, WordListError
from .._support.errors import NO_WORDS, WordListProblem
from .._support.light_typing import Any
from . import streams


def main_list(path: str, **options: Any) -> WordGraph:
    with _problems_told(lambda problem: problem.worded(_as_flag)):
        return WordGraph.from_file(sys.stdin.buffer if path == "-" else path, **options)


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
    return switched_off.get(option) or f"--{option} {value}".rstrip()


def _without_flags(problem: WordListProblem) -> str:
    had_advice, problem.option = problem.option, None
    return (
        f"{problem}. Save it in UTF-8, with one word on each line" if had_advice else str(problem)
    )
