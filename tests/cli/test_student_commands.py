import csv
import io
import json
import sys

import pytest
from wordladder import cases
from wordladder._cli import main
from wordladder._students.runners.scratch import can_confine

RIGHT = "from wordladder import ladder_steps\ndef solution(*case): return ladder_steps(*case)"
#: Several files need it on a system that cannot confine them.
TRUST = [] if can_confine() else ["--trust"]
needs_processes = pytest.mark.skipif(sys.platform == "emscripten", reason="needs processes")


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sources = {"ann.py": RIGHT, "bo.py": RIGHT + " or -1", "cy.py": "def solution(:\n"}
    for name, source in sources.items():
        (tmp_path / name).write_text(source)


@needs_processes
def test_several_files_get_a_line_each(files, capsys):
    assert main(["grade", "ann.py", "bo.py", "cy.py", "di.py", *TRUST]) == 1
    assert [line[:38] for line in capsys.readouterr().out.splitlines()] == [
        "ann.py  programmers-43163: passed all ",
        "bo.py   programmers-43163: wrong answe",
        "cy.py   refused: cy.py, line 1: Syntax",
        "di.py   refused: No such file or direc",
    ]


@needs_processes
def test_a_pattern_that_no_shell_expanded_names_its_files(files, capsys):
    assert main(["grade", "??.py", *TRUST]) == 1
    assert [line[:5] for line in capsys.readouterr().out.splitlines()] == ["bo.py", "cy.py"]


@needs_processes
def test_one_file_gets_its_report_and_status(files, capsys):
    assert main(["grade", "ann.py"]) == 0
    assert main(["grade", "bo.py", "--json"]) == 1
    report = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (report["fault"], report["got"], report["case"]["expected"]) == ("wrong", -1, 0)
    assert main(["grade", "cy.py"]) == 2
    assert capsys.readouterr().err.splitlines()[-1] == "def solution(:"


@pytest.fixture
def handed_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sources = {
        "ann/solution.py": RIGHT,
        "ann/__pycache__/old.py": "",
        "bo.py": RIGHT + " or float('inf')",
        "cy.py": "def solution(:\n",
        "di.py": "def solution(*case): raise KeyError('=1')",
        "ed.js": "",
        ".DS_Store": "",
    }
    for name, source in sources.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).write_text(source)


@needs_processes
def test_a_folder_gives_csv_and_totals_and_names_what_it_left_out(handed_in, capsys):
    assert main(["grade", "class", "--format", "csv", *TRUST]) == 1
    out, err = capsys.readouterr()
    bo, cy, di, ann = csv.DictReader(io.StringIO(out))
    verdicts = [row["verdict"] for row in (ann, bo, cy, di)]
    assert verdicts == ["passed", "wrong answer", "refused", "error"]
    assert "infinity" in bo["advice"] and "KeyError" in di["detail"]
    note, totals = err.splitlines()
    assert note.endswith("ed.js") and "DS_Store" not in note
    assert totals == "4 files. Passed: 1, wrong answer: 1, error: 1, refused: 1."


@needs_processes
def test_json_is_strict_and_the_same_with_any_number_of_workers(handed_in, capsys):
    outputs = set()
    for workers in ("1", "5"):
        assert main(["grade", "class", "--json", "--workers", workers, *TRUST]) == 1
        outputs.add(capsys.readouterr().out)
    [output] = outputs
    rows = [json.loads(line, parse_constant=pytest.fail) for line in output.splitlines()]
    assert [row["fault"] for row in rows] == ["wrong", "refused", "error", None]
    assert rows[0]["got"] == "Infinity"


@needs_processes
def test_a_folder_with_nothing_to_grade_is_refused(tmp_path, capsys):
    assert main(["grade", str(tmp_path)]) == 1
    assert "refused: the folder has no .py" in capsys.readouterr().out


def test_cases_are_json_lines(capsys):
    assert main(["cases", "leetcode-126", "--count", "4", "--seed", "9"]) == 0
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    assert list(rows) == [case.to_dict() for case in cases("leetcode-126", 4, seed=9)]


def test_a_trace_takes_the_dictionary_options(tmp_path, capsys):
    (tmp_path / "words").write_text("hot\ndot\nemu")
    words = ["--words", str(tmp_path / "words")]
    assert main(["trace", "HIT", "dot", *words]) == 0
    assert capsys.readouterr().out.startswith("0  hit\n1  hot\n2  dot\n")
    assert main(["trace", "hit", "emu", "--two-ended", *words]) == 1
