"""Turns a solution into a program that answers cases in a child process."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ..._support.wording import printable
from ..problems import Problem
from . import cpp, dialects, java, python
from .access import Access
from .runner import Program, Runner
from .scratch import Scratch, new_scratch
from .source import Source

_LANGUAGES = {
    ".py": python.from_file,
    ".java": java.from_file,
    ".cpp": cpp.from_file,
    ".cc": cpp.from_file,
    ".cxx": cpp.from_file,
}


@contextmanager
def runner_for(solution: object, problem: Problem | None, access: Access) -> Iterator[Runner]:
    """No process or file outlasts the block."""
    with new_scratch(access) as scratch:
        if isinstance(solution, str | os.PathLike):
            program = _from_file(Path(solution), problem, scratch)
        else:
            program = python.from_object(solution, problem, scratch)
        with closing(Runner(program, scratch)) as runner:
            yield runner


def is_a_source_file(path: Path) -> bool:
    return path.suffix.lower() in _LANGUAGES


def _from_file(path: Path, problem: Problem | None, scratch: Scratch) -> Program:
    if not is_a_source_file(path):
        raise ValueError(f"{printable(str(path))} is not a .py, .java or .cpp file")
    source = Source.read(path)
    doubts = dialects.doubts_about(source)
    try:
        program = _LANGUAGES[path.suffix.lower()](source, problem, scratch)
    except ValueError as refusal:
        raise ValueError("\n".join([str(refusal), *doubts])) from None
    return program._replace(doubts=doubts + program.doubts)
