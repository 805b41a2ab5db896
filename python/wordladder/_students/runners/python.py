"""Prepares a Python file, function or class for `drivers/driver.py`."""

import ast
import importlib
import json
import marshal
import os
import pickle
import reprlib
import site
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType
from urllib.parse import unquote, urlsplit

from ..._support.arguments import wrong_type
from ..._support.wording import printable, shorten
from ..problems import GEEKSFORGEEKS, PROBLEMS, Problem
from . import by_value
from .runner import Program
from .samples import notes_on, samples_in
from .scratch import Scratch
from .source import DRIVERS, Source, entry_point, is_preloaded

#: As LeetCode has it: each module, and all the names in it. The later ones win.
JUDGES_MODULES = (
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math"),
    *(
        "random",
        "statistics",
        "itertools",
        "functools",
        "operator",
        "io",
        "sys",
        "json",
        "builtins",
    ),
)
_Function = ast.FunctionDef | ast.AsyncFunctionDef


def from_file(source: Source, asked: Problem | None, scratch: Scratch) -> Program:
    path = source.path.resolve()
    try:
        text, module = _parsed(source.text, path)
        owners = _owners(module)
        problem, function = entry_point(source.name, owners, asked)
        samples = samples_in(module.body, function)
        code = marshal.dumps(_compiled(text, module, samples, path))
    except SyntaxError as error:
        place = f"{source.name}, line {error.lineno}" if error.lineno else source.name
        line = printable(shorten((error.text or "").strip(), 200))
        raise ValueError(f"{place}: {type(error).__name__}: {error.msg}\n{line}".strip()) from None
    except (RecursionError, MemoryError):
        raise ValueError(
            f"{source.name} is nested too deeply to be compiled. Does it have a very long chain "
            "of elif or of operators?"
        ) from None
    job: dict[str, object] = {"code": code, "owner": owners[function], "function": function}
    preloaded = JUDGES_MODULES if is_preloaded(problem, function) else ()
    job |= {"beside": str(path.parent), "preloaded": preloaded}
    # The current folder is the instructor's, and may hold a model answer.
    search_path = [
        entry for at, entry in enumerate(sys.path) if entry and (at or entry != os.getcwd())
    ]
    program = _program(problem, job, scratch, path, search_path)
    return program._replace(file_name=printable(path.name), notes=notes_on(samples))


def import_of(name: str) -> str | None:
    """The line that brings a name which LeetCode has without one."""
    if name in JUDGES_MODULES:
        return f"import {name}"
    for module in map(importlib.import_module, reversed(JUDGES_MODULES)):
        if name in getattr(module, "__all__", dir(module)):
            return f"from {module.__name__} import {name}"
    return None


def _parsed(text: str, path: Path) -> tuple[str, ast.Module]:
    """With the text that was parsed."""
    try:
        return text, ast.parse(text, str(path))
    except IndentationError:
        # GeeksforGeeks' template has tabs and its editor adds spaces, so it takes a tab for four.
        names = (problem.function for problem in PROBLEMS if problem.judge == GEEKSFORGEEKS)
        if not any(name in text for name in names):
            raise
        return text.expandtabs(4), ast.parse(text.expandtabs(4), str(path))


def _compiled(text: str, module: ast.Module, samples: list[ast.stmt], path: Path) -> CodeType:
    """Python compiles deeper code from its text than from its tree."""
    left_out = set(samples)
    module.body = [statement for statement in module.body if statement not in left_out]
    return compile(module if samples else text, str(path), "exec", dont_inherit=True)


def from_object(solution: object, asked: Problem | None, scratch: Scratch) -> Program:
    name = getattr(solution, "__name__", type(solution).__name__)
    is_an_owner = any(hasattr(solution, problem.function) for problem in PROBLEMS)
    function: str | None = None
    if is_an_owner or isinstance(solution, type):
        problem, function = entry_point(name, dir(solution), asked)
    elif not callable(solution):
        raise wrong_type("solution", solution, "a path, a function or a class")
    elif not (named := asked or _problem_with(name)):
        raise ValueError(
            f"{name} was not graded, since its name does not say which problem it solves: "
            'pass problem="leetcode-127" or another'
        )
    else:
        problem = named
    copy = by_value.copy_of(solution)
    job: dict[str, object] = {"pickled": copy.pickled, "function": function}
    program = _program(problem, job, scratch, Path.cwd() / "notebook", sys.path)
    return program._replace(notes=_notes_on_data(copy.data))


def _problem_with(function: str) -> Problem | None:
    """In camel case or in snake case."""
    plain = function.replace("_", "").lower()
    return next((one for one in PROBLEMS if one.function.lower() == plain), None)


def _notes_on_data(data: dict[str, object]) -> tuple[str, ...]:
    values = [
        f"{name} = {reprlib.repr(value)}"
        for name, value in data.items()
        if not _is_a_library_constant(name, value)
    ]
    if not values:
        return ()
    return (
        f"It started from these values, as they stand now: {'; '.join(values)}. If an earlier cell "
        "or call changed one, define it again and then grade.",
    )


def _is_a_library_constant(name: str, value: object) -> bool:
    return any(getattr(sys.modules.get(module), name, None) is value for module in JUDGES_MODULES)


def _program(
    problem: Problem, job: dict[str, object], scratch: Scratch, file: Path, search_path: list[str]
) -> Program:
    folders = [Path(entry).resolve() for entry in search_path]
    prefixes = map(Path, {sys.prefix, sys.base_prefix, sys.base_exec_prefix})
    scratch.confine(file, [DRIVERS, *prefixes, *folders, *_editable_libraries(folders)])
    (scratch.folder / "job").write_bytes(pickle.dumps(job | {"path": list(map(str, folders))}))
    command = [sys.executable, "-B", "-u", str(DRIVERS / "driver.py")]
    # Python would look for it in the home folder, which a confined solution does not get.
    return Program(problem, command, variables={"PYTHONUSERBASE": site.getuserbase()})


def _editable_libraries(folders: list[Path]) -> Iterator[Path]:
    """What `pip install -e` installs stays in its own folder, which need not be on the path."""
    for folder in folders:
        with suppress(OSError, ValueError, KeyError):
            for file in folder.glob("*.dist-info/direct_url.json"):
                origin = json.loads(file.read_bytes())
                if origin.get("dir_info", {}).get("editable"):
                    yield Path(unquote(urlsplit(origin["url"]).path))


def _owners(module: ast.Module) -> dict[str, str]:
    """For each function, the top-level name that reaches it: its own, or its class's."""
    owners: dict[str, str] = {}
    for statement in module.body:
        match statement:
            case ast.ClassDef(name=owner, body=body):
                methods = (method.name for method in body if isinstance(method, _Function))
                # Among several attempts, the judge runs the class named Solution.
                owners |= {name: owner for name in methods if owners.get(name) != "Solution"}
            case ast.FunctionDef(name=name) | ast.Assign([ast.Name(id=name)], ast.Lambda()):
                if owners.get(name) != "Solution":
                    owners[name] = name
    return owners
