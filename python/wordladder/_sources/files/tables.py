"""The one table reader, for word lists, teachers' files and calendars.

It finds the delimiter and the title rows, and parses rows with the `csv` module. Each kind of file
says which headings make a header.
"""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile

from .lines import QUOTED_CELL, has_space, mostly
from .refusal import Refusal

#: What spreadsheets put between cells.
DELIMITERS = "\t;,|"
_MOST_HEADINGS = 999

#: Is given the cells of a row.
IsHeader = Callable[[list[str]], bool]


def delimiter_of(
    lines: Sequence[str],
    is_header: IsHeader,
    *,
    header_within: int | None = None,
    among: Iterable[str] = DELIMITERS,
) -> str | None:
    """The header's delimiter. Failing that, the first of `among` that every line has equally often
    outside quotes, as a spreadsheet's lines do. Failing that, the first that most lines have.

    The header may be any line, or one of the first `header_within`.
    """
    records = without_quoted_cells("\n".join(lines)).split("\n")
    present = [mark for mark in among if any(mark in line.strip() for line in records)]
    usual = [mark for mark in present if len({line.count(mark) for line in records}) == 1]
    usual += [mark for mark in present if _is_on_most_lines(mark, records)]
    for mark in dict.fromkeys([*usual, *DELIMITERS]):
        if any(is_header(headings(line, mark)) for line in lines[:header_within] if mark in line):
            return mark
    return next(iter(usual), None)


def _is_on_most_lines(mark: str, lines: list[str]) -> bool:
    # A tab at the edge of a line may only be indentation.
    return mostly(lambda line: mark in (line.strip() if mark == "\t" else line), lines)


def headings(line: str, delimiter: str) -> list[str]:
    """The cells of a line that may be a header. No heading that we know holds a delimiter."""
    return [cell.strip(' "') for cell in line.split(delimiter, _MOST_HEADINGS)]


def without_quoted_cells(text: str) -> str:
    return re.sub(QUOTED_CELL, '""', text)


def rows(
    lines: Iterable[str], delimiter: str, *, strict: bool = True
) -> Iterator[tuple[list[str], int]]:
    """Each row's cells, with the number of lines read so far. The lines have their endings.

    Unless it is `strict`, a cell may go on after its closing quote, as typed text does.
    """
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            yield cells, reader.line_num
    except csv.Error as error:
        reason = f"the quotes or cells are not valid CSV ({error})"
        raise Refusal(reason, line=reader.line_num) from None


def count_titles(top: Iterable[list[str]], heading: object = None) -> int:
    """The rows at the top that are titles. `heading` is a cell that is known to be none."""
    return len(list(takewhile(lambda cells: is_title(cells, heading), top)))


def is_title(cells: list[str], heading: object = None) -> bool:
    """Prose or a rule, alone in its row. A spreadsheet pads its title with empty cells."""
    first = cells[0].strip()
    is_rule = not first or bool(re.fullmatch(r"\W{3,}|sep=.?", first))
    is_prose = has_space(first) and (len(cells) == 1 or not first.islower())
    return not any(cells[1:]) and (is_rule or is_prose) and first != heading
