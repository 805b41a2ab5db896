"""A built-in clue is given only where the dictionary is English."""

import pickle

import pytest
from wordladder import WordGraph, clue, shortest_ladder, shortest_ladders, worksheet

FRENCH = "pain main mais bain nain sain lait fait haie chat chut été être"
FULL_LIST = "pain main knit sigh thaw weep wipe " + " ".join(f"q{n}" for n in range(99))


@pytest.mark.parametrize("letters", [None, "graphemes"])
@pytest.mark.parametrize(
    ("words", "is_english"),
    [
        (FRENCH, False),
        ("pain main", True),
        ("pain main rain train snail pikachu", True),
        (FULL_LIST, True),
        (FULL_LIST.upper(), True),
    ],
)
def test_games_and_worksheets_go_by_the_whole_dictionary(words, is_english, letters):
    graph = WordGraph(words.split(), letters=letters)
    begin, end = words.split()[:2]
    game = graph.game(begin, end)
    assert any(clue("main") in game.hint() for _ in range(4)) == is_english
    game.move(end)
    ladder, puzzle = graph.shortest_ladder(begin, end), graph.puzzle(begin, end)
    copies = [pickle.loads(pickle.dumps(ladder, protocol)) for protocol in (0, 5)]
    for given in (ladder, puzzle, game.words, graph.find_ladder(begin, end), *copies):
        assert (clue("main") in worksheet([given])) == is_english


@pytest.mark.parametrize("solve", [shortest_ladder, lambda *pair: shortest_ladders(*pair)[0]])
@pytest.mark.parametrize(
    ("size", "more", "is_english"),
    [(20, "", False), (2000, "", False), (2000, "knit sigh thaw weep wipe", True)],
)
def test_a_ladder_from_a_list_goes_by_that_list(solve, size, more, is_english):
    strangers = [f"{number:03x}é" for number in range(size)]
    ladder = solve("pain", "main", ["pain", "main", *strangers, *more.split()])
    assert (clue("main") in worksheet([ladder])) == is_english


def test_english_stays_english_whatever_is_added(english):
    graph = english.without(set(english) - {"hen"}).with_words(["zen", "zzn", "qqn"])
    assert clue("hen") in worksheet([graph.shortest_ladder("zzn", "hen")])


def test_a_plain_list_is_judged_by_its_own_words():
    assert clue("chat") in worksheet([["that", "chat"]])
    assert clue("chat") not in worksheet([["chut", "chat"]])


@pytest.mark.parametrize("letters", [None, "graphemes"])
def test_a_pickled_ladder_holds_no_other_word_of_its_dictionary(letters):
    graph = WordGraph(["pain", "main", "geheim", "secreto"], letters=letters)
    stored = pickle.dumps([graph.shortest_ladder("pain", "main"), graph.puzzle("pain", "main")])
    assert b"geheim" not in stored and b"secreto" not in stored


@pytest.mark.parametrize(
    ("sample", "is_english"), [("", True), ("Vbain\naVnain\naVfait\na", False)]
)
def test_a_ladder_that_6e2e198_pickled_keeps_its_language(sample, is_english):
    ladder = (
        "ccopy_reg\n_reconstructor\n(cwordladder\nLadder\nc__builtin__\nlist\n(lVpain\naVmain\natR"
    )
    state = f"(N(dV_language_sample\n(l{sample}stb."
    assert (clue("main") in worksheet([pickle.loads((ladder + state).encode())])) == is_english
