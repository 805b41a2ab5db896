"""What a solution is given: a few environment variables, and the files that it may read."""

import os
import re
from collections.abc import Iterable, Iterator, Set
from pathlib import Path
from typing import NamedTuple

SCRATCH_PREFIX = "wordladder-"
RULES = (
    "A solution may write only in its working folder. It may read installed libraries and the "
    "files beside it, but no other solution, and it has no network. To lift these limits for a "
    "file that you trust, run wordladder grade --trust."
)
_DENIAL = re.compile("PermissionError|AccessDenied|Permission denied|Operation not permitted")
_SYSTEM = (
    *("/usr", "/lib", "/lib64", "/bin", "/etc", "/nix/store"),
    *("/sys/devices/system/cpu", "/dev/random", "/dev/urandom"),
)
#: Each lists folders in which a compiler or the loader looks for libraries.
_LIBRARY_PATHS = ("LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "CPLUS_INCLUDE_PATH")
_NEEDED_VARIABLES = (
    *("PATH", "HOME", "LANG", "LC_ALL", "LC_CTYPE", "TZ", *_LIBRARY_PATHS),
    *("PYTHONHOME", "PYTHONPATH", "PYTHONNOUSERSITE", "JAVA_HOME", "CONDA_PREFIX"),
    *("DEVELOPER_DIR", "SDKROOT", "DYLD_LIBRARY_PATH"),  # For macOS.
    *("SYSTEMROOT", "COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA"),  # For Windows.
)


class Access(NamedTuple):
    is_trusted: bool = False
    #: Every solution of the run, with its links resolved.
    solutions: Set[Path] = frozenset()


def needed_variables() -> dict[str, str]:
    return {name: os.environ[name] for name in _NEEDED_VARIABLES if name in os.environ}


def notes_on_denial(texts: Iterable[object]) -> tuple[str, ...]:
    """For a confined solution. `texts` are its error and what it printed."""
    is_denied = any(_DENIAL.search(str(text)) for text in texts)
    return (f"It was denied something that it tried to use. {RULES}",) if is_denied else ()


def installation_of(program: str) -> list[Path]:
    """The folders of a compiler, which may be anywhere. Its libraries are beside its `bin`."""
    folders = {Path(program).parent.resolve(), Path(program).resolve().parent}
    prefixes = [folder.parent for folder in folders if folder.name == "bin"]
    return [*folders, *(set(prefixes) - _folders_with_the_users_files())]


def readable(solution: Path, libraries: Iterable[Path], solutions: Set[Path]) -> list[Path]:
    """Landlock can only allow, so a folder that holds another solution is listed without it."""
    others = solutions - {solution}
    # A classmate's own folder also has their helpers.
    hidden = others | ({other.parent for other in others} - set(solution.parents))
    above_hidden = {folder for path in hidden for folder in path.parents}
    only_in_part = above_hidden | {solution.parent} | _folders_with_the_users_files()

    def without_hidden(path: Path) -> Iterator[Path]:
        if path in hidden:
            return
        if path in only_in_part:
            for entry in _visible_entries(path):
                yield from without_hidden(entry)
        else:
            yield path

    listed = (os.environ.get(name, "").split(os.pathsep) for name in _LIBRARY_PATHS)
    system = [*_SYSTEM, *(folder for folders in listed for folder in folders if folder)]
    roots = [*map(Path, system), *libraries, solution.parent]
    resolved = {Path(os.path.realpath(root)) for root in roots}
    return [path for root in resolved for path in without_hidden(root)]


def _folders_with_the_users_files() -> set[Path]:
    home = Path(os.path.realpath(os.path.expanduser("~")))
    return {home, *home.parents}


def _visible_entries(folder: Path) -> list[Path]:
    """Without what may be private, such as .ssh, or a copy of another solution.

    A link is left out, and so can be followed only to what is allowed anyway.
    """
    try:
        with os.scandir(folder) as entries:
            return [
                Path(entry)
                for entry in entries
                if not entry.name.startswith((".", "__pycache__", SCRATCH_PREFIX))
                and not entry.is_symlink()
            ]
    except OSError:
        return []
