"""How long a student waits for a report."""

import runpy
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from inputs import Inputs
from timing import check_same, duration, heading, row
from wordladder import grade

TESTS = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "students" / "solutions.py"))
edited, saved = TESTS["edited"], TESTS["saved"]
COMPILERS = {".java": "javac", ".cpp": "g++"}
ROUNDS = 3

# Each is one of the tests' right solutions, with an edit that puts a mistake into it.
SOLUTIONS = [
    ("Python, 127", "WORDS", ".py", "Stops at 100 steps", "unseen:", "unseen and size < 100:"),
    ("Python, 126", "LADDERS", ".py", "Keeps one ladder", "return ways", "return ways[:1]"),
    ("Python, 43163", "STEPS", ".py", "Raises without a ladder", ".get(target, 0)", "[target]"),
    ("Java, 43163", "JAVA", ".java", "Compares with `==`", ".equals(target)", " == target"),
    ("C++, 43163", "CPP", ".cpp", "Has no room for the limit", "visit[50]", "visit[20]"),
]


def wait_for_report(source: str, suffix: str, *, passes: bool) -> float:
    with TemporaryDirectory() as folder:
        path = saved(Path(folder), source, "solution" + suffix)
        start = time.perf_counter()
        report = grade(path)
        seconds = time.perf_counter() - start
    check_same([bool(report)], [passes])
    return seconds


def run(inputs: Inputs) -> None:
    heading("How long does `grade` take?", "Solution", "If it is right", "A mistake", "With that")
    for name, key, suffix, mistake, old, new in SOLUTIONS:
        if suffix in COMPILERS and not shutil.which(COMPILERS[suffix]):
            continue
        mistaken = edited(TESTS[key], old, new)
        right = min(wait_for_report(TESTS[key], suffix, passes=True) for _ in range(ROUNDS))
        wrong = min(wait_for_report(mistaken, suffix, passes=False) for _ in range(ROUNDS))
        row(name, duration(right), mistake, duration(wrong))
