"""Finds the student's C++ compiler, and what it can do."""

import shutil
import sys
import threading
from contextlib import closing
from functools import cache
from typing import NamedTuple

from .access import Access
from .child import Child, complaint_of
from .crashes import sanitizer_settings
from .scratch import new_scratch

CPP_20, CPP_23 = "-std=gnu++2a", "-std=gnu++2b"
# On Linux, a program that may be loaded anywhere sometimes lands on an older sanitizer's memory.
SANITIZER = ("-fsanitize=address", "-g1", *(["-no-pie"] if sys.platform == "linux" else []))
#: Some judges need a new process for each case, and one with no libraries to load starts sooner.
STATIC_LIBRARIES = ("-static-libasan", "-static-libstdc++", "-static-libgcc")
_INSTALL = "install Debian's g++, Xcode's command line tools on macOS, or MSYS2's g++ on Windows"
_ONLY_FOR_GCC = "#ifdef __clang__\n#error\n#endif\n"
_STARTING_SECONDS = 20
_one_at_a_time = threading.Lock()


class Toolchain(NamedTuple):
    compiler: str
    #: On macOS, g++ is really Clang.
    is_gcc: bool
    has_cpp_23: bool
    has_sanitizer: bool
    has_static_libraries: bool = False


def toolchain() -> Toolchain:
    compiler = next(filter(None, map(shutil.which, ("g++", "clang++", "c++"))), None)
    if compiler is None:
        raise ValueError(
            f"grading C++ needs g++ or clang++, and neither is on the PATH: {_INSTALL}"
        )
    with _one_at_a_time:
        return _tried(compiler)


@cache
def _tried(compiler: str) -> Toolchain:
    # One try settles the commonest case.
    if _works(compiler, CPP_23, *SANITIZER, *STATIC_LIBRARIES, source=_ONLY_FOR_GCC):
        return Toolchain(
            compiler, is_gcc=True, has_cpp_23=True, has_sanitizer=True, has_static_libraries=True
        )
    if not _works(compiler, CPP_20):
        raise ValueError(
            f"grading C++ needs g++ or clang++, and {compiler} cannot build an empty program: "
            f"{_INSTALL}"
        )
    return Toolchain(
        compiler,
        is_gcc=_works(compiler, source=_ONLY_FOR_GCC),
        has_cpp_23=_works(compiler, CPP_23),
        has_sanitizer=_works(compiler, *SANITIZER),
    )


def _works(compiler: str, *flags: str, source: str = "") -> bool:
    """The program is run too, since a sanitizer cannot start under a cap on addresses."""
    with new_scratch(Access(is_trusted=True)) as scratch:
        folder = scratch.folder
        (folder / "empty.cpp").write_text(source + "int main() {}\n")
        if complaint_of([compiler, *flags, "empty.cpp", "-o", "empty.exe"], scratch) is not None:
            return False
        settings = sanitizer_settings(names_lines=False)
        with closing(Child([str(folder / "empty.exe")], scratch, settings=settings)) as child:
            child.wait(_STARTING_SECONDS)
        return child.process.returncode == 0
