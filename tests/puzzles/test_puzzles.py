"""Making puzzles."""

import json
import pickle
from collections import Counter

import dictionaries
import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from wordladder import WordGraph


def check_all_puzzles(words, common, endpoints, steps, max_solutions, **rules):
    expected = {
        pair: (par, total)
        for pair, (par, total) in reference.fair_pairs(words, common, **rules).items()
        if endpoints.issuperset(pair)
        and steps[0] <= par <= steps[1]
        and total <= (max_solutions or total)
    }
    graph = WordGraph(words, **rules)
    options = {
        "common": common,
        "endpoints": endpoints,
        "steps": steps,
        "max_solutions": max_solutions,
        "seed": 3,
    }
    puzzles = graph.puzzles(len(expected), **options)
    assert {tuple(sorted([p.begin, p.end])): (p.steps, p.total) for p in puzzles} == expected
    for puzzle in puzzles[:10]:
        assert (
            puzzle.solution
            == reference.shortest_ladders(puzzle.begin, puzzle.end, common, **rules)[0]
        )
    with pytest.raises(ValueError, match=f"which is {len(expected)}\\b"):
        graph.puzzles(1, start=len(expected), **options)


@given(
    dictionaries.small(25),
    dictionaries.rules,
    st.integers(1, 3),
    st.integers(0, 4),
    st.sampled_from([None, 1, 2]),
)
def test_the_sequence_is_exactly_the_fair_pairs(question, rules, low, spread, max_solutions):
    words = question[2]
    check_all_puzzles(
        words, set(words[3:]), set(words[:-2]), (low, low + spread), max_solutions, **rules
    )


@pytest.mark.parametrize("max_solutions", [None, 2])
@pytest.mark.exhaustive(always=1)
def test_the_same_through_hubs(max_solutions):
    words = dictionaries.with_hubs(1)
    check_all_puzzles(words, set(words[::4]), set(words), (2, 9), max_solutions)


def test_english_puzzles_are_fair_common_and_not_plural(english):
    common, words = english.word_set("everyday"), [word for word in english if len(word) == 4]
    puzzles = english.puzzles(3000, length=4, steps=(4, 7), seed=0)
    assert len({frozenset([p.begin, p.end]) for p in puzzles}) == 3000
    for puzzle in puzzles:
        assert common.issuperset(puzzle.solution)
        for word in (puzzle.begin, puzzle.end):
            assert word not in ("feet", "mice", "oxen")
            assert word == "news" or not adds_an_s(word, common)
    assert all(p.steps + 1 == reference.ladder_length(p.begin, p.end, words) for p in puzzles[:10])


def adds_an_s(word, words):
    return word.endswith("s") and not word.endswith("ss") and word[:-1] in words


def test_every_pair_is_as_likely_as_any_other():
    # A path of five and a lone pair: 11 pairs, 22 with their direction, 110 ways to draw two.
    graph = WordGraph([*dictionaries.path(5), "aaa", "aab"])
    draws = [
        [(p.begin, p.end) for p in graph.puzzles(2, steps=(1, 4), seed=seed)]
        for seed in range(5500)
    ]
    firsts = Counter(first for first, _ in draws)
    twos = Counter((frozenset(first), frozenset(second)) for first, second in draws)
    # The 99.9% points of chi-squared with 21 and 109 degrees of freedom.
    for counts, cells, bound in ((firsts, 22, 46.8), (twos, 110, 160.4)):
        assert len(counts) == cells
        assert sum((n - 5500 / cells) ** 2 / (5500 / cells) for n in counts.values()) < bound


def test_any_slice_is_a_slice_of_one_sequence(english):
    # Short slices try pairs one by one, and long ones take a census.
    whole = english.puzzles(20_000, length=4, seed=7)
    for start, count in ((0, 1), (5, 30), (19_990, 10), (3, 0)):
        assert english.puzzles(count, start=start, length=4, seed=7) == whole[start : start + count]


def test_neighbouring_seeds_are_unrelated(english):
    seeds = (42, 43, -42, "42", 42 + 2**64, None, None)
    pairs = [frozenset([p.begin, p.end]) for seed in seeds for p in english.puzzles(30, seed=seed)]
    assert len(set(pairs)) >= len(pairs) - 2


def test_pinned_sequences(english):
    """Pinned from the product's output, to guard reproducibility: they change only with an entry
    in the changelog."""
    assert [p.solution for p in english.puzzles(2, length=4, steps=4, seed=42)] == [
        ["sale", "male", "mane", "many", "zany"],
        ["line", "lane", "land", "laid", "lair"],
    ]
    assert [
        (p.begin, p.end)
        for p in WordGraph(dictionaries.cube(4)).puzzles(3, steps=(1, 4), seed="x", start=9)
    ] == [("abba", "bbbb"), ("aaab", "baba"), ("abaa", "abba")]


