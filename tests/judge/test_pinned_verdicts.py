"""A snapshot of verdicts, so that no change to the judge alters one unnoticed.

They are pinned from the product's own output, and are not known to be right. The answers were
generated from the formats of `replies.py`, then spoilt with wrong words, stray marks and prose.
After a change that is meant, run this file: it prints each verdict that differs, and stores it.
"""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest
from wordladder import WordGraph

FILE = Path(__file__).parents[1] / "fixtures" / "verdicts.json.gz"
SNAPSHOT = json.loads(gzip.decompress(FILE.read_bytes()))
ENGLISH = {"english": {}, "english+": {"add_remove": True}}


@cache
def graph_named(name):
    if name in ENGLISH:
        return WordGraph.english(**ENGLISH[name])
    return WordGraph(**SNAPSHOT["dictionaries"][name])


def verdict_on(case):
    verdict = graph_named(case["dictionary"]).check(case["answer"], **case["options"])
    return [verdict.words, verdict.fault, verdict.position, verdict.par, verdict.progress]


@pytest.mark.parametrize("name", [*ENGLISH, *SNAPSHOT["dictionaries"]])
def test_an_answer_keeps_its_verdict(name):
    cases = [case for case in SNAPSHOT["cases"] if case["dictionary"] == name]
    assert cases
    for case in cases:
        assert verdict_on(case) == case["verdict"], case


if __name__ == "__main__":
    for case in SNAPSHOT["cases"]:
        if (verdict := verdict_on(case)) != case["verdict"]:
            print(f"{case['answer']!r}\n  was {case['verdict']}\n  now {verdict}")
            case["verdict"] = verdict
    FILE.write_bytes(gzip.compress(json.dumps(SNAPSHOT).encode(), mtime=0))
