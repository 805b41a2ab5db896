"""A daily game's page, as far as it can be tested without a browser."""

import json
import re
from datetime import date, datetime
from pathlib import Path

import pytest
import wordladder
from wordladder import WordGraph
from wordladder._cli import main

START = date(2027, 1, 4)


def test_a_year_of_four_letter_puzzles_is_small_and_hides_its_answers(english):
    year = english.calendar(365, seed=1, length=4, related=True)
    page = english.site(year, start=START)
    assert len(page.encode()) < 400_000
    assert not any(re.search(r"\W{1,6}".join(day.solution[:3]), page) for day in year)
    assert not re.search(r"(?:src|href)=\"(?!data:)|url\(|@import|^import ", page, re.MULTILINE)


def test_a_dictionary_that_is_too_large_is_refused_with_the_way_out():
    clique = ["a" + chr(code) for code in range(0x4E00, 0x9000)]
    with pytest.raises(ValueError, match="too large for a page.*shorter word list"):
        WordGraph(clique).site([clique[:2]], start=START)


def test_every_language_has_every_label_with_the_same_blanks():
    folder = Path(wordladder.__file__).parent / "_render" / "languages"
    blanks = [
        {
            key: set(re.findall("{.*?}", label))
            for key, label in json.loads(file.read_bytes()).items()
        }
        for file in folder.iterdir()
    ]
    assert blanks == [blanks[0]] * 5


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"puzzles": []}, ValueError, "empty"),
        ({"puzzles": [("cat", "dog"), ("cat", "emus")]}, ValueError, r"puzzles\[1\]: .* no ladder"),
        ({"puzzles": ["cat"]}, TypeError, r"puzzles\[0\] is str"),
        ({"start": "2027-01-04"}, TypeError, "start is str"),
        ({"start": datetime(2027, 1, 4)}, TypeError, "start is datetime"),
        ({"title": 3}, TypeError, "title is int"),
        ({"language": "nl"}, ValueError, '"de", "es"'),
        ({"language": None}, TypeError, "language is NoneType"),
        ({"language": {"unod": "x"}}, ValueError, 'no label "unod". The keys are .*undo'),
        ({"language": {"undo": 1}}, TypeError, r'language\["undo"\] is int'),
        ({"language": {"par": "{pra}"}}, ValueError, "no value for {pra}"),
        ({"language": {"keyboard": "abc"}}, TypeError, "a list of rows"),
        ({"language": {"keyboard": ["abc", 1]}}, TypeError, r'keyboard"\]\[1\] is int'),
        ({"language": {"keyboard": ["abc", " "]}}, ValueError, "has no letters"),
        ({"language": {"language": "Polish"}}, ValueError, "a tag such as"),
    ],
)
def test_bad_input_is_named(english, arguments, error, message):
    with pytest.raises(error, match=message):
        english.site(**{"puzzles": [("cat", "dog")], "start": START, **arguments})


def test_the_command_makes_the_site_of_an_edited_calendar(english, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    rows = "End;Date;Begin\nlamb;14.01.2027;Lion\nwarm;13.01.2027;cold\n"
    Path("days.csv").write_text(rows)
    Path("pl.json").write_text('{"language": "pl", "undo": "Cofnij"}')
    assert (
        main(["site", "days.csv", "--title", "Rungs", "--language", "pl.json", "-o", "index.html"])
        == 0
    )
    expected = english.site(
        [("cold", "warm"), ("lion", "lamb")],
        start=date(2027, 1, 13),
        title="Rungs",
        language={"language": "pl", "undo": "Cofnij"},
    )
    assert Path("index.html").read_text("utf-8") == expected
    assert main(["site", "days.csv", "-o", "days.csv"]) == 2
    assert Path("days.csv").read_text() == rows
    Path("days.csv").write_text(rows + "dog;16.01.2027;cat")
    assert main(["site", "days.csv", "-o", "index.html"]) == 2
    assert "line 4: there is no puzzle for 2027-01-15" in capsys.readouterr().err
    assert Path("index.html").read_text("utf-8") == expected


def test_with_no_calendar_the_command_makes_a_year_or_says_why_not(tmp_path, capsys):
    assert main(["site"]) == 0
    assert capsys.readouterr().out.startswith("<!DOCTYPE html>")
    (tmp_path / "few.txt").write_text("cat\ncot\ndot\ndog\n")
    assert main(["site", "--words", str(tmp_path / "few.txt")]) == 2
    assert "do not fill a year" in capsys.readouterr().err
