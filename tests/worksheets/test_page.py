"""What is on a worksheet."""

import json
import re
from pathlib import Path

import pytest
import reference
import wordladder
from hypothesis import given
from hypothesis import strategies as st
from printed import answers, boxes, clues, rows, sections, text_of
from wordladder import clue, worksheet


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
    assert [row.count("box") for row in boxes(page)] == list(map(len, ladder))
    assert ("Name" in "".join(page.itertext()), answers(document)) == (True, [ladder])


def test_words_clues_and_titles_stay_text():
    evil = '<script>&"\0'
    document = worksheet([[evil + "a", evil + "b"]], clues={evil + "b": evil}, title=evil)
    assert document.count("<script") == 1
    assert "".join(sections(document)[0].itertext()).count('<script>&"\ufffd') == 3


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"ladders": ["cat", "cot"]}, TypeError, r"ladders\[0\] is str.*pass \[ladder\]"),
        ({"ladders": [None]}, TypeError, r"ladders\[0\] is NoneType"),
        ({"ladders": [["cat", "dog"]]}, ValueError, r'ladders\[0\]\[1\]: no move turns "cat"'),
        ({"ladders": []}, ValueError, "empty"),
        ({"ladders": [["a", "b"]], "support": "bank"}, TypeError, "support is str"),
        ({"ladders": [["a", "b"]], "support": ["banc"]}, ValueError, r"support\[0\] must be"),
        ({"ladders": [["a", "b"]], "language": "nl"}, ValueError, "language must be"),
        ({"ladders": [["a", "b"]], "clues": {"b": 1}}, TypeError, r'clues\["b"\] is int'),
    ],
)
def test_bad_input_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        worksheet(**arguments)


@given(st.randoms(use_true_random=True))
def test_letters_stay_in_their_columns(chance):
    ladder = ["abc"]
    for _ in range(12):
        word, at = ladder[-1], chance.randint(0, len(ladder[-1]))
        other = word[:at] + chance.choice(["", *"defg"]) + word[at + chance.randint(0, 1) :]
        if other and reference.is_move(word, other, add_remove=True):
            ladder.append(other)
    page, _ = sections(worksheet([[*ladder, ladder[-1] + "h"]]))
    columns = [[at for at, cell in enumerate(row) if cell == "box"] for row in boxes(page)]
    placed = [set(zip(row, word, strict=True)) for row, word in zip(columns, ladder, strict=False)]
    for before, after in zip(placed, placed[1:], strict=False):
        assert len(before - after) <= 1 and len(after - before) <= 1
    assert len(set(map(len, boxes(page)))) == 1


def test_each_kind_of_support():
    ladder = ["cat", "cot", "coat", "oat"]
    first, _ = sections(worksheet([ladder], support=["first-letter"], clues={"oat": "x"}))
    assert [row[2] for row in rows(first)] == ["cat", "c", "c", "o"]
    place, _ = sections(worksheet([ladder], support=["place"]))
    marks = [[at for at, cell in enumerate(row) if "marked" in cell] for row in boxes(place)]
    assert marks == [[], [1], [2], [0]]


@pytest.mark.parametrize(
    "text", ["cat cot dot dog", "bat cat hat mat", "cat hat mat", "cat bat hat"]
)
def test_a_bank_has_the_hidden_words_out_of_order(text):
    ladder = text.split()
    page, _ = sections(worksheet([ladder], support=["bank"]))
    bank = [word.text for word in page.iter("bdi")]
    assert sorted(bank) == sorted(ladder[1:]) and bank != ladder[1:]


def test_a_sheet_with_related_ends_says_where_it_is_going(english):
    def goals(ladder, **options):
        page, _ = sections(worksheet([ladder], **options))
        return [line.text for line in page.findall("p[@class='goal']")]

    assert goals(english.shortest_ladder("warm", "cold")) == ["Go from “warm” to its opposite."]
    assert "can become" in goals(english.shortest_ladder("pup", "dog"))[0]
    assert goals(english.shortest_ladder("dog", "pup")) == []
    assert goals(english.shortest_ladder("warm", "cold"), clues={"cold": None}) == []


@pytest.mark.parametrize("language", ["de", "es", "fr", "ko"])
def test_another_language_leaves_no_english(language):
    ladder = ["cold", "cord", "core", "ore", "roe", "row", "wrow", "warow", "warw", "warm"]
    support = ["bank", "place"]
    document = worksheet([ladder], support=support, language=language, clues={"warm": "?"})
    page, key = sections(document)
    assert set(clues(page)) == {None, "?"} and f'<html lang="{language}">' in document
    english = Path(wordladder.__file__).parent / "_render" / "languages" / "en.json"
    phrases = {
        part
        for label in json.loads(english.read_bytes()).values()
        for part in re.split("{.*?}", label)
    }
    shown = (
        text_of(page)
        + text_of(key)
        + " ".join(re.findall('data-(?:label|right|wrong)="(.*?)"', document))
    )
    assert {phrase for phrase in phrases if len(phrase) > 4 and phrase in shown} == set()


def test_labels_of_your_own_replace_ours_and_the_english_clues():
    labels = {"change": "<Zmień>", "box": '"{rung}', "title": "Drabina"}
    page, _ = sections(worksheet([["cat", "cot", "dot"]], language=labels))
    assert rows(page)[1][1] == "<Zmień>" and "Drabina" in text_of(page)
