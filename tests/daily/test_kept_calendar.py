"""`wordladder calendar --keep`, on files as editors and their spreadsheets leave them."""

import csv
import io
import json
import re
from datetime import date, timedelta
from pathlib import Path

import pytest
from wordladder import related_pairs

FIRST = date(2027, 1, 4)
HEADER = "date,begin,end\n"


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.mark.parametrize("name", ["days.csv", "days.jsonl"])
def test_the_file_is_the_record_and_grows_in_place(calendar, name):
    assert calendar(f"--from {FIRST} --days 20 -o {name}") == (0, "", "")
    published = Path(name).read_text()
    assert calendar(f"--seed 2 --length 5 --days 30 --keep {name} -o {name}") == (0, "", "")
    grown = Path(name).read_text()
    assert grown.startswith(published)
    assert len(grown.removeprefix(published).splitlines()) == 10


def test_a_row_pins_its_date_and_no_row_is_lost_outside_the_days_asked_for(calendar):
    kept = HEADER + "2027-01-09,Lion,LAMB\n2027-01-02,cold,warm\n"
    _, text, _ = calendar(f"--from {FIRST} --days 3 --cycle 3,6 --format csv", kept)
    days = rows(text)
    assert [day["date"] for day in days] == [f"2027-01-0{day}" for day in range(2, 10)]
    assert (days[0]["begin"], days[-1]["begin"], days[-1]["end"]) == ("cold", "lion", "lamb")
    assert [day["steps"] for day in days[2:5]] == ["3", "6", "3"]


def test_the_editors_own_columns_and_solutions_stay_and_a_cleared_day_is_filled(calendar):
    own = "cold -> cord -> word -> worm -> warm"
    kept = f"Notes;Date;Begin;End;Solution\n=ski;2027-01-04;cold;warm;{own};x\nb;2027-01-05;;;\n"
    assert calendar("--days 3 -o ours.csv", kept) == (0, "", "")
    written = Path("ours.csv").read_text()
    first, second, third = rows(written)
    assert (first["solution"], first["Notes"], first["column 6"]) == (own, "=ski", "x")
    assert (second["Notes"], third["Notes"], bool(second["begin"])) == ("b", "", True)
    assert calendar("--days 3 --format csv", written)[1] == written


@pytest.mark.parametrize(
    ("dates", "delimiter", "encoding"),
    [
        ("{d:02}.{m:02}.{y}", ";", "utf-8-sig"),
        ("{d:02}.{m:02}.27", ";", "cp1252"),
        ("{d:02}/{m:02}/{y}", ";", "utf-8"),
        ("{m}/{d}/{y}", ",", "utf-8"),
        ("{m}/{d}/27", "\t", "utf-16"),
        ("{d}-{m}-{y} 00:00", ";", "utf-8"),
        ("{y}/{m}/{d}", ",", "utf-8"),
        ("27/{m:02}/{d:02}", ",", "utf-8"),
        ("{y}. {m}. {d}.", ",", "utf-8"),
        ("{y}年{m}月{d}日", ",", "utf-8"),
        ("{y}{m:02}{d:02}", ",", "utf-8"),
        ("{y}-{m:02}-{d:02}T00:00:00", ",", "utf-8"),
        ("{d}-Jan-27", ",", "utf-8"),
        ("{when:%A}, January {d}, {y}", ",", "utf-8"),
    ],
)
def test_a_file_that_a_spreadsheet_saved_reads_as_the_clean_one(
    calendar, dates, delimiter, encoding
):
    clean = calendar(f"--from {FIRST} --days 14 --format csv")[1]
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=delimiter)
    writer.writerows([["Our ladders, 2027", "", ""], [], list(map(str.title, rows(clean)[0]))])
    for number, row in enumerate(rows(clean)):
        when = FIRST + timedelta(number)
        row["date"] = dates.format(y=when.year, m=when.month, d=when.day, when=when)
        writer.writerows([row.values(), [""] * len(row)])
    kept = saved.getvalue().encode(encoding)
    note = 'note: days.csv: not part of a day, and so left out: "Our ladders, 2027" (line 1)\n'
    assert calendar("--seed 2 --days 14 --format csv", kept) == (0, clean, note)


@pytest.mark.parametrize(
    ("kept", "message"),
    [
        (HEADER + "04/01/2027,cold,warm\n05/01/2027,cat,dog", "line 2: .* is ambiguous"),
        (HEADER + "2027-01-20,cold,warm\n05/01/2027,cat,dog", "line 3: .* is ambiguous"),
        (HEADER + "24/12/27,cold,warm\n24/12/28,cat,dog", "line 2: .* is ambiguous"),
        (HEADER + "27-01-04,cold,warm", "line 2: .* is ambiguous"),
        (HEADER + "13/01/2027,cold,warm\n01/14/2027,cat,dog", "line 3: .* in the order"),
        (HEADER + "2027-02-30,cold,warm", "line 2: .* is not a date"),
        (HEADER + "46391,cold,warm", "line 2: .* is not a date"),
        (HEADER + "\n\n2027-01-04,cold,hot", "line 4: there is no ladder"),
        (HEADER + "2027-01-04,cold,COLD", "line 2: both ends"),
        (HEADER + "2027-01-04,cold", "line 2: end is empty"),
        (HEADER + '2027-01-04,"cold,warm\n', "line 2: the quotes"),
        (HEADER + "2027-01-04,cold,warm\n2027-1-4,cat,dog", "line 3: .* also the date of line 2"),
        (HEADER + "2027-01-04,cold,warm\n2207-01-05,cat,dog", "line 3: .* years away"),
        ('{"word": "cold"}', 'line 1: .* for "date"'),
        ("date,begin,end,End\n", "line 1: two columns"),
        ("2027-01-04  cold to warm", "line 1: there is no header"),
        ('{"date": "2027-01-04", "begin": "cold", "end": 4}', 'line 1: .* for "end"'),
        ('{"date": "2027-01-04", "begin": "cold", "end": "warm"}\n{"da', "line 2: .* JSON"),
        (HEADER.encode() + b"2027-01-04,p\xe2te,date", "line 2: not valid UTF-8. Save it as .CSV"),
    ],
)
def test_a_bad_row_is_named_and_the_file_is_left_as_it_was(calendar, kept, message):
    status, _, error = calendar("-o days.csv", kept)
    assert status == 2 and re.search(f"days.csv, {message}", error)
    assert Path("days.csv").read_bytes() == (kept if isinstance(kept, bytes) else kept.encode())


