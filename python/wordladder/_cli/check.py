"""`wordladder check`."""

from argparse import ArgumentParser, Namespace

from .. import Verdict, WordGraph
from .._render.records import as_json
from . import dictionary, streams

SUMMARY = "judge a ladder"
EXAMPLES = [
    "check cold cord card ward warm",
    'check "Try cold, cord, card. Good luck!" --begin cold --end card',
]
_JSON_KEYS = (
    "valid",
    "shortest",
    "steps",
    "par",
    "score",
    "position",
    "reason",
    "fault",
    "progress",
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("answer", nargs="+", metavar="WORD")
    parser.add_argument("--begin", metavar="WORD", help="the word that the ladder must start on")
    parser.add_argument(
        "--end",
        metavar="WORD",
        help="the word that it must end on; with --begin too, prose is skipped",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> int:
    verdict = _judged(dictionary.graph(options), options.answer, options.begin, options.end)
    with streams.until_the_reader_leaves():
        if options.json:
            print(as_json({key: getattr(verdict, key) for key in _JSON_KEYS}))
        else:
            print(verdict)
    return 0 if verdict else 1


def _judged(graph: WordGraph, answer: list[str], begin: str | None, end: str | None) -> Verdict:
    # Unless each argument is one word, read them together as text, with its commas and arrows.
    is_list = len(answer) > 1 and all(word in graph for word in answer[1:])
    return graph.check(answer if is_list else " ".join(answer), begin, end)
