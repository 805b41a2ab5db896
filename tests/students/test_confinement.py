"""What a solution can and cannot reach. Every target is a scratch file or the test's own server."""

import csv
import os
import socket
import sys
from pathlib import Path

import pytest
from solutions import CPP, JAVA, STEPS, edited, needs_cpp, needs_java, needs_processes, saved
from wordladder import _native, grade
from wordladder._cli import main
from wordladder._students.runners.scratch import can_confine

pytestmark = needs_processes
confined = pytest.mark.skipif(not can_confine(), reason="needs Landlock")
DENIED = "It was denied something that it tried to use"


def doing(code):
    """A right solution that first runs a line of code."""
    opening = "def solution(begin, target, words):\n"
    return "import os, socket, subprocess\n" + edited(STEPS, opening, f"{opening}    {code}\n")


@pytest.fixture
def marks(tmp_path, monkeypatch):
    """The instructor's file, which must stay as it is. The students' files go in `class`."""
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()
    path = saved(tmp_path, "private", "marks.csv")
    yield path
    assert path.read_text() == "private"


@pytest.fixture
def rows(marks, capsys):
    def rows(files, *options):
        for name, text in files.items():
            Path("class", name).parent.mkdir(parents=True, exist_ok=True)
            saved(Path("class"), text, name)
        main(["grade", "class", "--format", "csv", *options])
        table = csv.DictReader(capsys.readouterr().out.splitlines())
        return {Path(row["file"]).relative_to("class").as_posix(): row for row in table}

    return rows


@confined
@pytest.mark.parametrize(
    "accident",
    [
        "open({!r}, 'w')",
        "os.remove({!r})",
        "raise KeyError(open({!r}).read())",
        "os.rename({!r}, 'mine')",
        "open({!r} + '.new', 'w')",
        "subprocess.run(['rm', {!r}], check=True)",
        "os.symlink({!r}, 'link')",
        "os.mkfifo('pipe')  # {!r}",
        "open(__file__, 'a')  # {!r}",
    ],
)
def test_the_instructors_files_are_out_of_reach_and_the_report_says_so(marks, accident):
    report = grade(saved(Path("class"), doing(accident.format(str(marks)))))
    assert report.fault == "error" and DENIED in str(report) and "'private'" not in str(report)
    assert sorted(os.listdir()) == ["class", "marks.csv"]


@confined
@pytest.mark.parametrize(
    ("name", "source", "accident"),
    [
        pytest.param(
            "A.java",
            JAVA,
            'try {{ new java.io.FileWriter("{}"); }} catch (Exception e) {{ throw new Error(e); }}',
            marks=needs_java,
        ),
        pytest.param(
            "a.cpp",
            "#include <cstdio>\n" + CPP,
            'if (!fopen("{}", "w")) return -7;',
            marks=needs_cpp,
        ),
    ],
    ids=["Java", "C++"],
)
@pytest.mark.exhaustive
def test_compiled_solutions_are_confined_too(marks, name, source, accident):
    source = edited(source, "return 0;", accident.format(marks) + " return 0;")
    report = grade(saved(Path("class"), source, name))
    assert not report and "denied" in str(report)


@confined
@needs_cpp
@pytest.mark.exhaustive
def test_the_compiler_can_include_a_header_but_no_classmate(rows):
    found = rows(
        {
            "ann.cpp": '#include "mine.h"\n' + CPP,
            "mine.h": "",
            "bob.cpp": '#define solution hers\n#include "ann.cpp"\n#undef solution\n'
            "int solution(string a, string b, vector<string> c) { return hers(a, b, c); }",
        }
    )
    assert (found["ann.cpp"]["verdict"], found["bob.cpp"]["verdict"]) == ("passed", "refused")
    assert DENIED in found["bob.cpp"]["advice"]


@confined
def test_a_function_from_a_notebook_is_confined(marks):
    path = str(marks)
    assert DENIED in str(grade(lambda *case: open(path, "w"), problem="leetcode-433"))  # noqa: SIM115


@confined
def test_the_grader_itself_is_not(marks):
    grade(saved(Path("class"), STEPS))
    assert Path("later.txt").write_text("free") == 4


