"""Tells the lines above a list from its first entries."""

import re

from . import delimited, spaced
from .lines import SAMPLE, mostly
from .table import Column, is_word_header

_MOST_LINES = 20
_PROSE = re.compile(r"(?i)[\d():©]|\.$|\b(?:words|list|dictionary)\b")


def title_length(text: str, lines: list[str], column: Column) -> int:
    """The lines at the top that read as prose, or as a rule, above a list that does not."""
    top = lines[: min(_MOST_LINES, len(lines) - 1)]
    body = lines[min(_MOST_LINES, len(lines) // 2) :][:SAMPLE]
    if not top:
        return 0
    if delimiter := delimited.usual_delimiter(body):
        verdicts = (_is_table_title(line, delimiter, column) for line in top)
    elif mostly(spaced.has_space, body):
        verdicts = (_is_spaced_title(line, body) for line in top)
    else:
        verdicts = (
            line.strip() != column and _is_list_title(line.strip(), body, text) for line in top
        )
    return next((index for index, is_title in enumerate(verdicts) if not is_title), len(top))


def _is_table_title(line: str, delimiter: str, column: Column) -> bool:
    # A spreadsheet pads its title with empty cells.
    cell = line.strip().rstrip(delimiter)
    is_one_cell = delimiter not in cell or (cell.count('"') == 2 and cell[0] == cell[-1] == '"')
    is_prose = spaced.has_space(cell) and (delimiter not in line or not cell.islower())
    return not cell or cell.startswith("sep=") or (is_one_cell and is_prose and cell != column)


def _is_spaced_title(line: str, body: list[str]) -> bool:
    forms = [form for form in spaced.FORMS if mostly(form, body)]
    if not forms or any(form(line) for form in forms):
        return False
    cells = line.split()
    is_header = len(cells) == len(body[0].split()) and any(map(is_word_header, cells))
    return not is_header and (len(cells) > 1 or not line.strip().isalpha())


def _is_list_title(line: str, body: list[str], text: str) -> bool:
    if not any(map(str.isalnum, line)):
        return len(line) > 2 and mostly(lambda other: any(map(str.isalnum, other)), body)
    if not spaced.has_space(line):
        return line.endswith(":")
    has_capitals = any(other.strip().istitle() for other in body)
    is_mixed_case = line not in (line.lower(), line.upper()) and not has_capitals
    start = text[:9999].strip()
    is_set_apart = f"{line}\n\n" in start and start.count("\n\n") < 3
    return is_mixed_case or is_set_apart or bool(_PROSE.search(line))


def has_lone_header(lines: list[str], suffix: str) -> bool:
    """A "word" above one column is a header in a spreadsheet's file, or if its case stands out."""
    first = lines[0].strip().strip('",;')
    if len(lines) < 2 or not is_word_header(first):
        return False
    case = (first.islower(), first.isupper())
    stands_out = all((line.islower(), line.isupper()) != case for line in lines[1:SAMPLE])
    return suffix in (".csv", ".tsv") or stands_out
