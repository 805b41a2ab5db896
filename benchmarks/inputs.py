"""Word lists and questions."""

import random
import re
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from wordladder import WordGraph, read_words

#: The arguments of `ladder_length`.
Question = tuple[str, str, list[str]]


class Inputs:
    def __init__(self, files: list[Path], knuth: Path | None) -> None:
        self.files = files
        self.english = list(WordGraph.english())
        self._folder = TemporaryDirectory()
        #: Files to read. English stands in if none was given.
        self.word_files = files or [self.saved("english.txt", self.english)]
        self.five_letters = sorted(read_words(knuth)) if knuth else of_length(self.english, 5)
        self.five_letters_name = "Knuth's words" if knuth else "English, 5 letters"

    def saved(self, name: str, lines: list[str]) -> Path:
        path = Path(self._folder.name, name)
        path.write_text("\n".join(lines) + "\n", "utf-8")
        return path

    def real_lists(self) -> dict[str, list[str]]:
        """Lists of one length, of the sizes that people search."""
        sources = {"English": self.english}
        for path in self.files:
            sources[path.name] = re.findall("(?m)^[a-z]+$", path.read_text("utf-8"))
        lists = {
            f"{name}, {length} letters": of_length(words, length)
            for name, words in sources.items()
            for length in range(4, 9)
        }
        return {name: words for name, words in lists.items() if 2_000 <= len(words) <= 60_000}


def of_length(words: Iterable[str], length: int) -> list[str]:
    """Fresh strings in a fresh list, as reading a file of them would give."""
    return " ".join(word for word in words if len(word) == length).split()


def connected_pairs(graph: WordGraph, count: int) -> list[tuple[str, str]]:
    """Drawn evenly from all the pairs that have a ladder."""
    chance, components = random.Random(1), graph.components()
    weights = [len(words) * (len(words) - 1) for words in components]
    pairs = (chance.sample(words, 2) for words in chance.choices(components, weights, k=count))
    return [(begin, end) for begin, end in pairs]


def questions_on(words: list[str], count: int) -> list[Question]:
    return [(begin, end, words) for begin, end in connected_pairs(WordGraph(words), count)]


def small_questions(words: list[str], size: int, count: int = 500) -> list[Question]:
    """Each has a list of its own: `size` connected words, shuffled, as a judge's cases are."""
    chance, graph = random.Random(size), WordGraph(words)
    starts = graph.components()[0]
    questions = []
    for _ in range(count):
        growing = [chance.choice(starts)]
        chosen = set(growing)
        while len(chosen) < size:
            word = chance.choice(graph.neighbors(chance.choice(growing)))
            if word not in chosen:
                chosen.add(word)
                growing.append(word)
        chance.shuffle(growing)
        begin, end = chance.sample(growing, 2)
        questions.append((begin, end, of_length(growing, len(begin))))
    return questions


def reasoning(size: int) -> str:
    """About `size` bytes of a model's musing on cold and warm, with no tags, and then an answer."""
    draw, words = random.Random(1), sorted(WordGraph.english().word_set("children"))
    tries = of_length(words, 4)
    text = ""
    while len(text) < size:
        a, b, c = (word.upper() for word in draw.sample(tries, 3))
        text += f"From COLD I could try {a}, {b} or {c}, but COLD -> {a} -> {b} leads nowhere. "
        text += " ".join(draw.choices(words, k=14)).capitalize() + draw.choice([". ", ".\n\n"])
    return text + "\n\nAnswer: COLD -> CORD -> CARD -> WARD -> WARM"


def with_counts(words: list[str]) -> list[str]:
    """The counts are drawn, since any that rose by one would be taken for row numbers."""
    draw = random.Random(0)
    return [f"{word}\t{draw.randrange(10**6)}" for word in words]
