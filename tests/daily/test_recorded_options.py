"""A calendar remembers its options, and one without a record says which it needs."""

import csv
import os
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from wordladder._cli import main

RECORD = Path("days.csv.options.txt")
WORDS = "\n".join(first + vowel + last for first in "bcdhp" for vowel in "aeio" for last in "gnt")
HEADER = "date,begin,end,steps,solution\n"


@pytest.fixture
def run(calendar, capsys):
    """Unlike `calendar`, it adds no seed."""
    return lambda line: (main(line.split()), *capsys.readouterr())


def recorded():
    return RECORD.read_text().splitlines()[1:]


@pytest.mark.parametrize(
    "options",
    [
        "--seed s --add-remove --anagram --length 4 --steps 3-4 --skip cat,bat --skip sat",
        "--seed -7 --cycle 3,4-5 --spacing 0 --related --common children --detour 0-1",
        "--seed it's --end star --common 20000 --endpoints everyday",
        "--seed 1 --split test --ban words.txt --allow words.txt",
        "--seed 1 --words words.txt --pattern ^\\w+ --no-names --encoding latin-1 --spacing 2",
        "--seed 1 --words words.txt --letters ll,ch --normalize none --spacing 2",
    ],
)
def test_extending_needs_no_option_again(run, options):
    Path("words.txt").write_text(WORDS)
    assert run(f"calendar {options} --days 5 -o days.csv")[0] == 0
    shutil.copy("days.csv", "bare.csv")
    assert run("calendar --days 12 -o days.csv")[0] == 0
    assert run(f"calendar {options} --days 12 -o bare.csv")[0] == 0
    assert Path("days.csv").read_text() == Path("bare.csv").read_text()
    assert RECORD.read_text() == Path("bare.csv.options.txt").read_text()


def test_an_option_replaces_the_recorded_one_but_lists_add_up(run):
    for name in ("one", "two"):
        Path(name).write_text(name)
    run("calendar --seed s --days 3 --length 4 --cycle 3,4 --skip dead --ban one -o days.csv")
    RECORD.write_text("# Mine\n" + "\n".join(recorded()))
    assert run("calendar --length 5 --steps 4 --skip dead lot --ban two -o days.csv")[0] == 0
    assert RECORD.read_text().splitlines() == [
        *["# Mine", "--seed s", "--days 3", "--skip dead", "--skip lot", "--length 5"],
        *["--steps 4", "--ban ./one", "--ban ./two"],
    ]


def test_site_takes_the_recorded_dictionary_and_common_words(run):
    run("calendar --seed s --days 9 --add-remove --common children -o days.csv")
    shutil.copy("days.csv", "bare.csv")
    page = run("site days.csv")
    assert page[0] == 0 and page == run("site bare.csv --add-remove --common children")


def test_a_workbook_is_published_as_the_csv_that_it_was_saved_from(run, needs):
    [openpyxl] = needs("openpyxl")
    run("calendar --seed s --days 20 --add-remove -o days.csv")
    header, *rows = csv.reader(Path("days.csv").read_text().splitlines())
    book = openpyxl.Workbook()
    book.active.append(header)
    for when, begin, end, steps, *others in rows:
        book.active.append([datetime.fromisoformat(when), begin, end, int(steps), *others])
    book.save("days.xlsx")
    assert run("site days.xlsx") == run("site days.csv")
    assert run("calendar --keep days.xlsx -o copy.csv")[0] == 0
    assert Path("copy.csv").read_text() == Path("days.csv").read_text()
    assert "workbook" in run("calendar -o days.xlsx")[2]


def test_paths_survive_moving_the_folder(run, tmp_path, monkeypatch):
    for folder in ("project/site", "elsewhere/deep"):
        os.makedirs(folder)
    Path("project/words.txt").write_text(WORDS)
    Path("project/site/ban.txt").write_text("cat")
    Path("common.txt").write_text(WORDS)
    monkeypatch.chdir("project")
    files = [
        "--ban",
        str(tmp_path / "project/site/ban.txt"),
        "--common",
        str(tmp_path / "common.txt"),
    ]
    assert (
        main(
            [
                *[
                    "calendar",
                    "--seed",
                    "1",
                    "--days",
                    "3",
                    "--words",
                    "words.txt",
                    "-o",
                    "site/days.csv",
                ],
                *files,
            ]
        )
        == 0
    )
    monkeypatch.chdir(tmp_path)
    record = Path("project/site", RECORD).read_text()
    moved = shutil.move("project", tmp_path / "elsewhere/deep")
    assert main(["calendar", "-o", f"{moved}/site/days.csv"]) == 0
    assert Path(moved, "site", RECORD).read_text() == record
    assert run("site elsewhere/deep/project/site/days.csv")[::2] == (0, "")


