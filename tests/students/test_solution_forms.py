"""Solutions as students keep them."""

import pytest
from solutions import CPP, JAVA, STEPS, WORDS, edited, needs_cpp, needs_java, needs_processes, saved
from wordladder import grade

pytestmark = needs_processes

WITH_A_GLOBAL = "steps = {}\n" + edited(
    STEPS, "steps, queue = {begin: 0}, [begin]", "steps[begin], queue = 0, [begin]"
)
SAMPLES = """
import sys, unittest
sys.stdin = open("input.txt")
first, *rest = input().split()
size = len(rest)
print(solution("aaa", "aab", ["aab"]), size)
assert solution("hit", "cog", []) == 4
def check(): solution("aaa", "aba", ["aba"])
check()
unittest.main()
"""


def test_samples_are_not_run_and_globals_start_fresh(tmp_path):
    assert grade(saved(tmp_path, "\ufeff" + WITH_A_GLOBAL + SAMPLES, "단어 변환.py"))


def test_a_sample_that_is_not_run_is_named(tmp_path):
    samples = 'print(solution("a", "b", ["b"]))\nif __name__ == "__main__":\n    input()'
    assert "The code on line 13 seems" in str(grade(saved(tmp_path, STEPS + samples)))


@pytest.mark.parametrize(
    "helper",
    [
        "def differ(a, b):\n    open = a\n    return open != b\nunlike = differ\n",
        "def differ(open, b): return open != b\nunlike = (lambda f: f)(differ)\n",
        "def differ(a, b): return a != b if a else exit()\nunlike = differ\n",
    ],
)
def test_a_helper_is_not_taken_for_a_sample(tmp_path, helper):
    report = grade(saved(tmp_path, helper + edited(STEPS, "x != y", "unlike(x, y)")))
    assert str(report) == "programmers-43163: passed all 200 cases"


@pytest.mark.parametrize(
    "opening",
    [
        "LOG = open('debug.txt', 'w')",
        "def start(): return open('debug.txt', 'w')\nLOG = start()",
        "with open(__file__) as source: size = len(source.read())\nLOG = size and open('log', 'w')",
    ],
)
def test_a_file_that_the_function_uses_is_no_sample(tmp_path, opening):
    source = f"{opening}\n" + edited(STEPS, "    while", "    LOG.write(begin)\n    while")
    report = grade(saved(tmp_path, source + "words = open('input.txt').read()"))
    assert report and f"on line {len(source.splitlines()) + 1} seems" in str(report)


@pytest.mark.parametrize(
    ("name", "source"),
    [("a.py", STEPS), pytest.param("A.java", JAVA, marks=needs_java)],
    ids=["Python", "Java"],
)
@pytest.mark.exhaustive(always=1)
def test_a_file_that_was_saved_as_utf_16(tmp_path, name, source):
    (tmp_path / name).write_text(source, "utf-16", newline="\r\n")
    assert grade(tmp_path / name)


def test_a_name_in_snake_case_shows_its_problem():
    def min_mutation(*case):
        return 0

    assert grade(min_mutation).problem == "leetcode-433"


@needs_java
@pytest.mark.exhaustive
def test_a_method_of_java_21_compiles_or_the_version_is_named(tmp_path):
    source = """class Solution { public int ladderLength(String a, String b, List<String> words) {
        return words.removeFirst().length(); } }"""
    try:
        assert grade(saved(tmp_path, source, "A.java")).fault == "wrong"
    except ValueError as refusal:
        assert "LeetCode has Java 21" in str(refusal)


def test_a_module_beside_the_solution_starts_fresh_too(tmp_path):
    saved(tmp_path, WITH_A_GLOBAL, "search.py")
    assert grade(saved(tmp_path, "import search\nsolution = lambda *case: search.solution(*case)"))
    assert not (tmp_path / "__pycache__").exists()


def test_a_comment_in_another_encoding_does_no_harm(tmp_path):
    (tmp_path / "a.py").write_bytes(f"# 단어 변환\n{STEPS}".replace("\n", "\r\n").encode("cp949"))
    assert grade(tmp_path / "a.py")


