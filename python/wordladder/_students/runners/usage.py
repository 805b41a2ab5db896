"""What a process has used, as Linux or `ps` tells it. `windows.py` has Windows' way."""

import mmap
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

# Running or waiting for a processor, and waiting for a disk, which macOS writes as U.
_STATES_OF_WORK = ("R", "D", "U")


class Usage(NamedTuple):
    processor_seconds: float
    #: In bytes.
    memory: int
    #: Whether every thread waits by its own choice, and none for the machine.
    is_asleep: bool


def usage_of(pid: int) -> Usage | None:
    """`None` if the process, or one of its threads, ended while it was being looked at."""
    try:
        return _from_proc(pid) if sys.platform == "linux" else _from_ps(pid)
    except (OSError, ValueError, subprocess.CalledProcessError):
        return None


def _from_proc(pid: int) -> Usage:
    process = _status_fields(Path(f"/proc/{pid}"))
    user_ticks, system_ticks, pages = int(process[14]), int(process[15]), int(process[24])
    states = (_status_fields(thread)[3] for thread in Path(f"/proc/{pid}/task").iterdir())
    return Usage(
        processor_seconds=(user_ticks + system_ticks) / os.sysconf("SC_CLK_TCK"),
        memory=pages * mmap.PAGESIZE,
        is_asleep=not any(state in _STATES_OF_WORK for state in states),
    )


def _status_fields(folder: Path) -> dict[int, str]:
    """Numbered as proc(5) numbers them. The second is a name in brackets, and may hold spaces."""
    _, after_the_name = (folder / "stat").read_bytes().rsplit(b")", 1)
    return dict(enumerate(after_the_name.decode().split(), start=3))


def _from_ps(pid: int) -> Usage:
    command = ["ps", "-o", "time=", "-o", "rss=", "-o", "state=", "-p", str(pid)]
    clock, kilobytes, state = subprocess.check_output(command, text=True).split()
    seconds = 0.0
    for part in clock.split(":"):  # Such as 1:02.50.
        seconds = 60 * seconds + float(part)
    return Usage(seconds, int(kilobytes) * 1024, not state.startswith(_STATES_OF_WORK))
