"""Text for a terminal or a pipe."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from .._support.wording import printable
from .changes import changed_places

_BAR = 40
_QUIET_SECONDS = 0.2


def wants_colour() -> bool:
    is_refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not is_refused


def ladder(words: Sequence[str], *, colour: bool) -> str:
    shown = [printable(word) for word in words]
    for index in range(1, len(words) if colour else 0):
        changed = set(changed_places(words[index - 1], words[index]))
        letters = enumerate(map(printable, words[index]))
        shown[index] = "".join(f"\x1b[1;36m{c}\x1b[0m" if at in changed else c for at, c in letters)
    return " -> ".join(shown)


def bar_chart(counts: dict[int, int]) -> Iterator[str]:
    most, block = max(counts.values()), "█" if "utf" in sys.stdout.encoding.lower() else "#"
    label_width, count_width = max(len(str(max(counts))), 5), max(len(f"{most:,}"), 5)
    yield f"{'steps':>{label_width}}  {'pairs':>{count_width}}"
    for steps, pairs in counts.items():
        bar = block * round(_BAR * pairs / most)
        yield f"{steps:>{label_width}}  {pairs:>{count_width},}  {bar}".rstrip()


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Draws on standard error if that is a terminal, once the work has shown itself to be long."""
    started, width = time.monotonic(), 0

    def draw(done: int, total: int) -> None:
        nonlocal width
        if sys.stderr.isatty() and time.monotonic() - started > _QUIET_SECONDS:
            line = f"{label} [{'#' * (_BAR * done // total):<{_BAR}}] {done / total:4.0%}"
            width = len(line)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if width:
            print(f"\r{' ' * width}\r", end="", file=sys.stderr, flush=True)


def spreadsheet_cell(text: str) -> str:
    """A leading apostrophe makes a spreadsheet show as text what it would run as a formula."""
    text = printable(text)
    return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
