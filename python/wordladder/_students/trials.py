"""Tries a solution on an input, and remembers how it went."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from .. import ladder_length
from .problems import Input
from .runners.runner import Runner

Fault = Literal["wrong", "error", "slow"]
_Kind = Literal["has a ladder", "end out of reach", "end unlisted"]

# After this many hangs on one kind of case, a search for mistakes keeps to the other kinds.
_PATIENCE = 3
# The first answer also pays for the solution's imports, or for Java's classes.
_WARMING_UP_SECONDS = 2.0

# Effort is counted from the cases and not from a clock, so that a search stops at the same place
# under any load. Its unit is what it takes to pass one word to a solution.
_EFFORT_OF_A_CALL = 20
_EFFORT_OF_A_LONG_TRIAL = 30_000


class Trial(NamedTuple):
    given: Input
    fault: Fault | None
    #: What was returned, or the words for the error.
    got: object
    seconds: float
    #: How the words were passed.
    style: str

    @property
    def is_a_mistake(self) -> bool:
        return self.fault in ("wrong", "error")


def is_small(given: Input) -> bool:
    """A healthy solution answers it at a glance."""
    return len(given.words) <= 50


class _OutOfEffort(Exception):
    pass


class Examiner:
    def __init__(self, runner: Runner, time_limit: float) -> None:
        self._runner, self._time_limit = runner, time_limit
        self.problem, self.styles = runner.program.problem, runner.program.styles
        #: Every trial that was not cut short.
        self.finished: dict[Input, Trial] = {}
        self._hangs: Counter[_Kind] = Counter()
        self._effort_left = math.inf

    @contextmanager
    def for_at_most(self, effort: int) -> Iterator[None]:
        """Leaves the block at the first glance after that much has been spent."""
        self._effort_left = effort
        with suppress(_OutOfEffort):
            yield
        self._effort_left = math.inf

    def trial(self, given: Input, seconds: float | None = None) -> Trial:
        """That of the first style to fail, if any does."""
        if given in self.finished:
            return self.finished[given]
        for style in self.styles:
            if (trial := self.trial_in(style, given, seconds)).fault:
                break
        self._effort_left -= self._effort_of(trial)
        if trial.fault == "slow":
            self._hangs[_kind(given)] += 1
        else:
            self.finished[given] = trial
        return trial

    def trial_in(self, style: str, given: Input, seconds: float | None = None) -> Trial:
        outcome = self._runner.run(given, style, min(seconds or self._time_limit, self._time_limit))
        fault: Fault | None
        if outcome.kind == "returned":
            fault = None if self.problem.accepts(given, outcome.value) else "wrong"
        else:
            fault = outcome.kind
        return Trial(given, fault, outcome.value, outcome.seconds, style)

    def glance(self, given: Input, like: Trial | None = None) -> Trial | None:
        """Waits only a moment, or a little longer than for a case that this one is `like`."""
        if self._effort_left <= 0:
            raise _OutOfEffort
        is_worth_it = like and _kind(like.given) == _kind(given)
        if self._hangs[_kind(given)] >= _PATIENCE and not is_worth_it:
            return self.finished.get(given)
        is_the_first = not (self.finished or self._hangs)
        seconds = _WARMING_UP_SECONDS if is_the_first else self._runner.program.glance
        trial = self.trial(given, seconds + (3 * like.seconds if like else 0))
        return None if trial.fault == "slow" else trial

    def _effort_of(self, trial: Trial) -> int:
        words = len(trial.given.words)
        # Many solutions compare every pair of words, which makes the largest cases long trials.
        effort = _EFFORT_OF_A_CALL + words + words**2 // 1000
        is_long = trial.fault == "slow" or trial.seconds > self._runner.program.glance
        return max(effort, _EFFORT_OF_A_LONG_TRIAL) if is_long else effort


def _kind(given: Input) -> _Kind:
    if ladder_length(*given):
        return "has a ladder"
    return "end out of reach" if given.end in given.words else "end unlisted"
