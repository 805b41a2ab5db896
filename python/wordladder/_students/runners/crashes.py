"""Says why a child process ended without an answer."""

import re
from pathlib import Path

_BAD_ACCESS = "a segmentation fault: a bad index or pointer, or recursion without end"
_TRAP = "an index outside an array, or a function that ends without returning a value"
_ABORT = "an abort: an index out of range, access to an empty container or a failed assertion"
_DIVISION = "a division by zero"
#: By POSIX's signals, and by Windows' exception codes.
_BY_STATUS = {
    **dict.fromkeys([-11, -10, -7, 0xC0000005, 0xC00000FD], _BAD_ACCESS),
    **dict.fromkeys([-4, -5, 0xC000001D], _TRAP),
    **dict.fromkeys([-6, 0xC0000409], _ABORT),
    **dict.fromkeys([-8, 0xC0000094], _DIVISION),
}
#: By AddressSanitizer's names, which LeetCode shows too.
_BY_NAME = {
    **dict.fromkeys(["SEGV", "BUS"], _BAD_ACCESS),
    **dict.fromkeys(["ILL", "TRAP"], _TRAP),
    "ABRT": _ABORT,
    "FPE": _DIVISION,
    "stack-overflow": "stack-overflow: recursion that is too deep, or a huge local array",
    "container-overflow": (
        "container-overflow: an index past the end, or an element that is used after it was popped"
    ),
    "heap-use-after-free": (
        "heap-use-after-free: a reference or an iterator is used after its element was popped, "
        "erased or moved"
    ),
}
_SANITIZER_LOG, _THROWN = "sanitizer", "thrown"


def sanitizer_settings(*, names_lines: bool) -> dict[str, str]:
    """Looking lines up takes long, so it is done only for the case that is shown."""
    options = [
        f"log_path=../{_SANITIZER_LOG}",
        f"symbolize={int(names_lines)}:allow_addr2line=1",
        "handle_abort=1:handle_sigill=1:handle_sigtrap=1:abort_on_error=0",
        # No judge minds a leak, and freed memory must not use up the solution's share.
        "detect_leaks=0:quarantine_size_mb=64",
        # A report uses neither, and both slow the start of each case's process.
        "malloc_context_size=0:detect_odr_violation=0",
        "verify_asan_link_order=0",
    ]
    return {"ASAN_OPTIONS": ":".join(options)}


def why_it_ended(status: int, folder: Path, file_name: str) -> str:
    log = "".join(map(_taken, folder.glob(f"{_SANITIZER_LOG}.*")))
    thrown = "".join(map(_taken, folder.glob(_THROWN)))
    # The first stack is that of the crash, and its innermost calls come first.
    place = re.search(rf"^ +#\d+ .*[ /\\]{re.escape(file_name)}:(\d+)", log, re.MULTILINE)
    culprit = f"line {place[1]}" if place else "it"
    if thrown:
        return f"{culprit} threw {thrown}"
    if found := re.search(r"SUMMARY: AddressSanitizer: (\S+)", log):
        return f"{culprit} crashed with {_in_plain_words(found[1])}"
    if status in _BY_STATUS:
        return f"it crashed with {_BY_STATUS[status]}"
    return f"it ended the program, with status {status}, and returned nothing"


def _in_plain_words(name: str) -> str:
    if name not in _BY_NAME and name.endswith(("overflow", "underflow")):
        return f"{name}: an index outside an array, a vector or a string"
    return _BY_NAME.get(name, name)


def _taken(path: Path) -> str:
    """It is removed, so that the next crash is not mistaken for this one."""
    text = path.read_text("utf-8", errors="replace")
    path.unlink()
    return text
