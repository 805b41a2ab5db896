"""Which of the files in a class's folders are to be graded."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .problems import PROBLEMS
from .runners import is_a_source_file
from .runners.source import Source

# What tools and archives leave beside a student's work.
_LITTER = ("__pycache__", "__MACOSX")
_NAMES = "|".join(problem.function for problem in PROBLEMS)
_IN_PYTHON = re.compile(rf"(?m)\bdef +({_NAMES})\b|^({_NAMES}) *= *lambda\b")
_IN_JAVA_OR_CPP = re.compile(rf"\b({_NAMES})\s*\(")
_IMPORT = re.compile(r"(?m)^[ \t]{0,99}(?:from|import|#[ \t]{0,9}include)\b(.*)")


class Submissions(NamedTuple):
    #: Each gets a row. A folder with nothing to grade is one, so that its student is not missed.
    to_grade: list[str]
    #: Source files that only serve a solution beside them.
    helpers: list[str]
    in_other_languages: list[str]


def submissions_in(paths: list[str]) -> Submissions:
    """A folder is searched with those inside it."""
    files, others = [], []
    for path in paths:
        inside = _files_in(path) if os.path.isdir(path) else [path]
        wanted = [file for file in inside if file == path or _is_to_be_graded(file)]
        files += wanted or [path]
        others += sorted(set(inside) - set(wanted))
    helpers = _helpers_among(files)
    to_grade = [file for file in files if file not in helpers]
    return Submissions(to_grade, sorted(helpers), others)


def _files_in(folder: str) -> list[str]:
    """With each folder that cannot be searched."""
    found: list[str] = []
    walk = os.walk(folder, onerror=lambda error: found.append(error.filename))
    for parent, folders, files in walk:
        folders[:] = _visible(folders)
        found += [os.path.join(parent, name) for name in _visible(files)]
    return found


def _visible(names: list[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith(".") and name not in _LITTER)


def _is_to_be_graded(path: str) -> bool:
    return is_a_source_file(Path(path)) or os.path.isdir(path)


def _helpers_among(files: list[str]) -> set[str]:
    """A file with none of the judges' functions may also be a solution with a misspelled one.

    So it is a helper only if a solution imports it, or if it is in one student's own folder.
    """
    paths = {file: Path(os.path.abspath(file)) for file in files}
    texts: dict[str, str] = {}
    for file in files:
        with suppress(OSError, ValueError):  # Its row will say why.
            texts[file] = Source.read(Path(file)).text
    solutions = [file for file, text in texts.items() if _is_a_solution(file, text)]
    candidates = texts.keys() - set(solutions)
    helpers = set()
    for solution in solutions if candidates else ():
        folder = paths[solution].parent
        inside = [file for file in files if paths[file].is_relative_to(folder)]
        is_own_folder = len(inside) < len(files) and len(set(inside) - candidates) == 1
        beside = {file: paths[file].relative_to(folder) for file in inside if file in candidates}
        helpers |= set(beside) if is_own_folder else _imported_by(solution, beside, texts)
    return helpers


def _is_a_solution(file: str, text: str) -> bool:
    """It is judged by its text, since a file that does not compile is a solution too."""
    return bool((_IN_PYTHON if file.lower().endswith(".py") else _IN_JAVA_OR_CPP).search(text))


def _imported_by(solution: str, beside: dict[str, Path], texts: dict[str, str]) -> set[str]:
    """Directly or through one another. A package counts with all its files."""
    found: set[str] = set()
    waiting = [solution]
    while waiting:
        names = set(re.findall(r"\w+", " ".join(_IMPORT.findall(texts[waiting.pop()]))))
        new = {file for file, path in beside.items() if Path(path.parts[0]).stem in names} - found
        found |= new
        waiting += new
    return found
