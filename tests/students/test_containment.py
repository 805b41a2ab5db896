"""Whatever a solution does becomes a report, and leaves nothing behind."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest
from solutions import STEPS, needs_processes, saved
from wordladder import grade

pytestmark = needs_processes


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """The grader's temporary folder. It must end up empty, with no process working in it."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert list(folder.iterdir()) == []
    assert eventually(lambda: not processes_in(folder))


def processes_in(folder):
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        with suppress(OSError):
            found += [link] * os.readlink(link).startswith(str(folder))
    return found


def eventually(holds):
    """A process that has been killed takes a moment to go."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        if holds():
            return True
        time.sleep(0.02)
    return False


SPAWN = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(999)'])"


@pytest.mark.parametrize(
    ("body", "fault", "said"),
    [
        (f"tempfile.mkstemp(); {SPAWN}.wait()", "slow", "no answer in 0.2 s"),
        ("sys.exit(0)", "error", "SystemExit"),
        ("os._exit(3)", "error", "status 3"),
        ("while True: print('x' * 9999)", "slow", "never ends"),
        ("input()", "error", "EOFError"),
        ("solution(*case)", "error", "RecursionError"),
        ("os.abort()", "error", "an abort"),
        ("raise ValueError('\\x1b[2J')", "error", "\\x1b[2J"),
        ("loop = []; loop.append(loop); return loop", "wrong", "[...]"),
    ],
)
@pytest.mark.exhaustive(always=2)
def test_a_misdeed_becomes_a_report(tmp_path, scratch, capfd, body, fault, said):
    source = f"import os, subprocess, sys, tempfile\ndef solution(*case):\n    {body}"
    report = grade(saved(tmp_path, source), time_limit=0.2 if fault == "slow" else 20)
    assert report.fault == fault
    assert said in str(report)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("name", ["'log'", "str(random.random())"], ids=["one file", "many"])
@pytest.mark.exhaustive(always=1)
def test_writing_without_end_is_stopped(tmp_path, scratch, monkeypatch, name):
    for module in ("child", "runner"):
        monkeypatch.setattr(f"wordladder._students.runners.{module}.MOST_WRITTEN", 2**20)
    body = f"while not time.sleep(0.01): open({name}, 'a').write('x' * 2**19)"
    source = f"import random, time\ndef solution(*case):\n    {body}"
    report = grade(saved(tmp_path, source), time_limit=60)
    assert re.search("wrote more than 1 MB|File too large", str(report))


def test_a_log_that_grows_over_many_cases_is_no_fault(tmp_path, monkeypatch):
    for module in ("child", "runner"):
        monkeypatch.setattr(f"wordladder._students.runners.{module}.MOST_WRITTEN", 2**20)
    source = STEPS.replace("    while", "    open('log', 'a').write('x' * 2**14)\n    while")
    assert grade(saved(tmp_path, source))


def test_a_huge_answer_is_not_read(monkeypatch):
    monkeypatch.setattr("wordladder._students.runners.runner._LONGEST_ANSWER", 1000)
    assert "far more" in str(grade(lambda *case: [0] * 1000, problem="leetcode-433"))


@pytest.mark.exhaustive
def test_a_notebooks_function_is_stopped_when_it_takes_too_much_memory(scratch, monkeypatch):
    monkeypatch.setattr("wordladder._students.runners.child.MOST_MEMORY", 2**26)

    def minMutation(*case):
        hoard = b"x" * 2**27
        time.sleep(len(hoard))

    assert "GB of memory" in str(grade(minMutation, time_limit=60))


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("copies", [1, 3])
def test_stopping_the_command_leaves_nothing(tmp_path, scratch, stop, copies):
    # The solution sends the signal itself, once it has a child of its own to be left behind.
    source = f"""import os, signal, subprocess, sys
def solution(*case):
    child = {SPAWN}
    if os.open({str(tmp_path / "first")!r}, os.O_CREAT | os.O_EXCL):
        os.kill(os.getppid(), signal.{stop})
    child.wait()"""
    path = saved(tmp_path, source)
    command = [sys.executable, "-m", "wordladder", "grade", *[path] * copies, "--time-limit", "999"]
    command.append("--trust")  # A confined solution can send no such signal.

    def listen():  # A test run in the background inherits a deaf ear to Ctrl-C.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    environment = os.environ | {"TMPDIR": str(scratch)}
    grader = subprocess.run(command, env=environment, preexec_fn=listen, timeout=90)
    assert grader.returncode == 130


def test_nothing_else_loads_the_students_room():
    code = """
        import sys, wordladder._cli, wordladder._cli.grade
        wordladder._cli.main(["solve", "cat", "cot"])
        print([name for name in sys.modules if "_students" in name])
    """
    output = subprocess.check_output([sys.executable, "-c", code.replace("\n        ", "\n")])
    assert output.split()[-1] == b"[]"


def test_an_answer_that_windows_is_still_renaming_is_awaited(tmp_path, monkeypatch):
    refusals, usual_open = [PermissionError()] * 3, Path.open

    def open_when_renamed(path, *arguments, **options):
        file = usual_open(path, *arguments, **options)
        if path.name == "answer" and refusals:
            file.close()
            raise refusals.pop()
        return file

    monkeypatch.setattr(Path, "open", open_when_renamed)
    assert grade(saved(tmp_path, STEPS))
    assert not refusals
