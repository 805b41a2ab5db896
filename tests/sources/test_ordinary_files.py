"""Files that a release read rightly are still read rightly."""

import json
from pathlib import Path

import pytest
from ordinary_files import drawn, read

# What `ordinary_files.py` prints under each release. It is pinned, to guard the promise.
READ_RIGHTLY = json.loads((Path(__file__).parent.parent / "fixtures/read-rightly.json").read_text())


@pytest.mark.parametrize("release", READ_RIGHTLY)
def test_what_a_release_read_rightly_is_read_rightly(tmp_path, release):
    files = [drawn(seed) for seed, mark in enumerate(READ_RIGHTLY[release]) if mark == "1"]
    assert len(files) > 1000
    assert [file for file in files if read(file, tmp_path)[0] != file.words] == []
