"""The options that every command shares, and the graph that they name."""

import sys
import warnings
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from .. import WordGraph
from .._engine.options import NORMALISATIONS, SCRIPTS, Options
from .._graph.word_graph import load_english
from .._native import Spelling
from .._sources.english.editions import TOP_LEVEL
from .._support import moves
from .._support.errors import WordListProblem
from .._support.light_typing import Any
from .._support.spelling import STANDARD, letters_of
from .._support.wording import printable
from . import streams, values

_FILE_OPTIONS = ("encoding", "column", "pattern")
_LONGEST_LIKELY_LETTER = 3


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("dictionary and moves").add_argument
    add("--words", metavar="FILE", help="a word list, or - for standard input; default English")
    add("--edition", type=int, choices=[1, 2], help="of English; 2 is the one to show to people")
    add("--encoding", help="the file's encoding, if it is not UTF-8")
    add("--column", type=values.number_or_text, help="the words' header name, or index from 0")
    add("--pattern", metavar="REGEX", help="finds the word in each line of the file")
    for name, meaning in moves.OPTION_HELP.items():
        add(f"--{name.replace('_', '-')}", action="store_true", help=meaning)
    add("--letters", type=_letters, help="graphemes, jamo, spaced, or a list such as ll,ch")
    add("--normalize", choices=NORMALISATIONS, help="drop accents, or lower-case I as Turkish does")


def _letters(text: str) -> str | list[str]:
    if text in SCRIPTS:
        return text
    if "," not in text and len(text) > _LONGEST_LIKELY_LETTER:
        raise ArgumentTypeError("must be graphemes, jamo, spaced, or letters parted by commas")
    return list(filter(None, text.split(",")))


def _switches(options: Namespace) -> dict[str, bool]:
    return {name: getattr(options, name) for name in moves.OPTIONS}


def _spelling_options(options: Namespace) -> dict[str, Any]:
    return {"normalize": options.normalize or True, "letters": options.letters}


def _graph_options(options: Namespace) -> dict[str, Any]:
    return _switches(options) | _spelling_options(options)


def add_common(parser: ArgumentParser, words: str) -> None:
    parser.add_argument(
        "--common",
        choices=["everyday", "children"],
        help=f"take {words} from this set of English's second edition",
    )


def spelling(options: Namespace) -> Spelling:
    return Options((), **_spelling_options(options)).spelling


def graph(options: Namespace, *, around: str | None = None, edition: int = 1) -> WordGraph:
    """A command that needs only the ladders to one word passes it as `around`.

    `edition` is the command's default.
    """
    common = getattr(options, "common", None)
    if options.words is not None:
        if options.edition or common:
            raise ValueError("--edition and --common are for English, and cannot go with --words")
        return _from_file(options)
    if any(getattr(options, name) is not None for name in _FILE_OPTIONS):
        raise ValueError("--encoding, --column and --pattern need --words")
    if common and options.edition == 1:
        raise ValueError("--common names words of edition 2, and cannot go with --edition 1")
    edition = options.edition or (2 if common else edition)
    if options.letters or options.normalize:
        return WordGraph(WordGraph.english(edition=edition), **_graph_options(options))
    chosen = moves.chosen_moves(**_switches(options))
    if around is None or moves.changes_length(chosen):
        return WordGraph.english(edition=edition, **_switches(options))
    # Such ladders have words of one length, and building the graph is most of the command's time.
    length = len(letters_of(STANDARD.spell(around), STANDARD))
    return load_english(edition, TOP_LEVEL, True, chosen, length)


def worded(problem: WordListProblem) -> str:
    return problem.worded(_as_flag)


def _as_flag(option: str, value: str) -> str:
    return f"--{option} {value}".rstrip()


def _from_file(options: Namespace) -> WordGraph:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        found = WordGraph.from_file(
            sys.stdin.buffer if options.words == "-" else options.words,
            encoding=options.encoding,
            column=options.column,
            pattern=options.pattern,
            **_graph_options(options),
        )
    for warning in caught:
        problem = warning.message
        message = worded(problem) if isinstance(problem, WordListProblem) else str(problem)
        streams.tell(f"wordladder: warning: {printable(message)}")
    return found
