"""Ladders to order."""

import random
from itertools import islice, pairwise, product
from math import perm

import dictionaries
import pytest
import reference
from wordladder import SearchLimitError, WordGraph


def check_an_order(chance, words, begin, most_steps, **rules):
    end = chance.choice(words)
    inner = sorted(set(words) - {begin, end})
    via = chance.sample(inner, min(chance.choice([0, 0, 1, 1, 2, 3]), len(inner)))
    avoid = set(chance.sample(words, chance.choice([0, 0, 1, 2]))) - set(via)
    common = {word for word in words if chance.random() < 0.85} if chance.random() < 0.4 else None
    low = chance.choice([0, chance.randint(0, most_steps)])
    steps = low, chance.choice([most_steps, chance.randint(low, most_steps)])
    shortcuts = chance.random() < 0.6
    usable = set(words) if common is None else common
    expected = reference.ladders_to_order(
        begin, end, words, steps, via, avoid, usable, shortcuts, **rules
    )
    graph = WordGraph({word: chance.randrange(5) for word in words}, **rules)
    demands = {"steps": steps, "via": via, "avoid": avoid, "common": common, "shortcuts": shortcuts}
    assert list(graph.find_ladders(begin, end, **demands)) == expected
    fewest = [ladder for ladder in expected if len(ladder) == len(expected[0])]
    for seed in (None, 1):
        assert graph.find_ladder(begin, end, seed=seed, **demands) in (fewest or [None])
    return bool(expected)


@pytest.mark.parametrize(("add_remove", "anagram"), list(product([False, True], repeat=2)))
def test_agrees_with_the_reference(add_remove, anagram):
    chance, found = random.Random(1), 0
    for _ in range(500):
        alphabet, lengths = chance.choice(
            [("abc", [3]), ("ab", [4]), ("abcd", [2]), ("ab", [2, 3, 4])]
        )
        everything = ["".join(word) for n in lengths for word in product(alphabet, repeat=n)]
        words = chance.sample(everything, chance.randint(4, 9 if anagram else 13))
        begin = chance.choice(words if chance.random() < 0.7 else everything)
        found += check_an_order(chance, words, begin, 10, add_remove=add_remove, anagram=anagram)
    assert found > 50


@pytest.mark.exhaustive
def test_agrees_with_the_reference_through_hubs():
    chance = random.Random(2)
    lists = [dictionaries.with_hubs(seed) for seed in range(6)] * 7
    assert sum(check_an_order(chance, words, chance.choice(words), 3) for words in lists) > 3


def test_more_choices_than_a_rung_holds():
    words = dictionaries.clique(45)
    ladders = list(WordGraph(words).find_ladders(words[0], words[1], steps=3))
    assert len(set(map(tuple, ladders))) == len(ladders) == perm(43, 2)


def check_ladder(ladder, begin, end, steps):
    assert (ladder[0], ladder[-1], ladder.steps, len(set(ladder))) == (begin, end, steps, steps + 1)
    assert all(reference.is_move(*move) for move in pairwise(ladder))


@pytest.mark.parametrize("steps", [4, 5, 50, 500, 1500])
def test_long_ladders_in_english(english, steps):
    check_ladder(english.find_ladder("cold", "warm", steps=steps), "cold", "warm", steps)


def test_a_ladder_does_not_wall_off_its_own_end(english):
    [ladder] = islice(english.find_ladders("cold", "babe", steps=200), 1)
    check_ladder(ladder, "cold", "babe", 200)


def test_more_required_words_than_the_guide_holds():
    words = dictionaries.diamonds(40)
    via = words[2::3]
    [ladder] = WordGraph(words).find_ladders(words[0], words[-1], steps=(0, 999), via=via)
    assert (ladder[1::2], ladder.steps) == (via, 80)


def test_no_ladder_is_too_long_for_the_stack():
    words = dictionaries.path(200_000)
    assert WordGraph(words).find_ladder(words[0], words[-1], via=[words[9]]) == words


def test_it_leans_to_familiar_words_without_shortcuts(english):
    common = english.word_set("everyday")
    ladders = [english.find_ladder("cat", "dog", steps=8, seed=seed) for seed in range(20)]
    assert len(set(map(tuple, ladders))) > 10
    assert ladders[3] == english.find_ladder("CAT", "DOG", steps=8, seed=3)
    for ladder in ladders:
        assert common.issuperset(ladder)
        assert WordGraph(ladder).edge_count == 8


def test_plainly_impossible_orders(english):
    cube = WordGraph(dictionaries.cube(14))
    assert cube.find_ladder("a" * 14, "b" * 14, steps=101) is None
    assert english.find_ladder("cold", "warm", steps=3) is None
    assert english.find_ladder("cold", "warm", steps=(5000, 10**30)) is None
    assert english.find_ladder("cold", "warm", via=["hot"]) is None
    assert english.find_ladder("cold", "warm", avoid=["WARM"]) is None
    [dead_end, *_] = (w for w in english.distances_from("cold") if len(english.neighbors(w)) == 1)
    assert english.find_ladder("cold", "warm", via=[dead_end]) is None


@pytest.mark.exhaustive
def test_a_hard_order_gives_up():
    # The longest snake in a 7-cube has 50 steps (Kochut, 1996), which no short search can show.
    with pytest.raises(SearchLimitError, match="gave up"):
        WordGraph(dictionaries.cube(7)).find_ladder("a" * 7, "b" * 7, steps=61, shortcuts=False)


@pytest.mark.parametrize(
    ("demands", "error", "message"),
    [
        ({"via": ["cord", "xxxx"]}, ValueError, r'via\[1\], "xxxx", is not in the dictionary'),
        ({"via": ["cord", "CORD"]}, ValueError, '"cord", is required twice'),
        ({"via": ["warm"]}, ValueError, '"warm", is an end'),
        ({"via": ["cord"], "avoid": ["Cord"]}, ValueError, '"cord", is also to be avoided'),
        ({"via": "cord"}, TypeError, "via is str"),
        ({"via": {"cord"}}, TypeError, "via is set"),
        ({"avoid": ["a", 1]}, TypeError, r"avoid\[1\] is int"),
        ({"steps": -1}, ValueError, "steps must be at least 0"),
        ({"shortcuts": "no"}, TypeError, "shortcuts is str"),
    ],
)
def test_bad_input_is_named_before_any_search(english, demands, error, message):
    for find in (english.find_ladder, english.find_ladders):
        with pytest.raises(error, match=message):
            find("cold", "warm", **{"steps": 5, **demands})


def test_a_stop_in_a_pocket_is_settled_without_a_long_search(english):
    around = english.neighbors("elf")
    assert all(reference.is_move(a, b) for a in around for b in around if a != b)
    assert english.find_ladder("car", "men", via=["elf"], shortcuts=False) is None
    assert (
        list(english.find_ladders("car", "men", steps=(0, 99), via=["elf"], shortcuts=False)) == []
    )
    assert "elf" in english.find_ladder("car", "men", via=["elf"])
