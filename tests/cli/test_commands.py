"""The command line."""

import csv
import io
import json
import os
import subprocess
import sys
from importlib import metadata

import dictionaries
import pytest
import wordladder
from wordladder._cli import main

COMMAND = [sys.executable, "-m", "wordladder"]
CLASSIC = "hot\ndot\ndog\nlot\nlog\ncog\n"


@pytest.fixture
def run(capsys, monkeypatch):
    def run(line, words=None):
        arguments = line.split(" ") if line else []
        if words is not None:
            data = words.encode() if isinstance(words, str) else words
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
            arguments += ["--words", "-"]
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_solve(run):
    first, second = "hit -> hot -> dot -> dog -> cog\n", "hit -> hot -> lot -> log -> cog\n"
    assert run("solve HIT cog", CLASSIC) == (0, first, "")
    assert run("solve hit cog --all", CLASSIC) == (0, first + second, "")
    assert run("solve hit cog --all --limit 1", CLASSIC) == (0, first, "")
    assert run("solve hit cag", CLASSIC) == (1, "", 'no ladder: "cag" is not in the dictionary\n')
    assert run("solve hots tho --add-remove --anagram", "hot\ntho")[1] == "hots -> hot -> tho\n"


def test_solve_in_english_agrees_with_the_whole_graph(run, english):
    assert run("solve HEAD tail")[1].strip().split(" -> ") == english.shortest_ladder(
        "head", "tail"
    )
    assert run("solve cold hot")[2] == f"no ladder: {english.explain('cold', 'hot')}\n"
    assert run("solve cold old --add-remove")[1] == "cold -> old\n"
    assert run("solve cold clod --anagram")[1] == "cold -> clod\n"


def test_json(run):
    ladders = [["hit", "hot", "dot", "dog", "cog"]]
    solved = {"begin": "hit", "end": "cog", "steps": 4, "total": 2, "ladders": ladders}
    assert json.loads(run("solve HIT cog --json", CLASSIC)[1]) == solved
    assert len(json.loads(run("solve hit cog --json --all", CLASSIC)[1])["ladders"]) == 2
    status, out, _ = run("solve hit cag --json", CLASSIC)
    assert (status, json.loads(out)) == (
        1,
        {**solved, "end": "cag", "steps": None, "total": 0, "ladders": []},
    )
    assert json.loads(run("check hot dog --json", CLASSIC)[1])["position"] == 1


def test_a_total_of_thousands_of_digits(run):
    words = dictionaries.diamonds(15_000)
    out = run(f"solve {words[0]} {words[-1]} --json", json.dumps(words))[1]
    total = json.loads(out, parse_int=str)["total"]
    assert (len(total), int(total[-9:])) == (4516, pow(2, 15_000, 10**9))


def test_check_with_both_ends_skips_prose(run):
    ends = "--begin cold --end card"
    assert run(f"check Try cold, cord, card. Good luck! {ends}")[0] == 0
    status, output, _ = run(f"check cold cord xyz card {ends} --json")
    verdict = json.loads(output)
    assert (status, verdict["fault"], verdict["progress"]) == (1, "not_a_word", 1 / 3)


def test_check(run):
    assert run("check warm") == (1, 'invalid: "warm" is only one word, not a ladder\n', "")
    assert run("check cold cord card ward warm") == (0, "valid: 4 steps, the shortest\n", "")
    assert run("check cold,cord,card")[0] == 0
    assert run("check cold card") == (1, 'invalid: "cold" to "card" changes 2 letters\n', "")


def test_puzzles(run, english):
    expected = english.puzzles(3, length=4, steps=(4, 7), seed=9, start=2)
    line = "puzzles --count 3 --length 4 --steps 4-7 --seed 9 --start 2"
    assert list(map(json.loads, run(f"{line} --format jsonl")[1].splitlines())) == [
        p.to_dict() for p in expected
    ]
    rows = csv.DictReader(io.StringIO(run(f"{line} --format csv")[1]))
    assert [row["solution"].split(" -> ") for row in rows] == [p.solution for p in expected]
    assert run(line)[1].startswith(f"{expected[0].begin} to {expected[0].end} in ")


