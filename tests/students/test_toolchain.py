"""C++ is compiled as LeetCode compiles it, as far as the student's compiler allows."""

import os
import re
import shutil
import sys

import pytest
from solutions import CPP, CPP_WORDS, JAVA, edited, needs_cpp, needs_processes, saved
from wordladder import grade
from wordladder._students.runners.toolchain import toolchain

pytestmark = [needs_processes, needs_cpp]


@pytest.fixture
def modern():
    if not (toolchain().has_sanitizer and toolchain().has_cpp_23):
        pytest.skip("needs C++23 and AddressSanitizer")


@pytest.fixture
def program_on_the_path(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("needs sh")

    def install(name, script):
        saved(tmp_path, f"#!/bin/sh\n{script}\n", name).chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return install


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("auto [word", "auto& [word", "line 1[0-9] crashed with .* after .* was popped"),
        ("return 0;", "return listed[listed.size()].size();", "line 18 crashed with"),
        ("return 0;", "return listed.at(9999).size();", "line 18 threw an exception"),
        ("return 0;", "return (new int[1])[listed.size()];", "line 18 .*an index outside an array"),
        ("return 0;", "int few[1] = {}; return few[listed.size()];", "line 18 crashed"),
    ],
)
@pytest.mark.exhaustive
def test_a_crash_names_its_line(tmp_path, modern, old, new, said):
    report = grade(saved(tmp_path, edited(CPP_WORDS, old, new), "단어 변환.cpp"))
    assert report.fault == "error"
    assert re.search(said, str(report))
    assert "printed" not in str(report)


@pytest.mark.parametrize("opening", ["", "#include <bits/stdc++.h>\nusing namespace std;\n"])
@pytest.mark.exhaustive
def test_all_of_cpp_23s_library_is_there(tmp_path, modern, opening):
    rare = "variant<int, regex> unused; if (start.contains(goal)) return 0; queue<"
    report = grade(saved(tmp_path, opening + edited(CPP_WORDS, "queue<", rare), "a.cpp"))
    assert str(report) == "leetcode-127: passed all 200 cases"


@pytest.mark.exhaustive
def test_an_older_compiler_serves_and_the_report_says_what_it_lacks(tmp_path, program_on_the_path):
    refuses = 'case "$*" in *++2b*|*=address*) exit 1;; esac'
    program_on_the_path("g++", f'{refuses}; exec "{shutil.which("g++")}" "$@"')
    report = grade(saved(tmp_path, CPP_WORDS, "a.cpp"))
    assert report
    assert "so this is C++20" in str(report)
    assert "AddressSanitizer is missing" in str(report)


@pytest.mark.parametrize(
    ("name", "source"), [("a.cpp", CPP), ("A.java", JAVA)], ids=["C++", "Java"]
)
def test_a_compiler_that_is_only_a_stub_is_named(tmp_path, program_on_the_path, name, source):
    for stub in ("g++", "javac", "java"):
        program_on_the_path(stub, "echo The operation could not be completed.; exit 1")
    with pytest.raises(ValueError, match="^grading .* needs .*install"):
        grade(saved(tmp_path, source, name))
