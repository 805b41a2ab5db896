"""`--keep FILE -o FILE` gives the editor's file back in its own form, and never loses a cell."""

import codecs
import csv
import io
import json
import random
from datetime import date, timedelta
from pathlib import Path

import pytest
from saved_tables import DELIMITERS, LADDERS, NOTES, TITLES, heading, lines_of
from wordladder._cli import main

FIRST = date(2027, 1, 13)
SPELLINGS = [
    *["{0:%Y-%m-%d}", "{0:%d.%m.%Y}", "{0.month}/{0.day}/{0.year}", "{0:%d/%m/%y}", "{0:%Y%m%d}"],
    *["{0.day} {0:%b %Y}", "{0:%A, %B} {0.day}, {0.year}", "{0.year}년 {0.month}월 {0.day}일"],
    "{0:%Y-%m-%d} 00:00:00",
]
MARKS = {"utf-8": b"", "utf-8-sig": codecs.BOM_UTF8, "utf-16-be": codecs.BOM_UTF16_BE}
PAST = "date,begin,end,steps,solution,total,Notes\n"
PAST += "2026-12-28,pork,chop,4,pork -> cork -> cook -> coop -> chop,1,liked\n"
PAST += "2026-12-29,cat,cot,1,cat -> cot,1,\n2026-12-30,lion,,,,,half\n2026-12-31,pen,pig,,,,\n"


def drawn_rows(chance, spelling, own_columns):
    """Whole rows, pins with only their ends, and cleared rows. One date has no row."""
    rows = []
    for number, ladder in zip([0, 1, 2, 4, 5], chance.sample(LADDERS, 5), strict=True):
        words, kind = ladder.split(), chance.choice(["whole", "whole", "pin", "cleared"])
        row = {"date": spelling.format(FIRST + timedelta(number))}
        if kind != "cleared" or number == 0:
            row |= {"begin": words[0].title(), "end": words[-1]}
        if kind == "whole":
            total = chance.choice(["1", "1532 players"])
            row |= {"steps": str(len(words) - 1), "solution": " -> ".join(words), "total": total}
        rows.append(row | {name: chance.choice([*NOTES, " kept ", ""]) for name in own_columns})
    return rows


