"""The shapes of list that expose mistakes. Each function draws one input."""

from collections.abc import Callable
from itertools import islice, product
from random import Random

from .._word_graph import WordGraph
from .problems import GEEKSFORGEEKS, Input, Problem
from .sketch import NoRoom, Sketch

Shape = Callable[[Problem, Random], Input]


def short_ladder(problem: Problem, chance: Random) -> Input:
    sketch = Sketch(problem, chance, 3)
    return sketch.to(sketch.chain(sketch.begin, chance.randint(2, 5)))


def one_step(problem: Problem, chance: Random) -> Input:
    sketch = Sketch(problem, chance, 3)
    return sketch.to(sketch.step(sketch.begin))


def end_out_of_reach(problem: Problem, chance: Random) -> Input:
    """A search that keeps no record of its visits goes round for ever."""
    sketch = Sketch(problem, chance, 3)
    sketch.clique(sketch.step(sketch.begin), 2)
    return sketch.to(sketch.chain(sketch.island(), chance.randint(0, 1)))


def end_unlisted(problem: Problem, chance: Random) -> Input:
    sketch = Sketch(problem, chance, 3)
    end = sketch.chain(sketch.begin, chance.randint(2, 4))
    sketch.words.remove(end)
    return sketch.to(end)


def begin_listed(problem: Problem, chance: Random) -> Input:
    sketch = Sketch(problem, chance, 3)
    sketch.words.append(sketch.begin)
    return sketch.to(sketch.chain(sketch.begin, 3))


def dead_ends(problem: Problem, chance: Random) -> Input:
    sketch = Sketch(problem, chance, 4)
    word = sketch.begin
    for _ in range(3):
        sketch.chain(word, chance.randint(1, 2))
        word = sketch.step(word)
    return sketch.to(word)


def side_steps(problem: Problem, chance: Random) -> Input:
    """Every step can also be taken in two, which a depth-first search will do."""
    sketch = Sketch(problem, chance, 4)
    word = sketch.begin
    for _ in range(4):
        word = sketch.clique(word, 2)
    return sketch.to(word)


def lure(problem: Problem, chance: Random) -> Input:
    """The short way starts with a step away from the end, which a greedy search puts off."""
    sketch = Sketch(problem, chance, 3)
    # Each digit stands for a letter, and 0 for the first word's own.
    short_way, long_way = ["001", "101", "111"], ["200", "220", "320", "330", "130"]
    letters = [
        [own, *chance.sample(problem.alphabet.replace(own, ""), 3)] for own in sketch.begin[:3]
    ]
    for digits in [*short_way, *long_way, "110"]:
        start = "".join(letters[place][int(digit)] for place, digit in enumerate(digits))
        word = sketch.add(start + sketch.begin[3:])
    return sketch.to(word)


def several_ladders(problem: Problem, chance: Random) -> Input:
    sketch = Sketch(problem, chance, 4)
    return sketch.to(sketch.diamond(sketch.diamond(sketch.chain(sketch.begin, 1))))


def every_letter(problem: Problem, chance: Random) -> Input:
    sketch = Sketch(problem, chance, 4)
    word = sketch.begin
    for letter in problem.alphabet:
        word = sketch.step(word, letter=letter)
    # The last letters are changed again, for a search that starts from the end.
    for place in range(min(sketch.length, sketch.room)):
        word = sketch.step(word, place=place)
    return sketch.to(word)


def every_place(problem: Problem, chance: Random) -> Input:
    sketch = Sketch(problem, chance, problem.lengths[-1])
    word = sketch.begin
    for place in chance.sample(range(sketch.length), sketch.length):
        word = sketch.step(word, place=place)
    return sketch.to(word)


def clique(problem: Problem, chance: Random) -> Input:
    """It has some 10^11 paths, and none leads to the end."""
    sketch = Sketch(problem, chance, 3)
    sketch.clique(sketch.begin, 14)
    return sketch.to(sketch.island())


