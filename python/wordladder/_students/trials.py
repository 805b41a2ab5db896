"""Tries a solution on an input, and remembers how it went."""

import math
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from .. import ladder_length
from .problems import Input
from .runners.runner import Runner

Fault = Literal["wrong", "error", "slow"]
_Kind = Literal["has a ladder", "end out of reach", "end unlisted"]

# After losing this much time to one kind of case, a search for mistakes keeps to the other kinds.
_PATIENCE_SECONDS = 0.8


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


class _OutOfTime(Exception):
    pass


class Examiner:
    def __init__(self, runner: Runner, time_limit: float) -> None:
        self._runner, self._time_limit = runner, time_limit
        self.problem, self.styles = runner.program.problem, runner.program.styles
        #: Every trial that was not cut short.
        self.finished: dict[Input, Trial] = {}
        self._lost: dict[_Kind, float] = defaultdict(float)
        self._deadline = math.inf

    @contextmanager
    def for_at_most(self, seconds: float) -> Iterator[None]:
        """Leaves the block at the first glance that there is no time for."""
        self._deadline = time.monotonic() + seconds
        with suppress(_OutOfTime):
            yield
        self._deadline = math.inf

    def trial(self, given: Input, seconds: float | None = None) -> Trial:
        """That of the first style to fail, if any does."""
        if given in self.finished:
            return self.finished[given]
        for style in self.styles:
            if (trial := self.trial_in(style, given, seconds)).fault:
                break
        if trial.fault == "slow":
            self._lost[_kind(given)] += trial.seconds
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
        usual_seconds = like.seconds if like else 0
        if time.monotonic() + usual_seconds > self._deadline:
            raise _OutOfTime
        is_worth_it = like and _kind(like.given) == _kind(given)
        if self._lost[_kind(given)] > _PATIENCE_SECONDS and not is_worth_it:
            return self.finished.get(given)
        trial = self.trial(given, self._runner.program.glance + 3 * usual_seconds)
        return None if trial.fault == "slow" else trial


def _kind(given: Input) -> _Kind:
    if ladder_length(*given):
        return "has a ladder"
    return "end out of reach" if given.end in given.words else "end unlisted"
