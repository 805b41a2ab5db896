"""`shortest_ladder`, `shortest_ladders`, `Ladder` and `Ladders`."""

import json
import math
import pickle
import random
from collections import Counter
from decimal import Decimal
from fractions import Fraction

import dictionaries
import pytest
import reference
from hypothesis import given, settings
from wordladder import Ladder, WordGraph, shortest_ladder, shortest_ladders


def check_ladders(begin, end, words, **rules):
    expected = reference.shortest_ladders(begin, end, words, **rules)
    graph = WordGraph(words, **rules)
    ladders = graph.shortest_ladders(begin, end)
    assert list(ladders) == expected == sorted(expected)
    assert (ladders.total, len(ladders), bool(ladders)) == (
        len(expected),
        len(expected),
        bool(expected),
    )
    assert [ladders[index] for index in range(len(expected))] == expected
    assert list(map(ladders.index, expected)) == list(range(len(expected)))
    assert ladders == expected != [*expected, []] != ladders
    plain = shortest_ladders(begin, end, words)
    assert (ladders == plain) == (expected == reference.shortest_ladders(begin, end, words))
    assert graph.shortest_ladder(begin, end) == min(expected, default=None)
    assert graph.distance(begin, end) == (len(expected[0]) - 1 if expected else None)
    for levels in (3, 1000):
        chance = random.Random(levels)
        commonness = {word: chance.randrange(levels) for word in words}
        best = reference.most_familiar(expected, commonness)
        graph = WordGraph(commonness, **rules)
        assert graph.shortest_ladder(begin, end) == best
        assert graph.hint(begin, end) == (best[1] if best and begin != end else None)


@settings(max_examples=500)
@given(dictionaries.small(), dictionaries.rules)
def test_agrees_with_the_reference(question, rules):
    check_ladders(*question, **rules)


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_the_reference_through_hubs(seed):
    words, chance = dictionaries.with_hubs(seed), random.Random(seed)
    for begin in [*chance.sample(words, 5), "xaa", "xbb"]:
        check_ladders(begin, chance.choice(words), words, add_remove=seed % 2 == 0)


def test_a_move_that_two_places_allow_counts_once():
    graph = WordGraph(["cod", "cood", "coood"], add_remove=True, anagram=True)
    assert (graph.edge_count, graph.shortest_ladders("cod", "coood").total) == (2, 1)


def test_any_of_very_many_ladders_is_reached_at_once():
    words = dictionaries.diamonds(200)
    ladders = shortest_ladders(words[0], words[-1], words)
    assert ladders.total == 2**200
    for index in (0, 999_999, 3**100, 2**200 - 1):
        # Each bit of the index picks a side of one diamond.
        middles = [words[3 * k + 1 + int(bit)] for k, bit in enumerate(f"{index:0200b}")]
        assert ladders[index][1::2] == middles
        assert ladders.index(ladders[index]) == index
    assert ladders[-1] == next(reversed(ladders)) == ladders[2**200 - 1]
    assert ladders[3**100 : 3**100 + 2] == [ladders[3**100], ladders[3**100 + 1]]
    with pytest.raises(OverflowError, match="use .total"):
        len(ladders)


@pytest.mark.parametrize("count", [63, 64, 65])
def test_total_is_exact_around_64_bits(count):
    words = dictionaries.diamonds(count)
    assert shortest_ladders(words[0], words[-1], words).total == 2**count


def test_behaves_as_the_list_of_its_ladders():
    ladders = shortest_ladders("aaaa", "bbbb", dictionaries.cube(4))
    listed = list(ladders)
    assert len(listed) == math.factorial(4)
    for cut in (
        slice(None),
        slice(3, 9),
        slice(-4, 99),
        slice(None, None, -5),
        slice(9, 3),
        slice(24, None),
    ):
        assert ladders[cut] == listed[cut]
    assert all(ladder in ladders and ladders.count(ladder) == 1 for ladder in listed)
    assert not any(
        other in ladders
        for other in (
            listed[0][::-1],
            listed[0][:-1],
            "aaaa",
            [1] * 5,
            ["aaaa", "bbba", "aabb", "abbb", "bbbb"],
        )
    )
    for index in (24, -25, 10**5000):
        with pytest.raises(IndexError):
            ladders[index]
    with pytest.raises(TypeError, match="index is str"):
        ladders["0"]


def test_very_many_ladders_compare_and_hash_without_being_listed():
    words = dictionaries.diamonds(200)
    a, b, fewer = (
        shortest_ladders(words[0], words[-1], w) for w in (words, words[::-1], words[2:])
    )
    assert (a == b, a == fewer, a == [], len({a, b, fewer})) == (True, False, False, 2)
    assert a == WordGraph(words, add_remove=True).shortest_ladders(words[0], words[-1])


def test_the_index_of_a_very_long_ladder():
    words = dictionaries.diamonds(20_000)
    ladders = shortest_ladders(words[0], words[-1], words)
    last = [word for at, word in enumerate(words) if at % 3 != 1]
    assert ladders.index(last) == 2**20_000 - 1
    with pytest.raises(ValueError, match="not one of"):
        ladders.index(last, 0, -1)


def test_pickling_says_what_to_do_instead():
    with pytest.raises(TypeError, match=r"Ladders is lazy.*list\(ladders\)"):
        pickle.dumps(shortest_ladders("a", "b", ["b"]))


def test_a_ladder_is_a_list():
    ladder = shortest_ladder("a", "b", ["b"])
    assert (type(ladder), ladder, ladder.steps, json.dumps(ladder)) == (
        Ladder,
        ["a", "b"],
        1,
        '["a", "b"]',
    )
    assert type(pickle.loads(pickle.dumps(ladder))) is Ladder


@pytest.mark.parametrize("high", [2, 1.5, Fraction(3, 2), 10**400, math.inf])
def test_any_kind_of_number_is_commonness(high):
    assert shortest_ladder("aa", "bb", Counter(ab=1, ba=high, bb=-1)) == ["aa", "ba", "bb"]


def test_large_counts_are_not_rounded_together():
    assert shortest_ladder("aa", "bb", {"ab": 2**70, "ba": 2**70 + 1, "bb": 0})[1] == "ba"


@pytest.mark.parametrize(
    ("value", "error"),
    [("x", TypeError), (None, TypeError), (math.nan, ValueError), (Decimal("sNaN"), ValueError)],
)
def test_bad_commonness_names_its_word(value, error):
    with pytest.raises(error, match=r'words\["b"\]'):
        WordGraph({"a": 1, "b": value})
