"""Compiles a Java file with `drivers/Driver.java`."""

import re
import shutil
from pathlib import Path

from ..problems import LEETCODE, Problem
from .access import installation_of
from .child import complaint_of
from .runner import Program
from .scratch import Scratch
from .source import DRIVERS, Source, entry_point, is_preloaded

_JUDGES_PACKAGES = (
    "java.util java.util.concurrent java.util.function java.util.stream java.math java.io "
    "javafx.util"
)
_JUDGES_IMPORTS = "".join(f"import {package}.*; " for package in _JUDGES_PACKAGES.split())
_LEETCODES_VERSION = 21
_MAY_BE_NEWER_JAVA = re.compile("symbol: +method|preview feature|not supported in")
_OWN_NAME = "Student.java"
_INSTALL = "install a JDK, such as Temurin, or Debian's default-jdk"
_PACKAGE_LINE = r"\bpackage\s[^;]{0,999};"
_PUBLIC_TYPE = r"\bpublic(?=(\s+(final|abstract)){0,2}\s+(class|interface|enum|record)\b)"
_TYPE_NAME = r"\b(?:class|interface|enum|record)\s+([^\s{(<]+)"
# A quick start, a small share of memory, and no performance data left in /tmp.
_JVM_OPTIONS = [
    *["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"],
    *["-Xmx512m", "-XX:CompressedClassSpaceSize=64m"],
    "-XX:-UsePerfData",
]
_JVM_OF_JAVAC = [f"-J{option}" for option in [*_JVM_OPTIONS, "-Duser.language=en"]]


def from_file(source: Source, asked: Problem | None, scratch: Scratch) -> Program:
    problem, function = entry_point(source.name, source.called_names(), asked)
    javac = shutil.which("javac")
    java = javac and shutil.which("java", path=Path(javac).resolve().parent)
    if not (javac and java):
        raise ValueError(f"grading Java needs javac, which is not on the PATH: {_INSTALL}")
    scratch.confine(source.path, [DRIVERS, *installation_of(javac)])
    has_preload = is_preloaded(problem, function)
    text = (_JUDGES_IMPORTS if has_preload else "") + _under_any_name(source)
    if (complaint := _complaint(javac, text, scratch)) is not None:
        # Without a JDK, macOS has a javac that only says so.
        if complaint_of([javac, *_JVM_OF_JAVAC, "-version"], scratch) is not None:
            raise ValueError(f"grading Java needs a JDK, and {javac} does not run: {_INSTALL}")
        lines = [f"{source.name} does not compile:", complaint.replace(_OWN_NAME, source.path.name)]
        if not has_preload and _complaint(javac, f"import java.util.*; {text}", scratch) is None:
            lines.append(f"{problem.judge.name} imports nothing for you: add import java.util.*;")
        if problem.judge == LEETCODE and _MAY_BE_NEWER_JAVA.search(complaint):
            lines += _notes_on_the_version(javac, scratch)
        raise ValueError("\n".join(lines))
    # The student's classes can be loaded anew, so only the driver is on the class path.
    (scratch.folder / "classes" / "wordladder").rename(scratch.folder / "wordladder")
    temporary = f"-Djava.io.tmpdir={scratch.work}"  # Java ignores TMPDIR.
    command = [java, *_JVM_OPTIONS, temporary, "-cp", "..", "wordladder.Driver", function]
    return Program(problem, command, styles=("copies", "shared"), glance=0.75)


def _notes_on_the_version(javac: str, scratch: Scratch) -> list[str]:
    """It is asked to target LeetCode's version, which an older one refuses."""
    target = ["-source", str(_LEETCODES_VERSION), "-version"]
    if complaint_of([javac, *_JVM_OF_JAVAC, *target], scratch) is None:
        return []
    return [
        f"LeetCode has Java {_LEETCODES_VERSION}. Your JDK is older, and lacks newer features such "
        "as List.removeFirst(). If the code needs one, install a newer JDK."
    ]


def _complaint(javac: str, text: str, scratch: Scratch) -> str | None:
    (scratch.folder / _OWN_NAME).write_text(text, "utf-8")
    (scratch.folder / "classes").mkdir(exist_ok=True)
    sources = [_OWN_NAME, str(DRIVERS / "Driver.java"), str(DRIVERS / "Pair.java")]
    options = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "classes", "-d", "classes"]
    return complaint_of([javac, *_JVM_OF_JAVAC, *options, *sources], scratch)


def _under_any_name(source: Source) -> str:
    """Every line keeps its number, for the sake of error messages."""
    text, code = source.text, source.code()
    # A package or a public class would need a folder or a file of that name.
    letters = list(text)
    for found in re.finditer(f"{_PACKAGE_LINE}|{_PUBLIC_TYPE}", code):
        letters[found.start() : found.end()] = re.sub(".", " ", found[0])
    text = "".join(letters)
    # So does every compiled class, and Java cannot write such a name under every locale.
    foreign_names = {name for name in re.findall(_TYPE_NAME, code) if not name.isascii()}
    for number, name in enumerate(sorted(foreign_names, key=len, reverse=True)):
        text = text.replace(name, f"Renamed{number}")
    return text
