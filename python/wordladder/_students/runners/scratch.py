"""A solution's temporary folder, and the confinement of the processes that run in it.

Landlock confines a thread, and whatever that thread starts. So one thread is confined for each
solution, and starts its compiler and its program. Nothing has to run between fork and exec.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ... import _native
from .access import SCRATCH_PREFIX, Access, needed_variables, readable

_BYTES_OF_AN_ENTRY = 4096


class Scratch:
    def __init__(self, folder: Path, launcher: ThreadPoolExecutor, access: Access) -> None:
        #: For our own files.
        self.folder = folder
        #: The solution's working folder is inside it, so that its files cannot be taken for ours.
        self.work = folder / "work"
        self.is_confined = False
        self._launcher, self._access = launcher, access

    def confine(self, solution: Path, libraries: list[Path]) -> None:
        """From now on, as far as the system allows. `solution` need not exist."""
        if sys.platform != "linux" or self._access.is_trusted:
            return
        solution = solution.resolve()
        read = readable(solution, libraries, self._access.solutions)
        # To import from a folder, Python lists it.
        folders = [path for path in [solution.parent, *libraries] if os.path.isdir(path)]
        write = [self.folder, Path(os.devnull)]
        try:
            confining = self._launcher.submit(_native.confine_this_thread, read, folders, write)
        except RuntimeError:
            raise ValueError("the grader cannot start a thread: is memory too tight?") from None
        self.is_confined = confining.result()

    def environment(self) -> dict[str, str]:
        own = ["TMPDIR", "TEMP", "TMP", *(["HOME"] if self.is_confined else [])]
        return needed_variables() | dict.fromkeys(own, str(self.work))

    def start(self, popen: Callable[[], subprocess.Popen[bytes]]) -> subprocess.Popen[bytes]:
        self.work.mkdir(exist_ok=True)
        return self._launcher.submit(popen).result() if self.is_confined else popen()

    def bytes_written(self) -> int:
        """In the working folder."""
        total, folders = 0, [str(self.work)]
        while folders:
            with suppress(OSError), os.scandir(folders.pop()) as entries:
                for entry in entries:
                    total += _BYTES_OF_AN_ENTRY + entry.stat(follow_symlinks=False).st_size
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        return total

    def empty_the_working_folder(self) -> None:
        shutil.rmtree(self.work, ignore_errors=True)


@contextmanager
def new_scratch(access: Access) -> Iterator[Scratch]:
    """The thread outlasts the processes, since a C++ driver ends when its parent thread does."""
    with (
        TemporaryDirectory(prefix=SCRATCH_PREFIX, ignore_cleanup_errors=True) as name,
        ThreadPoolExecutor(max_workers=1) as launcher,
    ):
        yield Scratch(Path(name), launcher, access)


def can_confine() -> bool:
    if sys.platform != "linux":
        return False
    with ThreadPoolExecutor(max_workers=1) as spare:
        return spare.submit(_native.confine_this_thread, [], [], []).result()
