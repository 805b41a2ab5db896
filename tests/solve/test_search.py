"""`ladder_length` and `ladder_steps`, by every method."""

import random
import sys
import sysconfig
from collections import Counter, deque
from itertools import cycle, islice, product
from string import ascii_lowercase, printable

import dictionaries
import pytest
import reference
from hypothesis import given, settings
from wordladder import (
    WordGraph,
    ladder_length,
    ladder_steps,
    shortest_ladder,
    shortest_ladders,
)

CLASSIC = ["hot", "dot", "dog", "lot", "log", "cog"]
CASES = {
    "the classic": ("hit", "cog", CLASSIC, 5),
    "the end must be listed": ("hit", "cog", CLASSIC[:-1], 0),
    "begin is end and listed": ("hot", "hot", CLASSIC, 1),
    "begin is end and not listed": ("hit", "hit", CLASSIC, 0),
    "one move": ("a", "c", ["c"], 2),
    "no words": ("a", "b", [], 0),
    "different lengths": ("hot", "hots", ["hot", "hots"], 0),
    "repeats and other lengths": ("hit", "cog", [*CLASSIC * 2, "", "ho", "hogs"], 5),
    "case matters": ("hit", "cog", ["HOT", *CLASSIC[1:]], 0),
    "the empty word, listed": ("", "", ["a", ""], 1),
    "the empty word, not listed": ("", "", ["a"], 0),
    "NUL is a letter": ("a\0", "\0b", ["\0\0", "\0b", "a"], 3),
    "a letter is a code point": ("aé", "😀語", ["a語", "😀語"], 3),
    "bytes are not letters": ("é", "ab", ["ab"], 0),
    "only begin is foreign": ("éa", "bb", ["ba", "bb"], 3),
    "only end is foreign, and not listed": ("aa", "aé", ["ab", "a\x7f"], 0),
    "a longer ladder stays nearer to the two ends": (
        "aaaa",
        "bbbb",
        [
            "caaa",
            "cdaa",
            "cdba",
            "cdbb",
            "cbbb",
            "bbbb",
            "aaax",
            "aabx",
            "aaby",
            "abby",
            "abbz",
            "bbbz",
            *["mmmm"] * 20,
        ],
        7,
    ),
    "a swap is two moves": ("ab" * 8, "ba" + "ab" * 7, ["ba" + "ab" * 7], 0),
    "changes that cancel in a sketch": (
        "a" * 8 + "c" * 8,
        "b" + "a" * 7 + "bd" + "c" * 6,
        ["b" + "a" * 7 + "bd" + "c" * 6],
        0,
    ),
}


#: The input picks the search. The tests of `src/search/plan.rs` hold it to these sizes.
TOO_MANY_FOR_MASKS, TOO_MANY_FOR_THE_LARGEST_MASK, TOO_LONG_FOR_THE_SET = 201, 2111, 33


class Subclass(str):
    """The unsafe reader gives up on a container that has one, and its safe twin takes over."""


def by_every_method(begin, end, words):
    """The lengths that every search finds, on every container and by both readers.

    Repeating the words, or giving them all one prefix, changes the search but not the answer.
    """
    graph = WordGraph(words)
    lengths, ladders = {ladder_length(begin, end, graph)}, graph.shortest_ladders(begin, end)
    first = next(iter(ladders), None)
    for_the_set = repeated(words, len(end), TOO_MANY_FOR_MASKS)
    for listed in (words, for_the_set):
        assert shortest_ladders(begin, end, listed) == ladders
        assert shortest_ladder(begin, end, listed) == first
        lengths.add(ladder_length(begin, end, listed))

    prefix = "a" * TOO_LONG_FOR_THE_SET
    ends, long_words = (prefix + begin, prefix + end), [prefix + word for word in words]
    long_ladders = WordGraph(long_words).shortest_ladders(*ends)
    assert long_ladders.total == ladders.total
    for count in (TOO_MANY_FOR_MASKS, TOO_MANY_FOR_THE_LARGEST_MASK):  # Large masks, and a graph.
        listed = repeated(long_words, len(ends[1]), count)
        assert shortest_ladders(*ends, listed) == long_ladders
        assert shortest_ladder(*ends, listed) == (first and [prefix + word for word in first])
        lengths.add(ladder_length(*ends, listed))

    # In some orders of a set, words that end in a line break would come first and pass for lines.
    may_look_like_lines = sum(word.endswith(("\n", "\r")) for word in set(words)) > 3
    sets = () if may_look_like_lines else (frozenset, set_with_gaps)
    for form in (list, tuple, dict.fromkeys, *sets):
        for extra in ([], [Subclass("?" * (len(end) + 1))]):
            lengths.add(ladder_length(begin, end, form(for_the_set + extra)))
    return lengths


