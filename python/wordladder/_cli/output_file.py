"""`-o FILE`, since old PowerShell re-encodes whatever is sent to a file with `>`."""

import os
import shutil
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path

from .values import Input

_DOCUMENTS = (".pdf", ".docx", ".xlsx", ".odt", ".ods")
_HOW_TO_PRINT = "Name an .html file, open that in a browser, and print it or save it as PDF there"
#: For each format, the suffixes of the files that it may replace. The first is the usual one.
_SUFFIXES = {
    "html": (".html", ".htm"),
    "csv": (".csv", ".txt"),
    "excel": (".csv", ".txt"),
    "json": (".json", ".txt"),
    "jsonl": (".jsonl", ".ndjson", ".json", ".txt"),
    "text": (".txt", ".md", ".log", ".out"),
}
#: These promise a format, so even a new file may not have the wrong one.
_PROMISES = (".html", ".htm", ".csv", ".tsv", ".json", ".jsonl", ".ndjson")


def add_argument(parser: ArgumentParser, format_of: Callable[[Namespace], str]) -> None:
    """`format_of` tells the format that the command will write."""
    parser.add_argument("-o", "--output", metavar="FILE", help="write to a file, in UTF-8")
    parser.set_defaults(format_of=format_of, kept_output=False, beside_output={})


def suffix(options: Namespace) -> str:
    return Path(options.output or "").suffix.lower()


def check(options: Namespace) -> None:
    """Refuses an output that would destroy something, or that is not what its name says."""
    output = options.output
    for given in _inputs(options):
        is_piped_in = given == "-" and _is_standard_input(output)
        if is_piped_in or is_the_output(given, output):
            raise ValueError(f"-o would replace {output}, which this command reads")
    for path in filter(os.path.isfile, [output, *options.beside_output]):
        # The mode counts too, since the rights of an administrator would let it be replaced.
        if not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222):
            raise ValueError(f"{path} is read-only")
    if options.kept_output:
        return
    if os.path.isfile(output):
        from .._daily import is_part_of_a_calendar

        if is_part_of_a_calendar(output):
            raise ValueError(
                f"-o would replace {output}, which holds a calendar. Name another file"
            )
    _check_suffix(options)


def _check_suffix(options: Namespace) -> None:
    given, format = suffix(options), options.format_of(options)
    usual = _SUFFIXES[format][0]
    if given in _DOCUMENTS:
        can_write_csv = getattr(options, "format", "") is None
        advice = f"Name a {'.csv' if can_write_csv else usual} file"
        advice = _HOW_TO_PRINT if format == "html" else advice
        raise ValueError(f"wordladder writes no {given} files. {advice}")
    is_wrong = given not in ("", *_SUFFIXES[format])
    if is_wrong and (given in _PROMISES or os.path.isfile(options.output)):
        raise ValueError(
            f"-o names a {given} file, but the format of this output is {format}. "
            f"Name a file that ends in {usual}"
        )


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


def is_a_device(path: str) -> bool:
    """Or a pipe. Neither can be replaced, or read again."""
    return os.path.exists(path) and not os.path.isfile(path)


def written(path: str, run: Callable[[], int], beside: Mapping[str, str]) -> int:
    """Runs a command. Its output replaces the file only if it succeeds, and then whole.

    `beside` has the texts of small files that are written with it, or else not at all.
    """
    if is_a_device(path):
        with _errors_naming(path):
            return _printed_to(Path(path), "w", run)
    with _exiting_when_ended(), _draft_of(path) as draft:
        status = _printed_to(draft, "x", run)
        if status == 0:
            with ExitStack() as small_files:
                for other, text in beside.items():
                    small_files.enter_context(_replaced_unless_this_fails(other, text))
                _put_in_place(draft, path)
    return status


@contextmanager
def _replaced_unless_this_fails(path: str, text: str) -> Iterator[None]:
    """The former content waits in a draft, so that putting it back needs no room on the disk."""
    with _draft_of(path) as draft, _draft_of(path) as former:
        draft.write_text(text, "utf-8")
        with suppress(FileNotFoundError):
            shutil.copyfile(path, former)
        try:
            _put_in_place(draft, path)
            yield
        except BaseException:
            if former.exists():
                _put_in_place(former, path)
            else:
                Path(path).unlink(missing_ok=True)
            raise


@contextmanager
def _draft_of(path: str) -> Iterator[Path]:
    """A new name in the same folder. Whatever is left under it is removed."""
    draft = Path(path).resolve().with_name(f".wordladder-{os.urandom(4).hex()}")
    try:
        with _errors_naming(path, draft):
            yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _put_in_place(draft: Path, path: str) -> None:
    with suppress(FileNotFoundError):
        shutil.copymode(path, draft)
    draft.replace(Path(path).resolve())


@contextmanager
def _errors_naming(path: str, draft: Path | None = None) -> Iterator[None]:
    """An error in writing, as on a full disk, names no file by itself."""
    try:
        yield
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = path
        raise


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
