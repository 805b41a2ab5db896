"""Reads the bundled files."""

import os


def read(name: str) -> str:
    # `importlib.resources` takes longer to import than these files take to read.
    with open(os.path.join(os.path.dirname(__file__), "..", "..", "data", name), "rb") as file:
        return file.read().decode()
