"""The command line: arguments in, errors and an exit status out.

Each command is a module with a `SUMMARY`, `EXAMPLES`, `add_arguments` and `run`, which returns the
exit status: 0 for yes and 1 for no.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from .. import SearchLimitError, __version__
from .._support.wording import printable
from . import (
    calendar,
    cases,
    check,
    dictionary,
    grade,
    output_file,
    play,
    puzzles,
    site,
    solve,
    stats,
    streams,
    trace,
    worksheet,
)

COMMANDS = {
    "solve": solve,
    "check": check,
    "puzzles": puzzles,
    "calendar": calendar,
    "site": site,
    "play": play,
    "worksheet": worksheet,
    "stats": stats,
    "grade": grade,
    "cases": cases,
    "trace": trace,
}
_WITHOUT_A_DICTIONARY = (grade, cases)
_BAD_INPUT, _INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    with streams.prepared():
        options = _parser().parse_args(arguments)
        try:
            run: Callable[[], int] = partial(options.run, options)
            status = run() if options.output is None else output_file.written(options.output, run)
            streams.finish()
            return status
        except KeyboardInterrupt:
            return _INTERRUPTED
        except OSError as error:
            message = f"{error.filename or 'input or output'}: {error.strerror}"
        except (ValueError, ImportError, SearchLimitError) as error:
            message = str(error)
        except MemoryError as error:
            message = str(error) or "out of memory"
        # Only a compiler's message has lines. Elsewhere, a line break came from the user.
        lines = message.split("\n") if options.command == "grade" else [message]
        streams.tell("wordladder: " + "\n".join(map(printable, lines)))
        return _BAD_INPUT


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser() -> argparse.ArgumentParser:
    firsts = [command.EXAMPLES[0] for command in COMMANDS.values()]
    statuses = "exit status: 0 yes, 1 no ladder, an invalid one or a failed solution, 2 bad input"
    parser = _Parser(
        prog="wordladder",
        description="Solve, check, make, play and print word ladders, and grade solutions.",
        epilog=f"{_examples(firsts)}\n\n{statuses}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"wordladder {__version__}")
    commands = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")
    for name, command in COMMANDS.items():
        own_parser = commands.add_parser(
            name,
            help=command.SUMMARY,
            description=command.SUMMARY,
            epilog=_examples(command.EXAMPLES),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        own_parser.set_defaults(run=command.run, output=None)
        command.add_arguments(own_parser)
        if command not in _WITHOUT_A_DICTIONARY:
            dictionary.add_arguments(own_parser)
    return parser


def _examples(lines: list[str]) -> str:
    return "examples:" + "".join(f"\n  wordladder {line}" for line in lines)
