"""Every answer that a failing solution gave, and the means to ask for more."""

from collections.abc import Callable

from ..._solve import ladder_length
from ..problems import Input
from ..trials import Examiner, Trial

#: On so few words, even a search of every path is over at once.
TINY = 6


class Evidence:
    def __init__(self, examiner: Examiner, failure: Trial, cases: list[Input]) -> None:
        self.examiner, self.problem, self.failure = examiner, examiner.problem, failure
        self.given, self.got = failure.given, failure.got
        trials = list(examiner.finished.values())
        self.failed = [trial for trial in trials if trial.fault]
        self.passed = [trial for trial in trials if not trial.fault]
        self.solved = [trial.given for trial in self.passed if has_ladder(trial)]
        self.with_ladder = [trial for trial in trials if has_ladder(trial)]
        # The shrinker's variations are too alike to count as samples.
        self.samples = [examiner.finished[one] for one in cases if one in examiner.finished]
        self.is_wrong = failure.fault == "wrong"

    def only_when(self, holds: Callable[[Trial], bool]) -> bool:
        """Whether the condition is true of every failure, and some case without it passed."""
        return all(map(holds, self.failed)) and not all(map(holds, self.passed))

    def mostly_when(self, holds: Callable[[Trial], bool]) -> bool:
        """As `only_when`, and failures under that condition are too frequent to be chance."""
        faults = [trial.fault is not None for trial in self.samples if holds(trial)]
        return self.only_when(holds) and 3 * sum(faults) >= len(faults) > 1

    def passes(self, given: Input) -> bool:
        trial = self.examiner.glance(given, self.failure) if self.problem.allows(given) else None
        return trial is not None and not trial.fault

    def says_none_to_a_ladder(self) -> bool:
        return self.is_wrong and has_ladder(self.failure) and self.got == self.problem.none


def has_ladder(trial: Trial) -> bool:
    return ladder_length(*trial.given) > 0
