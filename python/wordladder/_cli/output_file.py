"""`-o FILE`, since old PowerShell re-encodes whatever is sent to a file with `>`."""

import os
import shutil
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path

from .values import Input

_DOCUMENTS = (".pdf", ".docx", ".xlsx", ".odt", ".ods")
_HOW_TO_PRINT = "Name an .html file, open that in a browser, and print it or save it as PDF there"


def add_argument(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="write to a file, in UTF-8")


def check(options: Namespace) -> None:
    """Refuses an output that would destroy something, or that is not what its name says."""
    output = options.output
    for given in _inputs(options):
        is_piped_in = given == "-" and _is_standard_input(output)
        if is_piped_in or is_the_output(given, output):
            raise ValueError(f"-o would replace {output}, which this command reads")
    # The mode counts too, since the rights of an administrator would let the file be replaced.
    if os.path.isfile(output) and not (
        os.access(output, os.W_OK) and os.stat(output).st_mode & 0o222
    ):
        raise ValueError(f"{output} is read-only")
    suffix = Path(output).suffix.lower()
    if suffix in _DOCUMENTS:
        writes_a_page = options.command in ("worksheet", "site")
        advice = _HOW_TO_PRINT if writes_a_page else "Name a .csv, .jsonl or .txt file"
        raise ValueError(f"wordladder writes no {suffix} files. {advice}")


def is_the_output(path: str | None, output: str | None) -> bool:
    """By any name or link. A device loses nothing by being both."""
    if path is None or output is None or not (os.path.exists(path) and os.path.isfile(output)):
        return False
    return os.path.samefile(path, output)


def _inputs(options: Namespace) -> list[str]:
    given = (value if isinstance(value, list) else [value] for value in vars(options).values())
    return [item for items in given for item in items if isinstance(item, Input)]


def _is_standard_input(output: str) -> bool:
    with suppress(OSError, ValueError):
        return os.path.isfile(output) and os.path.samestat(
            os.fstat(sys.stdin.fileno()), os.stat(output)
        )
    return False


def written(path: str, run: Callable[[], int]) -> int:
    """Runs a command. Its output replaces the file only if it succeeds, and then whole."""
    target = Path(path)
    if target.exists() and not target.is_file():  # A device or a pipe cannot be replaced.
        return _printed_to(target, "w", run)
    target = target.resolve()
    draft = target.with_name(f".wordladder-{os.urandom(4).hex()}")
    try:
        with _exiting_when_ended():
            status = _printed_to(draft, "x", run)
        if status == 0:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            draft.replace(target)
        return status
    except OSError as error:
        if error.filename == str(draft):
            error.filename = path
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _exiting_when_ended() -> Iterator[None]:
    """By default these signals end the process at once, which would leave the draft behind."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    taken = []
    with suppress(ValueError):  # Only the main thread may handle signals.
        for number in numbers:
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, lambda number, _: sys.exit(128 + number))
                taken.append(number)
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)


def _printed_to(path: Path, mode: str, run: Callable[[], int]) -> int:
    with open(path, mode, encoding="utf-8") as file, redirect_stdout(file):
        return run()
