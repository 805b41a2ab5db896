"""A teacher's file is read rightly, or refused with advice that works. Nothing is guessed."""

import random
from functools import cache
from pathlib import Path

import layouts
import pytest
from printed import clues, sections, text_of
from wordladder import WordGraph
from wordladder._cli import main
from wordladder._render.labels import LANGUAGES, labels_in
from wordladder._support.wording import quote
from wordladder._worksheets.clue_file import read_clues
from wordladder._worksheets.ladder_file import read_ladders
from wordladder._worksheets.material import Material, check_ladders

WORDS = ["cord", "card", "ward", "warm"]


class Said(list):
    note = warn = list.append


@pytest.fixture
def read(english, tmp_path, monkeypatch):
    """What a file means, or else why it was refused; and what was said about it."""
    # Each refusal tries the other moves, which would build all of English again.
    monkeypatch.setattr(WordGraph, "_with_move", cache(WordGraph._with_move))

    def read(kind, data):
        (path := tmp_path / "own").write_bytes(data if isinstance(data, bytes) else data.encode())
        said = Said()
        try:
            if kind == "clues":
                found = read_clues(str(path), english, said)
                return {word: clue.text for word, clue in found.items()}, " ".join(said)
            rows = read_ladders(str(path), english, said)
            check_ladders(Material(rows, {}, [], {}), english)
        except ValueError as error:
            return error, " ".join(said)
        return [row.cells for row in rows], " ".join(said)

    return read


def for_rungs(found):
    """An unknown header looks like a word and its clue, which no rung takes."""
    return found if isinstance(found, ValueError) else {word: found.get(word) for word in WORDS}


def test_any_table_of_clues_is_read_rightly_or_the_advice_settles_it(read):
    for seed in range(1000):
        sheet, meaning = layouts.clue_table(random.Random(seed), WORDS)
        found, said = read("clues", sheet.saved())
        if isinstance(found, ValueError):
            assert len(sheet.columns) > 2 and '"Word" above the words' in str(found), sheet
            found, said = read("clues", sheet.headed(word="Word", clue="Clue").saved())
        assert for_rungs(found) == meaning, sheet
        assert all(f"{quote(cell)} (line " in said for cell in sheet.other_cells()), sheet


@pytest.mark.exhaustive(always=15)
@pytest.mark.parametrize("seed", range(120))
def test_no_text_of_any_column_but_the_clues_reaches_the_page(seed, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    sheet, meaning = layouts.clue_table(random.Random(f"page {seed}"), WORDS)
    Path("clues.csv").write_bytes(sheet.saved())
    Path("ladders.txt").write_text(" ".join(["cold", *WORDS]))
    status = main(["worksheet", "--ladders", "ladders.txt", "--clues", "clues.csv"])
    page = capsys.readouterr().out
    if status != 0:
        assert (status, page) == (2, "")
        return
    assert clues(sections(page)[0]) == list(meaning.values())
    assert not [
        cell for cell in sheet.other_cells() if len(cell) > 1 and cell in text_of(sections(page)[0])
    ]


def test_typed_clues_are_read_as_typed(read):
    asked = 0
    for seed in range(600):
        text, meaning = layouts.typed_clues(random.Random(seed), WORDS)
        found, _ = read("clues", text)
        asked += isinstance(found, ValueError)
        assert isinstance(found, ValueError) or for_rungs(found) == meaning, text
    assert asked == 0


def test_any_table_of_ladders_is_read_rightly_or_the_advice_settles_it(read):
    for seed in range(1000):
        ladders = layouts.some_ladders(chance := random.Random(seed))
        sheet = layouts.ladder_table(chance, ladders)
        found, said = read("ladders", sheet.saved())
        if isinstance(found, ValueError):
            assert '"Start" above the first column' in str(found), sheet
            found, said = read("ladders", sheet.headed(start="Start", end="End").saved())
        assert found == ladders, sheet
        assert all(f"{quote(cell)} (line " in said for cell in sheet.other_cells()), sheet


def test_typed_ladders_are_read_as_typed(read):
    for seed in range(600):
        ladders = layouts.some_ladders(chance := random.Random(seed))
        text = layouts.typed_ladders(chance, ladders)
        assert read("ladders", text)[0] == ladders, text


def test_a_workbook_reads_as_its_csv_does(read, needs):
    [openpyxl] = needs("openpyxl")
    for seed in range(40):
        chance = random.Random(seed)
        for kind, sheet in [
            ("clues", layouts.clue_table(chance, WORDS)[0]),
            ("ladders", layouts.ladder_table(chance, layouts.some_ladders(chance))),
        ]:
            as_csv, in_a_book = (
                read(kind, sheet.saved()),
                read(kind, sheet.saved_as_a_workbook(openpyxl)),
            )
            is_refused = isinstance(as_csv[0], ValueError) and isinstance(in_a_book[0], ValueError)
            assert is_refused or as_csv[0] == in_a_book[0], sheet


@pytest.mark.parametrize(
    ("text", "ladders"),
    [
        ("cat\ncot\n\ndot\ndog", ["cat cot dot dog"]),
        (
            "Week 3\nOne,Two\ncat,cold\ncot,cord\ndot,card\n,ward",
            ["cat cot dot", "cold cord card ward"],
        ),
        ("Start,End\ncat,pen\ncot,pin\ndot,pig", ["cat pen", "cot pin", "dot pig"]),
        ("End,Rung 1,Start\npig,pin,pen", ["pen pin pig"]),
        ("Start,,,End,Notes\ncold,cord,card,ward,hard", ["cold cord card ward"]),
        ("sep=;\n```csv\n# easy\npen;pin;pig\n```", ["pen pin pig"]),
        ("A,B,C\npen,pin,pig", ["pen pin pig"]),
        ("No.,Ladder\n1,pen pin pig\n2,cat -> dog", ["pen pin pig", "cat dog"]),
        ("top,tip,tin,fin", ["top tip tin fin"]),
        ("last,word\ncat,cot,dot", ["last word", "cat cot dot"]),
    ],
)
def test_ladders_with_one_reading(read, text, ladders):
    assert read("ladders", text)[0] == [ladder.split() for ladder in ladders]


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("dog,Rex, our pet", "Rex, our pet"),
        ("dog:Rex, our pet", "Rex, our pet"),
        ("Clue,Answer\n#1 pet in class,dog", "#1 pet in class"),
        ("Question,Answer\nour pet,dog", "our pet"),
        ("Word,Meaning\ndog,our pet", "our pet"),
        ("Word,Clue\ndog,our pet,Tom was bitten", "our pet"),
        ("Word,Private hint,Clue\ndog,Tom was bitten,our pet", "our pet"),
        ('"dog: Rex, our pet",,\n', "Rex, our pet"),
    ],
)
def test_clues_with_one_reading(read, text, clue):
    found, _ = read("clues", text)
    assert found["dog"] == clue and "word" not in found


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_column_may_be_headed_as_our_pages_say_clue(read, language):
    heading = labels_in(language, None)["hint_clue"].partition(":")[0]
    assert read("clues", f"Word,Notes,{heading}\ndog,Tom,our pet")[0] == {"dog": "our pet"}


