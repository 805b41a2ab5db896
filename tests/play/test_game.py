"""Games and clues."""

import copy
import pickle
import random
import re

import dictionaries
import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from wordladder import WordGraph, clue


@given(dictionaries.small(), dictionaries.rules, st.randoms(use_true_random=True))
def test_moves_follow_the_rules_and_hints_lead_home(question, rules, chance):
    begin, end, words = question
    graph, ladders = WordGraph(words, **rules), reference.shortest_ladders(*question, **rules)
    if not ladders:
        with pytest.raises(ValueError, match="there is no ladder"):
            graph.game(begin, end)
        return
    game = graph.game(begin, end)
    assert game.par == len(ladders[0]) - 1
    for word in chance.choices([*words, "zzz"], k=9):
        before = game.words
        is_legal = not game.done and word in words and reference.is_move(before[-1], word, **rules)
        assert (game.move(word), game.reason is None) == (is_legal, is_legal)
        assert game.words == before + [word] * is_legal
    for _ in range(10):
        game.undo()
    for word in ladders[0][1:]:
        assert [game.hint() for _ in range(5)][-1].startswith("Try ")
        assert game.move(word)
    assert (game.done, game.words, game.hint()) == (True, ladders[0], "The ladder is finished.")


@pytest.mark.parametrize(
    ("end", "advice"),
    [
        ("xqz", 'Take away letter 2, the "y".'),
        ("axyqz", "Add a letter at the start."),
        ("xyaqz", 'Add a letter after letter 2, the "y".'),
        ("zyxq", "Rearrange the letters."),
    ],
)
def test_the_second_hint_names_the_move(end, advice):
    game = WordGraph([end], add_remove=True, anagram=True).game("xyqz", end)
    assert [game.hint() for _ in range(3)][1:] == [advice, f'Try "{end}".']


def test_hints_start_again_on_a_new_word_but_not_after_a_refusal(english):
    game = english.game("LION", "lamb")
    assert (
        game.hint()
        == f"You can get there in {english.puzzle('lion', 'lamb').solution.steps} more steps. "
        f"The shortest way takes {english.distance('lion', 'lamb')}, "
        "but through words that hints avoid."
    )
    assert (game.move("lamb"), game.hint()[:6], game.move(" LOON"), game.hint()[:3]) == (
        False,
        "Change",
        True,
        "You",
    )


def counts_while_obeying(game):
    counts = []
    while not game.done:
        first, *_, last = (game.hint() for _ in range(4))
        if first.startswith("No hint"):
            break
        counts.append(int(re.search(r"\d+", first)[0]))
        assert game.move(last.split('"')[1])
        game = copy.copy(game)
    return counts


def test_the_count_falls_by_one_with_each_hint_that_is_obeyed(english):
    assert counts_while_obeying(english.game("iris", "soup")) == [7, 6, 5, 4, 3, 2, 1]
    chance, words = random.Random(1), [word for word in english if len(word) == 4]
    for pair in (chance.sample(words, 2) for _ in range(150)):
        if english.distance(*pair):
            counts = counts_while_obeying(english.game(*pair))
            assert counts == list(range(len(counts), 0, -1))


def test_a_promised_way_outlasts_a_false_step_and_a_pickle(english):
    game = english.game("iris", "soup")
    game.move([game.hint() for _ in range(4)][-1].split('"')[1])
    game.move("iris")
    game.undo()
    assert "in 6 more steps" in pickle.loads(pickle.dumps(game)).hint()


def test_another_language_gets_no_english_clue():
    game = WordGraph(["chut", "chat", "shat"]).game("chut", "shat")
    assert not any("Clue" in game.hint() for _ in range(4))


def test_a_copy_goes_on_by_itself():
    game = WordGraph(["cat", "cot", "cog"]).game("cat", "cog")
    game.move("cot")
    for twin in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (twin.move("cog"), twin.words, game.words) == (
            True,
            ["cat", "cot", "cog"],
            ["cat", "cot"],
        )


def test_clues_are_short_and_give_nothing_away(english):
    clues = {word: text for word in english if (text := clue(word))}
    assert all(len(text) <= 80 and word not in text.lower() for word, text in clues.items())
    assert (clue(" HENS"), clue("sex"), clue("zzz")) == (
        clue("hen") + " (more than one)",
        None,
        None,
    )
    assert "Washington" not in clue("was")
    shown = {word for puzzle in english.puzzles(50_000, seed=1) for word in puzzle.solution}
    assert len(shown & clues.keys()) > 0.95 * len(shown)
    for puzzle in english.puzzles(3000, common="children", endpoints="children", seed=1):
        assert all(map(clue, puzzle.solution))


def test_no_clue_is_cut_in_the_middle_of_a_phrase():
    """These were cut at an "and" or an "or" of their definitions."""
    cut = {
        "gases": "distinguished from the solid",
        "precinct": "a district of a city",
        "tulip": "having linear",
        "effort": "intended to do",
        "possum": "having long",
    }
    assert not [
        word for word, end in cut.items() if (clue(word) or "").split(" (")[0].endswith(end)
    ]


def test_hints_keep_to_the_common_words_of_the_game():
    graph = WordGraph(["cag", "cot", "cog"])
    game = graph.game("cat", "cog", common=iter(["cot"]))
    for each in (game, copy.copy(game), pickle.loads(pickle.dumps(game))):
        assert [each.hint() for _ in range(4)][-1] == 'Try "cot".'
    with pytest.raises(TypeError, match=r"common\[0\] is int"):
        graph.game("cat", "cog", common=[1])
