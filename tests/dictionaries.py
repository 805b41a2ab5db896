"""Dictionaries for tests: random ones, and shapes whose answers have a closed form."""

import random
from itertools import product

from hypothesis import strategies as st

ALPHABETS = ["ab", "abcz", "aAz'", "\0a\x7f?", "aéß", "a語😀"]

rules = st.fixed_dictionaries({"add_remove": st.booleans(), "anagram": st.booleans()})


@st.composite
def small(draw, most=40):
    """Two words and a dictionary, dense enough to have ladders. The two need not be in it."""
    chance = draw(st.randoms(use_true_random=True))
    alphabet, lengths = chance.choice(ALPHABETS), chance.choice([[3], [4], [0, 1, 2, 2, 3, 3, 4]])

    def word():
        return "".join(chance.choices(alphabet, k=chance.choice(lengths)))

    words = [word() for _ in range(chance.randint(0, most))]
    begin, end = (chance.choice(words) if words and chance.random() < 0.8 else word() for _ in "ab")
    return begin, end, words


def letters(count, first=0x4E00):
    return "".join(map(chr, range(first, first + count)))


def wander(seed, alphabet, length, count):
    """`count` words that random moves lead to, with a gap now and then."""
    chance = random.Random(seed)
    words = ["".join(chance.choices(alphabet, k=length))]
    while len(words) < count:
        word = list(chance.choice(words[-6:]))
        for _ in range(1 + (chance.random() < 0.03)):
            word[chance.choice([0, length - 1, chance.randrange(length)])] = chance.choice(alphabet)
        words.append("".join(word))
    return words


def with_hubs(seed):
    """Cliques on both sides of the size at which they become hubs, and plain links between."""
    chance, wide = random.Random(seed), letters(34)
    words = ["".join(chance.choices(wide, k=1) + chance.choices("abcd", k=2)) for _ in range(25)]
    for tail in chance.sample(["aa", "ab", "bb", "cb", "cc", "dd"], 3):
        words += [head + tail for head in chance.sample(wide, chance.randint(25, 29))]
    return words + [word[:2] for word in words[:5]]


def cube(length):
    """length! ladders from the first word to the last."""
    return ["".join(word) for word in product("ab", repeat=length)]


def path(count):
    """Only consecutive words are neighbours."""
    side = letters(count // 2 + 2, 0x20000)
    return [side[(index + 1) // 2] + side[index // 2] for index in range(count)]


def diamonds(count):
    """2 ** count ladders from the first word to the last."""
    side = letters(count // 2 + 2, 0x20000)
    words = [side[0] * 4]
    for index in range(count):
        # The two halves of the word take turns, so that diamonds share only their corners.
        a, b, last = side[index // 2], side[index // 2 + 1], words[-1]
        words += [
            last[:2] + half if index % 2 else half + last[2:] for half in (a + b, b + a, b + b)
        ]
    return words


def clique(count, head="x"):
    return [head + letter for letter in letters(count, 0x20000)]
