"""`-o FILE`, since old PowerShell re-encodes whatever is sent to a file with `>`."""

import os
import shutil
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path


def add_argument(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="write to a file, in UTF-8")


def refuse_to_replace(options: Namespace, *inputs: str | None) -> None:
    """For files that the output could not stand in for."""
    for path in filter(None, inputs):
        with suppress(FileNotFoundError):
            if options.output is not None and os.path.samefile(path, options.output):
                raise ValueError(f"-o would replace {path}, which this output cannot stand in for")


def written(path: str, run: Callable[[], int]) -> int:
    """Runs a command. Its output replaces the file only if it succeeds, and then whole."""
    target = Path(path)
    if target.exists() and not target.is_file():  # A device or a pipe cannot be replaced.
        return _printed_to(target, "w", run)
    target = target.resolve()
    draft = target.with_name(f".wordladder-{os.urandom(4).hex()}")
    try:
        if (status := _printed_to(draft, "x", run)) == 0:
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


def _printed_to(path: Path, mode: str, run: Callable[[], int]) -> int:
    with open(path, mode, encoding="utf-8") as file, redirect_stdout(file):
        return run()
