"""After any command, every cell of a calendar is still in it, or the file is untouched."""

import csv
import io
import random
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest
from saved_tables import DELIMITERS, LADDERS, NOTES, TITLES, heading, lines_of
from wordladder._cli import main

FIRST = date(2026, 12, 30)
LONG = "black blank blink clink click chick thick trick trice trite write white"
CALENDAR_OPTIONS = [
    *["", "", "--days 9", "--format csv", "--format excel", "--format jsonl", "--format text"],
    *["--keep days.csv", "--keep other.csv", "--add-remove", "--ban ban.txt", "--skip cot"],
]
OTHER_COMMANDS = [
    *["site", "site days.csv", "worksheet", "puzzles", "puzzles --format csv"],
    *["stats --length 2 --per-word", "cases leetcode-127 --count 1"],
]


def drawn_table(chance):
    """An edited calendar, perhaps with slips that make it unreadable."""
    own = [heading(chance) for _ in range(chance.randint(0, 2))]
    names = ["date", "begin", "end", "steps", "solution", *own]
    chance.shuffle(names)
    table = [[chance.choice([str, str.title])(name) for name in names]]
    for number, ladder in enumerate(chance.sample([*LADDERS, LONG], 6)):
        words = ladder.split()
        row = {"date": str(FIRST + timedelta(number)), "begin": words[0], "end": words[-1]}
        row |= {"steps": str(len(words) - 1), "solution": " -> ".join(words)}
        row |= {name: chance.choice([*NOTES, ""]) for name in own}
        edits = [
            {},
            {"steps": "", "solution": ""},
            {"steps": "9"},
            {"begin": "hand", "end": "foot"},
        ]
        edits += [{"begin": "", "end": ""}, {"solution": "ask Sam"}]
        slips = [{"date": "2027-02-30"}, {"end": "zzz"}, {"date": str(FIRST)}]
        row |= chance.choice(slips if chance.random() < 0.05 else edits)
        table.append([row[name] for name in names])
    if chance.random() < 0.2:
        chance.shuffle(table)
    return [*([title] for title in chance.sample(TITLES, chance.randint(0, 1))), *table], names


@pytest.mark.parametrize("seed", range(400))
@pytest.mark.exhaustive(always=30)
def test_no_command_loses_a_cell(calendar, capsys, seed):
    chance = random.Random(seed)
    table, names = drawn_table(chance)
    delimiter = chance.choice(DELIMITERS)
    encoding = chance.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252"])
    saved = "".join(lines_of(table, delimiter, "\r\n")).encode(encoding, "replace")
    Path("days.csv").write_bytes(saved)
    Path("other.csv").write_text("date,begin,end\n2027-01-04,cold,warm\n")
    Path("ban.txt").write_text("cord\n")
    line = f"calendar --seed 1 --days 7 {chance.choice(CALENDAR_OPTIONS)}"
    is_another_command = chance.random() < 0.3
    line = chance.choice(OTHER_COMMANDS) if is_another_command else line

    status = main([*line.split(), "-o", "days.csv"])
    said, written = capsys.readouterr().err, Path("days.csv").read_bytes()
    if status != 0 or is_another_command:
        assert (status, written) == (2, saved)
        assert sorted(map(str, Path().iterdir())) == ["ban.txt", "days.csv", "other.csv"]
        return

    def cells(data):
        text = data.decode("utf-16" if encoding == "utf-16" else "utf-8-sig")
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        return Counter(
            (row[names.index("date")], name, cell)
            for row in rows
            for name, cell in zip(names, row, strict=True)
            if cell
        )

    for _, name, cell in cells(saved) - cells(written):
        assert name in ("steps", "solution") and f'{name} "{cell}"' in said


def test_an_edited_calendar_is_kept_without_being_asked(calendar):
    assert calendar("--days 2 -o days.csv")[0] == 0
    edited = f"Our first year\n{Path('days.csv').read_text()},,,,,,ask Sam\n"
    Path("days.csv").write_text(edited)
    assert calendar("--seed 2 --days 3 --format csv -o days.csv") == (0, "", "")
    assert Path("days.csv").read_text().startswith(edited + "2027-01-03,")


@pytest.mark.parametrize(
    "first", ["-o days.txt", "--format jsonl -o days.txt", "--format csv -o days.txt"]
)
def test_a_calendar_in_any_format_is_recognised_without_its_record(calendar, capsys, first):
    calendar(f"--days 2 {first}")
    Path("days.txt.options.txt").unlink(missing_ok=True)
    assert main(["puzzles", "-o", "days.txt"]) == 2
    assert "holds a calendar" in capsys.readouterr().err


def test_a_site_is_no_calendar_and_may_be_published_again(calendar):
    calendar("--days 2 -o days.csv")
    assert [main(["site", "days.csv", "-o", "index.html"]) for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("name", ["p.jsonl", "p.csv", "p.txt"])
def test_puzzles_that_have_the_word_date_are_no_calendar(calendar, name):
    assert [main(["puzzles", "--begin", "date", "-o", name]) for _ in range(2)] == [0, 0]


def test_a_file_that_is_no_calendar_stays(calendar):
    Path("marks.csv").write_text("name,mark\nSam,9\n")
    status, _, said = calendar("-o marks.csv")
    assert status == 2 and "there is no header" in said and "delete it" in said
    assert Path("marks.csv").read_text() == "name,mark\nSam,9\n"


def test_a_calendar_past_the_limit_is_refused(calendar):
    assert "more than 200,000 lines" in calendar("", "date,begin,end" + "\n" * 200_001)[2]
