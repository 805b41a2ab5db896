"""Every submission gets its row, whatever the others do, and a helper gets none."""

import csv
import os
from pathlib import Path

import pytest
from solutions import STEPS, edited, needs_processes, saved
from wordladder._cli import main
from wordladder._students import grading
from wordladder._students.submissions import submissions_in

HELPER = "def near(a, b): return a != b\n"
BRANCHES = "".join(f"    elif len(words) == {-n}: return 0\n" for n in range(1, 1001))
ODD_FILES = {
    "elif.py": edited(STEPS, "    while", f"    if not words: pass\n{BRANCHES}    while"),
    "elif and a sample.py": f"def solution(*words):\n    if 0: pass\n{BRANCHES * 5}input()",
    "brackets.py": "def solution(*case): return " + "(" * 9999,
    "operators.py": "def solution(*case): return " + "1 + " * 99_999 + "1",
    "null.py": "def solution(*case): pass\0",
    "huge.py": STEPS + "#" * 2**20,
    "scopes.cpp": "class a " * 99_999,
    "quotes.java": '"' + '\\"' * 99_999,
    "meddles.py": "def solution(*case): open('../answer', 'w').write('returned')",
}


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(files):
    for name, text in files.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        saved(Path("class"), text, name)


@needs_processes
def test_no_file_stops_the_class(capsys):
    write({"ann.py": STEPS, **ODD_FILES, "zoe.py": STEPS})
    if hasattr(os, "mkfifo"):
        os.mkfifo("class/pipe.py")
    assert main(["grade", "class", "--format", "csv", "--trust"]) == 1
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert [Path(row["file"]).name for row in rows] == sorted(os.listdir("class"))
    assert (rows[0]["verdict"], rows[-1]["verdict"]) == ("passed", "passed")
    assert all(row["detail"] or row["verdict"] == "passed" for row in rows)


@needs_processes
def test_a_row_is_written_before_a_later_file_stops_the_run(capsys, monkeypatch):
    write({"ann.py": STEPS, "bob.py": STEPS})
    usual = grading.grade_with

    def interrupted_at_bob(access, file, **options):
        if "bob" in file:
            raise KeyboardInterrupt
        return usual(access, file, **options)

    monkeypatch.setattr(grading, "grade_with", interrupted_at_bob)
    assert main(["grade", "class", "--format", "csv", "--trust"]) == 130
    [row] = csv.DictReader(capsys.readouterr().out.splitlines())
    assert (Path(row["file"]).name, row["verdict"]) == ("ann.py", "passed")


@pytest.mark.parametrize(
    ("files", "helpers"),
    [
        ({"ann.py": "import helpers\n" + STEPS, "helpers.py": HELPER}, ["helpers.py"]),
        ({"ann.py": STEPS, "bob.py": edited(STEPS, "def solution", "def soluton")}, []),
        ({"ann.py": STEPS, "bob.py": "from ann import solution"}, []),
        (
            {"ann.py": "from a import x\n" + STEPS, "a.py": "import b.c", "b/c.py": "", "d.py": ""},
            ["a.py", "b/c.py"],
        ),
        ({"ann.cpp": '#include "near.cpp"\nint solution();', "near.cpp": ""}, ["near.cpp"]),
        (
            {"ann/main.py": STEPS, "ann/try.py": "print(solution(1))", "bob/main.py": HELPER},
            ["ann/try.py"],
        ),
        ({"ann/main.py": "import helpers\n" + STEPS, "bob/helpers.py": HELPER}, []),
    ],
)
def test_a_helper_is_no_submission(files, helpers):
    write(files)
    found = submissions_in(["class"])
    assert set(map(Path, found.helpers)) == {Path("class", name) for name in helpers}
    assert set(map(Path, found.to_grade)) == {
        Path("class", name) for name in files.keys() - helpers
    }
