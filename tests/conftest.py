import importlib
import os
import re
import subprocess
import sys
import textwrap
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from wordladder import WordGraph

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Counted from what is mapped already, since free-threaded Python starts with a gigabyte.
MEMORY_CAP = """
import resource
mapped = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (mapped + {},) * 2)
"""


def pytest_addoption(parser):
    parser.addoption(
        "--extras",
        action="store_true",
        help="run only the tests that may need optional libraries, and require them",
    )
    parser.addoption("--exhaustive", action="store_true", help="also run the long sweeps of cases")
    parser.addoption("--browser", action="store_true", help="also run the tests that need browsers")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "browser" and not config.getoption("--browser"):
        return True


def pytest_collection_modifyitems(config, items):
    if config.getoption("--extras"):
        items[:] = [item for item in items if "needs" in item.fixturenames]
    if not config.getoption("--exhaustive"):
        _leave_out_exhaustive_cases(config, items)


def _leave_out_exhaustive_cases(config, items):
    cases_seen, kept, left_out = Counter(), [], []
    for item in items:
        mark = item.get_closest_marker("exhaustive")
        test = item.nodeid.partition("[")[0]
        cases_seen[test] += 1
        is_kept = mark is None or cases_seen[test] <= mark.kwargs.get("always", 0)
        (kept if is_kept else left_out).append(item)
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Pyodide has no processes, threads or terminals. A test is skipped when it asks for one."""
    try:
        return (yield)
    except (OSError, RuntimeError) as error:
        is_missing = re.search("not support|can't start new thread|out of pty", str(error))
        if sys.platform == "emscripten" and is_missing:
            pytest.skip(str(error))
        raise


@pytest.fixture
def needs(request):
    """Imports optional libraries. A missing one skips the test, or fails it under `--extras`."""
    load = importlib.import_module if request.config.getoption("--extras") else pytest.importorskip
    return lambda *names: [load(name) for name in names]


@pytest.fixture(scope="session")
def english():
    return WordGraph.english()


@pytest.fixture
def python():
    """Runs code in a process of its own, where a crash or a hang fails only that test."""

    def run(code, *, memory=None, **environment):
        cap = MEMORY_CAP.format(memory)
        if memory and sys.platform != "linux":
            pytest.skip("needs a cap on memory")
        program = (cap if memory else "") + "from wordladder import *\n" + textwrap.dedent(code)
        done = subprocess.run(
            [sys.executable, "-c", program],
            capture_output=True,
            text=True,
            timeout=90,
            env={**os.environ, "PYTHONPATH": str(Path(__file__).parent), **environment},
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run