def test_stats(run):
    words = "cat\ncot\ncog\nemu\nab\nac"
    figures = {
        "words": 4,
        "edges": 2,
        "components": 2,
        "hardest_ladder": ["cat", "cot", "cog"],
        "histogram": {"1": 2, "2": 1},
    }
    assert json.loads(run("stats --length 3 --json", words)[1]) == figures
    out = run("stats", words)[1]
    assert out.split()[:9] == [
        "words",
        "6",
        "edges",
        "3",
        "components",
        "3",
        "hardest",
        "2",
        "steps",
    ]
    assert "█" * 40 in out
    assert run("stats --length 9", words)[0] == 0


@pytest.mark.parametrize(
    ("line", "words", "message"),
    [
        ("", None, "required"),
        ("solve cold", None, "END"),
        ("solve a b --limit -1", None, "not a whole number"),
        ("solve a b --words missing.txt", None, "missing.txt: No such file"),
        ("solve a b --column 1", None, "need --words"),
        ("solve a\udcff b", None, "begin has a lone surrogate"),
        ("solve a b", b"\xe9", '--encoding "latin-1"'),
        ("solve a b --encoding nope", "a", "not a text encoding"),
        ("solve a b", "a,b\nc,d", "--column 0"),
        ("puzzles --steps 7-4", None, "range such as 4-7"),
        ("puzzles --count 2", "a\nb", "which is 1"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(run, line, words, message):
    status, out, err = run(line, words)
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize(
    "command", ["", "solve ", "check ", "puzzles ", "stats ", "calendar ", "play ", "worksheet "]
)
def test_help_has_examples(run, command):
    assert f"examples:\n  wordladder {command}" in run(f"{command}--help")[1]


def test_the_version_is_that_of_the_installed_package(run):
    assert wordladder.__version__ == metadata.version("wordladder")
    assert run("--version") == (0, f"wordladder {wordladder.__version__}\n", "")


@pytest.mark.parametrize(
    "line",
    [
        "solve a\x1b b\x1b",
        "solve a\x1b c\x9b",
        "check a\x1b \x9b",
        "stats",
        "puzzles",
        "puzzles --format csv",
        "puzzles --format jsonl",
        "stats \x1b",
    ],
)
def test_a_word_cannot_inject_an_escape(run, line):
    _, out, err = run(line, "a\x1b\nb\x1b")
    assert (out + err).replace("\n", "").isprintable()
    assert "1b" in out + err or "9b" in out + err


def test_a_word_cannot_inject_a_formula(run):
    _, *rows = csv.reader(
        io.StringIO(run("puzzles --count 6 --format csv", '["=a", "+a", "-a", "@a"]')[1])
    )
    assert {row[column][0] for row in rows for column in (0, 1, 3)} == {"'"}


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_endless_output_ends_quietly_when_the_reader_does(tmp_path, options):
    words = dictionaries.diamonds(130)
    (tmp_path / "w.json").write_text(json.dumps(words))
    line = [
        *COMMAND,
        "solve",
        words[0],
        words[-1],
        "--all",
        "--words",
        tmp_path / "w.json",
        *options,
    ]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert len(process.stdout.read(9999)) == 9999
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


def on_a_terminal(arguments, **environment):
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    subprocess.run(
        [*COMMAND, *arguments],
        stdout=terminal,
        stderr=terminal,
        env=environment,
        timeout=60,
        check=True,
    )
    shown = b""
    while not shown.endswith(b"\n"):  # A terminal may pass a line on in pieces.
        shown += os.read(screen, 9999)
    os.close(screen)
    os.close(terminal)
    return shown.decode()


def test_colour_on_a_terminal_unless_refused():
    assert on_a_terminal(["solve", "cat", "cot"]) == "cat -> c\x1b[1;36mo\x1b[0mt\r\n"
    assert on_a_terminal(["solve", "cat", "cot"], NO_COLOR="1") == "cat -> cot\r\n"


def test_progress_is_drawn_only_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr("wordladder._cli.progress_bar._QUIET_SECONDS", -1)
    assert run("stats", CLASSIC)[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "#] 100%" in run("stats", CLASSIC)[2]


def test_a_doubt_about_the_file_names_the_flag(run):
    status, out, err = run("solve cat cot", "cat\ncot\ncut%")
    assert (status, out) == (2, "")
    assert "line 3" in err
    assert "--pattern" in err
    assert run("solve cat cut --pattern [a-z]+", "cat\ncot\ncut%") == (0, "cat -> cut\n", "")


def test_solve_to_order(run):
    longer = "hit -> hot -> dot -> lot -> log -> cog\n"
    assert run("solve hit cog --via dot lot", CLASSIC) == (0, longer, "")
    assert run("solve hit cog --avoid dot --avoid dog", CLASSIC)[1].split()[4] == "lot"
    assert run("solve hit cog --steps 5 --all", CLASSIC)[1].count("\n") == 4
    solved = json.loads(run("solve hit cog --steps 6-9 --json", CLASSIC)[1])
    assert (solved["steps"], solved["total"], len(solved["ladders"])) == (6, None, 1)


@pytest.mark.parametrize(
    ("demands", "complaint"),
    [
        ("--steps 3", "--steps is too few: a ladder takes at least 4 steps"),
        ("--steps 4 --via dot lot", "such a ladder takes at least 5 steps"),
        ("--steps 7", "--steps cannot be met"),
        ("--avoid hot --steps 4", "every ladder has a word of --avoid"),
        ("--via dog hot", 'pass through "hot" after "dog"'),
    ],
)
def test_solve_says_which_demand_could_not_be_met(run, demands, complaint):
    status, out, err = run(f"solve hit cog {demands}", CLASSIC)
    assert (status, out, complaint in err) == (1, "", True)


def test_english_and_its_filters(run, english):
    assert run("solve ape app")[0] == 0
    [expected] = english.puzzles(1, seed=1, end="cake", common="children")
    assert (
        json.loads(run("puzzles --seed 1 --end cake --common children --format jsonl")[1])
        == expected.to_dict()
    )
    assert "loon" in run("solve lion lamb --common everyday")[1]
    assert "--common children" in run("solve lion lamb --common children")[2]
    assert run("puzzles --common everyday", CLASSIC)[0] == 2


def test_calendar(run, english):
    line = "calendar --seed 5 --days 3 --from 2028-02-28 --cycle 4,5-6 --skip cat"
    days = english.calendar(3, seed=5, cycle=[4, (5, 6)], skip=["cat"])
    dates = ["2028-02-28", "2028-02-29", "2028-03-01"]
    rows = [{"date": date, **day.to_dict()} for date, day in zip(dates, days, strict=True)]
    assert list(map(json.loads, run(f"{line} --format jsonl")[1].splitlines())) == rows
    assert [
        row["date"] for row in csv.DictReader(io.StringIO(run(f"{line} --format csv")[1]))
    ] == dates
    assert run(line)[1].startswith(f"2028-02-28  {days[0].begin} to ")
    assert (
        run("calendar --seed 1 --from 9999-12-01")[0]
        == run("calendar --seed 1 --from soon")[0]
        == 2
    )


def test_letters_normalisation_and_the_table_of_words(run, tmp_path):
    words = tmp_path / "welsh.txt"
    words.write_text("Llan\nTân\ntal\n", "utf-8")
    shared = f"--words {words.as_posix()} --letters ll --normalize unaccented"
    assert run(f"solve llan tal {shared}")[1] == "llan -> tan -> tal\n"
    assert run(f"stats --per-word {shared}")[1].splitlines()[::3] == [
        "word,length,degree,clustering,component,component_size,eccentricity,closeness",
        "tan,3,2,0.0,0,3,1,1.0",
    ]
    assert run("solve ship tip --letters sh,ch")[1] == "ship -> tip\n"
