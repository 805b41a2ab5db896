"""Works out how the lines of a text hold its words. `docs/word-lists.md` states the rules."""

import csv
import re

from .._text import normalize, quote
from . import literal, table
from .numbers import is_number
from .refusal import Refusal
from .table import SAMPLE, Column, Entries, mostly

_DELIMITERS = "\t;,|"
_TITLE_LINES = 20
_BULLET = re.compile(r"(?:[-*•]|\d{1,9}[.)])\s+(?=\S)")
_KNUTH = re.compile(r"[a-z]{5}(?:[*+ ][\d,]*)?")
_COUNTED = re.compile(r"\S+ +[-+]?[\d.,]+(?:[eE][-+]?\d+)?$|[\d.,]+ ")
_DEFINED = re.compile(r"(.{1,60}?)(?::| [-–—=:]) ")


def entries_of(text: str, suffix: str, column: Column) -> Entries:
    if "#" in text or "//" in text:
        text = re.sub(r"(?m)^[ \t]{0,99}(?:#(?![,;\t]\w)|//).*|[ \t]# .*", "", text)
    if entries := literal.entries_of(text, column):
        return entries
    lines = [line for line in text.split("\n") if line and not line.isspace()]
    if not lines:
        return Entries([])
    if column is None and (stems := _special_format(lines, suffix)):
        return Entries(stems)
    lines = lines[_title_length(text, lines, column) :]
    if mostly(_BULLET.match, lines):
        lines = [
            line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in lines
        ]

    delimiter = _delimiter(lines, column)
    if column is None and (words := _running_list(lines, delimiter)):
        return Entries(words)
    if delimiter:
        return table.entries_of(_without_title_rows(_rows(lines, delimiter), column), column)
    if mostly(_has_space, lines):
        return _spaced(lines, column)
    if column or mostly(lambda line: line.lstrip().startswith('"'), lines):
        return table.entries_of(_rows(lines[_header_length(lines, suffix, column) :], ","), column)
    return Entries(lines[_header_length(lines, suffix, column) :])


def _has_space(line: str) -> bool:
    return len(line.split(maxsplit=1)) > 1


def _special_format(lines: list[str], suffix: str) -> list[str] | None:
    """Knuth's words.dat, and Hunspell's stems under their count."""
    if lines[0].startswith("* "):
        entries = [line.rstrip() for line in lines if not line.startswith("*")]
        if all(map(_KNUTH.fullmatch, entries)):
            return [entry[:5] for entry in entries]
    has_count = lines[0].strip().isdecimal() and not mostly(
        lambda line: is_number(line.strip()), lines[1:]
    )
    if has_count and (suffix == ".dic" or not mostly(_has_space, lines)):
        flags = re.compile(r"(?<!\\)/|(?<=\S)\t| \w\w:")
        stems = (line for line in lines[1:] if suffix != ".dic" or not line.startswith("\t"))
        return [flags.split(stem, maxsplit=1)[0].replace("\\/", "/") for stem in stems]
    return None


