"""The words and steps that puzzles and hints take by default, in lists of the caller's."""

import pickle
from datetime import date
from itertools import product

import dictionaries
import pytest
from wordladder import TooFewPuzzlesError, WordGraph
from wordladder._cli import main

#: 10,648 words that are no English, in one component.
CUBE = ["".join(letters) for letters in product("àáâãäåæçèéêëìíîïðñòóôõ", repeat=3)]
ROUND_SEX = ["sea", "sex", "six", "set", "sit"]


def shown(puzzles):
    return {word for puzzle in puzzles for word in puzzle.solution}


def partners(graph, word, **filters):
    """The other ends of all the puzzles that end on `word`."""
    with pytest.raises(TooFewPuzzlesError) as caught:
        graph.puzzles(10**9, end=word, **filters)
    return {puzzle.begin for puzzle in graph.puzzles(caught.value.available, end=word, **filters)}


@pytest.mark.parametrize(("tied", "common"), [(1, 10_000), (2, 9_999), (500, 9_501)])
def test_a_long_list_with_counts_uses_its_10_000_commonest_without_ties_at_the_cut(tied, common):
    counts = {word: -at for at, word in enumerate(CUBE)}
    graph = WordGraph(counts | dict.fromkeys(CUBE[10_001 - tied : 10_001], -10_000))
    for each in (graph, pickle.loads(pickle.dumps(graph))):
        assert partners(each, CUBE[0], steps=(1, 3)) == set(CUBE[1:common])


@pytest.mark.parametrize(
    "words", [CUBE, dict.fromkeys(CUBE, 1), {word: at for at, word in enumerate(CUBE[:10_000])}]
)
def test_any_other_list_uses_all_its_words(words):
    assert partners(WordGraph(words), CUBE[0], steps=(1, 3)) == set(words) - {CUBE[0]}


def test_two_letters_of_a_long_list_with_counts_are_no_end_by_default():
    graph = WordGraph(dict.fromkeys(CUBE, 1) | {"km": 9, "cm": 8, "kmh": 7}, add_remove=True)
    assert partners(graph, "km", steps=1) == {"kmh"}
    assert partners(graph, "km", steps=1, endpoints=graph) == {"kmh", "cm"}


@pytest.mark.parametrize(
    "made",
    [
        WordGraph,
        lambda words: WordGraph(dict.fromkeys(words, 1)),
        lambda words: WordGraph(map(str.upper, words)),
        lambda words: WordGraph(words[:-1]).with_words(words[-1:]),
        lambda words: WordGraph(words, letters="graphemes"),
    ],
)
def test_a_full_english_list_borrows_the_everyday_words_and_base_forms(english, made):
    words = [word for word in english if len(word) == 4]
    graph = made(words)
    theirs = {word.lower() for word in partners(graph, "cold" if "cold" in graph else "COLD")}
    assert theirs == partners(english, "cold")


def test_an_english_list_shows_no_rude_word_however_common(english):
    counts = dict.fromkeys(english, 1) | dict.fromkeys(english.word_set("children"), 2)
    graph = WordGraph(counts | {"sex": 9, "rape": 9})
    assert shown(graph.puzzles(3000, seed=1)) <= english.word_set("children")
    assert graph.shortest_ladder("ripe", "cape") == ["ripe", "rape", "cape"]
    short = WordGraph(ROUND_SEX)
    assert short.puzzle("sea", "six").solution == ["sea", "set", "sit", "six"]
    assert short.find_ladder("sea", "six") == ["sea", "sex", "six"]


def test_a_sheet_from_an_english_list_has_no_mild_word(tmp_path, capsys):
    (path := tmp_path / "words.txt").write_text("\n".join([*ROUND_SEX, "tea", "fix"]))
    assert main(["worksheet", "tea", "fix", "--words", str(path)]) == 0
    assert "sex" not in capsys.readouterr().out


def test_steps_default_to_3_to_8_and_to_fewer_only_where_there_are_no_such():
    def steps(words, **filters):
        graph = WordGraph(words)
        return {
            puzzle.steps for seed in range(99) for puzzle in graph.puzzles(1, seed=seed, **filters)
        }

    path = dictionaries.path(12)
    assert steps(path) == set(range(3, 9))
    assert steps(path[:4]) == {3}
    assert steps(path[:3]) == {1, 2}
    assert steps(path, begin=path[0], end=path[1]) == {1}
    assert {day.steps for day in WordGraph(path[:3]).calendar(3, seed=1, spacing=0)} == {1, 2}
    with pytest.raises(TooFewPuzzlesError, match="which is 1"):
        WordGraph(path[:4]).puzzles(2)


def test_a_number_means_that_many_of_the_commonest_words():
    graph = WordGraph({"cat": 9, "dog": 8, "cot": 7, "dot": 6, "cog": 5, "cag": 1, "dag": 1})
    assert partners(graph, "cat", common=4, steps=(1, 3)) == {"dog", "cot", "dot"}
    assert partners(graph, "cat", endpoints=2, steps=(1, 3)) == {"dog"}
    assert len(partners(graph, "cat", common=6, steps=(1, 3))) == 5  # A tie is cut through.
    assert graph.find_ladder("cat", "dog", common=2) is None
    assert graph.hint("cag", "dog", common=4) == "cat"
    game = pickle.loads(pickle.dumps(graph.game("cag", "dog", common=4)))
    assert game.hint().startswith("You can get there in 4 more steps")
    assert graph.site([("cat", "dog")], start=date(2027, 1, 1), common=4)


@pytest.mark.parametrize(
    ("words", "number", "error", "message"),
    [
        (["cat", "cot"], 2, ValueError, "this graph has no counts"),
        ({"cat": 1, "cot": 2}, 0, ValueError, "common must be at least 1"),
        ({"cat": 1, "cot": 2}, True, TypeError, "common is bool"),
    ],
)
def test_a_number_that_means_nothing_is_refused(words, number, error, message):
    with pytest.raises(error, match=message):
        WordGraph(words).puzzles(1, common=number)


def test_a_hint_is_none_only_with_no_ladder_or_no_move_to_make(english):
    assert english.hint("lion", "lamb") == english.puzzle("lion", "lamb").solution[1]
    assert WordGraph(ROUND_SEX).hint("sea", "six") == "set"
    assert WordGraph(ROUND_SEX[:3]).hint("sea", "six") == "sex"
    assert english.hint("cold", "cold") is english.hint("cold", "hot") is None
    for end, steps in english.distances_from("cat").items():
        word, moves = "cat", 0
        while (word := english.hint(word, end)) and moves < 99:
            moves += 1
        assert steps <= moves < 99
