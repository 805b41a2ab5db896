"""Every cell of a teacher's file is used as typed, or named in a message with its line."""

import random
import re

import layouts
import pytest
from wordladder._graph.for_rooms import engine_of
from wordladder._support.wording import quote
from wordladder._worksheets.clue_file import read_clues
from wordladder._worksheets.ladder_file import read_ladders

WORDS = {word for ladder in layouts.LADDERS for word in ladder.split()}


class Said(list):
    note = warn = list.append


@pytest.fixture
def read(english, tmp_path):
    """What a file means, or else why it was refused; and what was said about it."""

    def read(kind, data):
        (path := tmp_path / "own").write_bytes(data if isinstance(data, bytes) else data.encode())
        engine, said = engine_of(english), Said()
        try:
            if kind == "clues":
                clues = read_clues(str(path), engine, WORDS, said)
                # The command names a clue that no rung takes.
                said += [f"{quote(word)} (line {clue.line})" for word, clue in clues.items()]
                return {word: clue.text for word, clue in clues.items()}, " ".join(said)
            rows = read_ladders(str(path), engine, said)
        except ValueError as error:
            return error, " ".join(said)
        for place, words, _ in rows:  # As the command does.
            if not (
                english.check(words) if len(words) > 2 else english.distance(words[0], words[-1])
            ):
                return ValueError(f"{place}: no ladder"), " ".join(said)
        return [row.cells for row in rows], " ".join(said)

    return read


@pytest.mark.parametrize("kind", ["ladders", "clues"])
def test_any_layout_is_read_rightly_or_refused_by_its_line(read, kind):
    refusals, count = 0, 600
    for seed in range(count):
        saved = getattr(layouts, kind)(random.Random(seed))
        meaning, said = read(kind, saved.data)
        if isinstance(meaning, ValueError):
            assert re.search(r"line \d", f"{meaning} {said}"), saved
            refusals += 1
            continue
        stray_lines = set()
        if kind == "clues":  # A header in any language looks like a word and its clue.
            strays = meaning.keys() - WORDS
            stray_lines = {
                re.search(rf"{re.escape(quote(word))} \(line (\d+)", said)[1] for word in strays
            }
            meaning = {word: meaning[word] for word in meaning.keys() - strays}
        assert meaning == saved.meaning, saved
        for line, cell in saved.other_cells:
            assert f"{quote(cell)} (line {line})" in said or str(line) in stray_lines, saved
    assert refusals < count / 5


@pytest.mark.parametrize(
    ("text", "ladders"),
    [
        ("cat\ncot\ndot\ndog\n\npen\npin\npig", ["cat cot dot dog", "pen pin pig"]),
        (
            "Week 3\nOne,Two\ncat,cold\ncot,cord\ndot,card\n,ward",
            ["cat cot dot", "cold cord card ward"],
        ),
        ("Start,End\ncat,pen\ncot,pin\ndot,pig", ["cat pen", "cot pin", "dot pig"]),
        ("Rung 2,Rung 1,Start\npig,pin,pen", ["pen pin pig"]),
        ("A,B,C\npen,pin,pig", ["pen pin pig"]),
        ("top,tip,tin,fin", ["top tip tin fin"]),
        ("last,word\ncat,cot,dot", ["last word", "cat cot dot"]),
    ],
)
def test_the_content_says_which_way_ladders_run(read, text, ladders):
    assert read("ladders", text)[0] == [ladder.split() for ladder in ladders]


@pytest.mark.parametrize(
    ("kind", "text", "doubt", "settled"),
    [
        ("ladders", "cat,pen\ncot,pin\ndot,pig", "each column a ladder", "Start,End\n{}"),
        ("ladders", "CAT a pet\nCOT a small bed\nDOT a spot", "on one line", "cat cot dot"),
        (
            "ladders",
            "cat,dog\ncold,warm,easy\nlion,lamb,hard",
            '"Start" and "End"',
            "Start,End,Level\n{}",
        ),
        (
            "clues",
            "dog,easy,our pet\ncot,hard,a bed",
            'Head that one "Clue"',
            "Word,Level,Clue\n{}",
        ),
    ],
)
def test_two_plausible_readings_stop_and_the_advice_settles_it(read, kind, text, doubt, settled):
    assert doubt in str(read(kind, text)[0])
    assert not isinstance(read(kind, settled.format(text))[0], ValueError)
