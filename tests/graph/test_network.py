"""`word_stats` and `distance_matrix`."""

from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wordladder import WordGraph

# Thirty words that differ in one place make a hub.
HUBS = [chr(0x4E00 + n) + last for n in range(30) for last in "ab"] + ["aa", "a"]
GRAPHS = st.builds(
    WordGraph,
    st.builds(list.__add__, st.lists(st.text("abc", max_size=3)), st.sampled_from([[], HUBS])),
    add_remove=st.booleans(),
    anagram=st.booleans(),
    letters=st.sampled_from([None, ["ab"]]),
)


@given(GRAPHS)
def test_the_table_follows_its_definitions(graph):
    table, components = graph.word_stats(), graph.components()
    near = {word: set(graph.neighbors(word)) for word in graph}
    assert table["word"] == list(graph)
    for word, _, degree, clustering, component, size, eccentricity, closeness in zip(
        *table.values(), strict=True
    ):
        joined = [b in near[a] for a, b in combinations(near[word], 2)]
        steps = graph.distances_from(word).values()
        assert (degree, size, eccentricity) == (len(near[word]), len(steps), max(steps))
        assert word in components[component]
        assert clustering == pytest.approx(sum(joined) / max(len(joined), 1))
        assert closeness == pytest.approx((size - 1) / max(sum(steps), 1))


@pytest.mark.parametrize(
    ("add_remove", "anagram", "letters"),
    list(product([False, True], [False, True], [None, ["sh"]])),
)
def test_against_networkx(english, needs, add_remove, anagram, letters):
    networkx, _ = needs("networkx", "numpy")
    words = [word for word in english if len(word) <= 4][::7] + HUBS
    graph = WordGraph(words, add_remove=add_remove, anagram=anagram, letters=letters)
    theirs, table = graph.to_networkx(), graph.word_stats()
    steps = dict(networkx.all_pairs_shortest_path_length(theirs))
    assert table["clustering"] == pytest.approx(list(networkx.clustering(theirs).values()))
    assert table["eccentricity"] == [max(steps[word].values()) for word in graph]
    assert table["closeness"] == pytest.approx(
        [(len(steps[word]) - 1) / max(sum(steps[word].values()), 1) for word in graph]
    )
    assert graph.distance_matrix().tolist() == [[steps[a].get(b, -1) for b in graph] for a in graph]
    assert graph.word_stats(workers=1) == table


def test_cliques_of_thousands():
    """A rook's graph of 3,000 by 2: each word has 2,999 joined neighbours and one more."""
    table = WordGraph([chr(0x4E00 + n) + last for n in range(3000) for last in "ab"]).word_stats()
    assert set(table["degree"]) == {3000}
    assert set(table["clustering"]) == {2998 / 3000}
    assert set(table["closeness"]) == {5999 / (3000 + 2 * 2999)}


def test_any_rows_and_columns(needs):
    needs("numpy")

    @given(GRAPHS, *[st.lists(st.text("abcz", max_size=3), max_size=8)] * 2)
    def agrees_with_distance(graph, rows, columns):
        matrix = graph.distance_matrix(iter(rows), columns)
        expected = [[graph.distance(a, b) for b in columns] for a in rows]
        assert (matrix.shape, matrix.dtype) == ((len(rows), len(columns)), "int16")
        assert matrix.tolist() == [[-1 if n is None else n for n in row] for row in expected]

    agrees_with_distance()


def test_the_type_widens_only_where_a_distance_needs_it(needs):
    needs("numpy")
    path = [f"{(n + 1) // 2} {n // 2}" for n in range(32_769)]
    graph = WordGraph(path, letters="spaced")
    for end, steps, dtype in [(path[-2], 32_767, "int16"), (path[-1], 32_768, "int32")]:
        matrix = graph.distance_matrix([path[0]], [end])
        assert (matrix.tolist(), matrix.dtype) == ([[steps]], dtype)


def test_bad_requests_are_refused_at_once(english, needs):
    with pytest.raises(MemoryError, match=r"117,555 by 117,555 .*27\.6 GB"):
        english.distance_matrix()
    with pytest.raises(TypeError, match="rows"):
        english.distance_matrix("cat")
    needs("numpy")
    with pytest.raises(TypeError, match=r"columns\[1\]"):
        english.distance_matrix(["cat"], ["cot", 1])


@pytest.mark.parametrize("job", ["word_stats", "distance_matrix"])
def test_progress_ends_at_its_total(needs, job):
    needs("numpy")
    calls = []
    getattr(WordGraph(HUBS), job)(progress=lambda *report: calls.append(report))
    assert calls[-1][0] == calls[-1][1] > 0


@pytest.fixture(autouse=True, params=[0, 10**10], ids=["in place", "safe twin"])
def way_of_filling_a_matrix(request, monkeypatch):
    monkeypatch.setattr("wordladder._graph.network.ENTRIES_FILLED_IN_PLACE", request.param)


def test_a_signal_in_the_first_matrix_is_no_panic(needs, python):
    needs("numpy")
    code = """
        import numpy, sys
        graph = WordGraph(["cat", "cot"])
        graph.word_stats()
        def interrupt(frame, event, argument):
            global calls_left
            calls_left -= event == "call"
            if calls_left < 0:
                raise KeyboardInterrupt
        for calls_left in range(9999):  # It strikes in each function that Python runs, in turn.
            try:
                sys.setprofile(interrupt)
                matrix = graph.distance_matrix()
            except KeyboardInterrupt:
                continue
            sys.setprofile(None)
            break
        print(matrix.tolist())
    """
    assert python(code) == "[[0, 1], [1, 0]]"
