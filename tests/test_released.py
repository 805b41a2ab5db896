"""The two promises: a seed keeps its puzzles, and what a release stored still opens.

Every value here is pinned from a release's own output, to guard reproducibility. None may change,
and no fixture is ever regenerated.
"""

import hashlib
import json
import pickle
from importlib.resources import files
from pathlib import Path

import pytest
from wordladder import Ladder, Puzzle, Verdict, WordGraph

FIXTURES = Path(__file__).parent / "fixtures"

# As 5906bfe gives them: the graph's options, the request, and the start of the result's SHA-256.
SEQUENCES = [
    ({}, {"count": 365, "length": 5, "steps": (4, 7), "seed": "my site"}, "73658108cc427436"),
    ({}, {"count": 2000, "seed": 1}, "4e774c556e9e9d0c"),
    ({}, {"count": 30000, "length": 3, "seed": 2}, "13864b5a94b8a0dc"),
    (
        {},
        {"count": 50, "length": 4, "max_solutions": 1, "steps": (5, 9), "seed": -3, "start": 400},
        "bc6e7ee118a865ec",
    ),
    ({"level": 20, "clean": False}, {"count": 200, "seed": 4}, "dd221c988d7a53e8"),
    ({"add_remove": True, "anagram": True}, {"count": 200, "seed": 5}, "8f3a414e75e032e1"),
]

# As the first release of edition 2 gives them.
SEQUENCES += [
    ({"edition": 2}, {"count": 2000, "seed": 1}, "859294da4122bba6"),
    ({"edition": 2}, {"count": 300, "seed": 2, "common": "children"}, "ad06a2df4d95a04c"),
    ({"edition": 2}, {"count": 200, "seed": 3, "end": "star"}, "2b225174283dd672"),
    (
        {"edition": 2},
        {"count": 200, "seed": 4, "begin": "cold", "detour": (1, 3)},
        "03b4226ffbd543b2",
    ),
    ({"edition": 2}, {"count": 200, "seed": 5, "split": "test"}, "e2e183817f8f37a5"),
]
CALENDARS = [
    ({"seed": "my site", "cycle": [4, 4, 5, 5, 6, 7, 8]}, "0ac6661b9060edd6"),
    ({"seed": 1, "end": "star", "skip": ["gray"]}, "da19cc143dd97b65"),
    ({"seed": 2, "length": 5, "spacing": 60, "skip": ["share", "stare"]}, "befd24f840fe0a6c"),
]

# As 6e2e198 gives them. `published` is how many days of another calendar are kept.
PINS = {9: ("LION", "lamb"), 40: ("head", "tail"), 41: ("zold", "warm"), 357: ("snow", "ball")}
KEPT_CALENDARS = [
    ({"seed": 1, "keep": PINS}, "3709fe878a8527ef"),
    (
        {"seed": "my site", "cycle": [4, 5, 6], "keep": PINS, "skip": ["dead", "tall"]},
        "8edc042dea9d1750",
    ),
    ({"seed": 2, "published": 100, "length": 5, "spacing": 60}, "233b28cbd6e97a6f"),
    (
        {"seed": 3, "published": 200, "keep": PINS, "banned": ["cord", "lame", "sore"]},
        "665e9fdbdfc65a69",
    ),
    ({"seed": 4, "keep": PINS, "end": "star"}, "863b713ba8ac3ab4"),
]


def calendar_with_kept_days(published=0, keep=(), banned=(), **asked):
    english = WordGraph.english(edition=2)
    earlier = dict(enumerate(english.calendar(published, seed="earlier", length=4)))
    banned = set(banned) - {word for day in earlier.values() for word in (day.begin, day.end)}
    return english.without(banned).calendar(365, keep=earlier | dict(keep), **asked)


def digest(puzzles, details=False):
    rows = [puzzle.to_dict(details) for puzzle in puzzles]
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]


def test_english_keeps_its_words_and_tags():
    content = (files("wordladder") / "data" / "english.txt").read_bytes()
    assert hashlib.sha256(content).hexdigest() == (
        "887c85c184de0d663944c6ffa384df73617a5b3b04e76cbc111cce3b01736401"
    )


def test_the_second_edition_keeps_its_words_and_tags():
    content = (files("wordladder") / "data" / "english-2.txt").read_bytes()
    assert hashlib.sha256(content).hexdigest() == (
        "7d13107a60d8b0077628dc8a13b71a324c2176b6f2308338b0ae88929f3c8a7e"
    )


@pytest.mark.parametrize(("asked", "pinned"), CALENDARS)
def test_a_seed_keeps_its_calendar(asked, pinned):
    assert digest(WordGraph.english(edition=2).calendar(365, **asked)) == pinned


@pytest.mark.parametrize(("asked", "pinned"), KEPT_CALENDARS)
def test_a_seed_keeps_its_calendar_around_kept_days(asked, pinned):
    assert digest(calendar_with_kept_days(**asked), details=True) == pinned


@pytest.mark.parametrize(("options", "asked", "pinned"), SEQUENCES)
def test_a_seed_keeps_its_puzzles(options, asked, pinned):
    assert digest(WordGraph.english(**options).puzzles(**asked)) == pinned


