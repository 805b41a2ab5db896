"""Rewards are cited in papers, so a verdict may change only to correct it.

These are pinned: they are what release 6e2e198 said, and not what is known to be right. The
answers were generated from the formats of `replies.py`, then spoilt with wrong words, stray marks
and prose. The fixture is never regenerated.
"""

import gzip
import json
from pathlib import Path

import pytest
from wordladder import WordGraph

FIXTURE = Path(__file__).parents[1] / "fixtures" / "verdicts-6e2e198.json.gz"
CORPUS = json.loads(gzip.decompress(FIXTURE.read_bytes()))
ENGLISH = {"english": {}, "english+": {"add_remove": True}}


@pytest.mark.parametrize("name", [*ENGLISH, *CORPUS["dictionaries"]])
def test_an_answer_keeps_its_verdict(name):
    if name in ENGLISH:
        graph = WordGraph.english(edition=2, **ENGLISH[name])
    else:
        graph = WordGraph(**CORPUS["dictionaries"][name])
    cases = [case for case in CORPUS["cases"] if case["dictionary"] == name]
    assert cases
    for case in cases:
        verdict = graph.check(case["answer"], **case["options"])
        facts = [verdict.words, verdict.fault, verdict.position, verdict.par, verdict.progress]
        assert facts == case["verdict"], case