def _title_length(text: str, lines: list[str], column: Column) -> int:
    """The lines at the top that read as prose, or as a rule, above a list that does not."""
    if len(lines) < 2:
        return 0
    body = lines[min(_TITLE_LINES, len(lines) // 2) :][:SAMPLE]
    delimiter = _delimiter(body, None)
    is_spaced = not delimiter and mostly(_has_space, body)
    has_capitals = any(line.strip().istitle() for line in body)

    def is_title(line: str) -> bool:
        line = line.strip()
        if (delimiter and delimiter in line) or line == column:
            return False
        if not any(map(str.isalnum, line)):
            return len(line) > 2 and all(any(map(str.isalnum, other)) for other in body)
        if not _has_space(line):
            return line.endswith(":")
        if is_spaced:
            is_unlike = any(mostly(form, body) and not form(line) for form in _FORMS)
            return is_unlike and not (mostly(_COUNTED.match, body) and _is_header(line))
        is_mixed_case = line not in (line.lower(), line.upper()) and not has_capitals
        is_set_apart = re.search(re.escape(line[-80:]) + r"[ \t]*\n[ \t]*\n", text[:9999]) and (
            text.count("\n\n", 0, 9999) < 3
        )
        is_prose = re.search(r"(?i)[\d():©]|\.$|\b(?:words|list|dictionary)\b", line)
        return bool(delimiter or is_mixed_case or is_set_apart or is_prose)

    top = lines[: min(_TITLE_LINES, len(lines) - 1)]
    return next((index for index, line in enumerate(top) if not is_title(line)), len(top))


def _is_header(line: str) -> bool:
    cells = normalize(line).split()
    return len(cells) <= 3 and not table.WORD_HEADERS.isdisjoint(cells) and cells[-1] != "words"


def _is_capitalised_entry(line: str) -> bool:
    word, *rest = line.split(maxsplit=1)
    return word.isupper() and len(rest) == 1 and not rest[0].isupper()


_FORMS = (_COUNTED.match, _DEFINED.match, _is_capitalised_entry)


def _header_length(lines: list[str], suffix: str, column: Column) -> int:
    """A lone "word" at the top is a header in a spreadsheet's file, or if its case stands out."""
    first = lines[0].strip().strip('"')
    if isinstance(column, str) or len(lines) < 2 or normalize(first) not in table.WORD_HEADERS:
        return 0
    case = (first.islower(), first.isupper())
    stands_out = all((line.islower(), line.isupper()) != case for line in lines[1:SAMPLE])
    return int(suffix in (".csv", ".tsv") or stands_out)


def _delimiter(lines: list[str], column: Column) -> str | None:
    everything = "".join(lines)
    present = [mark for mark in _DELIMITERS if mark in everything]
    for mark in present:
        if mostly(lambda line, mark=mark: mark in line.strip(), lines):  # type: ignore[misc]
            # In "COLD low in heat, chilly" and "cold 9,5", the comma parts no cells.
            is_prose = mark != "\t" and any(
                mostly(
                    lambda line, form=form, mark=mark: form(line.partition(mark)[0] or "-"), lines
                )  # type: ignore[misc]
                for form in _FORMS
            )
            return None if is_prose else mark
    if mostly(_has_space, lines) and not any(mark in lines[0].strip() for mark in present):
        return None
    for mark in present:
        if stray := next((line for line in lines if mark in line.strip()), None):
            if column is not None or not stray.strip().rstrip(mark).count(mark) or mark in lines[0]:
                return mark
            if not mostly(_has_space, lines):
                raise Refusal(
                    f"{quote(stray.strip())} has several cells, and most lines have one. "
                    "Pass column=0 to take the first",
                    near=stray,
                )
    return None


def _rows(lines: list[str], delimiter: str) -> list[list[str]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [row for row in reader if any(row)]
    except csv.Error as error:
        near = lines[reader.line_num - 1]
        raise Refusal(f"the quotes or cells are not valid CSV ({error})", near=near) from None


def _without_title_rows(rows: list[list[str]], column: Column) -> list[list[str]]:
    """A spreadsheet pads its title with empty cells."""
    filled = [[cell for cell in row if cell.strip()] for row in rows[:_TITLE_LINES]]
    for index, cells in enumerate(filled):
        if len(cells) != 1:
            is_header = _is_header(" ".join(cells[:2])) or column in cells
            is_prose = all(
                _has_space(row[0]) or row[0].startswith("sep=") for row in filled[:index]
            )
            return rows[index:] if is_header or is_prose else rows
    return rows


def _running_list(lines: list[str], delimiter: str | None) -> list[str] | None:
    """Words side by side: on one line, wrapped after a delimiter, or in a grid of one length."""
    if delimiter:
        ends = [line.rstrip().endswith(delimiter) for line in lines[:-1][:SAMPLE]]
        if not all(ends) or (ends and lines[-1].rstrip().endswith(delimiter)):
            return None
        words = [cell.strip() for row in _rows(lines, delimiter) for cell in row if cell.strip()]
    else:
        sample = [line.split() for line in lines[:SAMPLE]]
        is_grid = len(sample[0]) > 2 and len({len(word) for row in sample for word in row}) == 1
        if len(lines) > 1 and not is_grid:
            return None
        words = [word for line in lines for word in line.split()]
    if any(map(is_number, words[:SAMPLE])) and not all(map(is_number, words[:SAMPLE])):
        return None
    if (
        len(words) == 2
        and _is_header(" ".join(words))
        and words[1].lower().startswith(table.COUNT_HEADERS)
    ):
        raise Refusal("there is a header, and no words under it")
    is_quoted = all(len(word) > 1 and word[0] == word[-1] in "'\"" for word in words)
    return [word[1:-1] for word in words] if is_quoted else words


def _spaced(lines: list[str], column: Column) -> Entries:
    """Most lines have a space: a word and its count, or a word and its definition."""
    lines = [line.strip() for line in lines]
    if column is not None:
        return table.entries_of([line.split() for line in lines], column)
    if mostly(lambda line: is_number(line.split()[-1]), lines) and mostly(_COUNTED.match, lines):
        width = len(lines[len(lines) // 2].split())
        if mostly(lambda line: is_number(line.split()[0]), lines):
            return table.entries_of([line.split() for line in lines], None)
        rows = [line.rsplit(maxsplit=1) for line in lines]
        del width
        return table.entries_of(rows, None)
    if mostly(_COUNTED.match, lines):
        return table.entries_of([line.split(maxsplit=1) for line in lines], None)
    if mostly(_DEFINED.match, lines):
        return Entries([match[1] if (match := _DEFINED.match(line)) else line for line in lines])
    is_glossed = mostly(lambda line: re.match(r"\S+ +[(\[]|\S+ .*[.\])]$", line), lines)
    if is_glossed or mostly(_is_capitalised_entry, lines):
        return Entries([line.split(maxsplit=1)[0] for line in lines])
    example = next(filter(_has_space, lines))
    raise Refusal(
        f"{quote(example)} may be one entry, several words, or a word and its definition. Pass "
        "column=0 to take the first word of each line, or save the list as a JSON array",
        near=example,
    )