def test_a_deleted_calendar_starts_again_without_its_options(run):
    run("calendar --seed s --days 2 --add-remove -o days.csv")
    os.remove("days.csv")
    assert "--seed is needed" in run("calendar -o days.csv")[2]
    assert run("calendar --seed t --days 2 -o days.csv")[0] == 0
    assert recorded() == ["--seed t", "--days 2"]


@pytest.mark.parametrize("is_new", [True, False])
@pytest.mark.parametrize("failing", ["days.csv", RECORD.name])
def test_the_calendar_and_its_record_are_written_both_or_neither(run, monkeypatch, failing, is_new):
    if not is_new:
        run("calendar --seed s --days 2 -o days.csv")
    before, replace = {path: path.read_bytes() for path in Path().iterdir()}, Path.replace
    failures = [(13, "Permission denied")]

    def replace_or_fail(draft, target):
        if target.name == failing and failures:
            raise OSError(*failures.pop(), str(draft))
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_or_fail)
    status, _, said = run("calendar --seed t --days 4 -o days.csv")
    assert (status, said) == (2, f"wordladder: {failing}: Permission denied\n")
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("--seed s\n--steps x", "line 2: argument --steps"),
        ("--seed s\n-o elsewhere", "line 2: unrecognized arguments"),
        ("--seed 's", "line 1: No closing quotation"),
        ("", "it has no --seed"),
        ("--seed s\n--ban gone.txt", "gone.txt, which is not there"),
        ("--seed s\n--words -", "Pass --words again"),
    ],
)
def test_a_bad_record_is_named(run, text, message):
    run("calendar --seed s --days 2 -o days.csv")
    RECORD.write_text(text)
    for line in ("calendar -o days.csv", "site days.csv"):
        status, _, said = run(line)
        assert status == 2 and RECORD.name in said and message in said


def test_no_output_replaces_the_record_or_a_file_that_it_names(run):
    Path("ban").write_text("cat")
    run("calendar --seed s --days 2 --ban ban -o days.csv")
    assert "holds a calendar" in run(f"puzzles -o {RECORD}")[2]
    assert "which this command reads" in run("site days.csv -o ban")[2]


@pytest.mark.parametrize("when", ["2026-12-30", "2027-01-04"])
@pytest.mark.parametrize(
    ("solution", "named", "remedy"),
    [
        ("damp camp scamp scam", "Pass --add-remove", "--add-remove"),
        ("cat act ace", "Pass --anagram", "--anagram"),
        ("cat act acts", "Pass --add-remove --anagram", "--add-remove --anagram"),
        ("cat cxt cxd", "Pass the --words, --allow", "--allow more.txt"),
    ],
)
@pytest.mark.exhaustive(always=3)
def test_without_a_record_the_missing_option_is_named(run, when, solution, named, remedy):
    Path("more.txt").write_text("cxt\ncxd\n")
    words = solution.split()
    saved = f"{HEADER}{when},{words[0]},{words[-1]},{len(words) - 1},{' -> '.join(words)}\n"
    Path("days.csv").write_text(saved)
    for line in ("site days.csv", "calendar --seed s --days 1 -o days.csv"):
        status, _, said = run(line)
        assert status == 2 and "days.csv, line 2" in said and named in said
        assert run(f"{line} {remedy}")[::2] == (0, "")
        assert Path("days.csv").read_text() == saved


def test_without_a_record_a_word_that_english_has_dropped_is_no_missing_option(run):
    Path("days.csv").write_text(f"{HEADER}2026-12-30,ripe,tape,2,ripe -> rape -> tape\n")
    assert run("calendar --seed s --days 3 -o days.csv")[0] == 0