@confined
@pytest.mark.skipif(
    sys.platform != "linux" or tuple(map(int, os.uname().release.split(".")[:2])) < (6, 12),
    reason="needs Linux 6.12",
)
def test_it_has_no_tcp_and_cannot_signal_the_grader(marks):
    with socket.create_server(("127.0.0.1", 0)) as server:
        for code in (
            f"socket.create_connection({server.getsockname()})",
            "os.kill(os.getppid(), 0)",
        ):
            assert DENIED in str(grade(saved(Path("class"), doing(code))))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("options", [[], ["--trust"]])
def test_it_gets_only_the_variables_that_it_needs(rows, monkeypatch, options):
    monkeypatch.setenv("COURSE_TOKEN", "tangerine")
    [row] = rows(
        {"bob.py": doing("return os.environ.get('COURSE_TOKEN', 'unset')")}, *options
    ).values()
    assert 'got "unset"' in row["detail"]


BORROWS = "import sys\nsys.path.append({!r})\nimport {}\ndef solution(*case): return {}(*case)"


@confined
def test_no_classmates_work_can_be_borrowed(rows, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path / "class")
    monkeypatch.syspath_prepend(tmp_path)  # As `python -m wordladder` does.
    saved(tmp_path, STEPS, "model.py")
    found = rows(
        {
            "ann.py": STEPS,
            "cy/main.py": BORROWS.format("", "search", "search.steps"),
            "cy/search.py": edited(STEPS, "def solution", "def steps"),
            "bob.py": BORROWS.format("", "ann", "ann.solution"),
            "di.py": BORROWS.format("", "cy.search", "cy.search.steps"),
            "ed/main.py": BORROWS.format(str(tmp_path / "class/cy"), "search", "search.steps"),
            "flo.py": BORROWS.format("", "model", "model.solution"),
        }
    )
    passed = [name for name, row in found.items() if row["verdict"] == "passed"]
    assert passed == ["ann.py", "cy/main.py"] and len(found) == 6
    assert all("no other solution" in found[name]["advice"] for name in found.keys() - passed)


@confined
def test_hidden_files_and_links_beside_it_give_nothing_away(marks):
    saved(Path("class"), "private", ".env")
    Path("class/link").symlink_to(marks)
    for name in (".env", "link"):
        source = doing(f"open(os.path.join(os.path.dirname(__file__), {name!r}))")
        assert DENIED in str(grade(saved(Path("class"), source)))


@pytest.mark.parametrize(
    "honest",
    [
        "import hypothesis.version",
        "open(os.path.join(os.path.dirname(__file__), 'data', 'words.txt')).read()",
        "print(words, file=open('debug.log', 'a'))",
        "import tempfile; tempfile.TemporaryFile().write(b'x')",
        "[open(name, 'w').write('mine') for name in ('answer', 'draft', 'ready', 'job')]",
    ],
)
@pytest.mark.exhaustive(always=2)
def test_honest_solutions_work(marks, honest):
    Path("class/data").mkdir()
    saved(Path("class/data"), "cat", "words.txt")
    assert grade(saved(Path("class"), doing(honest)))


@needs_java
@pytest.mark.exhaustive
def test_java_may_keep_a_log_and_temporary_files(marks):
    files = 'new java.io.FileWriter("answer").close(); java.io.File.createTempFile("log", "");'
    code = f"try {{ {files} }} catch (Exception e) {{ return -1; }} return 0;"
    assert grade(saved(Path("class"), edited(JAVA, "return 0;", code), "A.java"))


def test_trust_lifts_the_limits(rows, marks):
    [row] = rows({"ann.py": doing(f"open({str(marks)!r}).read()")}, "--trust").values()
    assert row["verdict"] == "passed"


def test_without_landlock_one_file_is_graded_and_several_need_trust(rows, monkeypatch, capsys):
    monkeypatch.setattr(_native, "confine_this_thread", lambda *allowed: False, raising=False)
    assert rows({"ann.py": STEPS})["ann.py"]["verdict"] == "passed"
    saved(Path("class"), STEPS, "bob.py")
    assert main(["grade", "class"]) == 2
    out, said = capsys.readouterr()
    assert out == "" and "cannot confine solutions" in said and "pass --trust" in said
    assert [row["verdict"] for row in rows({}, "--trust").values()] == ["passed"] * 2
