from datetime import date
from pathlib import Path

import pytest
from wordladder._cli import main
from wordladder._daily import clock


@pytest.fixture
def calendar(capsys, tmp_path, monkeypatch):
    """Runs `wordladder calendar` in an empty folder, on the first day of 2027."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(clock, "today", lambda: date(2027, 1, 1))

    def run(line, kept=None):
        if kept is not None:
            Path("days.csv").write_bytes(kept if isinstance(kept, bytes) else kept.encode())
            line += " --keep days.csv"
        return main(["calendar", "--seed", "1", *line.split()]), *capsys.readouterr()

    return run