def test_another_process_makes_the_same_puzzles(english, python):
    code = "print([p.to_dict() for p in WordGraph.english().puzzles(99, seed='a')])"
    assert python(code, PYTHONHASHSEED="1") == str(
        [p.to_dict() for p in english.puzzles(99, seed="a")]
    )


def test_the_longest_par_is_found_and_a_longer_one_refused():
    words = dictionaries.path(50_000)
    graph = WordGraph(words)
    [puzzle] = graph.puzzles(1, steps=49_999)
    assert {puzzle.begin, puzzle.end} == {words[0], words[-1]}
    with pytest.raises(ValueError, match="which is 0"):
        graph.puzzles(1, steps=(50_000, 10**30))


def test_a_puzzle_is_plain_data(english, needs):
    puzzles = english.puzzles(3, seed=1)
    rows = [puzzle.to_dict() for puzzle in puzzles]
    assert json.loads(json.dumps(rows)) == rows
    assert type(rows[0]["solution"]) is list
    assert pickle.loads(pickle.dumps(puzzles)) == puzzles
    assert needs("pandas")[0].DataFrame(rows).shape == (3, 7)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"count": -1}, ValueError, "count must be at least 0"),
        ({"count": 10**40}, ValueError, "which is 1"),
        ({"start": 10**40}, ValueError, "which is 1"),
        ({"length": 10**40}, ValueError, "which is 0"),
        ({"count": True}, TypeError, "count is bool"),
        ({"steps": 0}, ValueError, "steps must be at least 1"),
        ({"steps": (5, 4)}, ValueError, r"steps\[1\] must be at least 5"),
        ({"steps": (1, 2, 3)}, ValueError, "steps must be one number"),
        ({"steps": "4"}, TypeError, "steps is str"),
        ({"steps": range(4, 7)}, TypeError, "steps is range, not int or an inclusive pair"),
        ({"seed": 1.5}, TypeError, "seed is float"),
        ({"common": "ab"}, TypeError, "common is str"),
        ({"endpoints": ["a", 1]}, TypeError, r"endpoints\[1\] is int"),
        ({"max_solutions": 0}, ValueError, "max_solutions must be at least 1"),
    ],
)
def test_bad_input_is_named(options, error, message):
    with pytest.raises(error, match=message):
        WordGraph(["a", "b"]).puzzles(**{"count": 1, **options})


def test_shards_on_a_dask_cluster_join_into_the_whole(english, needs):
    [distributed] = needs("dask.distributed")
    cluster = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with distributed.LocalCluster(**cluster) as local, distributed.Client(local) as client:
        [graph] = client.scatter([english], broadcast=True)
        shards = [
            client.submit(WordGraph.puzzles, graph, 500, start=start, length=4, seed=5)
            for start in range(0, 2000, 500)
        ]
        joined = [puzzle for shard in client.gather(shards) for puzzle in shard]
        verdict = client.submit(WordGraph.check, graph, "cold cald").result()
    assert joined == english.puzzles(2000, length=4, seed=5)
    assert verdict == english.check("cold cald")


def test_workers_change_no_result(english):
    for count in (300, 30_000):  # The second takes a census.
        asked = {"length": 3, "seed": 1}
        assert english.puzzles(count, workers=1, **asked) == english.puzzles(count, **asked)
    cube = WordGraph(dictionaries.cube(10))  # Its bounds stall, and so it is swept.
    assert cube.hardest_ladder(workers=1) == cube.hardest_ladder(workers=2)
    for call in (lambda: english.puzzles(1, workers=0), lambda: cube.hardest_ladder(workers=0)):
        with pytest.raises(ValueError, match="workers must be at least 1"):
            call()


@given(dictionaries.small(), dictionaries.rules)
def test_a_puzzle_knows_its_detour(question, rules):
    begin, end, words = question
    graph = WordGraph(words, **rules)
    puzzles = graph.puzzles(min(graph.edge_count, 9), steps=(1, 99), seed=1)
    if graph.distance(begin, end) is not None:
        puzzles.append(graph.puzzle(begin, end, common=words[::2]))
    for puzzle in pickle.loads(pickle.dumps(puzzles)):
        edits = reference.fewest_edits(puzzle.begin, puzzle.end, rules["add_remove"])
        record = puzzle.to_dict()
        assert (record["fair"], record["detour"]) == (puzzle.fair, max(puzzle.steps - edits, 0))
        assert list(record) == ["begin", "end", "steps", "solution", "total", "fair", "detour"]