@pytest.mark.parametrize(
    ("kind", "text", "doubt", "settled"),
    [
        ("ladders", "cat,pen\ncot,pin\ndot,pig", "each column a ladder", "Start,End\n{}"),
        ("ladders", "cat,dog\ncold,warm,easy", '3 ("easy")', "Start,End\n{}"),
        ("ladders", "cat,dog,\n,,ask mum", '3 ("ask mum")', "Start,End\n{}"),
        (
            "ladders",
            "One,Two,Three,Notes\ncold,cord,card,hard\ncat,cot,dot,",
            '"Notes" may head rungs or notes',
            "Start,Two,End,Notes\ncold,cord,card,hard\ncat,cot,dot,",
        ),
        ("ladders", "Start,End\ncat,cot,dot", '"dot" has no heading', "Start,,End\ncat,cot,dot"),
        (
            "clues",
            "Question,Answer,Private notes\nour pet,dog,Sam is dyslexic",
            '1 ("Question", "our pet"), 2 ("Answer", "dog") and 3 ("Private notes", "Sam is dys',
            "Clue,Word\n{}",
        ),
        ("clues", "dog,our pet,Tom\ncot,a bed", '3 ("Tom")', "Word,Clue\n{}"),
        ("clues", "dog, our pet, Tom\ncot, a bed, Mia", '3 ("Tom", "Mia")', "Word,Clue,Notes\n{}"),
        ("clues", "dog: black,white\ncot: a bed", "a comma and a space", "dog: black, white"),
        ("clues", "word,clue\ndog,Rex, our pet", "double quotes", 'word,clue\ndog,"Rex, our pet"'),
        ("clues", "Word,Clue,Clues\ndog,a,b", "Rename the one", "Word,Clue,Old\ndog,a,b"),
    ],
)
def test_two_readings_stop_and_the_advice_settles_it(read, kind, text, doubt, settled):
    assert doubt in str(read(kind, text)[0])
    assert not isinstance(read(kind, settled.format(text))[0], ValueError)


@pytest.mark.parametrize(
    ("kind", "line", "count", "limit"),
    [
        ("ladders", "cat,cot,dot\n", 5001, "more than 5,000 ladders"),
        ("ladders", "cat cot ", 51, "line 1: this ladder has more than 100 words"),
        ("ladders", "1,2\n", 50_001, "more than 50,000 lines"),
        ("clues", "1,", 1001, "line 1: it has more than 1,000 cells"),
        ("clues", "1,2\n", 50_001, "more than 50,000 lines"),
        ("clues", "dog,our pet\n", 2**19, "more than 4 MiB"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_it(read, kind, line, count, limit):
    assert limit in str(read(kind, line * count)[0])