def test_one_problem_may_be_asked_of_anothers_function(tmp_path):
    report = grade(saved(tmp_path, STEPS), problem="leetcode-433")
    assert (report.problem, report.got, report.case.expected) == ("leetcode-433", 0, -1)


NOTEBOOK = """
import collections, dataclasses, functools, threading
from collections import deque
unused = threading.Lock()
Entry = collections.namedtuple("Entry", "word steps")

@functools.cache
def apart(a, b):
    return len(a) and (a[0] != b[0]) + apart(a[1:], b[1:])

@dataclasses.dataclass
class Search:
    queue: deque = dataclasses.field(default_factory=deque)
    seen: set = dataclasses.field(default_factory=set)
    @staticmethod
    def near(a, b): return apart(a, b) == 1

class Solution(Search):
    def __init__(self): super().__init__()
    def minMutation(self, start, end, bank):
        self.queue.append(Entry(start, 0))
        while self.queue:
            entry = self.queue.popleft()
            if entry.word == end: return entry.steps
            new = {gene for gene in bank if self.near(gene, entry.word)} - self.seen
            self.seen.update(new)
            self.queue += [Entry(gene, entry.steps + 1) for gene in new]
        return -1

def locked(*case):
    with unused: return 0

for solution in (Solution, Solution(), Solution().minMutation):
    print(grade(solution).fault)
try:
    grade(locked, problem="leetcode-433")
except ValueError as error:
    print("save it in a .py file" in str(error))
"""


def test_a_notebooks_class_is_copied_with_what_it_uses(python):
    assert python(NOTEBOOK).splitlines() == ["None", "None", "None", "True"]


STALE_CELLS = """
from math import inf
seen, best = set(), inf
class Tools:
    cache = []
def solution(begin, target, words, path=[], depth=0):
    level, steps = {begin}, len(Tools.cache) + len(path)
    while level and target not in level and steps < min(best, inf):
        seen.update(level)
        level = {b for a in level for b in words if sum(map(str.__ne__, a, b)) == 1} - seen
        steps += 1
    return steps if target in level else 0
CHANGE
print(grade(solution))
"""


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("solution('aaa', 'aab', ['aab'])", "seen = {'aaa'}"),
        ("best = 2", "best = 2"),
        ("Tools.cache.append(7)", "Tools.cache = [7]"),
        ("solution.__defaults__[0].append(7)", "path = [7]"),
    ],
)
@pytest.mark.exhaustive(always=2)
def test_what_an_earlier_cell_changed_is_named(python, change, named):
    said = python(STALE_CELLS.replace("CHANGE", change))
    assert named in said and "inf = " not in said and "depth" not in said


@needs_java
def test_java_from_a_repository(tmp_path):
    opening = "public class 단어변환 { class Solution {"
    source = edited(JAVA, "class Solution {\n    static", opening) + "}"
    source = "\ufeffpackage week.three; // ladderLength(\n" + source
    assert grade(saved(tmp_path, source, "단어 변환.java"))


@needs_java
@pytest.mark.parametrize(
    ("new", "said"),
    [
        ("word == target", "Compare strings with equals"),
        ("word != target && word.equals(target)", "Compare strings with equals"),
        ("words[3].isEmpty()", "line 9 threw java.lang.ArrayIndexOutOfBounds"),
    ],
)
@pytest.mark.exhaustive
def test_a_mistake_in_java(tmp_path, new, said):
    assert said in str(grade(saved(tmp_path, edited(JAVA, "word.equals(target)", new), "A.java")))


@needs_cpp
def test_cpp_whose_global_clashes_with_the_judges_headers(tmp_path):
    source = "\ufeff" + CPP + '#define int long long\nsigned main() { solution("a", "b", {}); }'
    assert grade(saved(tmp_path, source, "단어 변환.cpp"))


