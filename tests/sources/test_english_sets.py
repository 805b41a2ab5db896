"""The sets of the built-in English: everyday, children's, mild and offensive words."""

import pickle

import pytest
from wordladder import TooFewPuzzlesError, WordGraph
from wordladder._cli import main


def test_it_has_recent_everyday_words(english):
    assert english.word_set("everyday") >= {"app", "bot", "tech", "wifi", "maths"}


def test_clean_drops_rude_words_that_have_an_innocent_sense_and_keeps_mild_ones(english):
    dropped = set(WordGraph.english(clean=False)) - set(english)
    assert dropped >= {"paleface", "nance", "chink", "rape", "cock", "porn", "bitch", "prick"}
    assert all(word in english for word in ["booby", "pricked", "spiked", "heroines", "semen"])


@pytest.mark.parametrize(
    ("name", "inside", "outside"),
    [
        ("everyday", "bike scary chef app king", "jells yock bedder semen testis sauted wedder"),
        ("children", "hen fox bee zoo doll cats", "sex lust drug chef"),
    ],
)
def test_named_sets(english, name, inside, outside):
    assert [
        w for w in f"{inside} {outside}".split() if w in english.word_set(name)
    ] == inside.split()


def test_default_puzzles(english):
    with pytest.raises(TooFewPuzzlesError) as caught:
        english.puzzles(10**9)
    assert caught.value.available > 100_000
    puzzles = english.puzzles(30_000, seed=0)
    ends = {word for puzzle in puzzles for word in (puzzle.begin, puzzle.end)}
    assert {puzzle.steps for puzzle in puzzles} == set(range(3, 9))
    assert ends >= {"king", "seed"}
    assert ends.isdisjoint(["cats", "baked", "going", "wider", "mice", "sang", "the"])


def test_no_puzzle_or_hint_shows_what_a_player_may_still_use(english):
    assert english.check("sea sex six")
    assert english.hint("sea", "six") != "sex"
    assert "sex" not in english.puzzle("sea", "six").solution
    everything = english.puzzles(3000, length=3, steps=2, common=list(english), seed=0)
    assert not any("sex" in puzzle.solution for puzzle in everything)


def test_its_sets_survive_and_a_removed_word_is_called_that(english):
    asked = {"common": "children", "length": 4, "seed": 1}
    for graph in (english, english.without(["cat"]), pickle.loads(pickle.dumps(english))):
        assert (
            graph.check("dance nance").reason
            == '"nance" is left out of the dictionary as offensive'
        )
        assert "as offensive" in graph.explain("dance", "NANCE")
        assert graph.puzzles(9, **asked) == english.puzzles(9, **asked)


def test_everyday_words_are_the_most_familiar(english):
    ladders = english.shortest_ladders("head", "tail")
    assert not all(map(english.word_set("everyday").issuperset, ladders))
    assert english.word_set("everyday").issuperset(english.shortest_ladder("head", "tail"))


def test_a_sets_name_needs_the_built_in_english(english):
    with pytest.raises(ValueError, match="of the built-in English, which this graph lacks"):
        WordGraph(["cat", "cot"]).puzzles(1, common="everyday")
    with pytest.raises(ValueError, match='endpoints must be "everyday" or "children"'):
        english.puzzles(1, endpoints="kids")


def test_a_ladder_to_order_goes_round_what_puzzles_never_show_if_it_can(english, capsys):
    for asked in ({}, {"steps": (2, 4)}, {"steps": 6}, {"seed": 1}, {"via": ["set"]}):
        ladder = english.find_ladder("sea", "six", **asked)
        assert ("sex" in ladder, english.check(ladder, "sea", "six").valid) == (False, True)
    for asked in ({"steps": 2}, {"via": ["sex"]}, {"common": ["sex"]}):
        assert english.find_ladder("sea", "six", **asked) == ["sea", "sex", "six"]
    # The command's lists and complaints still go by the fewest steps.
    solve = ["solve", "sea", "six", "--avoid", "tea"]
    assert (main([*solve, "--all"]), main([*solve, "--steps", "1"])) == (0, 1)
    printed = capsys.readouterr()
    assert (printed.out, "at least 2 steps" in printed.err) == ("sea -> sex -> six\n", True)
