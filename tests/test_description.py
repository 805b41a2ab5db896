"""The package's description has no link or picture that a package index would break."""

import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text("utf-8")


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return runpy.run_path(str(ROOT / "scripts" / "make_description.py"))


def targets_in(text):
    return [a or b for a, b in re.findall(r'\]\(([^)]+)\)|(?:src|href)="([^"]+)"', text)]


def test_with_an_address_every_target_is_a_file_of_the_repository(script):
    targets = targets_in(script["with_an_address"](README, "https://example.org/words", "abc"))
    paths = [
        re.fullmatch("https://example.org/words/(?:blob|raw)/abc/(.*)", it)[1] for it in targets
    ]
    assert paths == targets_in(README)
    assert all((ROOT / path.partition("#")[0]).is_file() for path in paths)


def test_without_one_a_link_becomes_the_name_of_its_file(script):
    text = script["without_an_address"](README)
    assert targets_in(text) == []
    assert "The guide (`docs/guide.md`)" in text
