"""The command line: arguments in, errors and an exit status out."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

from .._graph.word_graph import WordGraph, load_english
from .._sources import files as _wordlist
from .._sources.english import TOP_LEVEL
from .._support.wording import normalize, printable
from . import commands as _commands

_EXAMPLES = """\
wordladder solve cold warm
wordladder solve head tail --all --limit 5
wordladder solve chat lion --words mots.txt --json
wordladder check cold cord card ward warm
wordladder puzzles --count 7 --length 4 --steps 4-7 --seed 1
wordladder puzzles --count 1000 --seed 1 --format jsonl
wordladder stats --length 5
""".splitlines()


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        status: int = options.run(_graph(options), options)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        _discard_output()
        return 0
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not error.filename:
            _discard_output()
        message = f"{error.filename or 'input or output'}: {error.strerror}"
    except (ValueError, MemoryError) as error:
        message = re.sub(r"\b(encoding|column)=", r"--\1 ", str(error)) or "out of memory"
    print(f"wordladder: {printable(message)}", file=sys.stderr)
    return 2


def _discard_output() -> None:
    """Python flushes again on exit, and would report the same failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _graph(options: argparse.Namespace) -> WordGraph:
    rules = {"add_remove": options.add_remove, "anagram": options.anagram}
    encoding, column = options.encoding, options.column
    if options.words is None:
        if encoding is not None or column is not None:
            raise ValueError("--encoding and --column need --words")
        if options.command != "solve" or options.add_remove:
            return WordGraph.english(**rules)
        # One ladder needs words of one length only, and start-up is most of its time.
        return load_english(TOP_LEVEL, True, False, options.anagram, len(normalize(options.end)))
    if options.words != "-":
        return WordGraph.from_file(options.words, encoding=encoding, column=column, **rules)
    stream = sys.stdin.buffer if sys.stdin else io.BytesIO()
    words = _wordlist.read_stream(stream, "standard input", encoding, column, with_counts=True)
    return WordGraph(words, normalize=True, **rules)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser() -> argparse.ArgumentParser:
    def examples(command: str) -> str:
        return "\n  ".join(["examples:", *(line for line in _EXAMPLES if f"r {command}" in line)])

    parser = _Parser(
        prog="wordladder",
        description="Solve, check and make word ladders.",
        epilog=examples("") + "\n\nexit status: 0 yes, 1 no ladder or an invalid one, 2 bad input",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=examples(name),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        sub.set_defaults(run=getattr(_commands, name))
        add = sub.add_argument_group("dictionary and moves").add_argument
        add("--words", metavar="FILE", help="a word list, or - for standard input; default English")
        add("--encoding", help="the file's encoding, if it is not UTF-8")
        add("--column", type=_number_or_text, help="the words' header name, or index from 0")
        add("--add-remove", action="store_true", help="also allow adding or removing a letter")
        add("--anagram", action="store_true", help="also allow rearranging the letters")
        if name != "puzzles":
            sub.add_argument("--json", action="store_true", help="print one JSON object")
        return sub

    add = command("solve", "print the most familiar shortest ladder").add_argument
    add("begin", metavar="BEGIN")
    add("end", metavar="END")
    add("--all", action="store_true", help="print every shortest ladder, alphabetically")
    add("--limit", type=_count, metavar="N", help="print the first N of them all")

    add = command("check", "judge a ladder").add_argument
    add("answer", nargs="+", metavar="WORD")

    add = command("puzzles", "make fair puzzles, with their solutions").add_argument
    add("--count", type=_count, default=1, metavar="N", help="how many; default 1")
    add("--length", type=_count, metavar="L", help="letters in the first and last word")
    add("--steps", type=_steps, metavar="4-7", help="par: a number or a range")
    add("--seed", type=_number_or_text, metavar="S", help="names a sequence; default random")
    add("--start", type=_count, default=0, metavar="N", help="skip the sequence's first N")
    add("--format", choices=["text", "jsonl", "csv"], default="text")

    add = command("stats", "describe the graph and its distances").add_argument
    add("--length", type=_count, metavar="L", help="count only words of L letters")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def _number_or_text(text: str) -> int | str:
    return int(text) if text.removeprefix("-").isdecimal() else text


def _steps(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)(?:-(\d+))?", text)
    if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1, or a range such as 4-7")
    return int(match[1]), int(match[2] or match[1])
