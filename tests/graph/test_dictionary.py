"""Adding and removing words, and reading the named sets."""

import pickle

import dictionaries
import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from wordladder import WordGraph


@given(dictionaries.small(), dictionaries.rules, st.integers(0, 40), st.booleans())
def test_added_words_are_accepted_and_rarest_of_all(question, rules, cut, has_counts):
    begin, end, words = question
    counts = {word: at % 3 if has_counts else 0 for at, word in enumerate(words[:cut])}
    graph = WordGraph(counts if has_counts else list(counts), **rules).with_words(iter(words))
    ladders = reference.shortest_ladders(begin, end, words, **rules)
    assert (list(graph), list(graph.shortest_ladders(begin, end))) == (sorted(set(words)), ladders)
    best = reference.most_familiar(ladders, dict.fromkeys(words, -1) | counts)
    assert graph.shortest_ladder(begin, end) == best


def test_options_survive_adding_words():
    graph = WordGraph(["llan"], letters=["ll"], normalize="unaccented", add_remove=True)
    larger = pickle.loads(pickle.dumps(graph.with_words([" TÂN", "an", "LLAN"])))
    assert (list(larger), larger.neighbors("LLÂN")) == (["an", "llan", "tan"], ["an", "tan"])
    assert list(graph) == ["llan"]
    with pytest.raises(TypeError, match=r"words\[1\] is int"):
        graph.with_words(["a", 1])


@pytest.mark.parametrize("name", ["everyday", "children"])
def test_a_named_set_is_what_common_means_by_it(english, name):
    words = english.word_set(name)
    assert english.puzzles(200, seed=1, common=words) == english.puzzles(200, seed=1, common=name)
    changed = english.without(["cat", "hen"]).with_words(["cat", "dog", "zorb"])
    assert changed.word_set(name) == words - {"cat", "hen"} != words


def test_a_set_that_a_graph_lacks_is_called_that(english):
    with pytest.raises(
        ValueError, match='"everyday" of the built-in English, which this graph lacks'
    ):
        WordGraph(["cat"]).word_set("everyday")
    with pytest.raises(ValueError, match='name must be "everyday" or "children", not "unshown"'):
        english.word_set("unshown")
    with pytest.raises(TypeError, match="name is list"):
        english.word_set(["cat"])
