"""Each kind of mistake is found, shrunk and named."""

import base64
import re

import judges
import pytest
from solutions import LADDERS, STEPS, WORDS, edited, needs_processes, saved
from wordladder import grade

pytestmark = needs_processes

#: A right solution, an edit, the words that the shrunk case needs, and what the report says.
MISTAKES = {
    "counts steps": (WORDS, "(start, 1)", "(start, 0)", 1, "one short"),
    "counts words": (STEPS, "{begin: 0}", "{begin: 1}", 3, "one too long"),
    "adds the end": (WORDS, "set(listed)", "{goal, *listed}", 1, "as if"),
    "lacks a letter": (WORDS, "pqr", "pr", 1, 'ever try "q"'),
    "skips the last place": (WORDS, "len(word))", "len(word) - 1)", 1, "the last letter"),
    "skips the first place": (WORDS, "range(len", "range(1, len", 1, "the first letter"),
    "stops at nine places": (WORDS, "len(word))", "len(word[:9]))", 1, "letter 10"),
    "falls off the end": (WORDS, "return 0", "pass", 1, "without a return"),
    "returns infinity": (STEPS, "(target, 0)", "(target, float('inf'))", 3, "infinity"),
    "raises": (STEPS, ".get(target, 0)", "[target]", 3, "line 12 raised KeyError"),
    "goes deep": (WORDS, "popleft", "pop", 6, "level at a time"),
    "is greedy": (
        WORDS,
        "word, size = queue.popleft()",
        "queue.remove(best := min(queue, key=lambda way: sum(map(ne, way[0], goal))))\n"
        "            word, size = best",
        9,
        "level at a time",
    ),
    "caps the depth": (WORDS, "new in unseen", "new in unseen and size < 100", 100, "100 steps"),
    "has no room": (STEPS, "in words:", "in words * (len(words) < 50):", 50, "lists of 50 words"),
    "needs the first word": (
        STEPS,
        "    while",
        "    words.remove(begin)\n    while",
        3,
        "is not in the list. It need",
    ),
    "compares sets": (STEPS, "sum(x != y for x, y in zip(a, b))", "len({*a} - {*b})", 3, "compare"),
    "allows two changes": (STEPS, "zip(a, b)) == 1", "zip(a, b)) <= 2", 3, "2 letters differ"),
    "keeps one ladder": (LADDERS, "return ways", "return ways[:1]", 3, "some are missing"),
    "repeats ladders": (LADDERS, "return ways", "return ways * 2", 1, "more than once"),
    "reverses": (LADDERS, "return ways", "return [way[::-1] for way in ways]", 1, "backwards"),
}


@pytest.mark.parametrize(("right", "old", "new", "size", "advice"), MISTAKES.values(), ids=MISTAKES)
@pytest.mark.exhaustive(always=6)
def test_a_mistake_is_shrunk_and_named(tmp_path, right, old, new, size, advice):
    report = grade(saved(tmp_path, edited(right, old, new)), time_limit=30)
    assert not report
    judges.check(report.problem, report.case)
    assert len(report.case.words) <= size
    assert advice in str(report)
    assert report.case.begin not in report.case.words


@pytest.mark.parametrize(
    ("certain", "other"),
    [
        ("falls off the end", "goes deep"),
        ("counts steps", "lacks a letter"),
        ("adds the end", "goes deep"),
        ("returns infinity", "has no room"),
        ("goes deep", "stops at nine places"),
    ],
)
@pytest.mark.exhaustive(always=2)
def test_of_two_mistakes_the_certain_one_is_named(tmp_path, certain, other):
    right, old, new, _, advice = MISTAKES[certain]
    source = edited(edited(right, old, new), *MISTAKES[other][1:3])
    assert advice in str(grade(saved(tmp_path, source), time_limit=30))


@pytest.mark.parametrize("source", [WORDS, STEPS, LADDERS])
def test_a_right_solution_passes(tmp_path, source):
    report = grade(saved(tmp_path, source), time_limit=30)
    assert (bool(report), report.fault, report.case, report.got) == (True, None, None, None)


def test_begin_is_listed_where_that_matters(tmp_path):
    source = edited(STEPS, "    while", "    if begin in words: return 0\n    while")
    report = grade(saved(tmp_path, source))
    assert report.case.begin in report.case.words and "is in the list too" in str(report)


def test_no_word_of_a_shrunk_case_can_go():
    def ladderLength(begin, end, words):
        """Never takes a step away from the end."""
        apart = sum(map(str.__ne__, begin, end))
        length = len(judges.levels(begin, end, words))
        return length if length <= apart + 2 else 0

    report = grade(ladderLength)
    case = report.case
    assert report.got == ladderLength(case.begin, case.end, case.words) != case.expected
    for word in case.words:
        fewer = case.begin, case.end, [other for other in case.words if other != word]
        assert ladderLength(*fewer) == judges.answer("leetcode-127", *fewer)


@pytest.mark.parametrize("oddity", ["+ (len(begin) == 4)", "% len(words)"])
def test_no_mistake_is_named_without_evidence(tmp_path, oddity):
    odd = edited(STEPS, "steps.get(target, 0)", f"steps.get(target, 0) {oddity}")
    assert str(grade(saved(tmp_path, odd))).splitlines()[-1].startswith(("There is no", "A short"))


@pytest.mark.exhaustive
def test_a_wrong_answer_outranks_a_hang(tmp_path):
    source = edited(WORDS, "        return 0", "        while True: pass")
    report = grade(saved(tmp_path, edited(source, "return size", "return min(size, 20)")))
    assert (report.fault, report.got, report.case.expected) == ("wrong", 20, 21)


@pytest.mark.exhaustive
def test_a_search_of_every_path_is_slow():
    def solution(begin, target, words):
        nearby = [word for word in words if sum(map(str.__ne__, begin, word)) == 1]
        ways = [solution(word, target, set(words) - {word}) for word in nearby]
        return 1 if target in nearby else min((1 + way for way in ways if way), default=0)

    report = grade(solution, time_limit=0.3)
    assert report.fault == "slow"
    assert "every path" in str(report)


def test_a_notebook_draws_the_case(tmp_path):
    report = grade(saved(tmp_path, edited(LADDERS, "return ways", "return ways[:1] + ['<b>']")))
    html = report._repr_html_()
    drawing = base64.b64decode(re.search('base64,(.*?)"', html)[1]).decode()
    assert all(f">{word}<" in drawing for word in [report.case.begin, *report.case.words])
    assert "&lt;b&gt;" in html
