"""`wordladder grade`.

`--help` and `--version` import every command, so the grader is imported only where it is used.
"""

from __future__ import annotations

import glob
import os
import signal
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING

import wordladder

from .._render.records import as_json, write_csv
from .._support.wording import amount, printable
from . import cases, streams, values
from .progress_bar import progress_bar

if TYPE_CHECKING:
    from .._students.classroom import Graded

SUMMARY = "find the input that breaks a solution in Python, Java or C++"
EXAMPLES = ["grade Solution.java", "grade submissions --problem leetcode-127 --format csv"]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="or a folder")
    add("--trust", action="store_true", help="run the files unconfined, with your own rights")
    add("--problem", metavar="NAME", help=f"{cases.PROBLEMS}; default by the function's name")
    add("--seed", type=values.number_or_text, default=0, metavar="S", help="chooses the cases")
    add("--time-limit", type=float, default=5.0, metavar="SECONDS", help="for a case; default 5")
    add(
        "--workers",
        type=values.count,
        metavar="N",
        help="how many files to grade at once; default one per core",
    )
    form = parser.add_mutually_exclusive_group().add_argument
    form("--format", choices=["text", "csv"], help="csv has each file's verdict and advice")
    form("--json", action="store_true", help="print one JSON object for each file")


def run(options: Namespace) -> int:
    from .._students import classroom

    if options.problem is not None:
        wordladder.cases(options.problem, 0)  # A wrong name is told once, not for each file.
    if not 0 < options.time_limit < float("inf"):
        raise ValueError("--time-limit must be above 0")
    if options.workers == 0:
        raise ValueError("--workers must be 1 or more")
    given = [path for pattern in options.files for path in _matching(pattern)]
    with _stopping_as_on_ctrl_c():
        if len(given) == 1 and not os.path.isdir(given[0]):
            results = [_grade_one(given[0], options)]
        else:
            results = _grade_many(_files_in(given), options)
    if len(results) > 1:
        streams.finish()
        streams.tell(f"{amount(len(results), 'file')}. {classroom.totals(results).capitalize()}.")
    return 0 if all(result.report for result in results) else 1


def _matching(given: str) -> list[str]:
    """The shells of Windows leave `*.py` for the program to expand."""
    return [given] if os.path.exists(given) else sorted(glob.glob(given)) or [given]


def _files_in(paths: list[str]) -> list[str]:
    from .._students.submissions import submissions_in

    files, helpers, others = submissions_in(paths)
    if others:
        streams.note(f"not .py, .java or .cpp, and so left out: {printable(', '.join(others))}")
    if helpers:
        streams.note(f"treated as helper files, and so not graded: {printable(', '.join(helpers))}")
    return files


def _grader(options: Namespace, files: list[str]) -> partial[wordladder.Report]:
    from .._students import classroom, grading

    access = classroom.access_for(files, is_trusted=options.trust)
    choices = {name: getattr(options, name) for name in ("problem", "seed", "time_limit")}
    return partial(grading.grade_with, access, **choices)


def _grade_one(file: str, options: Namespace) -> Graded:
    from .._students import classroom

    with progress_bar("grading") as progress:
        result = classroom.Graded(file, _grader(options, [file])(file, progress=progress))
    _print(result, str(result.report), options, is_first=True)
    return result


def _grade_many(files: list[str], options: Namespace) -> list[Graded]:
    from .._students import classroom

    results: list[Graded] = []
    width = max(map(len, files))
    graded = classroom.graded(files, _grader(options, files), options.workers)
    with closing(graded), progress_bar("grading") as progress:
        for result in graded:
            line = printable(f"{result.file:<{width}}  {result.headline}")
            _print(result, line, options, is_first=not results)
            results.append(result)
            if not sys.stdout.isatty():  # Else the lines show progress.
                progress(len(results), len(files))
    return results


def _print(result: Graded, text: str, options: Namespace, *, is_first: bool) -> None:
    """At once, so that a run that is stopped keeps the rows that it has."""
    from .._students.classroom import COLUMNS

    with streams.until_the_reader_leaves():
        if options.format == "csv":
            row = result.row()
            cells = [row.get(name, "") for name in COLUMNS]
            write_csv(sys.stdout, COLUMNS if is_first else None, [cells])
        else:
            print(as_json(result.to_dict()) if options.json else text)
        sys.stdout.flush()


@contextmanager
def _stopping_as_on_ctrl_c() -> Iterator[None]:
    """So that `kill`, or closing the terminal, leaves no temporary file either."""
    is_main = threading.current_thread() is threading.main_thread()
    stops = [stop for stop in signal.Signals if stop.name in ("SIGTERM", "SIGHUP") and is_main]
    unhandled = [stop for stop in stops if signal.getsignal(stop) == signal.SIG_DFL]
    for stop in unhandled:
        signal.signal(stop, signal.default_int_handler)
    try:
        yield
    finally:
        for stop in unhandled:
            signal.signal(stop, signal.SIG_DFL)
