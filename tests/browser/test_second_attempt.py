"""Random slips on both pages, against a plain model of a text field, and then the right word."""

import random
from dataclasses import dataclass

import pytest
from player import PHONE, START, TABLET, Child, Player, noon
from wordladder import WordGraph, worksheet

BEGIN, RIGHT = "fold", "fôld"
#: No word of these is in the dictionary, or starts as the right one does.
WRONG_LETTERS = "xyzâ"


@dataclass
class Field:
    """Its letters, and a selection that is empty where it is a cursor."""

    room: int
    text: str = ""
    start: int = 0
    end: int = 0
    is_offered: bool = False

    def select(self, start, end):
        self.start, self.end = min(start, len(self.text)), min(end, len(self.text))
        self.is_offered = False

    def offer(self):
        self.select(0, len(self.text))
        self.is_offered = bool(self.text)

    def type(self, letter):
        is_typed_over = self.start == self.end and len(self.text) >= self.room
        self.text = self.text[: self.start] + letter + self.text[self.end + is_typed_over :]
        self.select(self.start + 1, self.start + 1)

    def backspace(self):
        if self.is_offered or self.start == self.end:
            self.select(max(self.end - 1, 0), self.end)
        self.text = self.text[: self.start] + self.text[self.end :]
        self.select(self.start, self.start)

    def arrow(self, key):
        if key == "ArrowRight" and self.is_offered and len(self.text) >= self.room:
            self.select(len(self.text) - 1, len(self.text))
            return
        step = int(self.start == self.end)
        place = self.end + step if key == "ArrowRight" else max(self.start - step, 0)
        self.select(place, place)


class Game:
    boxes = "#typed .tile"

    def __init__(self, player, field, on_screen):
        self.typist, self.field, self.on_screen = player, field, on_screen

    def text(self):
        return self.typist.typed

    def tap(self, place):
        self.typist.page.locator(self.boxes).nth(place).tap()
        self.field.select(place, place + 1)

    def submit(self):
        self.typist.page.tap("#play") if self.on_screen else self.typist.keys.press("Enter")
        self.field.offer()

    def is_solved(self):
        self.submit()
        return self.typist.ladder == [BEGIN, RIGHT]


class Sheet:
    boxes = "tr:nth-child(2) .box"
    on_screen = False

    def __init__(self, child, field):
        self.typist, self.field = child, field

    def text(self):
        return self.typist.rungs[0].rstrip("✗")

    def tap(self, place):
        field, is_crossed = self.field, self.typist.rungs[0].endswith("✗")
        self.typist.tap(1, place)
        if is_crossed and field.start == field.end:
            field.offer()
        else:
            field.select(place, place + 1)

    def submit(self):
        """The child leaves the row, and comes back to it."""
        self.typist.tap(2, 0)
        self.typist.tap(1, 2)
        self.field.offer()

    def is_solved(self):
        return self.typist.rungs[0] == f"{RIGHT}✓"


@pytest.fixture(params=["game", "game with add-remove", "game with its own keys", "sheet"])
def row(request, new_context, tmp_path, show):
    if request.param == "sheet":
        document = worksheet([[BEGIN, RIGHT, "fôlk"]], clues={"fôlk": "?"})
        return Sheet(Child(show(document, **TABLET)), Field(room=4))
    add_remove = "add-remove" in request.param
    graph = WordGraph(
        [BEGIN, RIGHT, "fôlk", "fxlk", "fylk", "fzlk", "fâlk"],
        add_remove=add_remove,
        normalize=True,
    )
    (path := tmp_path / "index.html").write_text(
        graph.site([(BEGIN, "fôlk")], start=START), "utf-8"
    )
    player = Player(new_context(**PHONE), path, noon(0))
    return Game(player, Field(room=4 + add_remove), on_screen="keys" in request.param)


def press(row, letter):
    if row.on_screen:
        row.typist.page.locator(f".key:text-is('{letter}')").first.dispatch_event("click")
    elif letter.isascii():
        row.typist.keys.type(letter)
    else:  # By a dead key.
        row.typist.compose("^")
        row.typist.commit(letter)


@pytest.mark.parametrize("seed", range(2))
def test_what_is_shown_is_what_is_in_the_field(row, seed):
    chance, field, page = random.Random(seed), row.field, row.typist.page
    shown_as = """(boxes) => ["selected", "next", "followed"].map(
        (name) => boxes.flatMap((box, place) => (box.classList.contains(name) ? [place] : [])))"""
    acts = ["letter"] * 8 + ["submit"] * 2 + ["tap"] * 2 + ["Backspace", "ArrowLeft", "ArrowRight"]
    for act in chance.choices(acts, k=90):
        if act == "letter" and field.start < field.room:
            press(row, letter := chance.choice(WRONG_LETTERS))
            field.type(letter)
        elif act == "submit" and field.text:
            row.submit()
        elif act == "tap":
            row.tap(chance.randrange(4))
        elif act == "Backspace":
            press(row, "⌫") if row.on_screen else row.typist.keys.press(act)
            field.backspace()
        elif act.startswith("Arrow"):
            row.typist.keys.press(act)
            field.arrow(act)
        selected, cursor, followed = page.locator(row.boxes).evaluate_all(shown_as)
        assert (row.text(), selected) == (field.text, [*range(field.start, field.end)]), act
        if field.start < field.room:
            assert (cursor or [followed[0] + 1])[0] == field.start, act
    if not field.text:
        press(row, "x")
    row.submit()
    for letter in RIGHT:
        press(row, letter)
    assert row.is_solved()