def test_results_pickled_by_5906bfe_open_whole_in_every_protocol():
    for stored in pickle.loads((FIXTURES / "format-1-results.pickle").read_bytes()):
        ladder, puzzle, valid, invalid = results = pickle.loads(stored)
        assert list(map(type, results)) == [Ladder, Puzzle, Verdict, Verdict]
        assert (ladder, ladder.steps) == (["cat", "cot", "cog"], 2)
        assert (puzzle.solution, puzzle.total, puzzle.fair) == (ladder, 1, True)
        assert puzzle.detour is None
        assert puzzle == WordGraph(ladder).puzzle("cat", "cog")
        assert (valid.shortest, valid.score, valid.reason) == (True, 1, None)
        assert (invalid.position, invalid.reason) == (1, '"cat" to "cog" changes 2 letters')
        assert (invalid.words, invalid.fault, invalid.progress) == (["cat", "cog"], None, None)
        assert (valid.fault, valid.progress) == (None, 1)
        assert all("<table" in result._repr_html_() for result in results)


def test_a_pickle_of_format_1_opens_whole():
    graph, puzzle, verdict = pickle.loads((FIXTURES / "format-1.pickle").read_bytes())
    assert list(graph) == ["act", "cat", "cats", "cog", "cot", "cut", "dog", "dot"]
    assert graph.neighbors("CAT") == ["act", "cats", "cot", "cut"]
    assert graph.shortest_ladder("cog", "dot") == ["cog", "dog", "dot"]  # "cot" is rarer.
    ends = {word for each in graph.puzzles(6) for word in (each.begin, each.end)}
    assert ends <= {"act", "cat", "cut", "cog", "dog", "dot"}
    with pytest.raises(ValueError, match="which is 6"):
        graph.puzzles(7)
    assert (type(puzzle), puzzle.solution.steps) == (Puzzle, 2)
    assert puzzle.to_dict() == {
        "begin": "cog",
        "end": "dot",
        "steps": 2,
        "solution": ["cog", "dog", "dot"],
        "total": 2,
    }
    assert (verdict.valid, verdict.par, verdict.position) == (False, 2, 1)


def test_a_normalised_graph_of_format_1_answers_as_it_did():
    stored = pickle.loads((FIXTURES / "format-1-dotted.pickle").read_bytes())
    for graph in (stored, pickle.loads(pickle.dumps(stored)), stored.with_words([]).without([])):
        asked = ["İz", "iz", "İş", "IŞ", "at", "\u200eat"]
        assert [word for word in asked if word in graph] == ["İz", "IŞ", "\u200eat"]
        assert graph.neighbors("İZ") == ["i\u0307p"]


def test_a_pickle_of_format_3_opens_whole():
    english, spanish, puzzle = pickle.loads((FIXTURES / "format-3.pickle").read_bytes())
    assert list(english) == ["act", "cat", "cog", "cot", "cut", "dog", "dot", "zot"]
    assert english.word_set("children") == {"act", "cat", "cot", "cut", "dog", "dot"}
    assert english.neighbors("CAT") == ["act", "cot", "cut"]
    assert english.shortest_ladder("cat", "dog") == puzzle.solution == ["cat", "cot", "dot", "dog"]
    assert (puzzle.fair, puzzle.detour) == (True, 0)
    assert spanish.neighbors("ASÓ") == ["ano", "año"]


def test_reports_pickled_by_6e2e198_open_whole():
    stored = pickle.loads((FIXTURES / "format-3-reports.pickle").read_bytes())
    assert [(report.fault, report.got) for report, _ in stored] == [("wrong", 0), (None, None)]
    for report, text in stored:
        assert str(report) == text
        assert "Report" in repr(report) and "<b>" in report._repr_html_()


def stored_by_087029d():
    return pickle.loads((FIXTURES / "format-3-087029d.pickle").read_bytes())


def test_a_graph_of_either_edition_keeps_its_own_words_commonness_and_sets():
    stored = stored_by_087029d()
    first, second = stored["edition 1"], stored["edition 2"]
    shared = "ape cape cat cats cog cot cut dog dot ripe sea set sex sit six testis".split()
    assert (list(first), set(second)) == (shared, {*shared, "app", "rape"})
    # Edition 1 called "sex" and "cog" common, and ranked "dot" above "cog".
    assert first.puzzle("sea", "six").solution == ["sea", "sex", "six"]
    assert first.shortest_ladder("cot", "dog") == ["cot", "dot", "dog"]
    assert second.puzzle("sea", "six").solution == ["sea", "set", "sit", "six"]
    assert second.distance("ripe", "cape") == 2
    assert {"cat", "dog"} <= second.word_set("children") < second.word_set("everyday")


def test_results_and_a_game_pickled_by_087029d_open_whole():
    stored = stored_by_087029d()
    game, (report, text) = stored["game"], stored["report"]
    assert (game.words, game.par) == (["cat", "cot"], 3)
    assert game.reason == '"zzz" is not in the dictionary'
    assert game.hint() == 'Change letter 1, the "c".'  # One hint had been given.
    assert stored["puzzle"] == stored["edition 2"].puzzle("sea", "six")
    assert stored["verdict"] == stored["edition 2"].check("cat cot dog", "cat", "dog")
    assert stored["ladder"] == ["llan", "tan", "tal"] and ">ll<" in stored["ladder"]._repr_html_()
    assert (str(report), report.fault, report.case.words, report.got) == (text, "wrong", ["b"], 0)
    assert (stored["case"].begin, stored["case"].expected) == ("pzy", 6)
    assert stored["trace"].ladder == ["cat", "cot", "dot", "dog"]
    assert "A ladder of 4 words" in str(stored["trace"])
