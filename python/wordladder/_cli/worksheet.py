"""`wordladder worksheet`."""

import os
import re
import secrets
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from .._worksheets import MOST_SHEETS, SUPPORTS, NoSheetsError, Request, make_sheets
from . import dictionary, output_file, pages, streams, values
from .progress_bar import progress_bar

SUMMARY = "write worksheets with clues and an answer key, for paper or a screen"
EXAMPLES = [
    "worksheet --related --count 10 -o term.html",
    "worksheet --include rain train paint snail chain mail --add-remove -o week.html",
    "worksheet --ladders ladders.csv --clues clues.csv --support bank,place -o mine.html",
    "worksheet cat dog --steps 6 --title Pets -o pets.html",
]
# Advice may name the seed, which must then be short enough to type.
_SEEDS = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("begin", nargs="?", metavar="BEGIN")
    add("end", nargs="?", metavar="END")
    add("--related", action="store_true", help="take ends that belong together")
    add(
        "--include",
        type=values.Input,
        help="show these words, or a file's, on as few sheets as can be",
        **values.WORDS,
    )
    add(
        "--ladders",
        type=values.Input,
        metavar="FILE",
        help="on each line, a whole ladder or two ends to be joined",
    )
    add(
        "--clues",
        type=values.Input,
        metavar="FILE",
        help="a table of words and your own clues to them",
    )
    add("--count", type=values.count, metavar="N", help="how many sheets; default 1")
    add("--steps", type=values.steps, metavar="N", help="rungs to fill; default 8, or near it")
    add("--length", type=values.count, metavar="L", help="letters in the first and last word")
    add("--seed", type=values.number_or_text, metavar="S", help="names a set; default random")
    add("--support", type=_support, default=[], metavar=",".join(SUPPORTS), help="make it easier")
    add("--title", help="the heading of each sheet")
    pages.add_language(parser)
    dictionary.add_common(parser, "the words, by default the children's,")
    output_file.add_argument(parser, lambda _: "html")


def run(options: Namespace) -> int:
    _check_that_options_agree(options)
    language, graph = pages.language(options), dictionary.graph(options)
    request = Request(
        ends=None if options.begin is None else (options.begin, options.end),
        related=options.related,
        include=_included(options),
        ladders_file=options.ladders,
        clues_file=options.clues,
        sheets=options.count or 1,
        steps=options.steps,
        length=options.length,
        seed=secrets.randbelow(_SEEDS) if options.seed is None else options.seed,
        is_seed_drawn=options.seed is None,
        common=dictionary.common(options),
        support=options.support,
        title=options.title,
        language=language,
    )
    try:
        document = make_sheets(graph, request, streams, progress_bar)
    except NoSheetsError as error:
        streams.tell(str(error))
        return 1
    pages.write(document)
    return 0


def _included(options: Namespace) -> list[str]:
    """No word looks like list.txt or lists/monday."""
    words: list[str] = []
    for given in options.include:
        is_a_path = bool(re.search(r"[./\\]", given)) and os.path.exists(given)
        is_a_file = is_a_path or given.lower().endswith((".txt", ".csv", ".xlsx"))
        words += dictionary.words_in(given, options) if is_a_file else [given]
    return words


def _support(text: str) -> list[str]:
    kinds = [kind.strip() for kind in text.split(",")]
    if not set(kinds) <= set(SUPPORTS):
        raise ArgumentTypeError(f"must be some of {','.join(SUPPORTS)}, separated by commas")
    return kinds


def _check_that_options_agree(options: Namespace) -> None:
    if options.begin is not None and options.end is None:
        raise ValueError("give both BEGIN and END, or neither")
    if options.count == 0:
        raise ValueError("--count must be at least 1")
    if (options.count or 1) > MOST_SHEETS:
        raise ValueError(f"--count must be at most {MOST_SHEETS:,}")
    sources = (options.begin is not None, options.related, options.include, options.ladders)
    if sum(map(bool, sources)) > 1:
        raise ValueError("give only one of BEGIN and END, --related, --include and --ladders")
    if (options.include or options.ladders) and {options.count, options.length} != {None}:
        raise ValueError("--count and --length cannot go with --include or --ladders")
