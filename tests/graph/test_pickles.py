"""Pickling a graph. The released formats are in `test_stored.py`."""

import pickle

import pytest
from wordladder import WordGraph


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickles_whole(protocol):
    graph = WordGraph.english(level=40, anagram=True).without(["cord"])
    copy = pickle.loads(pickle.dumps(graph, protocol))
    assert (list(copy), copy.edge_count, "COLD" in copy) == (list(graph), graph.edge_count, True)
    assert copy.puzzles(50, length=3, seed=1) == graph.puzzles(50, length=3, seed=1)


def opened(state):
    graph = WordGraph.__new__(WordGraph)
    graph.__setstate__(state)
    return graph


STATE = WordGraph({"a": 1, "b": 2}).__getstate__()


@pytest.mark.parametrize("field", STATE)
def test_a_missing_or_mistyped_field_is_refused(field):
    assert list(opened(STATE)) == ["a", "b"]
    for state in ({k: v for k, v in STATE.items() if k != field}, {**STATE, field: 1.5}):
        with pytest.raises(ValueError, match="damaged"):
            opened(state)


@pytest.mark.parametrize(
    "damage",
    [
        {"words": ["a", 2]},
        {"words": "ab"},
        {"words": ["a", "\ud800"]},
        {"rarity": [1]},
        {"rarity": [1, -1]},
        {"rarity": [1, 2**32]},
        {"options": {**STATE["options"], "moves": ["leap"]}},
        {"sets": {"common": [2]}},
        {"sets": {"mine": [0]}},
        {"english": {"built_in": 9, "clean": True}},
        {"options": {}},
    ],
)
def test_a_damaged_field_is_refused(damage):
    with pytest.raises(ValueError, match="damaged"):
        opened({**STATE, **damage})


def test_a_later_format_asks_for_an_upgrade():
    with pytest.raises(ValueError, match="format 99.*upgrade wordladder"):
        opened({**STATE, "format": 99})


def test_a_pickle_grows_with_its_own_words_alone(english):
    few = english.without(set(english) - {"cat", "cot", "cut"})
    assert len(pickle.dumps(few)) < 400
    copy = pickle.loads(pickle.dumps(few))
    assert copy.puzzle("cat", "cut", common="children").fair
    assert "as offensive" in copy.explain("dance", "nance")
