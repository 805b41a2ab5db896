"""`wordladder play`, through a pipe and through a pseudo-terminal."""

import io
import os
import select
import subprocess
import sys
from datetime import date
from types import SimpleNamespace

import pytest
from wordladder._cli import main
from wordladder._students.runners.usage import usage_of

COMMAND = [sys.executable, "-m", "wordladder", "play"]


def piped(arguments, typed=b""):
    done = subprocess.run([*COMMAND, *arguments], input=typed, capture_output=True, timeout=60)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_a_piped_game():
    status, out, err = piped(["cat", "dog"], b"dog\n\xff\x1b\n?\n\ncut\n-\ncot\ncog\ndog\nmore")
    assert (status, err, "\x1b" in out) == (0, "", False)
    for part in ("changes 3 letters", "3 more steps", "c[o]t -> co[g] -> [d]og", "That is par!"):
        assert part in out


def test_a_command_is_obeyed_unless_it_is_a_move():
    status, out, _ = piped(["cat", "dog"], b"HELP\nhint\ncot\nundo\nquit\ncot\ncog\ndog\n")
    assert (status, out.count("Type a word"), "No:" in out) == (1, 2, False)
    assert "3 more steps" in out and "You gave up after 0 steps" in out
    assert piped(["mint", "hunt"], b"hint\nhunt\n")[0] == 0


def test_the_end_of_input_gives_up_and_shows_a_solution():
    status, out, _ = piped(["--daily"])
    assert (status, "gave up" in out, "A solution: " in out) == (1, True, True)


def test_the_daily_puzzle_goes_by_the_date_alone(monkeypatch, capsys):
    def shown_on(day):
        calendar = SimpleNamespace(date=SimpleNamespace(today=lambda: date(2027, 1, day)))
        monkeypatch.setattr("wordladder._cli.play.datetime", calendar)
        monkeypatch.setattr(sys, "stdin", io.StringIO())
        main(["play", "--daily"])
        return capsys.readouterr().out

    assert shown_on(4) == shown_on(4) != shown_on(5)


def test_any_words_and_moves(tmp_path):
    (tmp_path / "w.txt").write_text("rank\nran")
    words = ["--words", str(tmp_path / "w.txt"), "--add-remove"]
    assert "Par is 1 step." in piped(words)[1]
    assert "rank -> ran [-k]" in piped(["rank", "ran", *words], b"ran\n")[1]
    assert [piped(bad)[0] for bad in (["cat"], ["cat", "fish"], ["--steps", "999"])] == [2, 2, 2]


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("keys", "status", "shown"),
    [
        ("cox\x7ft\r", 0, "c\x1b[1;36mo\x1b[0mt"),
        ("\x03", 1, "You gave up"),
        ("\x04", 1, "You gave up"),
    ],
)
def test_a_game_on_a_terminal(keys, status, shown):
    screen, terminal = os.openpty()
    # The game must own the terminal for Ctrl-C to reach it.
    owner = (
        "import fcntl, os, signal, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0); "
        "signal.signal(signal.SIGINT, signal.SIG_DFL); os.execv(sys.argv[1], sys.argv[1:])"
    )
    with subprocess.Popen(
        [sys.executable, "-c", owner, *COMMAND, "cat", "cot"],
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm", "NO_COLOR": ""},
        start_new_session=True,
    ) as process:
        try:
            read_until(screen, "\n> ", "h> ")
            wait_until_it_listens(process)
            os.write(screen, keys.encode())
            assert shown in read_until(screen, "A solution")
            assert process.wait(60) == status
        finally:
            process.kill()
    os.close(screen)
    os.close(terminal)


def wait_until_it_listens(process):
    """Readline misses a Ctrl-C that comes between its prompt and its wait for a key."""
    while not ((usage := usage_of(process.pid)) and usage.is_asleep):
        assert process.poll() is None


def read_until(screen, *texts):
    shown = ""
    while not any(text in shown for text in texts):
        assert select.select([screen], [], [], 60)[0], shown
        shown += os.read(screen, 9999).decode()
    return shown
