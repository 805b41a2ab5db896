"""Any ladder, in any format, with any prose around it, is read back whole."""

import random
from itertools import combinations, product

import pytest
import replies
from wordladder import WordGraph

# Words that are also the glue, the labels or the prose of a reply.
TRAPS = "to and then word step next goal note end start last from so is the move path done think"
ROUNDS = 3000


@pytest.fixture(scope="module")
def graph():
    return WordGraph.english()


@pytest.fixture(scope="module")
def ladders(graph):
    """Ordinary ones, and some that hold each trap first, last and inside."""
    found = [list(puzzle.solution) for puzzle in graph.puzzles(150, seed=1, steps=(2, 9))]
    for trap in TRAPS.split():
        near = [word for word, steps in graph.distances_from(trap).items() if steps == 2]
        ways = [list(graph.shortest_ladder(trap, word)) for word in near[:20]]
        through = [a[::-1] + b[1:] for a, b in combinations(ways, 2) if len({*a, *b}) == 5]
        for words in through[:30:10]:
            found += [words, words[2:], words[:3]]
    # Where the ends are a move apart, a sentence that names them offers a ladder of its own.
    return [words for words in found if graph.distance(words[0], words[-1]) > 1]


def reply(words, draw, mode):
    """The text, and the options that read it."""
    in_prose = [replies.in_a_sentence, replies.in_a_series] if mode == "prose" else []
    words = replies.cased(words, draw)
    text = draw.choice(replies.BARE + in_prose)(words, draw)
    if mode == "bare":
        return text, {"extract": False}
    if mode == "tagged":
        text = f"<answer>{text}</answer>"
    text = replies.with_prose(text, words, draw)
    if draw.random() < 0.3:
        text = draw.choice(replies.REASONING).format(f"Try {words[0]} -> {words[-1]}s.") + text
    return text, {"extract": draw.choice([True, "tagged"]) if mode == "tagged" else True}


@pytest.mark.parametrize("mode", ["bare", "prose", "tagged"])
def test_a_ladder_is_read_back(graph, ladders, mode):
    draw = random.Random(mode)
    for words in draw.choices(ladders, k=ROUNDS):
        text, options = reply(words, draw, mode)
        assert graph.check(text, words[0], words[-1], **options).words == words, text


@pytest.mark.parametrize("mode", ["bare", "prose", "tagged"])
def test_a_wrong_word_does_not_vanish(graph, ladders, mode):
    draw = random.Random(mode)
    for words in draw.choices(ladders, k=ROUNDS):
        wrong = draw.choice(["q" * len(words[0]), "zzzzzzzzzzz", words[1][:-1] + "ß", "marmalade"])
        place = draw.randrange(1, len(words))
        text, options = reply([*words[:place], wrong, *words[place:]], draw, mode)
        assert not graph.check(text, words[0], words[-1], **options), text


def test_no_word_in_the_tags_is_dropped(graph, ladders):
    for words, link, extra in product(ladders[::9], [" ", ", ", " -> ", "\n"], ["zzzzzzz", "so"]):
        for spoilt in ([extra, *words], [*words, extra]):
            text = f"<answer>{link.join(spoilt)}</answer>"
            assert graph.check(text, words[0], words[-1], extract=True).words == spoilt


@pytest.mark.parametrize(
    ("letters", "length", "joiner", "options"),
    [
        ("012", 3, "", {}),
        ("山水人口", 2, "", {}),
        ("котм", 3, "", {"normalize": True}),
        ("😀🐱🌲", 2, "", {}),
        (["a-", "b'", "c"], 3, "", {"letters": ["a-", "b'"]}),
        ("가각간나낙", 2, "", {"letters": "jamo"}),
        (["क", "का", "कि", "मी"], 2, "", {"letters": "graphemes"}),
        (["K", "AE1", "T", "AH0"], 3, " ", {"letters": "spaced"}),
        (["t͡ʃ", "a:", "@", "ə"], 3, " ", {"letters": "spaced"}),
    ],
)
def test_any_letters_are_read_back(letters, length, joiner, options):
    graph = WordGraph(map(joiner.join, product(letters, repeat=length)), **options)
    for puzzle, link in product(graph.puzzles(10, seed=1, steps=2), [", ", " → ", "\n", "\n- "]):
        text, ends = link.join(puzzle.solution), (puzzle.begin, puzzle.end)
        assert graph.check(text).words == puzzle.solution
        assert graph.check(f"Let me see.\n\n{text}", *ends, extract=True).words == puzzle.solution


@pytest.mark.parametrize("mode", ["bare", "prose", "tagged"])
def test_the_default_reads_every_ladder_back(graph, ladders, mode):
    draw = random.Random(mode)
    chosen = draw.choices(ladders, k=ROUNDS)
    texts = [reply(words, draw, mode)[0] for words in chosen]
    pairs = [(words[0], words[-1]) for words in chosen]
    verdicts = graph.check_all(texts, pairs)
    for text, pair, words, verdict in zip(texts, pairs, chosen, verdicts, strict=True):
        assert verdict.words == words, text
        assert verdict == graph.check(text, *pair), text


@pytest.mark.parametrize("link", [" ", ", ", " -> ", "-", "\n", "\n\n", "\n- "])
def test_by_default_a_bare_list_with_no_valid_ladder_is_judged_whole(graph, ladders, link):
    draw = random.Random(link)
    for ladder in draw.choices(ladders, k=ROUNDS // 3):
        words, ends = list(ladder), (ladder[0], ladder[-1])
        for _ in range(draw.randint(1, 3)):
            place = draw.randrange(len(words))
            words[place : place + draw.randrange(2)] = [draw.choice(["xyz", "qqqq", *ladder])]
        text = draw.choice(["", "Answer: "]) + link.join(words)
        found = graph.check(text, *ends, extract=True)
        expected = found if found else graph.check(text, *ends, extract=False)
        assert graph.check(text, *ends) == expected, text
