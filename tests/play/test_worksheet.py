"""Worksheets, and their command."""

from itertools import combinations
from xml.etree import ElementTree

import pytest
from wordladder import WordGraph, clue, worksheet
from wordladder._cli import main


def sections(document):
    return ElementTree.fromstring(document.removeprefix("<!DOCTYPE html>")).findall("body/section")


def rows(section):
    return [["".join(cell.itertext()) for cell in row] for row in section.iter("tr")]


def answers(document):
    return [item.text.split(" → ") for item in sections(document)[-1].iter("li")]


def test_a_page_has_the_first_word_the_moves_the_clues_and_empty_boxes():
    ladder = ["cat", "cot", "coat", "oat", "tao"]
    page, _ = sections(document := worksheet([ladder], clues={"oat": "mine", "coat": None}))
    assert rows(page) == [
        ["", "Start here.", "cat"],
        ["1", "Change one letter." + clue("cot"), ""],
        ["2", "Add a letter.", ""],
        ["3", "Take away a letter.mine", ""],
        ["4", "Rearrange the letters.", "tao"],
    ]
    assert [len(row[2]) for row in page.iter("tr")] == list(map(len, ladder))
    assert ("Name" in "".join(page.itertext()), answers(document)) == (True, [ladder])


def test_words_clues_and_titles_stay_text():
    evil = '<script>&"\0'
    document = worksheet([[evil + "a", evil + "b"]], clues={evil + "b": evil}, title=evil)
    assert "<script" not in document
    assert "".join(sections(document)[0].itertext()).count('<script>&"\ufffd') == 3


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"ladders": ["cat", "cot"]}, TypeError, r"ladders\[0\] is str.*pass \[ladder\]"),
        ({"ladders": [None]}, TypeError, r"ladders\[0\] is NoneType"),
        ({"ladders": [["cat", "dog"]]}, ValueError, r'ladders\[0\]\[1\]: no move turns "cat"'),
        ({"ladders": []}, ValueError, "empty"),
        ({"ladders": [["a", "b"]], "clues": {"b": 1}}, TypeError, r'clues\["b"\] is int'),
    ],
)
def test_bad_input_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        worksheet(**arguments)


@pytest.mark.parametrize("more", [[], ["--add-remove"], ["--common", "everyday"]])
def test_ten_sheets_are_ready_to_hand_out(capsys, more):
    assert main(["worksheet", "--count", "10", "--steps", "8", "--seed", "1", *more]) == 0
    document = capsys.readouterr().out
    ladders = answers(document)
    assert (len(sections(document)), {len(ladder) for ladder in ladders}) == (11, {9})
    assert all(
        WordGraph(ladder, add_remove="--add-remove" in more).edge_count == 8 for ladder in ladders
    )
    assert all(clue(word) for ladder in ladders for word in ladder[1:])
    assert all(set(a).isdisjoint(b) for a, b in combinations(ladders, 2))


def test_sheets_between_two_words_or_the_reason_for_none(capsys):
    assert main(["worksheet", "cat", "dog", "--count", "3", "--steps", "6"]) == 0
    assert len({tuple(ladder[1:-1]) for ladder in answers(capsys.readouterr().out)}) == 3
    assert (main(["worksheet", "cat", "dog", "--steps", "2"]), main(["worksheet", "cat"])) == (1, 2)
    assert capsys.readouterr().out == ""