def test_text_never_replaces_the_record(calendar):
    assert calendar("--format text -o days.csv", HEADER)[0] == 2
    assert Path("days.csv").read_text() == HEADER


@pytest.mark.parametrize(
    ("row", "option", "warning"),
    [
        ("cold,warm,5,", "", "par for 2027-01-05 has changed from 5 to 4"),
        ("cold,warm,4,", "--skip WARM", 'shows the skipped word "warm"'),
        ("cold,warm,4,cold -> cald -> warm", "", 'is replaced: "cald" is not'),
        ("cold,warm,4,Try cold -> cord -> card -> ward -> warm", "", 'replaced: solution "Try'),
        ("dog,cat,,", "", "repeats the pair of 2027-01-04"),
        ("cold,warm,3,cat -> cot -> dot -> dog", "", 'replaced: steps "3", solution "cat -> cot'),
        ("lovr,hate,,", "", 'the first word "lovr" is not in the dictionary'),
    ],
)
def test_a_kept_day_with_a_blemish_stays_with_a_warning(calendar, row, option, warning):
    kept = f"date,begin,end,steps,solution\n2027-01-04,cat,dog\n2027-01-05,{row}"
    status, text, error = calendar(f"--days 2 --format csv {option}", kept)
    assert (status, rows(text)[1]["begin"]) == (0, row.split(",")[0])
    assert "days.csv, line 3" in error and warning in error


def test_related_days_and_a_note_when_they_run_out(calendar):
    _, text, note = calendar("--related --length 3 --format jsonl")
    days = [(day["begin"], day["end"]) for day in map(json.loads, text.splitlines())]
    related = len(set(days) & set(related_pairs()))
    assert related > 80 and note == f"note: related pairs fill {related} of the 365 days\n"


@pytest.mark.parametrize(
    ("text", "when"), [("4 Sept 2027", "2027-09-04"), ("13/01/27", "2027-01-13")]
)
def test_a_lone_date(calendar, text, when):
    assert calendar("--days 1", f"{HEADER}{text},cold,warm")[1].startswith(f"{when}  cold to warm")


def test_words_to_skip_may_have_commas_and_an_unlisted_one_is_named(calendar):
    plain = calendar("--days 3 --format csv")[1]
    words = [day["begin"] for day in rows(plain)[:2]]
    _, skipped, said = calendar(f"--days 3 --format csv --skip {','.join(words)},dedd")
    assert skipped == calendar(f"--days 3 --format csv --skip {' '.join(words)}")[1] != plain
    assert said == 'wordladder: warning: --skip has "dedd", which is not in the dictionary\n'


def test_the_manuals_recipe_keeps_a_dropped_word_out_of_the_next_year(calendar):
    page = (Path(__file__).parents[2] / "docs" / "daily-game.md").read_text("utf-8")
    recipe = re.search("^wordladder calendar (.*--days 730.*)$", page, re.MULTILINE)[1]
    calendar("--related -o days.csv")
    assert calendar(recipe)[0] == 0
    days = rows(Path("days.csv").read_text())
    assert len(days) == 730 and not any("dead" in day["solution"].split() for day in days[365:])


@pytest.mark.parametrize("seed", ["1", "2"])
def test_a_slip_in_the_year_of_a_pin_warns_that_the_first_day_moves(calendar, seed):
    kept = calendar(f"--from {FIRST} --days 20 --format csv")[1] + "2026-02-14,love,rose\n"
    assert re.search("line 22: .*first day moves", calendar(f"--seed {seed} --days 20", kept)[2])


def test_deleting_the_first_row_warns_and_the_advice_restores_it(calendar):
    whole = calendar(f"--from {FIRST} --days 20 --format csv")[1]
    header, _, *others = whole.splitlines(keepends=True)
    said = calendar("--days 19", header + "".join(others))[2]
    assert f"moves from {FIRST} to 2027-01-05" in said and f"pass --from {FIRST}" in said
    assert calendar(f"--days 20 --from {FIRST} --format csv --keep days.csv")[1:] == (whole, "")


def test_too_many_days_are_refused_with_the_limit(calendar):
    assert calendar("--days 2000000")[::2] == (2, "wordladder: --days must be at most 100,000\n")


def test_excel_is_csv_with_a_byte_order_mark(calendar):
    assert calendar("--days 2 --format excel")[1] == "\ufeff" + calendar("--days 2 --format csv")[1]
