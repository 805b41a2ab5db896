"""Tries a solution on an input, and remembers how it went."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from .._solve import ladder_length
from .problems import Input
from .runners.runner import Runner

Fault = Literal["wrong", "error", "slow"]
_Kind = Literal["has a ladder", "end out of reach", "end unlisted"]

# After this many hangs on one kind of case, a search for mistakes keeps to the other kinds.
_PATIENCE = 3
# The first answer also pays for the solution's imports, or for Java's classes.
_WARMING_UP_SECONDS = 2.0
# For a sanitizer to find the lines of a crash.
_LOOKING_UP_SECONDS = 20

# Effort is counted from the cases and not from a clock, so that a search stops at the same place
# under any load. Its unit is what it takes to pass one word to a solution.
_EFFORT_OF_A_CALL = 20
_EFFORT_OF_A_LONG_TRIAL = 30_000

_OUT_OF_MEMORY = re.compile(r"GB of memory|MemoryError|bad_alloc|out-of-memory")


class Trial(NamedTuple):
    given: Input
    fault: Fault | None
    #: What was returned, or the message of the error.
    got: object
    seconds: float
    #: How the words were passed.
    style: str
    #: The cases that ran first in the same process, if it passes without them.
    earlier: tuple[Input, ...] = ()
    #: A few lines of its output, if that was captured.
    printed: tuple[str, ...] = ()

    @property
    def is_a_mistake(self) -> bool:
        """Running out of memory counts as slowness, since no small case shows it."""
        is_out_of_memory = self.fault == "error" and _OUT_OF_MEMORY.search(str(self.got))
        return self.fault in ("wrong", "error") and not is_out_of_memory


def is_small(given: Input) -> bool:
    """Any reasonable solution answers it at once."""
    return len(given.words) <= 50


class _OutOfEffort(Exception):
    pass


class Examiner:
    def __init__(self, runner: Runner, time_limit: float) -> None:
        self._runner, self._time_limit = runner, time_limit
        self.problem, self.styles = runner.program.problem, runner.program.styles
        #: Every trial that was not cut short, apart from failures that need earlier cases.
        self.finished: dict[Input, Trial] = {}
        self._hangs: Counter[_Kind] = Counter()
        self._effort_left = math.inf

    @contextmanager
    def for_at_most(self, effort: int) -> Iterator[None]:
        """Leaves the block at the first call of `glance` after that much effort has been spent."""
        self._effort_left = effort
        with suppress(_OutOfEffort):
            yield
        self._effort_left = math.inf

    def trial(self, given: Input, seconds: float | None = None, *, in_turn: bool = False) -> Trial:
        """Runs the case in each style, and returns the first failure, or else the last trial.

        A case runs alone, or `in_turn` after the one before it, as some judges run them.
        """
        if given in self.finished:
            return self.finished[given]
        attempt = self._in_turn if in_turn and self.problem.judge.keeps_state else self.alone
        for style in self.styles:
            if (trial := attempt(style, given, seconds)).fault:
                break
        if trial.fault == "slow":
            self._hangs[_kind(given)] += 1
        elif not trial.earlier:
            self.finished[given] = trial
        return trial

    def glance(
        self, given: Input, like: Trial | None = None, *, in_turn: bool = False
    ) -> Trial | None:
        """A trial with a short timeout. It is longer if a trial that it is `like` took long."""
        self._check_effort()
        is_worth_it = like and _kind(like.given) == _kind(given)
        if self._hangs[_kind(given)] >= _PATIENCE and not is_worth_it:
            return self.finished.get(given)
        is_the_first = not (self.finished or self._hangs)
        seconds = _WARMING_UP_SECONDS if is_the_first else self._moment(like)
        trial = self.trial(given, seconds, in_turn=in_turn)
        return None if trial.fault == "slow" and not trial.earlier else trial

    def alone(self, style: str, given: Input, seconds: float | None = None) -> Trial:
        self._runner.forget()
        return self._run(style, given, seconds)

    def failure_after(self, earlier: tuple[Input, ...], given: Input, like: Trial) -> Trial | None:
        """The failure of `given` after cases that pass, if it has one and passes alone."""
        self._check_effort()
        trial = self._after(earlier, like.style, given, self._moment(like))
        if trial and trial.fault and not self.alone(like.style, given, self._moment(like)).fault:
            return trial
        return None

    def watched(self, failure: Trial) -> Trial:
        """Runs the failure again, to capture what it prints and the line of a crash."""
        if failure.is_a_mistake and failure.fault == "error":
            self._runner.prepare_to_name_lines()
        if failure.is_a_mistake:
            seconds = self._time_limit + _LOOKING_UP_SECONDS
        else:
            seconds = self._runner.program.glance
        outcome, printed = self._runner.watch(
            failure.earlier, failure.given, failure.style, seconds
        )
        crashed_again = outcome.kind == failure.fault == "error"
        got = outcome.value if crashed_again else failure.got
        return failure._replace(got=got, printed=printed)

    def _in_turn(self, style: str, given: Input, seconds: float | None) -> Trial:
        earlier = self._runner.history
        trial = self._run(style, given, seconds)
        if not (trial.fault and earlier):
            return trial
        alone = self.alone(style, given, self._moment(trial))
        if alone.fault:
            return trial if alone.fault == "slow" else alone
        again = self._after(earlier, style, given, None)
        if again and again.fault:
            return again
        # Either the short timeout was too short, or the solution fails at random.
        return alone if trial.fault == "slow" else trial

    def _after(
        self, earlier: tuple[Input, ...], style: str, given: Input, seconds: float | None
    ) -> Trial | None:
        self._runner.forget()
        if any(self._run(style, one, None).fault for one in earlier):
            return None
        return self._run(style, given, seconds)._replace(earlier=earlier)

    def _run(self, style: str, given: Input, seconds: float | None) -> Trial:
        outcome = self._runner.run(given, style, min(seconds or self._time_limit, self._time_limit))
        fault: Fault | None
        if outcome.kind == "returned":
            fault = None if self.problem.accepts(given, outcome.value) else "wrong"
        else:
            fault = outcome.kind
        trial = Trial(given, fault, outcome.value, outcome.seconds, style)
        self._effort_left -= self._effort_of(trial)
        return trial

    def _moment(self, like: Trial | None) -> float:
        answered_in = like.seconds if like and like.fault != "slow" else 0
        return self._runner.program.glance + 3 * answered_in

    def _check_effort(self) -> None:
        if self._effort_left <= 0:
            raise _OutOfEffort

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