def repeated(words, length, count):
    """With at least `count` words of that length, if there are any."""
    fitting = [word for word in words if len(word) == length]
    return [*words, *islice(cycle(fitting), max(count - len(fitting), 0))]


def set_with_gaps(words):
    found = {*words, *range(9)}
    found -= set(range(9))
    return found


@pytest.mark.parametrize("name", CASES)
def test_named_case(name):
    begin, end, words, length = CASES[name]
    assert reference.ladder_length(begin, end, words) == length
    assert by_every_method(begin, end, words) == {length}
    assert ladder_steps(begin, end, words) == max(length - 1, 0)
    assert len(shortest_ladder(begin, end, words) or []) == length


@settings(max_examples=500)
@given(dictionaries.small())
def test_agrees_with_the_reference(question):
    assert by_every_method(*question) == {reference.ladder_length(*question)}


def check_pairs(words, count, ends=None):
    chance, lengths = random.Random(len(words)), set()
    for _ in range(count):
        begin, end = chance.choices(words[:ends], k=2)
        length = (
            reference.distances_from(begin, words).get(end, -1) + 1
            if len(words) < 400
            else reference.ladder_length(begin, end, words)
        )
        assert by_every_method(begin, end, words) == {length}
        lengths.add(length)
    assert max(lengths) > 1


@pytest.mark.parametrize("length", [1, 3, 4, 7, 8, 9, 12, 13, 16, 17, 24, 25, 32, 33, 70])
@pytest.mark.parametrize("alphabet", [ascii_lowercase, printable, "aeéèœ", "абвгдеёя"], ids=len)
def test_each_side_of_every_key_width(length, alphabet):
    check_pairs(dictionaries.wander(length, alphabet, length, 50), 6)


@pytest.mark.parametrize("size", [31, 32, 33, 64, 65, 126, 127, 128, 129, 300])
def test_each_side_of_every_alphabet_size(size):
    for alphabet in (dictionaries.letters(size), dictionaries.letters(size, 0)):
        check_pairs(
            dictionaries.wander(size, alphabet, 3, 60) + [letter * 3 for letter in alphabet],
            4,
            ends=60,
        )


@pytest.mark.parametrize("alphabet", ["abcd", "aéb語"], ids=["ASCII", "beyond"])
@pytest.mark.parametrize("length", [5, 8, 9, 16, 17])
def test_each_side_of_every_size_of_mask(length, alphabet):
    """The two ends take a place each, so a mask fills up two words early."""
    words = list(dict.fromkeys(dictionaries.wander(length, alphabet, length, 1500)))
    for count in (62, 63, 64, 65, 126, 127, 128, 129, 190, 191, 199, 200, 201, 254, 255):
        listed = words[:count]
        assert len(listed) == count
        begin, end = listed[0], listed[-1]
        ladders = reference.shortest_ladders(begin, end, listed)
        assert by_every_method(begin, end, listed) == {len(ladders[0]) if ladders else 0}
        assert shortest_ladder(begin, end, listed) == min(ladders, default=None)
        assert shortest_ladders(begin, end, listed) == ladders
        assert by_every_method(begin, end, listed[:-1]) == {0}


@pytest.mark.parametrize("count", [2110, 2111])
def test_each_side_of_the_largest_mask(count):
    check_pairs(dictionaries.wander(count, "abc", 33, count), 4, ends=30)


@settings(max_examples=300)
@given(dictionaries.small())
def test_the_ladder_of_a_list_is_the_alphabetically_first(question):
    assert shortest_ladder(*question) == min(reference.shortest_ladders(*question), default=None)


def test_the_first_of_more_ladders_than_a_mask_holds():
    words = ["".join(letters) for letters in product("aé", repeat=9)]
    ladder = ["a" * (9 - changed) + "é" * changed for changed in range(10)]
    assert shortest_ladder(ladder[0], ladder[-1], words) == ladder
    assert shortest_ladder(ladder[0], ladder[-1], words[1:]) == ladder


@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_sparse_words_with_long_ladders(length):
    chance = random.Random(length)
    alphabet, count = {3: (20, 330), 4: (12, 1100), 5: (8, 1900), 6: (6, 2600)}[length]
    words = ["".join(chance.choices(ascii_lowercase[:alphabet], k=length)) for _ in range(count)]
    graph = WordGraph(words)
    pairs = [chance.sample(words, 2) for _ in range(1500)]
    expected = [0 if steps is None else steps + 1 for steps in graph.distances(pairs)]
    assert [ladder_length(*pair, words) for pair in pairs] == expected
    assert [reference.ladder_length(*pair, words) for pair in pairs[:10]] == expected[:10]
    assert all(shortest_ladders(*pair, words) == graph.shortest_ladders(*pair) for pair in pairs)


