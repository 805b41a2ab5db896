"""A child process that cannot outlast us, or take all the memory."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from contextvars import ContextVar
from pathlib import Path
from threading import Event
from typing import IO, Literal, NamedTuple

from ..._support.wording import printable
from .access import notes_on_denial
from .scratch import Scratch
from .usage import Usage, usage_of

MOST_MEMORY, MOST_WRITTEN = 2**30, 100 * 2**20
_MOST_MEMORY_OF_A_COMPILER = 4 * 2**30
_COMPILING_SECONDS, _MOST_LINES_OF_A_MESSAGE, _LONGEST_MESSAGE = 120, 40, 20_000
_SHORTEST_NAP, _LONGEST_NAP = 0.0001, 0.01
# Where a child's own time cannot be read, it gets this many times its limit in wall time.
_GENEROSITY = 5
# On Windows it waits to join its job, so that no child of its own is born outside that.
_SUSPENDED = 0x4
_SETTINGS = {
    "PYTHONUTF8": "1",
    # Sets get one order, so that a failure can be repeated.
    "PYTHONHASHSEED": "0",
    # Otherwise glibc reserves 64 MB for each of Java's threads, which `ulimit -v` counts.
    "MALLOC_ARENA_MAX": "1",
}
#: Ctrl-C reaches only the main thread. Another thread's waits end when this is set.
interruption: ContextVar[Event | None] = ContextVar("interruption", default=None)


class Waited(NamedTuple):
    until: Literal["done", "ended", "slow", "memory", "disk"]
    #: Of the child's own time. A wait of a few milliseconds is not measured, and counts as 0.
    seconds: float


class Child:
    """It runs in `folder`, or else in the working folder of `scratch`.

    What it prints goes to `output`, or is dropped.
    """

    def __init__(
        self,
        command: Sequence[str],
        scratch: Scratch,
        output: IO[bytes] | None = None,
        settings: Mapping[str, str] | None = None,
        folder: Path | None = None,
    ) -> None:
        self._scratch = scratch
        self.process = scratch.start(
            lambda: subprocess.Popen(
                command,
                bufsize=0,
                cwd=folder or scratch.work,
                env=scratch.environment() | _SETTINGS | dict(settings or {}),
                stdin=subprocess.PIPE,
                stdout=output or subprocess.DEVNULL,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                creationflags=_SUSPENDED if sys.platform == "win32" else 0,
            )
        )
        if sys.platform == "win32":
            from .windows import Job

            self._job = Job(self.process.pid, 2 * MOST_MEMORY)
        # For a file that `wait` cannot see, such as one that has no name.
        self.limit("RLIMIT_FSIZE", 2 * MOST_WRITTEN)

    def limit(self, name: str, most: int) -> None:
        """Only Linux can limit another process. The processes that it starts inherit the limit."""
        if sys.platform == "linux":
            import resource

            with suppress(OSError):  # It has ended, or has a lower limit already.
                resource.prlimit(self.process.pid, getattr(resource, name), (most, most))

    def tell(self, line: str) -> None:
        assert self.process.stdin
        with suppress(OSError):  # It has ended, as `wait` will say.
            self.process.stdin.write(f"{line}\n".encode())

    def hang_up(self) -> None:
        assert self.process.stdin
        with suppress(OSError):
            self.process.stdin.close()

    def wait(self, seconds: float, is_done: Callable[[], bool] = lambda: False) -> Waited:
        """`seconds` are the child's own: those on a processor, and those that it sleeps.

        Its turns in the queue for a processor do not count, so a busy machine makes no child slow.
        """
        started = time.monotonic()
        at_first: Usage | None = None
        worked = slept = unmeasured = nap = 0.0
        while True:
            if (event := interruption.get()) and event.is_set():
                raise KeyboardInterrupt
            elapsed = time.monotonic() - started
            usage = self._usage() if elapsed > _LONGEST_NAP else None
            if usage:
                at_first = at_first or usage
                worked = usage.processor_seconds - at_first.processor_seconds
                slept += nap if usage.is_asleep else 0
                if usage.memory > MOST_MEMORY:
                    return Waited("memory", worked + slept)
            elif elapsed > _LONGEST_NAP:
                unmeasured += nap
            if elapsed > _LONGEST_NAP and self._scratch.bytes_written() > MOST_WRITTEN:
                return Waited("disk", worked + slept)
            if worked + slept > seconds or unmeasured > _GENEROSITY * seconds:
                return Waited("slow", seconds)
            has_ended = self.process.poll() is not None
            if is_done():
                return Waited("done", worked + slept)
            if has_ended:
                return Waited("ended", worked + slept)
            nap = min(_SHORTEST_NAP + elapsed / 10, _LONGEST_NAP)
            time.sleep(nap)

    def close(self) -> None:
        """Ends it, with every process that it started."""
        if sys.platform == "win32":
            self._job.close()
        else:
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        with self.process:
            self.process.kill()

    def _usage(self) -> Usage | None:
        """Memory in use is watched, since a cap on addresses would keep Java from starting."""
        if sys.platform == "win32":
            return self._job.usage()
        return usage_of(self.process.pid)


def complaint_of(compiler: Sequence[str], scratch: Scratch) -> str | None:
    """Runs a compiler. If that fails, this is the start of what it said."""
    log = scratch.folder / "compiler.log"
    with (
        log.open("wb") as output,
        closing(Child(compiler, scratch, output, folder=scratch.folder)) as child,
    ):
        child.limit("RLIMIT_DATA", _MOST_MEMORY_OF_A_COMPILER)  # Its own children do the work.
        if child.wait(_COMPILING_SECONDS).until != "ended":
            return "the compiler took too long, or too much memory"
    if child.process.returncode == 0:
        return None
    with log.open(encoding="utf-8", errors="replace") as text:
        lines = text.read(_LONGEST_MESSAGE).expandtabs().splitlines()[:_MOST_LINES_OF_A_MESSAGE]
    notes = notes_on_denial(lines) if scratch.is_confined else ()
    return "\n".join(map(printable, [*lines, *notes]))
