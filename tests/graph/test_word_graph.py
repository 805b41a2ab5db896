"""`WordGraph` as a whole."""

import random
import sys
import threading
import unicodedata
from collections import Counter
from itertools import combinations
from math import comb

import dictionaries
import pytest
import reference
from hypothesis import given, settings
from wordladder import WordGraph, ladder_length


def check_whole_graph(words, length, **rules):
    graph, words = WordGraph(words, **rules), sorted(set(words))
    assert (list(graph), len(graph)) == (words, len(words))
    steps = {word: reference.distances_from(word, words, **rules) for word in words}
    assert {word: graph.distances_from(word) for word in words} == steps
    assert all(graph.neighbors(word) == reference.neighbors(word, words, **rules) for word in words)
    pairs = list(combinations(words, 2))
    assert graph.distances(pairs) == [steps[a].get(b) for a, b in pairs]
    many = (
        [(b, a) for a, b in pairs[:: len(pairs) // 9 + 1]] * 700 + [(a, a) for a in words] + pairs
    )
    assert graph.distances(many) == [steps[a].get(b) for a, b in many]  # Enough to be swept.
    assert graph.edge_count == sum(steps[a].get(b) == 1 for a, b in pairs)
    components = {tuple(sorted(reached)) for reached in steps.values()}
    assert graph.components() == sorted(map(list, components), key=lambda c: (-len(c), c))

    for wanted in (None, length):
        kept = [
            (a, b)
            for a, b in pairs
            if b in steps[a] and (wanted is None or len(a) == len(b) == wanted)
        ]
        assert graph.distance_histogram(length=wanted) == Counter(steps[a][b] for a, b in kept)
        hardest = max(kept, key=lambda pair: steps[pair[0]][pair[1]], default=None)
        assert graph.hardest_ladder(length=wanted) == (
            hardest and reference.shortest_ladders(*hardest, words, **rules)[0]
        )


@settings(max_examples=200)
@given(dictionaries.small(), dictionaries.rules)
def test_agrees_with_the_reference(question, rules):
    check_whole_graph(question[2], len(question[0]), **rules)


@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_the_reference_through_hubs(seed):
    check_whole_graph(dictionaries.with_hubs(seed), 3, add_remove=seed == 0, anagram=seed == 1)


@settings(max_examples=500)
@given(dictionaries.small(), dictionaries.rules)
def test_a_word_outside_the_graph(question, rules):
    word, _, words = question
    words = [other for other in words if other != word]
    graph = WordGraph(words, **rules)
    assert graph.neighbors(word) == reference.neighbors(word, words, **rules)
    assert graph.distances_from(word) == reference.distances_from(word, words, **rules)


@pytest.mark.parametrize(("length", "add_remove"), [(None, False), (3, True)])
def test_agrees_with_networkx_on_real_words(needs, length, add_remove):
    [networkx] = needs("networkx")
    words = [word for word in WordGraph.english(level=20) if len(word) <= 4]
    expected = networkx.Graph()
    expected.add_nodes_from(words)
    expected.add_edges_from(
        pair for pair in combinations(words, 2) if reference.is_move(*pair, add_remove)
    )
    graph = WordGraph(words, add_remove=add_remove)
    assert networkx.utils.graphs_equal(graph.to_networkx(), expected)
    assert sorted(graph.components()) == sorted(
        map(sorted, networkx.connected_components(expected))
    )
    ends = {word for word in words if length in (None, len(word))}
    rows = ((a, networkx.shortest_path_length(expected, a)) for a in ends)
    histogram = Counter(steps for a, row in rows for b, steps in row.items() if a < b and b in ends)
    for workers in (1, 2, None):
        assert graph.distance_histogram(length=length, workers=workers) == histogram
    assert graph.hardest_ladder(length=length).steps == max(histogram)


def test_closed_forms():
    # Every word of a cube is as remote as any other, so bounds on eccentricity never close.
    graph = WordGraph(dictionaries.cube(11))
    assert graph.distance_histogram() == {steps: 2**10 * comb(11, steps) for steps in range(1, 12)}
    assert graph.hardest_ladder()[::11] == ["a" * 11, "b" * 11]
    graph = WordGraph(dictionaries.clique(20_000))
    assert graph.distance_histogram() == {1: comb(20_000, 2)} == {1: graph.edge_count}
    assert graph.hardest_ladder() == dictionaries.clique(2)
    assert WordGraph(dictionaries.path(1500)).distance_histogram() == {
        steps: 1500 - steps for steps in range(1, 1500)
    }


def test_the_hardest_ladder_of_a_cube_with_one_word_off_it():
    words = ["a" + word for word in dictionaries.cube(11)] + ["b" + "ab" * 5 + "a"]
    assert WordGraph(words).hardest_ladder()[::12] == ["a" + "ba" * 5 + "b", "b" + "ab" * 5 + "a"]


def test_to_scipy(needs):
    needs("scipy")
    for words in ([], dictionaries.with_hubs(0)):
        graph = WordGraph(words)
        assert graph.to_scipy().toarray().tolist() == [
            [reference.is_move(a, b) for b in graph] for a in graph
        ]


@pytest.mark.parametrize(("extra", "module"), [("networkx", "networkx"), ("scipy", "scipy.sparse")])
def test_a_missing_library_is_named(monkeypatch, extra, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImportError, match=f"pip install {extra}$"):
        getattr(WordGraph(["a"]), f"to_{extra}")()


@pytest.mark.parametrize(
    ("begin", "end", "sentence"),
    [
        ("cat", "cog", '"cat" to "cog" takes 2 steps'),
        ("cat", "cag", '"cag" is not in the dictionary'),
        ("cat", "fish", "different lengths: 3 letters and 4"),
        ("cat", "emu", '"emu" has no neighbours'),
        ("xyz", "cat", '"xyz" has no neighbours'),
        ("cat", "pin", "separate components"),
    ],
)
def test_explain(begin, end, sentence):
    assert sentence in WordGraph(["cat", "cot", "cog", "emu", "pin", "pun", "fish"]).explain(
        begin, end
    )


def test_a_normalised_graph_normalises_every_word():
    graph = WordGraph({" GROß\n": 1, "Gruß": 1, "Pa\u0302te": 1, "gruß": 2}, normalize=True)
    assert list(graph) == ["groß", "gruß", "pâte"]
    assert "PA\u0302TE " in graph
    assert graph.shortest_ladder("GRAß", " Groß") == ["graß", "groß"]
    assert graph.distances([("GROß", "GRUß")]) == [1]
    assert list(graph.without(["GROß"])) == ["gruß", "pâte"]
    assert "GRUß" in graph.without([])
    assert "Gruß" not in WordGraph(["gruß"])
    assert not any(other in graph for other in (5, None, "\ud800"))


def test_a_dotted_capital_is_one_letter_and_direction_marks_are_none():
    words = ["İl", "I\u0307l", "\u200eil\u200f", "\u2067 il\u2069"]
    assert list(WordGraph(words, normalize=True)) == ["il"]


def test_a_long_run_of_accents_is_normalised_as_any_other():
    word = "e" + "\u0301\u0316\u0344\u0f73\u0323\u20dd" * 60
    assert list(WordGraph([word], normalize=True)) == [unicodedata.normalize("NFC", word)]


def test_without_and_copying_keep_commonness():
    graph = WordGraph({"a": 9, "ab": 1, "ba": 2, "bb": 0}, add_remove=True)
    assert graph.without(["a", "zz"]).shortest_ladder("aa", "bb") == ["aa", "ba", "bb"]
    assert graph.without(["ba"]).distance("ab", "a") == 1
    assert WordGraph(graph).shortest_ladder("aa", "bb") == ["aa", "ba", "bb"]
    assert (len(graph), ladder_length("ab", "a", graph)) == (4, 2)


def test_batches_are_the_same_on_any_number_of_threads(english):
    chance, words = random.Random(0), [word for word in english if len(word) == 4]
    pairs = [chance.sample(words, 2) for _ in range(20_000)] + [["zzzz", "fizz"], ["fizz", "zzzz"]]
    expected = [english.distance(*pair) for pair in pairs]
    assert all(english.distances(iter(pairs), workers=n) == expected for n in (1, 2, 10**30, None))


def test_progress_comes_on_the_calling_thread_and_ends_complete():
    calls = []
    WordGraph(dictionaries.cube(14)).distance_histogram(
        progress=lambda *state: calls.append((*state, threading.get_ident()))
    )
    assert calls == sorted(calls)
    assert {call[1:] for call in calls} == {(calls[-1][0], threading.get_ident())}


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda g: g.distances(["ab"]), TypeError, r"pairs\[0\] is str"),
        (
            lambda g: g.distances([("a", "b"), ("a",)]),
            ValueError,
            r"pairs\[1\] must have exactly two",
        ),
        (lambda g: g.distances([("a", 2)]), TypeError, r"pairs\[0\]\[1\] is int"),
        (lambda g: g.distances([], workers=0), ValueError, "workers must be at least 1"),
        (lambda g: g.distance_histogram(progress=1), TypeError, "progress is int"),
        (lambda g: g.hardest_ladder(length=-1), ValueError, "length must be at least 0"),
        (lambda g: g.hardest_ladder(length=2.0), TypeError, "length is float"),
        (lambda g: g.neighbors(None), TypeError, "word is NoneType"),
        (lambda g: g.hint(1, "a"), TypeError, "word is int"),
        (lambda g: g.without("ab"), TypeError, "words is str"),
        (lambda g: WordGraph(["a", "\udc00"]), ValueError, r"words\[1\] has a lone surrogate"),
        (lambda g: WordGraph([], anagram="no"), TypeError, "anagram is str"),
        (lambda g: WordGraph.english(level=95), ValueError, "level must be at most 70"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call(WordGraph(["a", "b"]))


def test_a_data_frame_is_never_read_as_its_column_names(needs):
    [pandas] = needs("pandas")
    graph, frame = WordGraph(["cat", "cot", "cog"]), pandas.DataFrame({"cot": ["cat"]})
    for call in (
        lambda: graph.find_ladder("cat", "cog", avoid=frame),
        lambda: graph.find_ladder("cat", "cog", via=frame),
        lambda: graph.calendar(1, seed=1, skip=frame),
        lambda: graph.distance_matrix(rows=frame),
        lambda: graph.distances(frame),
        lambda: graph.check_all(frame, [("cat", "cog")]),
        lambda: graph.check(frame),
    ):
        with pytest.raises(TypeError, match="is DataFrame"):
            call()


@pytest.mark.parametrize("pair", [{"cat", "cot"}, frozenset("ab"), {"begin": "cat", "end": "cot"}])
def test_a_set_or_a_mapping_is_no_pair(pair):
    graph = WordGraph(["cat", "cot"])
    for call in (graph.distances, lambda pairs: graph.check_all(["", ""], pairs)):
        with pytest.raises(TypeError, match=r"pairs\[1\] is \w+, not a pair"):
            call([("cat", "cot"), pair])