def test_real_words(english):
    check_pairs([word for word in english if len(word) == 4], 10)


def test_a_container_longer_than_one_batch_of_the_reader():
    for place in (0, 254, 255, 256, 257, 511, 512):
        words = [f"{number:03}" for number in range(512)]
        words.insert(place, "ab")
        assert by_every_method("aa", "ab", words) == {2}


def test_large_cliques_and_long_paths():
    assert ladder_length("xa", "yb", [*dictionaries.clique(200_000), "yb"]) == 0
    words = dictionaries.path(100_000)
    assert ladder_length(words[0], words[-1], words) == 100_000


@pytest.mark.parametrize("form", [tuple, set, frozenset, dict.fromkeys, Counter, deque, iter])
def test_any_iterable(form):
    assert ladder_length("hit", "cog", form(CLASSIC)) == 5
    assert len(shortest_ladder("hit", "cog", form(CLASSIC))) == 5


def test_numpy_and_pandas(needs):
    numpy, pandas = needs("numpy", "pandas")
    for words in (numpy.array(CLASSIC), pandas.Series(CLASSIC)):
        assert ladder_length("hit", "cog", words) == 5
        assert set(map(type, shortest_ladder("hit", "cog", words))) == {str}
    with pytest.raises(TypeError, match="pass one of its columns"):
        ladder_length("hit", "cog", pandas.DataFrame({"cog": CLASSIC}))


@settings(max_examples=300)
@given(dictionaries.small())
def test_a_numpy_array_agrees_with_the_reference(needs, question):
    [numpy] = needs("numpy")
    begin, end, words = question
    array = numpy.array(words, dtype=str)
    for form in (array, array[::2], array.astype("U9"), array.astype(">U5"), array.astype(object)):
        assert ladder_length(begin, end, form) == reference.ladder_length(begin, end, form.tolist())
        assert shortest_ladders(begin, end, form) == reference.shortest_ladders(
            begin, end, form.tolist()
        )


def test_a_surrogate_in_a_numpy_array_is_named(needs):
    with pytest.raises(ValueError, match=r"words\[1\] has a lone surrogate"):
        ladder_length("a", "b", needs("numpy")[0].array(["b", "\ud800"]))


@pytest.mark.skipif(sysconfig.get_config_var("Py_GIL_DISABLED") == 1, reason="reads by the twin")
def test_no_copy_is_left_in_the_callers_strings():
    words = ["".join(word) for word in ("éa", "语a", "😀a")]
    sizes = list(map(sys.getsizeof, words))
    assert (ladder_length("aa", "éa", words), list(map(sys.getsizeof, words))) == (2, sizes)


def test_the_list_is_not_changed_and_not_remembered():
    words = CLASSIC.copy()
    assert (ladder_length("hit", "cog", words), words) == (5, CLASSIC)
    words[0] = "xxx"
    assert ladder_length("hit", "cog", words) == 0


@pytest.mark.parametrize("ask", [ladder_length, ladder_steps, shortest_ladder, shortest_ladders])
@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((1, "b", []), TypeError, "begin is int, not str"),
        (("a", b"b", []), TypeError, "end is bytes, not str: decode it first"),
        (("a", None), TypeError, "end is NoneType"),
        (("a", "b", "ab"), TypeError, "words is str"),
        (("a", "b", b""), TypeError, "words is bytes"),
        (("a", "b", 5), TypeError, "words is int"),
        (("a", "a", ["a", b"b"]), TypeError, r"words\[1\] is bytes"),
        (("a", "bb", ("a", "b", None)), TypeError, r"words\[2\] is NoneType"),
        (("\ud800", "b", []), ValueError, "begin has a lone surrogate"),
        (("a", "\ud800", []), ValueError, "end has a lone surrogate"),
        (("a", "b", ["bb", "\ud800"]), ValueError, r"words\[1\] has a lone surrogate"),
    ],
)
def test_bad_input_is_named(ask, arguments, error, message):
    with pytest.raises(error, match=message):
        ask(*arguments)


def test_a_surrogate_that_does_not_matter_is_no_error():
    words = ["b", "a\ud800"]
    assert (ladder_length("a", "b", words), shortest_ladder("a", "b", words)) == (2, ["a", "b"])
