"""Compiles a C++ file into `drivers/driver.cpp`."""

import json
import re
import sys
from pathlib import Path

from ..problems import LEETCODE, Problem
from .access import RULES, installation_of
from .child import complaint_of
from .runner import Program
from .scratch import Scratch
from .source import DRIVERS, Source, entry_point, is_preloaded
from .toolchain import CPP_20, CPP_23, SANITIZER, STATIC_LIBRARIES, Toolchain, toolchain

# A bad index stops the program, and is not left to chance. None of this needs a runtime library.
_CHECKS = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-fsanitize=bounds,return",
    "-fsanitize-undefined-trap-on-error",
]
_NAMED_SCOPE = r"\b(?P<kind>class|struct|namespace)\s+(?P<name>\w+)\b[^;{}()]{0,500}\{"
_DEEPEST_SCOPE = 20
_WINDOWS = ["-static", f"-Wl,--stack,{2**26}"]

# Ways to compile, each tried in turn. A file may count on one header bringing another, or have a
# global such as `visit` that clashes with what a header brings. Clang's library brings the most.
_NOTHING_UNASKED = ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"]
_USUAL_HEADERS = ['-DWORDLADDER_PRELOAD="judge.hpp"']
_ALL_HEADERS = ["-DWORDLADDER_PRELOAD=<bits/stdc++.h>"]


def from_file(source: Source, asked: Problem | None, scratch: Scratch) -> Program:
    problem, function = entry_point(source.name, source.called_names(), asked)
    tools, folder = toolchain(), scratch.folder
    # The sanitizer reads its process's part of /proc, which does not exist yet.
    processes = [Path("/proc")] if tools.has_sanitizer else []
    scratch.confine(source.path, [DRIVERS, *processes, *installation_of(tools.compiler)])
    own_name = json.dumps(source.path.name, ensure_ascii=False)
    (folder / "student.cpp").write_text(f"#line 1 {own_name}\n{source.text}\n", "utf-8", "replace")
    program = str(folder / "solution.exe")
    command = [
        *_compiler_and_flags(tools, problem),
        *["-I.", "-iquote", str(source.path.resolve().parent)],
        # Many solutions include bits/stdc++.h. Ours is found only where the compiler has none.
        *["-idirafter", str(DRIVERS)],
        *[f"-DWORDLADDER_CALL={_callee(source.code(), function)}", str(DRIVERS / "driver.cpp")],
        *["-o", program],
    ]
    own_includes = [[]] if tools.is_gcc else [_NOTHING_UNASKED, []]
    has_preload = is_preloaded(problem, function)
    ways = [_USUAL_HEADERS, own_includes[0], _ALL_HEADERS] if has_preload else own_includes
    complaints = []
    for way in ways:
        if (complaint := complaint_of([*command, *way], scratch)) is None:
            # When Clang optimises, all the checks of a function share one trap, which has no line.
            merges_traps = tools.has_sanitizer and not tools.is_gcc
            return Program(
                problem,
                [program],
                loads_once=True,
                file_name=source.path.name,
                rebuild=(*command, *way, "-O0") if merges_traps else (),
                notes=_what_is_missing(tools, problem),
                doubts=_doubts_about_files(source) if scratch.is_confined else (),
            )
        complaints.append(complaint)
    lines = [f"{source.name} does not compile:", complaints[0]]
    if (
        not has_preload
        and complaint_of([*command, *_USUAL_HEADERS, "-fsyntax-only"], scratch) is None
    ):
        lines.append(
            f"{problem.judge.name} includes nothing for you. It compiles after "
            "#include <bits/stdc++.h> and using namespace std;"
        )
    raise ValueError("\n".join(lines))


def _compiler_and_flags(tools: Toolchain, problem: Problem) -> list[str]:
    standard = CPP_23 if tools.has_cpp_23 and problem.judge == LEETCODE else CPP_20
    return [
        *[tools.compiler, standard, "-O1", "-w", *_CHECKS],
        *(SANITIZER if tools.has_sanitizer else []),
        *(STATIC_LIBRARIES if tools.has_static_libraries else []),
        # Unless told, GCC does not check the last array of a class.
        *(["-fsanitize=bounds-strict"] if tools.is_gcc else []),
        *(_WINDOWS if sys.platform == "win32" else []),
    ]


def _what_is_missing(tools: Toolchain, problem: Problem) -> tuple[str, ...]:
    notes = []
    if not tools.has_cpp_23 and problem.judge == LEETCODE:
        notes.append("LeetCode compiles C++23. Your compiler lacks it, so this is C++20.")
    if not tools.has_sanitizer:
        notes.append(
            "Your compiler's AddressSanitizer is missing, or cannot start here. Without it, a "
            "crash has no line, and a use of freed memory may pass, though LeetCode stops it."
        )
    return tuple(notes)


def _doubts_about_files(source: Source) -> tuple[str, ...]:
    """C++ says nothing when it cannot open a file."""
    opens_files = re.search(r"\b(f(re)?open\s*\(|[io]?fstream\b(?!>)|socket\s*\()", source.code())
    return (f"It may have been denied a file that it opens. {RULES}",) if opens_files else ()


def _callee(code: str, function: str) -> str:
    """Such as `::solution`, or `(new ::Solution())->ladderLength`."""
    tokens = "|".join([_NAMED_SCOPE, "[{}]", rf"\b{function}\s*\("])
    scopes: list[re.Match[str]] = []
    callees = []
    for token in re.finditer(tokens, code):
        if token[0].endswith("{"):
            scopes.append(token)
        elif token[0] == "}":
            del scopes[-1:]
        elif len(scopes) < _DEEPEST_SCOPE and all(scope["name"] for scope in scopes):
            # It is in no function's body.
            path = [scope["name"] for scope in scopes]
            if scopes and scopes[-1]["kind"] != "namespace":
                callees.append(f"(new ::{'::'.join(path)}())->{function}")
            else:
                callees.append("::".join(["", *path, function]))
    # Among several attempts, the judge runs the class named Solution.
    callees.sort(key=lambda callee: "Solution()" not in callee)
    return callees[0] if callees else function