@needs_cpp
@pytest.mark.exhaustive
def test_cpp_that_overruns_an_array(tmp_path):
    report = grade(saved(tmp_path, edited(CPP, "[50]", "[49]"), "a.cpp"))
    assert (report.fault, len(report.case.words)) == ("error", 50)


ONE_STEP = {
    "a.cpp": """struct Solution {
        vector<vector<string>> findLadders(string a, string b, vector<string>& words) {
            return {{a, b + "\\"\\n"}}; } };""",
    "A.java": """class Solution {
        public List<List<String>> findLadders(String a, String b, List<String> words) {
            words.clear(); return Arrays.asList(Arrays.asList(a, b + "\\"\\n")); } }""",
}


@pytest.mark.parametrize(
    "name", [pytest.param("a.cpp", marks=needs_cpp), pytest.param("A.java", marks=needs_java)]
)
@pytest.mark.exhaustive
def test_ladders_come_back_from_every_language(tmp_path, name):
    [[begin, end]] = grade(saved(tmp_path, ONE_STEP[name], name)).got
    assert (begin, end[:2]) == ("a", 'b"')


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("a.py", edited(WORDS, "while queue:", "while queue"), "a.py, line 4: SyntaxError"),
        ("a.py", "def ladder(): pass  # def solution(", "no function named .*ladderLength"),
        ("a.cpp", "// solution(\nint main() {}", "no function named"),
        ("a.js", "function solution() {}", "not a .py, .java or .cpp"),
        pytest.param("B.java", edited(JAVA, "0;", "0"), "B.java:17: error", marks=needs_java),
        pytest.param("b.cpp", edited(CPP, "true", "yes"), "b.cpp:16:.*yes", marks=needs_cpp),
    ],
)
@pytest.mark.exhaustive(always=4)
def test_a_file_that_cannot_be_run_is_an_error(tmp_path, name, source, message):
    with pytest.raises(ValueError, match=message):
        grade(saved(tmp_path, source, name))


@pytest.mark.parametrize(("name", "source"), [("A.java", JAVA), ("a.cpp", CPP)])
def test_a_missing_compiler_is_named(tmp_path, monkeypatch, name, source):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ValueError, match=r"needs (javac|g\+\+).*install"):
        grade(saved(tmp_path, source, name))


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"solution": 5}, TypeError, "solution is int"),
        ({"solution": lambda *case: 0}, ValueError, "pass problem"),
        ({"problem": "127"}, ValueError, "problem must be"),
        ({"time_limit": "5"}, TypeError, "time_limit"),
        ({"time_limit": float("nan")}, ValueError, "time_limit"),
        ({"seed": 0.5}, TypeError, "seed"),
        ({}, FileNotFoundError, "missing.py"),
    ],
)
def test_bad_arguments_are_named(arguments, error, message):
    with pytest.raises(error, match=message):
        grade(**{"solution": "missing.py"} | arguments)


@pytest.mark.parametrize(
    ("source", "name", "megabytes"),
    [(STEPS, "a.py", 40), pytest.param(JAVA, "A.java", 1200, marks=needs_java)],
    ids=["Python", "Java"],
)
@pytest.mark.exhaustive(always=1)
def test_tight_memory_is_not_blamed_on_a_right_solution(python, tmp_path, source, name, megabytes):
    code = f"""
        try:
            print(grade({str(saved(tmp_path, source, name))!r}).fault)
        except ValueError as error:
            assert "memory" in str(error)
            print(None)
        """
    assert python(code, memory=megabytes * 2**20) == "None"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("import sortedcontainerz\n" + WORDS, "line 1 .* 'sortedcontainerz'"),
        ("from collections import dequeue\n" + WORDS, "line 1 .* 'dequeue'"),
        (edited(STEPS, "    while", "    import numbpy\n    while"), "line 6 .* 'numbpy'"),
    ],
)
def test_an_import_that_fails_is_named_and_no_case_is_blamed(tmp_path, source, said):
    with pytest.raises(ValueError, match=f"a.py cannot run here: {said}"):
        grade(saved(tmp_path, source, "a.py"))
