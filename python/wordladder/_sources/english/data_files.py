"""Reads the bundled files, whose sections are each a title after a "#" and then one word a line."""

import os
from collections.abc import Iterator


def read(name: str) -> bytes:
    # `importlib.resources` takes longer to import than these files take to read.
    with open(os.path.join(os.path.dirname(__file__), "..", "..", "data", name), "rb") as file:
        return file.read()


def sections(name: str, length: int | None) -> Iterator[tuple[list[str], list[str]]]:
    """The fields of each title, and its words. The second field must be `length`, if given."""
    data, start = read(name), 0
    while start < len(data):
        body = data.index(b"\n", start)
        end = data.find(b"#", body)
        end = len(data) if end < 0 else end
        fields = data[start + 1 : body].decode().split()
        if length is None or length == int(fields[1]):
            yield fields, data[body:end].decode().split()
        start = end
