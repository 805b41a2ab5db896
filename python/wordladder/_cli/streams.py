"""Standard output and standard error, which may be closed, piped or an old Windows console.

With `warn` and `note`, this module is the `Remarks` that the commands hand to the rooms.
"""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .._support.light_typing import TextIO
from .._support.wording import printable


@contextmanager
def prepared() -> Iterator[None]:
    """Gives every standard stream a file, and leaves Python nothing to fail at as it exits."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    _use_utf_8(sys.stdin, "utf-8-sig", "replace")
    _use_utf_8(sys.stdout, "utf-8", "backslashreplace")
    _use_utf_8(sys.stderr, "utf-8", "backslashreplace")
    try:
        yield
    finally:
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:
                _discard(stream)


def _use_utf_8(stream: TextIO, encoding: str, errors: str) -> None:
    """Windows would read and write a file or a pipe in its ANSI code page."""
    if isinstance(stream, io.TextIOWrapper):
        is_redirected = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
        with suppress(io.UnsupportedOperation):  # A caller of `main` has read from it already.
            stream.reconfigure(encoding=encoding if is_redirected else None, errors=errors)


@contextmanager
def until_the_reader_leaves() -> Iterator[None]:
    """Wraps a command's printing. A closed pipe ends that, and leaves the exit status as it is."""
    try:
        yield
    except OSError as error:
        is_windows_closed_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
        if not (isinstance(error, BrokenPipeError) or is_windows_closed_pipe):
            raise
        _discard(sys.stdout)


def write_utf_8() -> None:
    """For output that says of itself that it is."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def finish() -> None:
    with until_the_reader_leaves():
        sys.stdout.flush()


def tell(message: str, end: str = "\n") -> None:
    """A message that nobody can read is dropped: it must not cost the result."""
    with suppress(OSError):
        print(message, end=end, file=sys.stderr, flush=True)


def warn(message: str) -> None:
    tell(f"wordladder: warning: {printable(message)}")


def note(message: str) -> None:
    tell(f"note: {message}")


def wants_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return sys.platform != "win32" or _turn_on_windows_colours()


def _turn_on_windows_colours() -> bool:
    """An old console prints colour codes as text, until it is told not to, or if it cannot be."""
    import ctypes

    standard_output, virtual_terminal_processing = -11, 4
    kernel = getattr(ctypes, "WinDLL")("kernel32")  # noqa: B009  Only Windows has it.
    kernel.GetStdHandle.restype = ctypes.c_void_p
    console, mode = ctypes.c_void_p(kernel.GetStdHandle(standard_output)), ctypes.c_ulong()
    return bool(
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        and kernel.SetConsoleMode(console, mode.value | virtual_terminal_processing)
    )


def _discard(stream: TextIO) -> None:
    """Python flushes again on exit, and would report the same failure."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
