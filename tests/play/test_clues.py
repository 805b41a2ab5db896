"""A built-in clue is given only where the dictionary is English."""

import pickle

import pytest
from wordladder import WordGraph, clue, worksheet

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


def test_english_stays_english_whatever_is_added(second):
    graph = second.without(set(second) - {"hen"}).with_words(["zen", "zzn", "qqn"])
    assert clue("hen") in worksheet([graph.shortest_ladder("zzn", "hen")])


def test_a_plain_list_is_judged_by_its_own_words():
    assert clue("chat") in worksheet([["that", "chat"]])
    assert clue("chat") not in worksheet([["chut", "chat"]])
