"""Closed streams and pipes, and Windows by simulation."""

import ctypes
import errno
import io
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from wordladder._cli import main

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


def shell(line, **options):
    command = ["sh", "-c", f'exec "$0" -m wordladder {line}', sys.executable]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    done = subprocess.run(command, timeout=60, text=True, **streams)
    return done.returncode, done.stdout, done.stderr


@posix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("line", "status"),
    [("check cold warm", 1), ("check cold cord", 0), ("solve cold hot --json", 1), ("--help", 0)],
)
@pytest.mark.exhaustive(always=2)
def test_a_closed_pipe_keeps_the_status(line, status, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    assert shell(line, stdout=writer, stderr=writer, env=environment)[0] == status
    os.close(writer)


@posix_only
def test_closed_streams():
    assert shell("solve cat cot >&-") == (0, "", "")
    assert shell("check cold warm >&-") == (1, "", "")
    assert shell("stats --length 2 2>&-")[1].startswith("words")
    assert shell("solve a b --words missing 2>&-") == (2, "", "")
    assert shell("solve a b --words - <&-")[0] == 2
    status, out, _ = shell("solve cold hot --json 2>&-")
    assert (status, json.loads(out)["total"]) == (1, 0)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")
def test_a_result_that_cannot_be_written_is_an_error():
    status, _, err = shell("solve cat cot >/dev/full")
    assert (status, err.count("\n"), "No space" in err) == (2, 1, True)


class Console(io.StringIO):
    def isatty(self):
        return True


def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, capsys):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "stdout", Closed())
    assert (main(["check", "cold", "warm"]), capsys.readouterr().err) == (1, "")


def test_redirected_output_is_utf_8_whatever_the_code_page(monkeypatch, tmp_path):
    (tmp_path / "w.txt").write_text("żal\nbal", "utf-8")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    main(["puzzles", "--format", "csv", "--words", str(tmp_path / "w.txt")])
    assert "żal".encode() in sys.stdout.buffer.getvalue()


@pytest.mark.parametrize("is_modern", [True, False])
def test_a_windows_console_gets_colour_only_if_it_can_show_it(monkeypatch, is_modern):
    modes = []
    kernel = SimpleNamespace(
        GetStdHandle=lambda which: 7,
        GetConsoleMode=lambda console, mode: 1,
        SetConsoleMode=lambda console, mode: modes.append(mode) or is_modern,
    )
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: kernel, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "stdout", Console())
    monkeypatch.setenv("NO_COLOR", "")
    monkeypatch.setenv("TERM", "")
    main(["solve", "cat", "cot"])
    assert ("\x1b" in sys.stdout.getvalue(), modes) == (is_modern, [4])


def test_redirected_input_and_messages_are_utf_8_too(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    typed = io.BytesIO("\ufeffżal\n\x04\ncot\n".encode())
    for name, data in (("stdin", typed), ("stdout", io.BytesIO()), ("stderr", io.BytesIO())):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(data, "cp1252"))
    assert main(["play", "cat", "cot"]) == 1  # Ctrl-D comes before the answer.
    assert 'No: "żal"'.encode() in sys.stdout.buffer.getvalue()
    main(["solve", "cat", "żal"])
    assert "żal".encode() in sys.stderr.buffer.getvalue()


@pytest.mark.parametrize(
    "line",
    [
        "worksheet --title é --seed 1",
        "puzzles --seed 1",
        "calendar --seed 1 --days 2",
        "stats --length 2",
    ],
)
def test_a_file_gets_what_would_be_printed(tmp_path, capsys, line):
    main(line.split())
    printed = capsys.readouterr().out
    assert main([*line.split(), "-o", str(tmp_path / "out")]) == 0
    assert ((tmp_path / "out").read_text("utf-8"), capsys.readouterr().out) == (printed, "")


def test_a_failure_leaves_the_old_file_and_no_other(tmp_path, capsys):
    (tmp_path / "out").write_text("mine")
    assert main(["worksheet", "cat", "zzz", "-o", str(tmp_path / "out")]) == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert main(["puzzles", "-o", str(tmp_path / "missing" / "out")]) == 2
    assert "out: No such file" in capsys.readouterr().err
