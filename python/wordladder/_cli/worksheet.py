"""`wordladder worksheet`."""

import secrets
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from .. import worksheet
from .._support.wording import quote
from .._worksheets import material, shortfall
from .._worksheets.choosing import Outcome, Request, set_sheets
from .._worksheets.document import SUPPORTS
from . import dictionary, output_file, pages, streams, values

SUMMARY = "write worksheets with clues and an answer key, for paper or a screen"
EXAMPLES = [
    "worksheet --related --count 10 -o term.html",
    "worksheet --include rain train paint snail chain mail --add-remove -o week.html",
    "worksheet --ladders ladders.csv --clues clues.csv --support bank,place -o mine.html",
    "worksheet cat dog --steps 6 --title Pets -o pets.html",
]


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("begin", nargs="?", metavar="BEGIN")
    add("end", nargs="?", metavar="END")
    add("--related", action="store_true", help="take ends that belong together")
    add("--include", help="show all these words, on as few sheets as can be", **values.WORDS)
    add("--ladders", metavar="FILE", help="on each line, a whole ladder or two ends to be joined")
    add("--clues", metavar="FILE", help="a table of words and your own clues to them")
    add("--count", type=values.count, metavar="N", help="how many sheets; default 1")
    add("--steps", type=values.steps, metavar="N", help="rungs to fill; default 8, or near it")
    add("--length", type=values.count, metavar="L", help="letters in the first and last word")
    add("--seed", type=values.number_or_text, metavar="S", help="names a set; default random")
    add("--support", type=_support, default=[], metavar=",".join(SUPPORTS), help="make it easier")
    add("--title", help="the heading of each sheet")
    pages.add_language(parser)
    dictionary.add_common(parser, "the words, by default the children's,")
    output_file.add_argument(parser)


def run(options: Namespace) -> int:
    _check_that_options_agree(options)
    output_file.refuse_to_replace(options, options.ladders, options.clues)
    language, own = pages.language(options), material.read(options)
    graph = material.graph_for(own, options)
    material.check_ladders(own, graph, options)
    request = Request(
        sheets=options.count or 1,
        steps=options.steps,
        length=options.length,
        seed=secrets.randbits(64) if options.seed is None else options.seed,
        common=dictionary.common(options),
        clues=own.clues,
        in_english=language == "en",
        related=options.related,
        ends=None if options.begin is None else (options.begin, options.end),
        lines=[row.cells for row in own.ladders],
        include=own.include,
    )
    outcome = set_sheets(graph._engine, request)
    if not outcome.is_whole:
        complaint = shortfall.explained(options, own, graph, request, outcome)
        if not (request.include and outcome.ladders):
            streams.tell(complaint)
            return 1
        streams.warn(complaint)
    _point_out_weak_spots(options, request, outcome)
    pages.write(
        worksheet(
            outcome.ladders,
            clues=own.clues,
            title=options.title,
            support=options.support,
            language=language,
        )
    )
    return 0


def _support(text: str) -> list[str]:
    kinds = [kind.strip() for kind in text.split(",")]
    if not set(kinds) <= set(SUPPORTS):
        raise ArgumentTypeError(f"must be some of {','.join(SUPPORTS)}, parted by commas")
    return kinds


def _check_that_options_agree(options: Namespace) -> None:
    if options.begin is not None and options.end is None:
        raise ValueError("give both BEGIN and END, or neither")
    if options.count == 0:
        raise ValueError("--count must be at least 1")
    sources = (options.begin is not None, options.related, options.include, options.ladders)
    if sum(map(bool, sources)) > 1:
        raise ValueError("give only one of BEGIN and END, --related, --include and --ladders")
    if (options.include or options.ladders) and {options.count, options.length} != {None}:
        raise ValueError("--count and --length cannot go with --include or --ladders")


def _point_out_weak_spots(options: Namespace, request: Request, outcome: Outcome) -> None:
    """So that a teacher knows what to read first."""
    vocabulary, shown = outcome.vocabulary, [word for each in outcome.ladders for word in each]
    if request.clues and request.clues.keys().isdisjoint(shown):
        streams.warn(
            f"no word of {options.clues} is on a sheet. Its first column must be the words"
        )
    if not (vocabulary.has_built_in_clues or request.clues):
        return
    inner = dict.fromkeys(word for ladder in outcome.ladders for word in ladder[1:-1])
    if unclued := [word for word in inner if not vocabulary.clue(word)]:
        streams.tell(f"note: there is no clue to {_some(unclued)}. Give your own with --clues")
    given = {*request.include, *(word for line in request.lines for word in line), *unclued}
    if harder := [word for word in inner if word not in vocabulary.best and word not in given]:
        streams.tell(f"note: only harder words would do, so read the clues to {_some(harder)}")


def _some(words: list[str]) -> str:
    return ", ".join(map(quote, words[:12])) + (" and others" if len(words) > 12 else "")
