"""Runs a Python solution, in the steps that `runner.py` gives."""

import copy
import json
import marshal
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Iterable, Mapping
from numbers import Integral
from pathlib import Path
from queue import SimpleQueue
from typing import Any

# A recursive search of the longest chain needs a few frames for each of 5,000 words.
RECURSION_LIMIT, STACK_BYTES = 30_000, 64 * 2**20
# More than the grader reads, and less than a file may hold.
LONGEST_TEXT = 2**25


class Driver:
    def __init__(self) -> None:
        self.folder = Path.cwd().parent
        self.job = pickle.loads((self.folder / "job").read_bytes())
        self.beside = self.job.get("beside")
        sys.path[:] = filter(None, [*self.job["path"], self.beside])
        self.owner: Any = None
        self.imported: dict[str, Any] = {}
        modules = self.job.get("preloaded", [])
        for module in modules:
            exec(f"from {module} import *", self.imported)
        self.imported |= {module: sys.modules[module] for module in modules}

    def answer_each(self, waiting: SimpleQueue[str]) -> None:
        # If there is no room for this thread, it must show before the solution can be blamed.
        (self.folder / "ready").touch()
        while True:
            self.answer(waiting.get())

    def answer(self, request: str) -> None:
        state, _style, begin, end, *words = request.split()
        try:
            if state == "fresh" or self.owner is None:
                self.forget_the_students_modules()
                self.owner = self.loaded()
            text = f"returned\n{json.dumps(plain(self.solution()(begin, end, words)))}"
        except ImportError as error:
            text = f"lacks\n{described(error)}"
        except BaseException as error:
            text = f"raised\n{described(error)}"
        (self.folder / "draft").write_text(text[:LONGEST_TEXT], "utf-8", errors="replace")
        os.replace(self.folder / "draft", self.folder / "answer")

    def loaded(self) -> Any:
        """The function, or the class or object that has it."""
        if "code" not in self.job:
            return pickle.loads(self.job["pickled"])
        # It is a real module, since `dataclasses` looks a class's module up.
        module = sys.modules["student"] = type(sys)("student")
        code = marshal.loads(self.job["code"])
        vars(module).update(self.imported, __file__=code.co_filename)
        exec(code, vars(module))
        return getattr(module, self.job["owner"])

    def solution(self) -> Any:
        """Every judge makes a new object for each case. A function is its own copy."""
        owner = self.owner() if isinstance(self.owner, type) else copy.deepcopy(self.owner)
        return getattr(owner, self.job["function"] or "", owner)

    def forget_the_students_modules(self) -> None:
        for name, module in list(sys.modules.items()):
            if os.path.dirname(getattr(module, "__file__", None) or "") == self.beside:
                del sys.modules[name]


def plain(value: object, depth: int = 0) -> object:
    """What JSON can carry. Tuples and the like count as lists."""
    if value is None or isinstance(value, str | bool | float):
        return value
    if isinstance(value, Integral):
        return int(value)
    if depth < 3 and isinstance(value, Iterable) and not isinstance(value, Mapping):
        return [plain(item, depth + 1) for item in value]
    return repr(value)


def described(error: BaseException) -> str:
    text = traceback.format_exception_only(error)[-1].strip()
    places = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    # The solution's file is the first that is not this one.
    own_file = next((file for file, _ in places if file != __file__), None)
    own_lines = [line for file, line in places if file == own_file]
    return f"line {own_lines[-1]} raised {text}" if own_lines else text


def main() -> None:
    requests = open(os.dup(0))  # noqa: SIM115  It is open for as long as the process lives.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    driver = Driver()
    sys.setrecursionlimit(RECURSION_LIMIT)
    threading.stack_size(STACK_BYTES)
    # The solution runs on another thread, so that this one sees when the grader has gone.
    waiting: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=driver.answer_each, args=[waiting]).start()
    for request in requests:
        waiting.put(request)
    os._exit(0)


if __name__ == "__main__":
    main()
