"""A report shows what the solution printed on its case, so that a print is the way to debug."""

import pytest
from solutions import CPP, JAVA, STEPS, edited, needs_cpp, needs_java, needs_processes, saved
from wordladder import grade

pytestmark = needs_processes


def printed(report):
    shown = str(report).partition("On this input it printed:\n")[2].partition("\n\n")[0]
    return [line[2:] for line in shown.splitlines()]


IN_PYTHON = (
    "print(begin, len(words)); print('end', end='', file=__import__('sys').stderr); return -1"
)
IN_JAVA = 'System.out.println(begin + " " + words.length); System.err.print("end"); return -1;'
IN_CPP = 'ios::sync_with_stdio(false); cout << begin << " " << words.size() << "\\nend"; return -1;'


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", edited(STEPS, "return steps.get(target, 0)", IN_PYTHON)),
        pytest.param("A.java", edited(JAVA, "return 0;", IN_JAVA), marks=needs_java),
        pytest.param(
            "a.cpp", "#include <iostream>\n" + edited(CPP, "return 0;", IN_CPP), marks=needs_cpp
        ),
    ],
    ids=["Python", "Java", "C++"],
)
@pytest.mark.exhaustive(always=1)
def test_only_the_shown_cases_prints_are_shown(tmp_path, name, source):
    report = grade(saved(tmp_path, source, name))
    assert printed(report) == [f"{report.case.begin} {len(report.case.words)}", "end"]


def test_many_lines_are_cut_to_the_first_and_the_last_and_stay_text():
    def solution(*case):
        print(*range(99), "\x1b[2J" + "x" * 999, sep="\n")

    *lines, last = printed(grade(solution))
    assert lines == [*"012345", "... 90 more lines ...", "96", "97", "98"]
    assert last.startswith("\\x1b[2Jxx") and len(last) < 210


@pytest.mark.exhaustive
def test_an_endless_loop_shows_how_it_began():
    def solution(*case):
        for turn in range(10**12):
            print(turn)

    assert printed(grade(solution, time_limit=0.1)) == [*"0123456789", "..."]


def test_the_earlier_cases_prints_are_left_out(tmp_path):
    source = """from wordladder import ladder_length
calls = []
def minMutation(*case):
    print("after", len(calls))
    calls.append(case)
    return ladder_length(*case) - len(calls)"""
    assert printed(grade(saved(tmp_path, source))) == ["after 1"]


def test_a_solution_that_passes_shows_none(tmp_path):
    source = edited(STEPS, "    while", "    print(begin)\n    while")
    assert str(grade(saved(tmp_path, source))) == "programmers-43163: passed all 200 cases"