def ladders_to_nowhere(problem: Problem, chance: Random) -> Input:
    """A billion shortest paths lead away from the one ladder. A search must not list them."""
    sketch = Sketch(problem, chance, 5)
    diamonds = min(30, sketch.room // 5 - 1)
    word = sketch.begin
    for _ in range(diamonds):
        word = sketch.diamond(word)
    return sketch.to(sketch.chain(sketch.begin, 2 * diamonds + 2))


def cubes(problem: Problem, chance: Random) -> Input:
    """Each cube of 7 words has 6 shortest paths across it, and none leads to the end.

    A search that marks a word only when it leaves the queue follows every one of them.
    """
    sketch = Sketch(problem, chance, problem.lengths[-1])
    if sketch.length < 6:
        raise NoRoom
    word = sketch.begin
    for number in range(min(14, (sketch.room - 1) // 7)):
        # Cubes that touch use different places, so that they share one word and no link.
        word = sketch.cube(word, range(3, 6) if number % 2 else range(3))
    return sketch.to(sketch.island())


def many_ladders(problem: Problem, chance: Random) -> Input:
    sketch = Sketch(problem, chance, 5)
    word = sketch.begin
    for _ in range(min(10, sketch.room // 3)):
        word = sketch.diamond(word)
    return sketch.to(word)


def smallest(problem: Problem, chance: Random) -> Input:
    letters = chance.sample(problem.alphabet, 4)
    begin, *others = (letter * problem.lengths[0] for letter in letters)
    return Input(begin, others[0], tuple(others[: problem.sizes[0]]))


def longest_chain(problem: Problem, chance: Random) -> Input:
    sketch = Sketch(problem, chance, problem.lengths[-1])
    return sketch.to(sketch.chain(sketch.begin, sketch.room))


def most_words(problem: Problem, chance: Random) -> Input:
    """The longest words, and the end is the last that a search finds."""
    sketch = Sketch(problem, chance, problem.lengths[-1])
    words, seen = [sketch.begin], {sketch.begin}
    while len(words) <= problem.sizes[-1]:
        if (word := sketch.changed(chance.choice(words))) not in seen:
            seen.add(word)
            words.append(word)
    sketch.words = words[1:]
    return sketch.to(_farthest(sketch.begin, words))


def most_links(problem: Problem, chance: Random) -> Input:
    """Many words, closely linked, in two halves that do not touch."""
    letters, half = chance.sample(problem.alphabet, 4), problem.sizes[-1] // 2
    tails = product(letters, repeat=problem.lengths[-1] - 2)
    rests = ["".join(tail) for tail in islice(tails, half)]
    near, far = ([letter * 2 + rest for rest in rests] for letter in letters[:2])
    return Input(near[0], far[-1], tuple(chance.sample(near + far, len(near + far))))


def few_letters(problem: Problem, chance: Random) -> Input:
    """Random words over two or three letters, which have branches, cycles and near misses."""
    letters = chance.sample(problem.alphabet, chance.choice([2, 3, 3]))
    varying = min(chance.choice([2, 3, 3, 4, 4, 5]), problem.lengths[-1])
    length = max(varying, problem.lengths[0])
    places = chance.sample(range(length), varying)
    choices = [letters if place in places else [chance.choice(letters)] for place in range(length)]
    every = ["".join(word) for word in product(*choices)]
    most = min(len(every) * 2 // 3 + 1, problem.sizes[-1], chance.choice([8, 16, 40]))
    words = chance.sample(every, chance.randint(most // 2, most))
    if chance.random() < 0.2:
        words.sort(reverse=chance.random() < 0.5)
    begin, end = chance.choice(every), chance.choice(words if chance.random() < 0.9 else every)
    if chance.random() < 0.4:  # A far end leaves the most room for a wrong turn.
        end = _farthest(begin, words)
    return Input(begin, end, tuple(words))


def _farthest(begin: str, words: list[str]) -> str:
    return [begin, *WordGraph(words).distances_from(begin)][-1]


#: Those that are most likely to expose a mistake come first.
SMALL: tuple[Shape, ...] = (
    short_ladder,
    end_out_of_reach,
    end_unlisted,
    side_steps,
    dead_ends,
    lure,
    several_ladders,
    one_step,
    begin_listed,
    every_letter,
    every_place,
    smallest,
)


def heavy(problem: Problem) -> list[Shape]:
    """These cases test a solution's speed at the problem's limits."""
    # The solution that GeeksforGeeks teaches, and accepts, queues every shortest path.
    may_keep_paths = problem.judge == GEEKSFORGEEKS and problem.asks_for == "ladders"
    countless_paths = [] if may_keep_paths else [ladders_to_nowhere, cubes]
    return [clique, longest_chain, most_words, most_links, many_ladders, *countless_paths]
