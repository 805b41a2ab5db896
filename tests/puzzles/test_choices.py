"""Fixed ends, chosen pairs, detours, splits and hints."""

import pickle
from collections import Counter
from itertools import product

import dictionaries
import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st
from wordladder import TooFewPuzzlesError, WordGraph


def available(graph, **filters):
    with pytest.raises(TooFewPuzzlesError) as caught:
        graph.puzzles(10**9, **filters)
    return pickle.loads(pickle.dumps(caught.value)).available


@settings(max_examples=200)
@given(
    dictionaries.small(20),
    dictionaries.rules,
    st.sampled_from([None, 1]),
    st.sampled_from([(0, 0), (0, 9), (1, 2)]),
)
def test_fixed_ends_and_detours_give_exactly_the_fair_puzzles(question, rules, most, detour):
    begin, end, words = question
    graph, common, endpoints = WordGraph(words, **rules), set(words[3:]), set(words[:-2])
    filters = {"common": common, "endpoints": endpoints, "max_solutions": most, "detour": detour}
    filters["steps"] = 1, 99

    def fair(pairs):
        for a, b in pairs:
            ladders = reference.shortest_ladders(a, b, words, **rules)
            usable = [ladder for ladder in ladders if common.issuperset(ladder[1:-1])]
            if a != b and usable and len(ladders) <= (most or len(ladders)):
                beyond = len(usable[0]) - 1 - reference.fewest_edits(a, b, rules["add_remove"])
                if detour[0] <= max(beyond, 0) <= detour[1]:
                    yield usable[0]

    def solutions(**fixed):
        count = available(graph, **filters, **fixed)
        return sorted(
            puzzle.solution for puzzle in graph.puzzles(count, seed=1, **filters, **fixed)
        )

    def ends(ladders):
        return {frozenset([ladder[0], ladder[-1]]) for ladder in ladders}

    others = common & endpoints
    assert ends(solutions()) == ends(fair(product(others, others)))
    assert solutions(begin=begin) == sorted(fair(product([begin], others)))
    if end in words:
        assert solutions(end=end) == sorted(fair(product(others, [end])))
        assert solutions(begin=begin, end=end) == list(fair([(begin, end)]))


def test_slices_with_a_fixed_end_join(english):
    whole = english.puzzles(50, end="STAR", seed=1)
    assert english.puzzles(20, start=30, end="star", seed=1) == whole[30:]


@settings(max_examples=300)
@given(dictionaries.small(), dictionaries.rules)
def test_a_chosen_pair_and_its_hint(question, rules):
    begin, end, words = question
    graph, common = WordGraph(words, **rules), set(words[::2])
    shortest = reference.shortest_ladders(begin, end, words, **rules)
    if not shortest:
        with pytest.raises(ValueError, match="there is no ladder: "):
            graph.puzzle(begin, end)
        return
    usual = reference.shortest_ladders(begin, end, common | {end}, **rules)
    puzzle, best = graph.puzzle(begin, end, common=common), (usual or shortest)[0]
    assert (puzzle.steps, puzzle.total, puzzle.solution) == (
        len(shortest[0]) - 1,
        len(shortest),
        best,
    )
    assert puzzle.fair == (bool(usual) and len(best) == len(shortest[0]))
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert graph.hint(begin, end, common=common) == (best[1] if begin != end else None)


def test_splits_share_no_end_whatever_the_seed_the_filters_or_the_graph(english):
    ends = []
    for split in ("train", "validation", "test"):
        drawn = english.puzzles(2000, split=split, seed=1) + english.puzzles(
            500, split=split, seed=2
        )
        ends += {word for puzzle in drawn for word in (puzzle.begin, puzzle.end)}
    assert set(Counter(ends).values()) == {1}


def test_splits_are_about_eight_to_one_to_one():
    graph = WordGraph(dictionaries.clique(5000))
    for split, share in (("train", 0.8), ("validation", 0.1), ("test", 0.1)):
        assert (2 * available(graph, split=split)) ** 0.5 / 5000 == pytest.approx(share, abs=0.02)


@pytest.mark.parametrize(
    ("filters", "error", "message"),
    [
        ({"end": "zzzz"}, ValueError, 'end: "zzzz" is not in the dictionary'),
        ({"begin": 1}, TypeError, "begin is int"),
        ({"detour": -1}, ValueError, "detour must be at least 0"),
        ({"split": "dev"}, ValueError, 'split must be "train"'),
        ({"split": 1}, TypeError, "split is int"),
    ],
)
def test_bad_input_is_named(english, filters, error, message):
    with pytest.raises(error, match=message):
        english.puzzles(1, **filters)


def test_a_fixed_end_cannot_leak_into_another_split(english):
    word = english.puzzles(1, split="test")[0].end
    with pytest.raises(ValueError, match='is in the split "test", not "train"'):
        english.puzzles(1, end=word, split="train")