@pytest.mark.exhaustive(always=15)
@pytest.mark.parametrize("seed", range(200))
def test_any_layout_comes_back_with_every_cell_as_typed(calendar, seed):
    chance = random.Random(seed)
    own_columns = [heading(chance) for _ in range(chance.randint(0, 2))]
    names = [
        "date",
        "begin",
        "end",
        *chance.sample(["steps", "solution", "total"], chance.randint(0, 3)),
    ]
    names = chance.sample(names + own_columns, len(names + own_columns))
    spelling, delimiter = chance.choice(SPELLINGS), chance.choice(DELIMITERS)
    rows = [
        [row.get(name, "") for name in names] for row in drawn_rows(chance, spelling, own_columns)
    ]
    header = [chance.choice([str, str.upper, str.title])(name) for name in names]
    chance.choice([list.sort, list.reverse, chance.shuffle, list, list])(rows)
    table = rows.copy()
    # Alone above the header, a date with no ends is a title.
    may_be_sorted = rows[0][names.index("begin")]
    table.insert(chance.choice([0, chance.randint(0, 5)]) if may_be_sorted else 0, header)
    if own_columns and chance.random() < 0.3:
        table.append(["only a note" if name == own_columns[0] else "" for name in names])
    table[:0] = [[title] for title in chance.sample(TITLES, chance.randint(0, 1))]
    table.insert(chance.randint(1, 5), [])
    ending, encoding = chance.choice(["\n", "\r\n"]), chance.choice(list(MARKS))
    lines = lines_of(table, delimiter, ending, chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    codec = encoding.removesuffix("-sig")
    saved = MARKS[encoding] + "".join(lines).removesuffix(chance.choice([ending, ""])).encode(codec)

    assert calendar("--days 22 -o days.csv", saved) == (0, "", "")
    written = Path("days.csv").read_bytes()
    assert written.startswith(MARKS[encoding])
    text = written.removeprefix(MARKS[encoding]).decode(codec)
    after = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
    by_date = {row[names.index("date")]: row for row in after}
    for row, line in zip(table, lines, strict=True):
        is_to_be_filled = row in rows and not all(
            row[names.index(n)] for n in {*names} - {*own_columns}
        )
        if is_to_be_filled:
            now = by_date[row[names.index("date")]]
            assert [new for old, new in zip(row, now, strict=True) if old] == list(
                filter(None, row)
            )
        else:
            assert line.removesuffix(ending) in text
    for number in range(22):
        row = by_date[spelling.format(FIRST + timedelta(number))]
        assert all(cell for name, cell in zip(names, row, strict=True) if name not in own_columns)
    assert len(after) == len(table) + 17
    assert ending == "\n" or "\n" not in text.replace(ending, "").replace("two\nlines", "")
    assert calendar("--days 22 -o days.csv", written) == (0, "", "")
    assert Path("days.csv").read_bytes() == written


@pytest.mark.parametrize("order", [1, -1])
def test_new_days_take_their_places_in_the_files_order(calendar, order):
    rows = ["2027-01-05,cat,dog\n", "2027-01-06,pen,pig\n", "2027-01-08,cold,warm\n"]
    calendar("--from 2027-01-03 --days 8 -o days.csv", "date,begin,end\n" + "".join(rows[::order]))
    dates = [line[:10] for line in Path("days.csv").read_text().splitlines()[1:]]
    assert dates[::order] == [f"2027-01-{day:02}" for day in range(3, 11)]


def test_a_heading_that_is_added_gets_its_column_filled(calendar):
    calendar("--days 1 -o days.csv", "Date;Begin;End;;fair;detour\r\n2027-01-05;cat;dog;note\r\n")
    written = Path("days.csv").read_bytes()
    assert written == b"Date;Begin;End;;fair;detour\r\n2027-01-05;cat;dog;note;True;0\r\n"


def test_json_lines_come_back_as_they_were(calendar):
    whole = '{"Note":"café 1.10","Date":"13.1.2027","begin":"cat","end":"cot","steps":1.0e0}\r\n'
    pin = '{"Date": "14.1.2027", "begin": "pen", "end": "pig", "tags": [1, {"a": null}]}\r\n'
    calendar("--days 3 -o days.csv", whole + '{"todo": "more"}\r\n' + pin)
    first, note, second, third = Path("days.csv").read_bytes().decode().splitlines(keepends=True)
    assert (first, note) == (whole, '{"todo": "more"}\r\n')
    assert json.loads(second) == json.loads(pin) | {"steps": 2}
    assert (json.loads(third)["Date"], list(json.loads(third))) == (
        "15.1.2027",
        ["Date", "begin", "end", "steps"],
    )


def test_what_is_written_anew_is_named_and_the_rest_of_the_row_stays(calendar):
    kept = "date,begin,end,steps,solution,total,Notes\n"
    kept += '2027-01-05,pen,pig,3,cat cot dot dog,9 fans," x"\n'
    said = calendar("--days 1 -o days.csv", kept)[2]
    assert (
        'line 2: no longer correct, and so replaced: steps "3", solution "cat cot dot dog"' in said
    )
    cells = Path("days.csv").read_text().splitlines()[1].split(",")
    assert cells[:4] + cells[5:] == ["2027-01-05", "pen", "pig", "2", "9 fans", '" x"']


@pytest.mark.parametrize("format", ["csv", "jsonl"])
def test_other_outputs_keep_the_editors_cells_unchanged(calendar, format):
    notes = [*NOTES, " kept "]
    rows = [[str(FIRST + timedelta(at)), "", "", note] for at, note in enumerate(notes)]
    kept = "".join(lines_of([["date", "begin", "end", "=Notes"], *rows], ";"))
    text = calendar(f"--days 1 --format {format}", kept)[1]
    days = (
        csv.DictReader(io.StringIO(text)) if format == "csv" else map(json.loads, text.splitlines())
    )
    assert [day["=Notes"] for day in days] == notes


def test_a_past_row_is_never_rewritten_and_never_an_error(calendar, capsys):
    Path("ban").write_text("cook\ncot\n")
    assert calendar("--days 4 --ban ban -o days.csv", PAST) == (0, "", "")
    assert Path("days.csv").read_text() == PAST
    as_csv = calendar("--days 4 --ban ban --format csv", PAST)[1]
    as_typed = [row | {"fair": "", "detour": ""} for row in csv.DictReader(PAST.splitlines())]
    assert list(csv.DictReader(as_csv.splitlines()))[:3] == as_typed[:3]
    assert calendar("--days 4 --ban ban", PAST)[1].startswith(
        "2026-12-28  pork to chop: pork -> cork"
    )
    assert main(["site", "days.csv", "--ban", "ban"]) == 0
    notes = capsys.readouterr().err.splitlines()
    assert [note.split()[3] for note in notes if "out of play" in note] == ["3:", "4:"]
    assert "line 2" in notes[0] and notes[0].endswith("The day stays in play")
