"""Reports the progress of long work.

The work moves to a thread of its own, so that the callback runs on the calling thread with no Rust
beneath it.
"""

import threading
from collections.abc import Callable
from typing import TypeVar

from .._native import Job
from .arguments import wrong_type

#: Is called with how much is done, and how much there is in all.
Progress = Callable[[int, int], object]

_INTERVAL = 0.04
_Result = TypeVar("_Result")


def run(work: Callable[[Job], _Result], progress: Progress | None) -> _Result:
    job = Job()
    if progress is None:
        return work(job)
    if not callable(progress):
        raise wrong_type("progress", progress, "a function")
    result = _followed(work, job, progress)
    total = max(job.total, 1)
    progress(total, total)
    return result


def _followed(work: Callable[[Job], _Result], job: Job, progress: Progress) -> _Result:
    results: list[_Result] = []
    failures: list[BaseException] = []
    finished = threading.Event()

    def work_and_keep_the_outcome() -> None:
        try:
            results.append(work(job))
        except BaseException as failure:
            failures.append(failure)
        finally:
            finished.set()

    thread = threading.Thread(target=work_and_keep_the_outcome, name="wordladder", daemon=True)
    try:
        try:
            thread.start()
        except RuntimeError:  # No thread can start, so only the end is reported.
            return work(job)
        while not finished.wait(_INTERVAL):
            if job.total:
                progress(job.done, job.total)
    finally:
        job.stop()
        if thread.is_alive():
            thread.join()
    if failures:
        raise failures.pop()
    return results.pop()
