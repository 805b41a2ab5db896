"""The page accepts what `Game` accepts, and hints as it does, under every option."""

import random
import re
import unicodedata

import pytest
from player import START, Player
from wordladder import WordGraph


def drawn(alphabet, glue="", **options):
    """Words of one to four of `alphabet`, of uneven commonness."""
    chance = random.Random(1)
    words = (glue.join(chance.choices(alphabet, k=chance.randint(1, 4))) for _ in range(400))
    return WordGraph({word: chance.randrange(5) for word in words}, **options)


GRAPHS = {
    "english": WordGraph.english,
    "all moves": lambda: WordGraph.english(level=35, add_remove=True, anagram=True),
    "anagram": lambda: drawn("abcde", anagram=True),
    "exact": lambda: drawn("aAbéß", add_remove=True),
    "hubs": lambda: WordGraph([a + b for a in "ab" for b in map(chr, range(0x4E00, 0x4E50))]),
    "listed": lambda: drawn(["l", "ll", "ch", "c", "a"], letters=["ll", "ch"], normalize=True),
    "graphemes": lambda: drawn(["कि", "क", "👍🏽", "👍", "a"], letters="graphemes"),
    "jamo": lambda: drawn("가각나난고", letters="jamo", add_remove=True, normalize=True),
    "spaced": lambda: drawn(["K", "AE", "T", "A", "E"], " ", letters="spaced"),
    "unaccented": lambda: drawn("añnéοσй", letters=["ñ"], normalize="unaccented"),
    "turkish": lambda: drawn("ıiIşa", normalize="turkish"),
}
RESPELLINGS = [
    str.upper,
    lambda word: f" {word} ",
    lambda word: word.replace(" ", "  "),
    lambda word: unicodedata.normalize("NFD", word),
    lambda word: word + "\u0301",
    lambda word: word + "\u200e",
    lambda word: word[::-1],
    lambda word: word[1:] or "x",
    lambda word: word + word[0],
]


def facts(hint):
    """Its numbers and what it quotes. The two word their sentences differently."""
    return hint if hint.startswith("Clue") else re.findall(r'\d+|(?<=[“"]).+(?=[”"])', hint)


def check_hints(player, game):
    """On a word that it was on before, the page goes on from the hints that it gave then."""
    last = [player.hint() for _ in range(4)][-1]
    expected = dict.fromkeys(game.hint() for _ in range(4))
    assert list(map(facts, player.hints or [last])) == list(map(facts, expected))


@pytest.mark.parametrize("name", GRAPHS)
def test_seeded_random_moves(new_context, tmp_path, name):
    graph, chance = GRAPHS[name](), random.Random(name)
    pairs = [(day.begin, day.end) for day in graph.puzzles(3, steps=(2, 6), seed=1)]
    # A day starts on a word that the dictionary lacks.
    graph = graph.without([min({begin for begin, _ in pairs} - {end for _, end in pairs})])
    pairs = [pair for pair in pairs if graph.distance(*pair)]
    (path := tmp_path / "index.html").write_text(graph.site(pairs, start=START), "utf-8")
    player, words = Player(new_context(), path, "2027-01-04T12:00"), list(graph)
    for day, pair in enumerate(pairs):
        player.come_back(f"2027-01-0{4 + day}T12:00")
        game = graph.game(*pair)
        check_hints(player, game)
        for _ in range(24):
            near = graph.neighbors(game.words[-1])
            word = chance.choice([chance.choice(near)] * 4 + [chance.choice(words), pair[0]])
            word = chance.choice(RESPELLINGS)(word) if chance.random() < 0.5 else word
            player.page.fill("#word", word)
            player.page.keyboard.press("Enter")
            is_accepted = game.move(word)
            assert player.ladder == game.words
            assert word not in graph or "not in the dictionary" not in player.message
            if game.done:
                break
            if is_accepted and chance.random() < 0.2:
                check_hints(player, game)
        assert ("Solved" in player.text) == game.done


@pytest.mark.parametrize("kind", ["a set's name", "an iterator"])
def test_hints_keep_to_the_common_words_of_the_site(new_context, tmp_path, english, kind):
    def common():
        words = map(str.upper, english.word_set("children"))
        return "children" if kind == "a set's name" else words

    pairs = [(day.begin, day.end) for day in english.puzzles(6, length=4, seed=2)]
    page = english.site(pairs, start=START, common=common())
    (path := tmp_path / "index.html").write_text(page, "utf-8")
    player = Player(new_context(), path, "2027-01-04T12:00")
    for day, pair in enumerate(pairs):
        player.come_back(f"2027-01-0{4 + day}T12:00")
        check_hints(player, english.game(*pair, common=common()))
    assert any(
        english.game(*pair).hint() != english.game(*pair, common=common()).hint() for pair in pairs
    )


@pytest.mark.parametrize("name", ["listed", "graphemes", "jamo", "spaced", "unaccented"])
def test_the_keyboard_has_the_dictionarys_own_letters(new_context, tmp_path, name):
    graph = GRAPHS[name]()
    [puzzle] = graph.puzzles(1, steps=2, seed=1)
    (path := tmp_path / "index.html").write_text(graph.site([puzzle], start=START), "utf-8")
    player = Player(new_context(), path, "2027-01-04T12:00")
    keys = player.page.locator(".key").all_text_contents()
    for word in puzzle.solution[1:]:
        for letter in graph._options.letters_of(word):
            player.page.locator(".key").nth(keys.index(letter)).click()
        player.page.click("#play")
    assert player.ladder == puzzle.solution
