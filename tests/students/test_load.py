"""A report depends on the solution and the seed, and not on how busy the machine is."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import closing

import pytest
from solutions import STEPS, edited, needs_processes, saved
from wordladder import grade
from wordladder._students.runners import usage
from wordladder._students.runners.access import Access
from wordladder._students.runners.child import Child
from wordladder._students.runners.scratch import new_scratch

pytestmark = needs_processes
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")


@linux_only
@pytest.mark.parametrize(("old", "new"), [("pop(0)", "pop()"), ("== 1", "<= 2"), ("== 1", "== 1")])
def test_a_report_is_the_same_however_much_time_goes_by(tmp_path, monkeypatch, old, new):
    path = saved(tmp_path, edited(STEPS, old, new))
    quiet, clock = str(grade(path)), time.monotonic
    # To the grader, every millisecond now seems ten seconds.
    monkeypatch.setattr(time, "monotonic", lambda: 10_000 * clock())
    monkeypatch.setattr("wordladder._students.runners.child._LONGEST_NAP", 0.001)
    assert str(grade(path)) == quiet


@pytest.mark.parametrize("code", ["while True: pass", "import time\nwhile True: time.sleep(0.01)"])
def test_both_work_and_sleep_use_up_the_limit(code):
    with (
        new_scratch(Access()) as scratch,
        closing(Child([sys.executable, "-c", code], scratch)) as child,
    ):
        assert child.wait(0.2) == ("slow", 0.2)


def test_a_child_whose_own_time_cannot_be_read_is_still_stopped(monkeypatch):
    monkeypatch.setattr(Child, "_usage", lambda child: None)
    command = [sys.executable, "-c", "while True: pass"]
    with new_scratch(Access()) as scratch, closing(Child(command, scratch)) as child:
        assert child.wait(0.02) == ("slow", 0.02)


@linux_only
@pytest.mark.skipif(not shutil.which("ps"), reason="needs ps")
def test_ps_tells_what_proc_does():
    code = """import os, signal, time
while time.process_time() < 1: pass
os.kill(os.getpid(), signal.SIGSTOP)"""
    with subprocess.Popen([sys.executable, "-c", code]) as process:
        os.waitpid(process.pid, os.WUNTRACED)
        by_ps, by_proc = usage._from_ps(process.pid), usage._from_proc(process.pid)
        process.kill()
    assert by_ps.is_asleep and by_proc.is_asleep
    assert by_ps.processor_seconds == int(by_proc.processor_seconds)
    assert by_proc.processor_seconds > 0.9
    assert by_ps.memory == pytest.approx(by_proc.memory, rel=0.5)
