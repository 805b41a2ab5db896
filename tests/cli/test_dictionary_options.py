"""The options that change the dictionary."""

import io
import json
import re
import shlex
from pathlib import Path

import pytest
from wordladder._cli import main

FILES = {
    "words": "cat\ncot\ncag\ncog\nCob\n",
    "more": "COD\ncut\n",
    "banned": "cag\ncut\n",
    "easy": "cat\ncot\ncog\n",
    "capitals": "CAT\nCOT\n",
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO("?\n" * 4))
    for name, text in FILES.items():
        Path(name).write_text(text)
    return lambda command: (main(shlex.split(command)), *capsys.readouterr())


@pytest.mark.parametrize(
    "command",
    [
        "solve cat cod",
        "check cat cot cod",
        "puzzles --begin cat --end cod",
        "calendar --seed 1 --days 1 --begin cat --end cod",
        "play cat cod",
        "worksheet cat cod --steps 2",
        "stats --per-word",
    ],
)
def test_every_command_allows_then_bans(run, command):
    _, printed, said = run(f"{command} --words words --no-names --allow more --ban banned")
    said = re.sub("note: every word of this list counts as common.*\n", "", said)
    assert (said, "cod" in printed or printed.startswith("valid")) == ("", True)
    assert not any(word in printed for word in ("cag", "cut", "cob"))


def test_english_can_be_added_to_and_banned_from(run):
    assert run("solve cat cog --ban easy")[0] == 1
    Path("more").write_text("zat\n")
    assert run("solve cat zat --allow more")[:2] == (0, "cat -> zat\n")
    Path("more").write_bytes(b"p\xe2te")
    status, _, said = run("solve cat cod --allow more")
    assert (status, "more, line 1" in said, "--encoding" in said) == (2, True, False)


def test_case_can_be_kept_and_names_need_a_list_with_other_words(run):
    assert run("solve Cog Cob --words words --normalize none")[:2] == (0, "Cog -> Cob\n")
    assert run("solve cog cob --words words --normalize none")[0] == 1
    assert "leave out --no-names" in run("stats --words capitals --no-names")[2]
    assert "need --words" in run("stats --no-names")[2]


def test_common_words_can_come_from_a_file(run):
    for command in ("solve cat cog", "puzzles --steps 2", "play cat cog", "play"):
        _, printed, said = run(f"{command} --words words --common easy")
        assert ("cot" in printed, "cag" in printed, said) == (True, False, "")
    assert "everyday, children, a number or a file" in run("puzzles --common kids")[2]


@pytest.mark.parametrize("command", ["puzzles --count 5", "calendar --days 5"])
def test_the_detour_is_a_filter_and_a_column(run, command):
    command += " --seed 1 --detour 0"
    rows = [json.loads(line) for line in run(f"{command} --format jsonl")[1].splitlines()]
    for row in rows:
        differing = sum(a != b for a, b in zip(row["begin"], row["end"], strict=True))
        assert (row["steps"], row["fair"], row["detour"]) == (differing, True, 0)
    assert run(f"{command} --format csv")[1].splitlines()[0].split(",") == list(rows[0])


@pytest.mark.parametrize("option", ["--ban", "--allow"])
def test_an_empty_list_beside_the_main_one_changes_nothing(option, tmp_path):
    (empty := tmp_path / "empty").write_text("# None so far.\n")
    assert main(["solve", "cat", "dot", option, str(empty)]) == 0


def test_words_to_avoid_may_have_commas(capsys):
    assert main(["solve", "cat", "dog", "--avoid", "cot,dot"]) == 0
    assert {"cot", "dot"}.isdisjoint(capsys.readouterr().out.split())
