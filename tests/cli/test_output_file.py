"""What `-o` refuses to do."""

import os
import signal
import sys
from pathlib import Path

import pytest
from wordladder._cli import main

WORDS = "cat\ncot\ndot\n"


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.txt").write_text(WORDS)


@pytest.mark.parametrize(
    "line",
    [
        *(f"puzzles --{option}" for option in ("words", "allow", "ban", "common")),
        *(f"worksheet --{option}" for option in ("ladders", "clues", "include", "language")),
        "stats --words",
        "calendar --seed 1 --ban",
        "site",
    ],
)
def test_no_input_is_replaced_under_any_name(line, capsys):
    assert main([*line.split(), "mine.txt", "-o", os.path.abspath("mine.txt")]) == 2
    assert "which this command reads" in capsys.readouterr().err
    assert Path("mine.txt").read_text() == WORDS


def test_nor_is_the_file_on_standard_input(monkeypatch):
    with open("mine.txt") as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert main(["puzzles", "--words", "-", "-o", "mine.txt"]) == 2
    assert Path("mine.txt").read_text() == WORDS


def test_a_read_only_file_stays(capsys):
    Path("mine.txt").chmod(0o444)
    assert main(["puzzles", "-o", "mine.txt"]) == 2 and "read-only" in capsys.readouterr().err
    assert Path("mine.txt").read_text() == WORDS


@pytest.mark.parametrize(
    ("line", "advice"), [("worksheet -o s.PDF", "browser"), ("puzzles -o p.xlsx", ".csv")]
)
def test_a_name_that_promises_another_format_is_refused(line, advice, capsys):
    assert main(line.split()) == 2 and advice in capsys.readouterr().err
    assert os.listdir() == ["mine.txt"]


@pytest.mark.parametrize(
    ("line", "name", "start"),
    [
        ("puzzles", "p.csv", "begin,end,"),
        ("puzzles", "p.JSONL", '{"begin"'),
        ("stats --length 2", "s.json", '{"words"'),
    ],
)
def test_the_suffix_chooses_the_format(line, name, start):
    for _ in range(2):
        assert main([*line.split(), "-o", name]) == 0
        assert Path(name).read_text().startswith(start)


@pytest.mark.parametrize(
    "line",
    [
        "site -o new.csv",
        "puzzles --format csv -o new.jsonl",
        "stats -o new.csv",
        "worksheet -o mine.txt",
        "puzzles -o mine.py",
    ],
)
def test_a_suffix_that_is_wrong_for_the_output_is_refused_with_the_right_one(line, capsys):
    Path("mine.py").write_text(WORDS)
    assert main(line.split()) == 2
    assert {path.read_text() for path in Path().iterdir()} == {WORDS}
    right = capsys.readouterr().err.split()[-1]
    assert main([*line.split()[:-1], f"other{right}"]) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the size of files")
def test_a_full_disk_is_reported_with_the_files_name(python):
    printed = python("""
        import os, resource, sys
        from wordladder._cli import main

        sys.stderr, sys.dont_write_bytecode = sys.stdout, True
        resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))
        print(main("calendar --seed 1 -o days.csv".split()), *os.listdir())
    """)
    assert printed == "wordladder: days.csv: File too large\n2 mine.txt"


@pytest.mark.parametrize("option", ["--ban", "--clues", "--include"])
def test_a_list_in_windows_1252_gets_advice_that_can_be_followed(option, capsys):
    Path("list.csv").write_bytes("café\n".encode("cp1252"))
    for more in ([], ["--encoding", "cp1252"]):
        assert main(["worksheet", option, "list.csv", *more]) == 2
        assert '"CSV UTF-8", or as an .xlsx workbook' in capsys.readouterr().err


def test_a_list_with_a_second_column_is_told_which_heading_to_type(capsys):
    Path("list.csv").write_text("cat,pet\nhat,clothes\n")
    assert main(["worksheet", "--include", "list.csv"]) == 2
    assert '"cat", "pet". In a row of headings, type "Word"' in capsys.readouterr().err
    Path("list.csv").write_text("Word,\ncat,pet\nhat,clothes\n")
    assert main(["worksheet", "--include", "list.csv"]) == 0


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_being_ended_leaves_no_draft(python):
    printed = python("""
        import os, signal
        from wordladder._cli import output_file

        try:
            output_file.written("mine.txt", lambda: signal.raise_signal(signal.SIGTERM), {})
        except SystemExit as ended:
            print(ended.code, *os.listdir())
    """)
    assert printed == f"{128 + signal.SIGTERM} mine.txt"
