"""A progress bar on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .streams import tell

_BAR = 40
_QUIET_SECONDS = 0.2


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Draws on standard error if that is a terminal, once the work has shown itself to be long."""
    started, width = time.monotonic(), 0

    def draw(done: int, total: int) -> None:
        nonlocal width
        if sys.stderr.isatty() and time.monotonic() - started > _QUIET_SECONDS:
            line = f"{label} [{'#' * (_BAR * done // total):<{_BAR}}] {done / total:4.0%}"
            width = len(line)
            tell(f"\r{line}", end="")

    try:
        yield draw
    finally:
        if width:
            tell(f"\r{' ' * width}\r", end="")
