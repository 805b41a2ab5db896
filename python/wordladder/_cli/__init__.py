"""The command line: arguments in, errors and an exit status out.

Each command is a module with a `SUMMARY`, `EXAMPLES`, `add_arguments` and `run`, which returns the
exit status: 0 for yes and 1 for no. It may also have `prepare`, which completes the options before
`-o` is checked.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial

from .. import SearchLimitError, __version__
from .._support.light_typing import Any, NoReturn
from .._support.wording import printable
from . import dictionary, streams

COMMANDS = (
    *("solve", "check", "puzzles", "calendar", "site", "play"),
    *("worksheet", "stats", "grade", "cases", "trace"),
)
_WITHOUT_A_DICTIONARY = ("grade", "cases")
_BAD_INPUT, _INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    with streams.prepared():
        options = _parsed(sys.argv[1:] if arguments is None else arguments)
        try:
            status = _run(options)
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


def _run(options: argparse.Namespace) -> int:
    run: Callable[[], int] = partial(options.run, options)
    if options.prepare:
        options.prepare(options)
    if options.output is None:
        return run()
    from . import output_file

    output_file.check(options)
    return output_file.written(options.output, run, options.beside_output)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # Adding an argument makes a formatter. One with no width imports `shutil` to find it.
        of_any_width = partial(argparse.HelpFormatter, width=80)
        super().__init__(**settings, formatter_class=of_any_width, allow_abbrev=False)

    def parse_known_args(self, *arguments: Any, **keywords: Any) -> Any:
        """From here on, a formatter is made only to print."""
        self.formatter_class = argparse.RawDescriptionHelpFormatter
        return super().parse_known_args(*arguments, **keywords)

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parsed(arguments: Sequence[str]) -> argparse.Namespace:
    """Importing every command takes longer than running most, so a named one is imported alone."""
    names = [arguments[0]] if arguments and arguments[0] in COMMANDS else COMMANDS
    modules = {name: __import__(name, globals(), level=1) for name in names}
    firsts = [module.EXAMPLES[0] for module in modules.values()]
    statuses = "exit status: 0 yes, 1 no ladder, an invalid one or a failed solution, 2 bad input"
    parser = _Parser(
        prog="wordladder",
        description="Solve, check, make, play and print word ladders, and grade solutions.",
        epilog=f"{_examples(firsts)}\n\n{statuses}",
    )
    parser.add_argument("--version", action="version", version=f"wordladder {__version__}")
    commands = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")
    for name, module in modules.items():
        own_parser = commands.add_parser(
            name, help=module.SUMMARY, description=module.SUMMARY, epilog=_examples(module.EXAMPLES)
        )
        own_parser.set_defaults(
            run=module.run, prepare=getattr(module, "prepare", None), output=None
        )
        module.add_arguments(own_parser)
        if name not in _WITHOUT_A_DICTIONARY:
            dictionary.add_arguments(own_parser)
    return parser.parse_args(arguments)


def _examples(lines: list[str]) -> str:
    return "examples:" + "".join(f"\n  wordladder {line}" for line in lines)
