"""The bundled pairs of words that belong together."""

from wordladder import WordGraph, related_pairs


def test_each_pair_is_listed_once_and_the_list_is_the_callers_own():
    pairs = related_pairs()
    assert len(set(map(frozenset, pairs))) == len(pairs) >= 400
    assert {("cold", "warm"), ("head", "tail"), ("lion", "lamb")} <= set(pairs)
    pairs.clear()
    assert related_pairs()


def test_everyday_words_join_every_pair_and_enough_are_fair_or_for_children(english):
    resizing = WordGraph.english(add_remove=True)
    everyday, children = english.word_set("everyday"), english.word_set("children")
    fair = for_children = 0
    for pair in related_pairs():
        graph = english if len(pair[0]) == len(pair[1]) else resizing
        puzzle = graph.puzzle(*pair)
        assert everyday.issuperset(puzzle.solution) and puzzle.steps > 1
        fair += puzzle.fair
        if children.issuperset(pair):
            for_children += bool(graph.find_ladder(*pair, common="children"))
    assert fair >= 300 and for_children >= 150
