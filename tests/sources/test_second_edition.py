"""English's second edition."""

import pickle

import pytest
from wordladder import TooFewPuzzlesError, WordGraph
from wordladder._cli import main


def test_it_adds_everyday_words_and_loses_only_offensive_ones(english, second):
    assert all(
        word in second and word not in english for word in ["app", "bot", "tech", "wifi", "maths"]
    )
    unclean = set(WordGraph.english(edition=2, clean=False))
    assert {"paleface", "lubra", "nance"} <= set(english) - set(second) <= unclean
    assert all(word in second for word in ["booby", "craps", "spiked", "spices", "semen"])


@pytest.mark.parametrize(
    ("name", "inside", "outside"),
    [
        ("everyday", "bike scary chef app king", "jells yock bedder semen testis sauted wedder"),
        ("children", "hen fox bee zoo doll cats", "sex lust drug chef"),
    ],
)
def test_named_sets(second, name, inside, outside):
    assert [
        w for w in f"{inside} {outside}".split() if w in second.word_set(name)
    ] == inside.split()


def test_default_puzzles(second):
    with pytest.raises(TooFewPuzzlesError) as caught:
        second.puzzles(10**9)
    assert caught.value.available > 100_000
    puzzles = second.puzzles(30_000, seed=0)
    ends = {word for puzzle in puzzles for word in (puzzle.begin, puzzle.end)}
    assert {puzzle.steps for puzzle in puzzles} == set(range(3, 9))
    assert ends >= {"king", "seed"}
    assert ends.isdisjoint(["cats", "baked", "going", "wider", "mice", "sang", "the"])


def test_no_puzzle_or_hint_shows_what_a_player_may_still_use(second):
    assert second.check("sea sex six")
    assert second.hint("sea", "six") != "sex"
    assert "sex" not in second.puzzle("sea", "six").solution
    everything = second.puzzles(3000, length=3, steps=2, common=list(second), seed=0)
    assert not any("sex" in puzzle.solution for puzzle in everything)


def test_its_sets_survive_and_a_removed_word_is_called_that(second):
    asked = {"common": "children", "length": 4, "seed": 1}
    for graph in (second, second.without(["cat"]), pickle.loads(pickle.dumps(second))):
        assert (
            graph.check("dance nance").reason
            == '"nance" is left out of the dictionary as offensive'
        )
        assert "as offensive" in graph.explain("dance", "NANCE")
        assert graph.puzzles(9, **asked) == second.puzzles(9, **asked)


def test_everyday_words_are_the_most_familiar(second):
    ladders = second.shortest_ladders("head", "tail")
    assert not all(map(second.word_set("everyday").issuperset, ladders))
    assert second.word_set("everyday").issuperset(second.shortest_ladder("head", "tail"))


def test_a_name_needs_the_second_edition(english, second):
    with pytest.raises(ValueError, match="second edition"):
        english.puzzles(1, common="everyday")
    with pytest.raises(ValueError, match='endpoints must be "everyday", "children"'):
        second.puzzles(1, endpoints="kids")
    with pytest.raises(ValueError, match="edition must be at most 2"):
        WordGraph.english(edition=3)


def test_a_ladder_to_order_goes_round_what_puzzles_never_show_if_it_can(second, capsys):
    for asked in ({}, {"steps": (2, 4)}, {"steps": 6}, {"seed": 1}, {"via": ["set"]}):
        ladder = second.find_ladder("sea", "six", **asked)
        assert ("sex" in ladder, second.check(ladder, "sea", "six").valid) == (False, True)
    for asked in ({"steps": 2}, {"via": ["sex"]}, {"common": ["sex"]}):
        assert second.find_ladder("sea", "six", **asked) == ["sea", "sex", "six"]
    # The command's lists and complaints still go by the fewest steps.
    solve = ["solve", "sea", "six", "--edition", "2", "--avoid", "tea"]
    assert (main([*solve, "--all"]), main([*solve, "--steps", "1"])) == (0, 1)
    printed = capsys.readouterr()
    assert (printed.out, "at least 2 steps" in printed.err) == ("sea -> sex -> six\n", True)
