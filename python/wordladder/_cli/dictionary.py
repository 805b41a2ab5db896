"""The options that every command shares, and the graph that they name."""

import os
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Iterable

from .. import WordGraph
from .._graph.options import NORMALISATIONS, SCRIPTS, Options
from .._small_graphs import english_around
from .._support import moves
from .._support.light_typing import Any
from .._support.wording import quote
from . import values, word_files

_NAMED_SETS = ("everyday", "children")
_LONGEST_LIKELY_LETTER = 3


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("dictionary and moves").add_argument
    add(
        "--words",
        type=values.Input,
        metavar="FILE",
        help="a word list, or - for standard input; default English",
    )
    add("--allow", help="also accept the words of this file", **values.FILES)
    add("--ban", help="do not accept the words of this file", **values.FILES)
    add("--encoding", help="the encoding of --words, if it is not UTF-8")
    add("--column", type=values.number_or_text, help="the words' header name, or index from 0")
    add("--pattern", metavar="REGEX", help="finds the word in each line of --words")
    add(
        "--names",
        action=BooleanOptionalAction,
        help="keep a long list's names; or drop entries with a capital, digit or apostrophe",
    )
    for name, meaning in moves.OPTION_HELP.items():
        add(f"--{name.replace('_', '-')}", action="store_true", help=meaning)
    add("--letters", type=_letters, help="graphemes, jamo, spaced, or a list such as ll,ch")
    add(
        "--normalize",
        choices=["none", *NORMALISATIONS],
        help="keep case and form, drop accents, or lower-case I as Turkish does",
    )


def add_common(parser: ArgumentParser, words: str, option: str = "--common") -> None:
    parser.add_argument(
        option,
        type=values.Input,
        metavar="everyday|children|N|FILE",
        help=f"take {words} from this set of English, the N commonest words or a file",
    )


def graph(options: Namespace, *, around: str | None = None) -> WordGraph:
    """A command that needs only the ladders to one word passes it as `around`."""
    found = _english(options, around) if options.words is None else _from_file(options, around)
    for path in options.allow:
        found = found.with_words(words_in(path, options, may_be_empty=True))
    for path in options.ban:
        found = found.without(words_in(path, options, may_be_empty=True))
    return found


def banned(options: Namespace) -> set[str]:
    return {word for path in options.ban for word in words_in(path, options, may_be_empty=True)}


def is_a_path(option: str, value: object) -> bool:
    """`--common` and `--endpoints` also take the name of a set, or a number."""
    if not isinstance(value, values.Input):
        return False
    return not (option in ("common", "endpoints") and (value in _NAMED_SETS or _is_a_count(value)))


def _is_a_count(given: str) -> bool:
    return given.isdecimal() and not os.path.exists(given)


def common(options: Namespace, option: str = "common") -> Iterable[str] | int | None:
    """The name of a set, a number of words, or a file's words."""
    given: str | None = getattr(options, option)
    if given is None or given in _NAMED_SETS:
        return given
    if _is_a_count(given):
        return int(given)
    if not os.path.exists(given):
        raise ValueError(
            f"--{option} must be everyday, children, a number or a file, not {quote(given)}"
        )
    return words_in(given, options)


def spelling(options: Namespace) -> Options:
    return Options((), **_spelling_options(options))


def _english(options: Namespace, around: str | None) -> WordGraph:
    if {options.encoding, options.column, options.pattern, options.names} != {None}:
        raise ValueError(
            "--encoding, --column, --pattern, --names and --no-names need --words. Any other file "
            'is read as UTF-8: save it as "CSV UTF-8", or as an .xlsx workbook'
        )
    switches = _switches(options)
    if options.letters or options.normalize:
        return WordGraph(WordGraph.english(), **switches, **_spelling_options(options))
    chosen = moves.chosen_moves(**switches)
    if around is None or moves.changes_length(chosen):
        return WordGraph.english(**switches)
    return english_around(around, chosen)


def _from_file(options: Namespace, around: str | None) -> WordGraph:
    for option in ("common", "endpoints"):
        if (name := getattr(options, option, None)) in _NAMED_SETS:
            raise ValueError(f"--{option} {name} is for English, and cannot go with --words")
    chosen = Options(moves.chosen_moves(**_switches(options)), **_spelling_options(options))
    needs_every_length = chosen.letters or moves.changes_length(chosen.moves)
    reading = {name: getattr(options, name) for name in ("encoding", "column", "pattern", "names")}
    return word_files.main_list(
        options.words, chosen, None if needs_every_length else around, reading
    )


def words_in(path: str, options: Namespace, *, may_be_empty: bool = False) -> list[str]:
    """A file is read only once, since it may be a pipe."""
    read = vars(options).setdefault("files_read", {})
    if path not in read:
        read[path] = word_files.side_list(path, may_be_empty, **_spelling_options(options))
    return list(read[path])


def _switches(options: Namespace) -> dict[str, Any]:
    return {name: getattr(options, name) for name in moves.OPTIONS}


def _spelling_options(options: Namespace) -> dict[str, Any]:
    normalize = {None: True, "none": False}.get(options.normalize, options.normalize)
    return {"normalize": normalize, "letters": options.letters}


def _letters(text: str) -> str | list[str]:
    if text in SCRIPTS:
        return text
    if "," not in text and len(text) > _LONGEST_LIKELY_LETTER:
        raise ArgumentTypeError("must be graphemes, jamo, spaced, or letters separated by commas")
    return list(filter(None, text.split(",")))
