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


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_being_ended_leaves_no_draft(python):
    printed = python("""
        import os, signal
        from wordladder._cli import output_file

        try:
            output_file.written("mine.txt", lambda: signal.raise_signal(signal.SIGTERM))
        except SystemExit as ended:
            print(ended.code, *os.listdir())
    """)
    assert printed == f"{128 + signal.SIGTERM} mine.txt"
