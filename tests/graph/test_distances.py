"""However a distance is found, it is what a plain search from the first word gives."""

import random
from itertools import permutations, product

import dictionaries
import pytest
import reference
from wordladder import WordGraph

WIDE = dictionaries.letters(40)
#: Hubs of changes, of additions and of anagrams, joined by plain links.
HUBS = [
    *(head + tail for head, tail in product(WIDE[:35], ["ab", "abc", "bb", "bcde"])),
    *map("".join, permutations("abcde")),
    *dictionaries.wander(1, "abcde", 4, 300),
]
UNLISTED = [WIDE[36] + "ab", WIDE[37] + "bb", WIDE[3] + "cb", "ab", "bcde", "edcba", "", "zzzzz"]


def by_flooding(graph, pairs):
    reached = {begin: graph.distances_from(begin) for begin in {begin for begin, _ in pairs}}
    return [reached[begin].get(end) for begin, end in pairs]


@pytest.mark.parametrize(("add_remove", "anagram"), list(product([False, True], repeat=2)))
def test_unlisted_words_beside_hubs(needs, add_remove, anagram):
    words, rules = sorted(set(HUBS) - set(UNLISTED)), {"add_remove": add_remove, "anagram": anagram}
    graph = WordGraph(words, **rules)
    for word in UNLISTED:
        assert graph.neighbors(word) == reference.neighbors(word, words, **rules)
    pairs = list(product(UNLISTED + words[::90], words))
    expected = by_flooding(graph, pairs)
    assert graph.distances(pairs) == expected
    assert [graph.distance(*pair) for pair in pairs] == expected

    needs("numpy")
    # The side with fewer words is the one that is searched from.
    for copies in [1, 60]:
        matrix = graph.distance_matrix((UNLISTED + words[::90]) * copies, words)
        assert matrix.ravel().tolist() == [-1 if n is None else n for n in expected] * copies


def test_a_batch_with_more_first_words_than_one_sweep_holds(english):
    chance, words = random.Random(1), [word for word in english if len(word) == 3]
    begins = words + ["".join(chance.choices("abcdefgot", k=3)) for _ in range(200)]
    pairs = [(begin, chance.choice(words)) for begin in begins * 4]
    graph = WordGraph(words)
    assert graph.distances(pairs) == by_flooding(graph, pairs)
