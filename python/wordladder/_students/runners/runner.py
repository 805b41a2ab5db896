"""Asks a driver for one answer at a time.

Every driver follows the same steps. Answers go through files, so that a solution may do as it likes
with the standard streams. Those files are in the folder above its working folder.

1. It makes the file `ready`.
2. It reads a line from standard input: "fresh" or "kept", a style, `begin`, `end` and the words,
   with spaces between. For "fresh" it loads the solution anew, if its language allows that.
3. It writes "returned" and the answer in JSON, or "raised" and a message, each on a line. For an
   import that fails, the word is "lacks". It writes them to `draft`, and renames that to `answer`.
4. It goes back to step 2. It ends when standard input does.
"""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import IO, Literal, NamedTuple

from ..._support.wording import printable
from ..problems import Input, Problem
from . import printed
from .access import RULES, notes_on_denial
from .child import MOST_MEMORY, MOST_WRITTEN, Child, complaint_of
from .crashes import sanitizer_settings, why_it_ended
from .scratch import Scratch

_STARTING_SECONDS = 60
# For what is known to end: a case that has passed before, or a program that is told to stop.
_AMPLE_SECONDS = 20
_LONGEST_ANSWER = 2**24


class Program(NamedTuple):
    problem: Problem
    command: list[str]
    #: The ways to pass the words. A solution must be right in each.
    styles: tuple[str, ...] = ("plain",)
    #: Whether fresh state takes a new process.
    loads_once: bool = False
    #: In seconds: many times what a healthy solution takes to answer a small case.
    glance: float = 0.25
    #: Without its folder, as a sanitizer's report has it.
    file_name: str = ""
    #: A compiler's command, if only another build can name the line of a crash.
    rebuild: tuple[str, ...] = ()
    #: For every report.
    notes: tuple[str, ...] = ()
    #: For the report of a failure, which one of them may explain.
    doubts: tuple[str, ...] = ()
    #: Of the environment, beyond those that every child gets.
    variables: Mapping[str, str] = {}


class Outcome(NamedTuple):
    kind: Literal["returned", "error", "slow"]
    #: What was returned, or the words for the error.
    value: object
    seconds: float


class Runner:
    def __init__(self, program: Program, scratch: Scratch) -> None:
        self.program, self._scratch, self._folder = program, scratch, scratch.folder
        self._child: Child | None = None
        #: The cases that have run since the solution's state was fresh.
        self.history: tuple[Input, ...] = ()

    def forget(self) -> None:
        """The next case starts from fresh state."""
        if self.history and self.program.loads_once:
            self.close()
        self.history = ()

    def run(self, given: Input, style: str, time_limit: float) -> Outcome:
        self._make_room()
        return self._ask(given, style, time_limit, lambda: False)

    def prepare_to_name_lines(self) -> None:
        if self.program.rebuild:
            self.close()
            complaint_of(self.program.rebuild, self._scratch)

    def watch(
        self, earlier: Sequence[Input], given: Input, style: str, time_limit: float
    ) -> tuple[Outcome, tuple[str, ...]]:
        """Runs a case once more, to see what it prints and where it crashes."""
        self.close()
        self._make_room()
        path = self._folder / "printed"
        with path.open("ab") as writing, path.open("rb") as reading:

            def has_printed_enough() -> bool:
                return path.stat().st_size - reading.tell() > printed.MOST_BYTES

            child = self._start(writing)
            for one in earlier:
                self._ask(one, style, _AMPLE_SECONDS, has_printed_enough)
            reading.seek(0, os.SEEK_END)
            outcome = self._ask(given, style, time_limit, has_printed_enough)
            if self._child is child:
                child.hang_up()
                child.wait(_AMPLE_SECONDS, has_printed_enough)
            self.close()
            return outcome, printed.excerpt(reading, is_whole=outcome.kind != "slow")

    def notes_on_failure(self, got: object, printed: Sequence[str]) -> tuple[str, ...]:
        denial = notes_on_denial([got, *printed]) if self._scratch.is_confined else ()
        return denial + self.program.doubts

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child, self.history = None, ()

    def _make_room(self) -> None:
        """A log that has grown over many cases is no fault of the next one."""
        if self._scratch.bytes_written() > MOST_WRITTEN / 2:
            self.close()
            self._scratch.empty_the_working_folder()

    def _ask(
        self, given: Input, style: str, time_limit: float, gives_up: Callable[[], bool]
    ) -> Outcome:
        child = self._child or self._start()
        answer = _Answer(self._folder / "answer")
        state = "kept" if self.history else "fresh"
        child.tell(" ".join([state, style, given.begin, given.end, *given.words]))
        self.history += (given,)
        until, seconds = child.wait(time_limit, lambda: answer.has_come() or gives_up())
        if until == "done" and not answer.text:
            until = "slow"
        if until != "done":
            self.close()
        if until == "slow":
            return Outcome("slow", None, seconds)
        if until == "memory":
            return Outcome(
                "error", f"it used more than {MOST_MEMORY // 2**30} GB of memory", seconds
            )
        if until == "disk":
            return Outcome("error", f"it wrote more than {MOST_WRITTEN >> 20} MB to files", seconds)
        if until == "ended":
            why = why_it_ended(child.process.returncode, self._folder, self.program.file_name)
            return Outcome("error", why, seconds)
        if len(answer.text) > _LONGEST_ANSWER:
            return Outcome("error", "it returned far more data than any right answer has", seconds)
        kind, _, text = answer.text.partition("\n")
        if kind == "returned":
            return Outcome("returned", json.loads(text), seconds)
        if kind == "lacks":
            raise self._refusal_for_an_import(text.strip())
        return Outcome("error", text.strip(), seconds)

    def _refusal_for_an_import(self, error: str) -> ValueError:
        """No case is to blame, and the judge may well have the module."""
        lines = [
            f"{self.program.file_name or 'the solution'} cannot run here: {printable(error)}",
            "Check the spelling. If your judge has that module, install it for this Python too.",
            *([RULES] if self._scratch.is_confined else []),
        ]
        return ValueError("\n".join([*lines, *self.program.doubts]))

    def _start(self, output: IO[bytes] | None = None) -> Child:
        ready = self._folder / "ready"
        ready.unlink(missing_ok=True)
        settings = sanitizer_settings(names_lines=output is not None) | dict(self.program.variables)
        self._child = Child(self.program.command, self._scratch, output, settings)
        if self._child.wait(_STARTING_SECONDS, ready.exists).until != "done":
            # None of the solution has run yet, so it is not to blame.
            raise ValueError(f"{self.program.command[0]} would not start: is memory too tight?")
        return self._child


class _Answer:
    """The file in which the next answer will come."""

    def __init__(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        self._path, self.text = path, ""

    def has_come(self) -> bool:
        """Windows lists a file while it is being renamed, but does not yet let it be opened."""
        try:
            with self._path.open(encoding="utf-8", errors="replace") as file:
                self.text = file.read(_LONGEST_ANSWER + 1)
        except (FileNotFoundError, PermissionError):
            return False
        return True
