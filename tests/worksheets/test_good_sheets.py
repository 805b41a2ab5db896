"""What makes one ladder a better sheet than another. Each graph offers just two."""

from itertools import repeat

import pytest
from wordladder import WordGraph
from wordladder._worksheets.choosing.pack import Pack, Wish
from wordladder._worksheets.choosing.vocabulary import Vocabulary

SEEDS = range(12)
UNLIKE_CLUES = [
    "a pet",
    "it flies high",
    "round and red",
    "you sit on one",
    "wet",
    "opposite of up",
]
UNLIKE_CLUES += ["ten plus six", "a king's home", "very quickly"]


def assert_preferred(better, worse, *, clues=(), others="", earlier="", given="", **moves):
    """Every word has a clue unlike the rest, unless `clues` says otherwise."""
    better, worse = better.split(), worse.split()
    words = sorted({*better, *worse, *others.split()})
    clues = dict(zip(words, UNLIKE_CLUES, strict=False)) | dict(clues)
    graph = WordGraph(words, **moves)
    vocabulary = Vocabulary(graph, None, clues, in_english=False)
    steps = len(better) - 1
    wish = Wish(better[0], better[-1], (steps, steps), frozenset(better + worse))

    def pack_for(seed):
        pack = Pack(graph, vocabulary, seed)
        if earlier:
            pack.add(earlier.split())
        return pack

    assert {tuple(pack_for(seed).find(wish)) for seed in SEEDS} == {tuple(better), tuple(worse)}
    for pack in map(pack_for, SEEDS):
        assert pack.add_best(repeat(wish), set(given.split()), must_differ=False)
        assert pack.ladders[-1] == better


def test_a_word_that_suits_a_child_beats_a_hard_one():
    assert_preferred("cat cot cog", "cat cag cog", clues={"cag": ""})


def test_a_singular_beats_a_plural():
    assert_preferred("pat pit pis", "pat pas pis", others="pa")


def test_a_plural_beats_a_hard_word():
    assert_preferred("pat pas pis", "pat pit pis", others="pa", clues={"pit": ""})


def test_a_letter_added_at_an_end_beats_one_added_in_the_middle():
    assert_preferred("at cat cot", "at ct cot", add_remove=True)


def test_a_gap_among_the_boxes_is_worse_than_clues_that_read_as_one():
    clues = {"cat": "something small", "cot": "something smaller"}
    assert_preferred("at cat cot", "at ct cot", clues=clues, add_remove=True)


def test_clues_that_differ_beat_clues_that_read_as_one():
    clues = {"swam": "moved through the water", "swat": "move through the water"}
    assert_preferred("swim swit swat", "swim swam swat", clues=clues)


def test_fewer_words_of_earlier_sheets_beat_more():
    assert_preferred("aaa aab abb bbb", "aaa baa bba bbb", earlier="aab baa bba")


def test_the_teachers_own_word_is_no_blemish():
    clues = {"cag": "", "cot": ""}
    assert_preferred("cat cag cog", "cat cot cog", clues=clues, given="cag")


@pytest.mark.parametrize(
    "clues",
    [{"cag": "the same", "cog": "the same"}, {"cag": "it comes before a Cog"}, {"cog": "two cags"}],
)
def test_no_clue_comes_twice_or_holds_another_answer(clues):
    assert_preferred("cat cot cog", "cat cag cog", clues=clues | {"cot": ""})
