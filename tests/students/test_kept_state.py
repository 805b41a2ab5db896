"""Right on Run, and wrong on Submit: a judge that runs its cases in one process."""

from collections import defaultdict, deque

import judges
import pytest
from solutions import (
    CPP_WORDS,
    JAVA_GENES,
    STEPS,
    edited,
    needs_cpp,
    needs_java,
    needs_processes,
    saved,
)
from wordladder import grade

pytestmark = needs_processes

SEARCH = """\
class Solution:
    kept = {first}

    def minMutation(self, start, end, bank, default={first}):
        seen, links, answers = set(), defaultdict(set), {{}}
        {used}
        if (start, end) in answers:
            return answers[start, end]
        for a in [start, *bank]:
            links[a] |= {{b for b in bank if sum(x != y for x, y in zip(a, b)) == 1}}
        queue = deque([(start, 0)])
        while queue:
            gene, steps = queue.popleft()
            if gene == end:
                answers[start, end] = steps
                return steps
            queue += [(new, steps + 1) for new in sorted(links[gene] - seen)]
            seen |= links[gene]
        return -1
top = {first}
"""
#: What a variable starts as, and the line that takes it from somewhere that lasts.
LEFTOVERS = [
    ("set()", "seen = self.kept"),
    ("defaultdict(set)", "links = top"),
    ("{}", "answers = default"),
]


def answers_in_one_process(source, *cases):
    names = {"defaultdict": defaultdict, "deque": deque}
    exec(source, names)
    return [names["Solution"]().minMutation(one.begin, one.end, list(one.words)) for one in cases]


@pytest.mark.parametrize(("first", "used"), LEFTOVERS)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.exhaustive(always=3)
def test_two_shrunk_cases_show_what_was_kept(tmp_path, first, used, seed):
    source = SEARCH.format(first=first, used=used)
    report = grade(saved(tmp_path, source), seed=seed)
    earlier, case = report.earlier, report.case
    for one in (earlier, case):
        judges.check("leetcode-433", one)
        assert answers_in_one_process(source, one) == [one.expected]
        assert len(one.words) <= 3
    assert answers_in_one_process(source, earlier, case) == [earlier.expected, report.got]
    assert report.got != case.expected
    assert "An earlier input" in str(report)
    assert "a new value whenever minMutation is called" in str(report)


@pytest.mark.parametrize(("first", "used"), LEFTOVERS)
def test_a_new_value_for_each_call_mends_it(tmp_path, first, used):
    renewed = f"{used.split()[-1]} = {first}; {used}"
    report = grade(saved(tmp_path, SEARCH.format(first=first, used=renewed)))
    assert (report.fault, report.earlier) == (None, None)


def test_a_mistake_that_needs_no_earlier_case_has_none(tmp_path):
    source = edited(SEARCH.format(first="set()", used="pass"), "return -1", "return 0")
    report = grade(saved(tmp_path, source))
    assert (report.fault, report.earlier) == ("wrong", None)


def test_what_builds_up_over_many_cases_is_counted(tmp_path):
    used = "top.append(1)\n        if len(top) > 5: return 99"
    report = grade(saved(tmp_path, SEARCH.format(first="[]", used=used)))
    assert report.got == 99
    assert "the last of 5 that it takes" in str(report)


@pytest.mark.exhaustive
def test_a_hang_that_needs_an_earlier_case_shows_it(tmp_path):
    used = "while top: pass\n        top.append(1)"
    report = grade(saved(tmp_path, SEARCH.format(first="[]", used=used)), time_limit=0.2)
    assert (report.fault, report.earlier) == ("slow", report.case)


def test_programmers_starts_afresh_where_leetcode_does_not(tmp_path):
    source = "steps = {}\n" + edited(
        STEPS, "steps, queue = {begin: 0},", "steps[begin], queue = 0,"
    )
    assert grade(saved(tmp_path, source))
    as_leetcode = saved(tmp_path, edited(source, "(target, 0)", "(target, -1)"))
    assert grade(as_leetcode, problem="leetcode-433").earlier


@pytest.mark.parametrize(
    ("name", "source", "variable"),
    [
        pytest.param("A.java", JAVA_GENES, "Set<String> seen", marks=needs_java),
        pytest.param("a.cpp", CPP_WORDS, "unordered_set<string> seen", marks=needs_cpp),
    ],
    ids=["Java", "C++"],
)
@pytest.mark.exhaustive
def test_a_static_lasts_and_a_field_or_a_local_does_not(tmp_path, name, source, variable):
    assert grade(saved(tmp_path, source, name))
    report = grade(saved(tmp_path, edited(source, variable, f"static {variable}"), name))
    assert (report.fault, report.earlier, len(report.case.words)) == ("wrong", report.case, 1)
