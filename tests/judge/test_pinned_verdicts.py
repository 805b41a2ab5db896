"""Rewards are cited in papers, so a verdict may change only to correct it.

These are pinned: they are what release 6e2e198 said, and not what is known to be right. The
answers were generated from the formats of `replies.py`, then spoilt with wrong words, stray marks
and prose. The fixture is never regenerated. A verdict that has been corrected is pinned in a second
file, by its place in the first and under the reason for the correction.
"""

import gzip
import json
from pathlib import Path

import pytest
from wordladder import WordGraph

FIXTURES = Path(__file__).parents[1] / "fixtures"
CORPUS = json.loads(gzip.decompress((FIXTURES / "verdicts-6e2e198.json.gz").read_bytes()))
CORRECTIONS = json.loads((FIXTURES / "verdicts-corrected.json").read_bytes())
CORRECTED = {int(at): new for group in CORRECTIONS.values() for at, new in group.items()}
ENGLISH = {"english": {}, "english+": {"add_remove": True}}


@pytest.mark.parametrize("name", [*ENGLISH, *CORPUS["dictionaries"]])
def test_an_answer_keeps_its_verdict(name):
    if name in ENGLISH:
        graph = WordGraph.english(edition=2, **ENGLISH[name])
    else:
        graph = WordGraph(**CORPUS["dictionaries"][name])
    cases = {at: case for at, case in enumerate(CORPUS["cases"]) if case["dictionary"] == name}
    assert cases
    for at, case in cases.items():
        verdict = graph.check(case["answer"], **case["options"])
        facts = [verdict.words, verdict.fault, verdict.position, verdict.par, verdict.progress]
        assert facts == CORRECTED.get(at, case["verdict"]), (at, case)


def test_no_correction_faults_a_ladder_that_was_valid():
    faults = {at: CORPUS["cases"][at]["verdict"][1] for at in CORRECTED}
    assert [at for at, fault in faults.items() if fault is None] == []
