"""What a teacher's files of ladders and of clues have in common."""

import re
from collections.abc import Set

from .._sources.files.edited import EditedFile, Limits, Record, Table, heading

_LIMITS = Limits(mebibytes=4, lines=50_000)
_NUMBERING = re.compile(r"^(?:#?\d+[.):]|[a-z][.)]|[-*•]) +")


def read_table(path: str, one: Set[str], other: Set[str]) -> tuple[Table, tuple[int, int] | None]:
    """With the columns that have a heading of `one` and a heading of `other`, if it has both."""
    file = EditedFile(path, _LIMITS)
    table = Table(file, lambda cells: bool(headed(cells, one) and headed(cells, other)))
    if table.header is None:
        return table, None
    first, second, *more = headed(table.header.cells, one) + headed(table.header.cells, other)
    if more:
        raise ValueError(
            f"{file.place(table.header.line)}: two headings mean the same. "
            f"{table.columns_described()}. Rename the one that is not to be used"
        )
    return table, (first, second)


def headed(cells: list[str], headings: Set[str]) -> list[int]:
    return [at for at, cell in enumerate(cells) if heading(cell) in headings]


def unnumbered(text: str) -> str:
    return _NUMBERING.sub("", text)


def is_a_comment(row: Record) -> bool:
    """Or a code fence, or Excel's note of the delimiter. But "#1" may be the number of a row."""
    return bool(re.match(r"#(?!\d)|```|sep=.?$", row.cells[0]))
