"""The record of a calendar's options: a text file beside it, with an option on each line.

It is read by the parser that reads the command line, so both accept and refuse the same values.
"""

import os
import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from .. import WordGraph
from .._daily import CalendarFile, check_no_option_is_missing, read_calendar, record_of
from .._sources.files.edited import EditedFile, Limits, plain
from . import dictionary, output_file, puzzles, streams, values

_COMMENT = "# The options of the calendar beside this file. To drop one, delete its line."
_LIMITS = Limits(mebibytes=1, lines=50_000)
_ADD_UP = ("skip", "ban", "allow")
#: Each pair gives one thing in two ways, so either replaces the other.
_RIVALS = {"cycle": "steps", "steps": "cycle", "column": "pattern", "pattern": "column"}


def add_arguments(parser: ArgumentParser) -> None:
    """Those that are recorded, apart from the dictionary's. None has a default of its own."""
    add = parser.add_argument
    add("--seed", type=values.number_or_text, metavar="S", help="names the calendar")
    add("--days", type=values.count, metavar="N", help="how many; default 365")
    add("--cycle", type=values.cycle, metavar="4,5,6", help="the steps of each day, repeating")
    add(
        "--spacing",
        type=values.count,
        metavar="N",
        help="days before a word may be an end again; default 30",
    )
    add("--skip", help="show none of these", **values.WORDS)
    add("--related", action="store_true", help="prefer ends that belong together")
    puzzles.add_filters(parser)


class _RecordParser(ArgumentParser):
    def __init__(self) -> None:
        super().__init__(add_help=False, allow_abbrev=False)
        add_arguments(self)
        dictionary.add_arguments(self)

    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def recall(options: Namespace, calendar: str | None) -> bool:
    """Adds the calendar's recorded options to those that were given. Returns whether it has any."""
    options.record_comments = []
    if calendar is None or not os.path.isfile(calendar) or not os.path.exists(record_of(calendar)):
        return False
    path = record_of(calendar)
    recorded, options.record_comments = _read(path)
    given = {name for name, value in vars(options).items() if _is_given(name, value)}
    for name, value in vars(recorded).items():
        is_replaced = _RIVALS.get(name) in given or (name in given and name not in _ADD_UP)
        if is_replaced or not hasattr(options, name):
            continue
        if name in _ADD_UP:
            value = [_found(name, item, path) for item in value] + getattr(options, name)
        setattr(options, name, _found(name, value, path))
    return True


def _read(path: str) -> tuple[Namespace, list[str]]:
    """With its comments."""
    file = EditedFile(path, _LIMITS, "Save it in UTF-8")
    parser, comments = _RecordParser(), []
    recorded = parser.parse_args([])
    for number, line in enumerate(map(plain, file.lines), 1):
        try:
            if line.startswith("#"):
                comments.append(line)
            else:
                parser.parse_args(shlex.split(line), recorded)
        except ValueError as error:
            raise ValueError(f"{file.place(number)}: {error}") from None
    if recorded.seed is None:
        raise ValueError(
            f"{file.name}: it has no --seed, so it is incomplete. Add one, or delete it"
        )
    return recorded, comments


def _is_given(name: str, value: object) -> bool:
    """`--no-names` is the only option whose value is `False`."""
    return value is not None and value != [] and (value is not False or name == "names")


class _Relative(values.Input):
    """A path that the record gave relative to its own folder."""

    __slots__ = ()


def _found(name: str, value: Any, record: str) -> Any:
    """A recorded value, with a path made usable from the current folder."""
    if name == "words" and value == "-":
        raise ValueError(f"{record}: the words came through a pipe. Pass --words again")
    if not dictionary.is_a_path(name, value):
        return value
    path = os.path.normpath(os.path.join(_folder_of(record), value))
    if not os.path.exists(path):
        raise ValueError(f"{record}: --{name} names {path}, which is not there. Correct that line")
    return values.Input(path) if os.path.isabs(value) else _Relative(path)


def _folder_of(record: str) -> str:
    return os.path.realpath(os.path.dirname(record))


def record(options: Namespace, path: str) -> str:
    """The text of the record that is to be written to `path`."""
    lines: list[str] = []
    for name in vars(_RecordParser().parse_args([])):
        if _is_given(name, value := getattr(options, name)):
            lines += _lines(name, value, _folder_of(path))
    return "\n".join([*(options.record_comments or [_COMMENT]), *dict.fromkeys(lines), ""])


def _lines(name: str, value: Any, folder: str) -> Iterator[str]:
    flag = f"--{name.replace('_', '-')}"
    if isinstance(value, bool):
        yield flag if value else f"--no-{name}"
        return
    for item in value if name in _ADD_UP else [value]:
        text = _path_from(folder, name, item) if dictionary.is_a_path(name, item) else _typed(item)
        if "\n" in text or "\r" in text:
            raise ValueError(f"{flag} has a line break, which the calendar cannot record")
        yield f"{flag}{'=' if text.startswith('-') else ' '}{shlex.quote(text)}"


def _typed(value: object) -> str:
    """As it is typed on the command line."""
    if isinstance(value, list):  # Without a comma, a long letter is taken for a slip.
        is_one_letter = len(value) == 1 and isinstance(value[0], str)
        return ",".join(map(_typed, value)) + ("," if is_one_letter else "")
    if isinstance(value, tuple):
        low, high = value
        return str(low) if low == high else f"{low}-{high}"
    return str(value)


def _path_from(folder: str, name: str, path: str) -> str:
    """Relative, so that the folder can move, unless it was given in full and is outside it."""
    if path == "-" or output_file.is_a_device(path):
        if name == "words":
            return "-"
        raise ValueError(f"--{name} {path} is not a regular file, so the calendar cannot record it")
    full = Path(os.path.realpath(os.path.dirname(path)), os.path.basename(path))
    if isinstance(path, _Relative) or not os.path.isabs(path) or full.is_relative_to(folder):
        with suppress(ValueError):  # On Windows, it may be on another drive.
            relative = Path(os.path.relpath(full, folder)).as_posix()
            return relative if "/" in relative else f"./{relative}"
    return full.as_posix()


def calendar_in(path: str | None, options: Namespace, graph: WordGraph) -> CalendarFile | None:
    if path is None:
        return None
    try:
        file = read_calendar(path, streams, is_rewritten=options.kept_output)
    except ValueError as error:
        way_out = ". Or to start again, delete it or name another file with -o"
        raise ValueError(f"{error}{way_out if options.kept_output else ''}") from None
    if not options.has_a_record:
        check_no_option_is_missing(file, graph, dictionary.banned(options))
    return file
