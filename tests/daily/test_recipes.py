"""The manual's recipes for a year of puzzles, run as they are printed."""

import csv
import re
import shlex
from pathlib import Path

import pytest
from wordladder import related_pairs
from wordladder._cli import main

MANUAL = (Path(__file__).parents[2] / "docs" / "daily-game.md").read_text("utf-8")
BLOCKS = re.findall("```sh\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(block):
    for line in block.splitlines():
        assert main(shlex.split(line)[1:]) == 0


def rows_of(name):
    return list(csv.DictReader(Path(name).read_text("utf-8").splitlines()))


def test_the_first_recipe_has_related_days_in_weeks_that_grow_harder():
    run(BLOCKS[0])
    rows = rows_of("days.csv")
    assert len(rows) == 365 and {(row["begin"], row["end"]) for row in rows} < set(related_pairs())
    for monday in range(0, 364, 7):
        steps = [int(row["steps"]) for row in rows[monday : monday + 7]]
        assert steps == sorted(steps) and steps[0] == 3 and steps[-1] >= 6


def test_the_french_recipe_shows_only_familiar_words(needs, capsys):
    [wordfreq] = needs("wordfreq")
    if not Path("/usr/share/dict/french").exists():
        pytest.skip("needs Debian's wfrench")
    exec(re.search("```python\n(.*?)```", MANUAL, re.DOTALL)[1], {})
    run(BLOCKS[-1])
    rows = rows_of("jours.csv")
    assert (len(rows), capsys.readouterr().err) == (365, "")
    for row in rows:
        assert 3 <= int(row["steps"]) <= 8
        # Three uses in a million words.
        assert all(
            wordfreq.zipf_frequency(word, "fr") > 3.5 for word in row["solution"].split(" -> ")
        )


@pytest.mark.parametrize("command", ["calendar --seed 1 --days 1", "site days.csv"])
def test_a_list_whose_every_word_is_common_gets_a_note(capsys, command):
    Path("words.txt").write_text("cat\ncot\ncog\ndog\n")
    Path("days.csv").write_text("date,begin,end\n2027-01-04,cat,dog\n")
    for options, has_a_note in [("", True), ("--common words.txt", False)]:
        run(f"wordladder {command} --words words.txt {options}")
        assert ("--common with a file" in capsys.readouterr().err) == has_a_note
    run(f"wordladder {command}")
    assert capsys.readouterr().err == ""


def test_endpoints_name_a_set_or_a_file(english, capsys):
    Path("ends.txt").write_text("Cold\nwarm\n")
    run("wordladder puzzles --endpoints ends.txt --format csv -o two.csv")
    assert {rows_of("two.csv")[0][end] for end in ("begin", "end")} == {"cold", "warm"}
    run("wordladder puzzles --endpoints children --count 50 --format csv -o many.csv")
    assert english.word_set("children") >= {row["end"] for row in rows_of("many.csv")}
    assert main(["puzzles", "--endpoints", "children", "--words", "ends.txt"]) == 2
    assert main(["puzzles", "--endpoints", "ends.txt", "-o", "ends.txt"]) == 2
    assert "--endpoints children is for English" in capsys.readouterr().err
