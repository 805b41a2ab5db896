"""Advice is safe to follow: the solution that it describes passes."""

import pytest
from solutions import WHOLE_PATHS, WORDS, edited, needs_processes, saved
from wordladder import grade

pytestmark = needs_processes

BACKTRACKING = """\
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1

def solution(begin, target, words):
    found, seen = [], {begin}
    def go(word, steps):
        if word == target:
            found.append(steps)
        for new in words:
            if new not in seen and near(word, new):
                seen.add(new)
                go(new, steps + 1)
                seen.remove(new)
    go(begin, 0)
    return min(found, default=0)
"""

# These two follow the recipes word for word, and do nothing more.
BY_THE_RECIPE_FOR_A_COUNT = """\
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1

def solution(begin, target, words):
    queue, seen, steps = [begin], {begin}, 0
    while queue:
        for _ in range(len(queue)):
            word = queue.pop(0)
            if word == target:
                return steps
            for new in words:
                if new not in seen and near(word, new):
                    seen.add(new)
                    queue.append(new)
        steps += 1
    return 0
"""
BY_THE_RECIPE_FOR_LADDERS = """\
class Solution:
    def findLadders(self, start, goal, listed):
        level, seen, parents = {start}, {start}, defaultdict(list)
        while level:
            found = set()
            for word in level:
                for new in listed:
                    if new not in seen and sum(map(ne, word, new)) == 1:
                        parents[new].append(word)
                        found.add(new)
            seen |= found
            level = found
        def ways(word):
            if word == start:
                return [[start]]
            return [way + [word] for parent in parents[word] for way in ways(parent)]
        return ways(goal)
"""
COUNT = ("Search breadth first", "when it joins the queue", "Do not add such marks")
LADDERS = ("all its parents", "when that level is complete", "walking back from the end")

MARKS_LATE = edited(
    edited(BY_THE_RECIPE_FOR_A_COUNT, "                    seen.add(new)\n", ""),
    "queue.pop(0)",
    "queue.pop(0); seen.add(word)",
)
SLOW = {
    "backtracks": (BACKTRACKING, COUNT),
    "goes round in circles": (edited(WORDS, "unseen.remove(new)", "pass"), COUNT),
    "marks when dequeued": (MARKS_LATE, COUNT),
    "looks words up in a list": (edited(WORDS, "set(listed)", "listed"), (*COUNT, "in a set")),
    "queues whole paths": (WHOLE_PATHS, LADDERS),
}


@pytest.mark.parametrize(("source", "advice"), SLOW.values(), ids=SLOW)
@pytest.mark.exhaustive
def test_a_slow_search_is_given_a_whole_recipe(tmp_path, source, advice):
    report = grade(saved(tmp_path, source), time_limit=0.5)
    assert not report
    assert all(sentence in str(report) for sentence in advice)


@pytest.mark.parametrize("source", [BY_THE_RECIPE_FOR_A_COUNT, BY_THE_RECIPE_FOR_LADDERS])
def test_each_recipe_passes(tmp_path, source):
    assert grade(saved(tmp_path, source), time_limit=30)


@pytest.mark.parametrize(
    "source",
    [
        edited(BACKTRACKING, "seen.remove(new)", "pass"),
        edited(BY_THE_RECIPE_FOR_LADDERS, "found.add(new)", "found.add(new); seen.add(new)"),
    ],
    ids=["depth first", "ladders"],
)
def test_the_marks_that_the_recipes_warn_against_are_wrong(tmp_path, source):
    assert grade(saved(tmp_path, source)).fault == "wrong"


def test_running_out_of_memory_gets_the_advice_for_slowness(tmp_path):
    greedy = "if len(ways) > 5000: raise MemoryError\n            tips ="
    report = grade(saved(tmp_path, edited(WHOLE_PATHS, "tips =", greedy)), time_limit=30)
    assert report.fault == "error" and all(sentence in str(report) for sentence in LADDERS)


def test_a_search_that_keeps_its_last_path_is_not_said_to_keep_its_first():
    def solution(begin, target, words):
        steps, stack = {begin: 0}, [begin]
        done = set()
        while stack:
            done.add(word := stack.pop())
            for other in words:
                if other not in done and sum(map(str.__ne__, word, other)) == 1:
                    steps[other] = steps[word] + 1
                    stack.append(other)
        return steps.get(target, 0)

    report = str(grade(solution))
    assert "a path that is not the shortest" in report and "first path" not in report
