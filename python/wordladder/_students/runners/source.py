"""A student's file, and the problem that it solves."""

import io
import re
import stat
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

from ..._sources.files.decode import marked_encoding
from ..._support.wording import printable
from ..problems import PROBLEMS, Problem

DRIVERS = Path(__file__).parent / "drivers"
_MOST_BYTES = 2**20
_COMMENT_OR_LITERAL = re.compile(
    r"""//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){0,12}'"""
)


class Source(NamedTuple):
    path: Path
    text: str

    @staticmethod
    def read(path: Path) -> "Source":
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):  # Reading a pipe or a device might never end.
            raise ValueError(f"{printable(str(path))} is not an ordinary file")
        if facts.st_size > _MOST_BYTES:
            raise ValueError(
                f"{printable(str(path))} is larger than 1 MiB, the limit for a solution"
            )
        # A comment in some other encoding must not keep the code from running.
        data = path.read_bytes()
        encoding = marked_encoding(data) or "utf-8"
        text = io.TextIOWrapper(io.BytesIO(data), encoding, "replace").read()
        return Source(path, text.removeprefix("\ufeff"))

    @property
    def name(self) -> str:
        return printable(str(self.path))

    def code(self) -> str:
        """Java or C++, with blanks in place of its comments and literals."""
        return _COMMENT_OR_LITERAL.sub(lambda found: re.sub(".", " ", found[0]), self.text)

    def called_names(self) -> set[str]:
        """Of Java or C++."""
        return set(re.findall(r"\b(\w+)\s*\(", self.code()))


def entry_point(owner: str, names: Container[str], asked: Problem | None) -> tuple[Problem, str]:
    """The problem, and the function to call. One problem may be asked of another's function."""
    for problem in [asked, *PROBLEMS]:
        if problem and problem.function in names:
            return asked or problem, problem.function
    *firsts, last = (problem.function for problem in PROBLEMS)
    raise ValueError(f"{owner} has no function named {', '.join(firsts)} or {last}")


def is_preloaded(problem: Problem, function: str) -> bool:
    """A file keeps what its own judge gives it, when it is asked another's problem."""
    return any(one.judge.preloads for one in PROBLEMS if one == problem or one.function == function)
