"""`wordladder cases`."""

from argparse import ArgumentParser, Namespace

import wordladder

from .._render.records import as_json
from . import output_file, streams, values

SUMMARY = "print test cases for a judge's problem, as JSON Lines"
EXAMPLES = ["cases leetcode-127 --count 50 -o cases.jsonl"]
PROBLEMS = (
    "leetcode-127, leetcode-126, leetcode-433, programmers-43163, gfg-word-ladder-1 or "
    "gfg-word-ladder-2"
)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help=PROBLEMS)
    add("--count", type=values.count, default=40, metavar="N", help="how many; default 40")
    add("--seed", type=values.number_or_text, default=0, metavar="S", help="chooses the cases")
    output_file.add_argument(parser, lambda _: "jsonl")


def run(options: Namespace) -> int:
    cases = wordladder.cases(options.problem, options.count, seed=options.seed)
    with streams.until_the_reader_leaves():
        for case in cases:
            print(as_json(case.to_dict()))
    return 0
