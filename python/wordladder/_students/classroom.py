"""Grades the files of a whole class, several at a time."""

import json
import os
from collections import Counter
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import NamedTuple

from .report import VERDICTS, Report
from .runners.access import Access
from .runners.child import interruption
from .runners.scratch import can_confine

REFUSED = "refused"
COLUMNS = ("file", "problem", "verdict", "detail", "advice")
# Each solution may use 1 GB.
_MOST_WORKERS_UNASKED = 8


class Graded(NamedTuple):
    file: str
    report: Report | None
    #: Why there is no report: the file could not be read, compiled or started.
    refusal: str = ""

    @property
    def verdict(self) -> str:
        return REFUSED if self.report is None else VERDICTS[self.report.fault]

    @property
    def headline(self) -> str:
        if self.report is None:
            return f"{REFUSED}: {' '.join(self.refusal.splitlines()[:2])}"
        return self.report._headline()

    def row(self) -> dict[str, str]:
        row = {"file": self.file, "verdict": self.verdict}
        if self.report is None:
            detail, _, advice = self.refusal.partition("\n")
            return row | {"detail": detail, "advice": advice}
        return row | {"problem": self.report.problem, **self.report._in_brief()}

    def to_dict(self) -> dict[str, object]:
        if (report := self.report) is None:
            blanks = {"case": None, "got": None, "earlier": None}
            fields = {"problem": None, "fault": REFUSED, **blanks}
            return {"file": self.file, **fields, "report": self.refusal}
        return {
            "file": self.file,
            "problem": report.problem,
            "fault": report.fault,
            "case": report.case and report.case.to_dict(),
            # JSON has no Infinity or NaN, so they become strings.
            "got": json.loads(json.dumps(report.got), parse_constant=str),
            "earlier": report.earlier and report.earlier.to_dict(),
            "report": str(report),
        }


def access_for(files: list[str], *, is_trusted: bool) -> Access:
    if len(files) > 1 and not (is_trusted or can_confine()):
        raise ValueError(
            f"this system cannot confine solutions, so these {len(files):,} files could read, "
            "change or delete any of yours. Grade them on Linux with Landlock. Or, in a container "
            "or if you trust them, pass --trust"
        )
    return Access(is_trusted, frozenset(Path(os.path.realpath(file)) for file in files))


def graded(
    files: Iterable[str], grade: Callable[[str], Report], workers: int | None
) -> Generator[Graded, None, None]:
    """In the order of the files. Closing it ends every solution that is still running."""

    def one(file: str) -> Graded:
        try:
            if os.path.isdir(file):
                os.listdir(file)  # If it cannot be searched, this says why.
                return Graded(file, None, "the folder has no .py, .java or .cpp file")
            return Graded(file, grade(file))
        except OSError as error:
            return Graded(file, None, error.strerror or str(error))
        except ValueError as error:
            return Graded(file, None, str(error))
        except Exception as error:  # Whatever one file does to the grader, the others are graded.
            return Graded(file, None, f"the grader failed on it: {type(error).__name__}: {error}")

    # Threads will do, since the work is in child processes.
    stop = Event()
    pool = ThreadPoolExecutor(workers or _cores(), initializer=interruption.set, initargs=(stop,))
    try:
        yield from pool.map(one, files)
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS_UNASKED)


def totals(results: Iterable[Graded]) -> str:
    counts = Counter(result.verdict for result in results)
    seen = (verdict for verdict in [*VERDICTS.values(), REFUSED] if counts[verdict])
    return ", ".join(f"{verdict}: {counts[verdict]}" for verdict in seen)
