import json
import re
import subprocess
import sys
from pathlib import Path

import judges
import pytest
from solutions import WORDS, edited, saved
from wordladder import cases


@pytest.mark.parametrize("seed", [0, "autumn"])
@pytest.mark.parametrize("problem", judges.LIMITS)
@pytest.mark.exhaustive(always=2)
def test_cases_keep_to_their_problem(problem, seed):
    found = cases(problem, 150, seed=seed)
    for case in found:
        judges.check(problem, case)
    assert len({json.dumps(case.to_dict()) for case in found}) == 150


@pytest.mark.parametrize("problem", judges.LIMITS)
@pytest.mark.exhaustive
def test_the_first_cases_have_every_limit(problem):
    _, fewest, most = judges.LIMITS[problem]
    for seed in range(5):
        found = cases(problem, 18, seed=seed)
        assert {fewest, most} <= {len(case.words) for case in found}
        lengths = [len(judges.levels(case.begin, case.end, case.words)) for case in found[:14]]
        assert {0, 2, most + 1} <= set(lengths)
        assert {case.end in case.words for case in found[:3]} == {True, False}


def test_a_seed_names_one_sequence(python):
    code = "print(cases('leetcode-126', 60, seed=3)[:40])"
    assert python(code, PYTHONHASHSEED="7") == str(cases("leetcode-126", 40, seed=3))
    assert cases("leetcode-126", 5, seed=4) != cases("leetcode-126", 5, seed=3)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match='leetcode-127.*not "127"'):
        cases("127", 1)
    with pytest.raises(TypeError, match="problem is int"):
        cases(127, 1)
    with pytest.raises(ValueError, match="count"):
        cases("leetcode-127", -1)
    with pytest.raises(TypeError, match="seed"):
        cases("leetcode-127", 0, seed=1.5)


@pytest.mark.parametrize(("pop", "status"), [("popleft", 0), ("pop", 1)])
@pytest.mark.exhaustive
def test_the_manuals_autograder(tmp_path, monkeypatch, pop, status):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)  # Those are for this suite.
    manual = (Path(__file__).parents[2] / "docs" / "students.md").read_text("utf-8")
    [autograder] = re.findall("```python\n(.*?)```", manual, re.DOTALL)
    saved(tmp_path, autograder, "test_autograder.py")
    saved(tmp_path, edited(WORDS, "popleft", pop), "solution.py")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True)
    assert done.returncode == status
