"""What the scripts that write the bundled data share."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

SCRIPTS = Path(__file__).parent
DATA = SCRIPTS.parent / "python" / "wordladder" / "data"


def write_or_check(description: str | None, make: Callable[[], dict[Path, bytes]]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--check", action="store_true", help="fail if a file would change")
    only_checks = parser.parse_args().check
    for path, content in make().items():
        if not only_checks:
            path.write_bytes(content)
        elif path.read_bytes() != content:
            sys.exit(f"{path.name} is out of date")
