"""`neighborhoods`."""

from itertools import combinations
from math import nan

import dictionaries
import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from wordladder import WordGraph


def row_by_the_reference(word, words, frequency, rules):
    near = reference.neighbors(word, words, **rules)
    joined = [reference.is_move(a, b, **rules) for a, b in combinations(near, 2)]
    changed = [other for other in near if reference.is_move(word, other)]
    counts = [frequency.get(other, 0) for other in near]
    return {
        "word": word,
        "listed": word in words,
        "degree": len(near),
        "clustering": sum(joined) / len(joined) if joined else nan,
        "spread": len(
            {at for other in changed for at in range(len(word)) if word[at] != other[at]}
        ),
        "neighbors": near,
        "mean_frequency": sum(counts) / len(counts) if counts else nan,
        "commoner": sum(count > frequency.get(word, 0) for count in counts),
    }


WITH_HUBS = st.integers(0, 9).map(lambda seed: ("xaa", "xab", dictionaries.with_hubs(seed)))


@given(dictionaries.small() | WITH_HUBS, dictionaries.rules, st.sampled_from([None, ["unused"]]))
def test_each_row_is_the_references(question, rules, letters):
    *nonwords, words = question
    stimuli = [*nonwords, *words[:9], nonwords[0]]
    frequency = {word: at % 4 - 1 for at, word in enumerate(stimuli[1:] + words[::2])}
    table = WordGraph(words, letters=letters, **rules).neighborhoods(stimuli, frequency=frequency)
    rows = [dict(zip(table, row, strict=True)) for row in zip(*table.values(), strict=True)]
    assert repr(rows) == repr([row_by_the_reference(w, words, frequency, rules) for w in stimuli])


def test_by_default_it_has_the_graphs_own_words_and_no_frequencies():
    table = WordGraph(["cot", "cat"]).neighborhoods()
    assert list(table) == ["word", "listed", "degree", "clustering", "spread", "neighbors"]
    assert (table["word"], table["neighbors"]) == (["cat", "cot"], [["cot"], ["cat"]])


def test_stimuli_and_frequencies_are_normalised_and_count_the_graphs_letters():
    graph = WordGraph(["K AE T", "CH AE T", "K AA T"], letters="spaced", normalize=True)
    frequency = {"K AE T": 2, "k  ae t": 8, "ZH AE T": 5, "ZZ AE T": 99}
    table = graph.neighborhoods(["ZH AE T"], frequency=frequency)
    assert (table["word"], table["spread"]) == (["zh ae t"], [1])
    assert (table["mean_frequency"], table["commoner"]) == ([4], [1])


@pytest.mark.parametrize(
    ("frequency", "found"),
    [({"cat": 9, "cot": 1}, 'keys such as "cat"'), ({"K IH T": 9}, '"K IH T"'), ({}, "is empty")],
)
def test_frequencies_of_no_listed_word_are_an_error(frequency, found):
    graph = WordGraph(["K AE T", "K AA T"], letters="spaced")
    with pytest.raises(ValueError, match=f'no key of frequency.*{found}.*"K AA T"'):
        graph.neighborhoods(["K IH T"], frequency=frequency)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"words": "cat"}, TypeError, "words is str"),
        ({"words": ["cat", 1]}, TypeError, r"words\[1\] is int"),
        ({"frequency": ["cat"]}, TypeError, "frequency is list"),
        ({"frequency": {"cat": "9"}}, TypeError, r'frequency\["cat"\] is str'),
        ({"frequency": {"cat": nan}}, ValueError, "NaN"),
        ({"frequency": {"cat": 10**400}}, ValueError, "too large"),
        ({"frequency": {1: 1}}, TypeError, r"frequency.keys\(\)\[0\] is int"),
    ],
)
def test_bad_input_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        WordGraph(["cat"]).neighborhoods(**arguments)


def test_a_clique_is_asked_about_in_parts_or_refused_at_once():
    graph = WordGraph(dictionaries.clique(20_000))
    assert graph.neighborhoods(["xa"])["clustering"] == [1]
    with pytest.raises(MemoryError, match="too many neighbours"):
        graph.neighborhoods()
