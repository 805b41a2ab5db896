"""Looks for an input that breaks a solution."""

import math
import os
from collections.abc import Callable
from itertools import islice
from numbers import Real

from .._support.arguments import wrong_type
from .._support.seeds import seed_key
from . import kept_state, mistakes
from .case_sets import inputs
from .problems import Input, problem_named
from .report import Report
from .runners import runner_for
from .runners.access import Access
from .shrinking import shrunk
from .trials import Examiner, Trial, is_small

CASES = 200


def grade(
    solution: str | os.PathLike[str] | Callable[..., object],
    *,
    problem: str | None = None,
    seed: int | str = 0,
    time_limit: float = 5.0,
    progress: Callable[[int, int], object] | None = None,
) -> Report:
    """Runs a solution on 200 cases, and reports the smallest input that it was found to fail on.

    `solution` is the path of a .py, .java or .cpp file, or a function or a class. It runs in a
    child process, which on Linux can write only in a scratch folder and has no network. The name
    of its function shows the `problem`, unless you pass one. `time_limit` is for one case, in
    seconds of the solution's own time: waiting for a busy machine does not count.

    >>> def solution(begin, target, words):
    ...     return sum(a != b for a, b in zip(begin, target))
    >>> report = grade(solution)
    >>> report.problem, report.fault, report.got, report.case.expected
    ('programmers-43163', 'wrong', 1, 0)
    """
    return grade_with(
        Access(), solution, problem=problem, seed=seed, time_limit=time_limit, progress=progress
    )


def grade_with(
    access: Access,
    solution: str | os.PathLike[str] | Callable[..., object],
    *,
    problem: str | None,
    seed: int | str,
    time_limit: float,
    progress: Callable[[int, int], object] | None = None,
) -> Report:
    asked = None if problem is None else problem_named(problem)
    seed_key(seed)  # Validate the seed before compiling.
    if isinstance(time_limit, bool) or not isinstance(time_limit, Real):
        raise wrong_type("time_limit", time_limit, "a number of seconds")
    if not 0 < time_limit < math.inf:
        raise ValueError("time_limit must be a number of seconds above 0")
    if progress is not None and not callable(progress):
        raise wrong_type("progress", progress, "a function")
    tell = progress or (lambda done, total: None)

    with runner_for(solution, asked, access) as runner:
        examiner = Examiner(runner, float(time_limit))
        waiting = sorted(islice(inputs(examiner.problem, seed), CASES), key=_size)
        failure = _first_failure(examiner, waiting, lambda: tell(len(examiner.finished), CASES + 1))
        advice, notes = None, runner.program.notes
        if failure:
            failure = _at_its_plainest(examiner, failure)
            advice = mistakes.likely(examiner, failure, waiting)
            failure = examiner.watched(failure)
            notes += runner.notes_on_failure(failure.got, failure.printed)
    tell(CASES + 1, CASES + 1)
    return Report(examiner.problem, failure, advice, CASES, notes)


def _at_its_plainest(examiner: Examiner, failure: Trial) -> Trial:
    if failure.earlier:
        return kept_state.narrowed(examiner, failure)
    return shrunk(examiner, failure) if failure.is_a_mistake else failure


def _size(given: Input) -> int:
    return len(given.words)


def _first_failure(
    examiner: Examiner, cases: list[Input], after_each: Callable[[], object]
) -> Trial | None:
    """Runs the small cases first with a short timeout, so that a hang hides no wrong answer."""
    for given in filter(is_small, cases):
        if (trial := examiner.glance(given, in_turn=True)) and trial.fault:
            return trial
        after_each()
    for given in cases:
        if (trial := examiner.trial(given, in_turn=True)).fault:
            return trial
        after_each()
    return None
