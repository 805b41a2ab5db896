"""Finds the words in JSON or JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..._support.wording import quote
from . import program, table
from .json_text import Number, Parser
from .lines import SAMPLE, Lines
from .pieces import Batch, Entries, batched
from .refusal import Advice, Refusal
from .table import Column

_OPENING = re.compile(
    r"""\s*(?P<name>[\w :\[\]]{1,80}= {0,9})?(?P<body>[\[{]\s*(?:["'\[\]{}\d]|\Z)|\(\s*["'])"""
)
_ROW_NUMBER = re.compile("0|[1-9][0-9]*")


def entries_of(text: str, lines: Lines, suffix: str, column: Column) -> Entries | None:
    """`None` if the text does not open as JSON does."""
    if not _OPENING.match(lines.excerpt[0]):
        return None
    opening = _OPENING.match(text)
    if not opening or opening["name"]:  # Comments are no part of JSON, but may stand around it.
        text = "".join(lines.blocks())
    if not (opening := _OPENING.match(text)):
        return None
    try:
        documents = Parser(text.rstrip("; \t\n")).documents(opening.start("body"))
    except RecursionError:
        raise Refusal("the JSON is nested too deeply to be a word list") from None
    except json.JSONDecodeError as error:
        if entries := program.entries_of(lines, column):
            return entries
        raise Refusal(f"not valid JSON, or cut short: {error.msg}", line=error.lineno) from None
    is_one_line_of_many = suffix in (".jsonl", ".ndjson") and _names_a_word(documents[0])
    if len(documents) > 1 or is_one_line_of_many:
        return _from_list(documents, column)
    return _from_value(documents[0], column)


def _from_value(value: Any, column: Column) -> Entries:
    return _from_object(value, column) if isinstance(value, dict) else _from_list(value, column)


def _from_list(items: list[Any], column: Column) -> Entries:
    if items and all(isinstance(item, dict) for item in items):
        names = list(dict.fromkeys(name for item in items[:SAMPLE] for name in item))
        if len(names) > 100:
            raise Refusal("its objects have too many different keys to be rows of a table")

        def rows() -> Iterator[list[str]]:
            yield _cells(names)
            yield from (_cells(map(item.get, names)) for item in items)

        return table.entries_of(rows, column, has_header=True)
    if items and all(isinstance(item, list) for item in items):
        return table.entries_of(lambda: map(_cells, items), column)
    for index, item in enumerate(items):
        if type(item) is not str:
            raise Refusal(f"item {index} of the JSON list is not a string")
    if column:
        raise Refusal("a JSON list of words has no columns: leave column out")
    return batched(map(program.checked_text, items), are_certain=True)


def _from_object(members: dict[str, Any], column: Column) -> Entries:
    if (rows := _pandas_rows(members)) is not None:
        return _from_list(rows, column)
    lists = [name for name, item in members.items() if isinstance(item, list)]
    if isinstance(column, str):
        if column not in lists:
            raise Refusal(f"column {quote(column)} is not the key of a list in the JSON object")
        return _from_list(members[column], None)
    if (wrapper := _wrapping_key(members, lists, column)) is not None:
        return _from_value(members[wrapper], column)
    if column:
        raise Refusal("the words of a JSON object are its keys: leave column out")
    if lists and column is None:
        advice = Advice("column", lists[0], "Pass column 0 for the keys, or a list's key, as in {}")
        raise Refusal("the words may be the keys or one of the lists", advice, line=1)
    has_counts = all(isinstance(item, Number) for item in members.values())
    counts = list(members.values()) if has_counts else None
    return Entries([Batch(_cells(members), counts)], are_certain=True)


def _wrapping_key(members: dict[str, Any], lists: list[str], column: Column) -> str | None:
    """{"words": [...]} wraps a list. In {"cold": [...], "word": [...]}, the keys may be words."""
    named = [name for name in members if name.lower() in table.WORD_HEADERS]
    nested = [name for name, item in members.items() if isinstance(item, list | dict)]
    if len(nested) == 1 and nested in (lists, named):
        return nested[0]
    # A word has fewer neighbours than the dictionary has words.
    outnumber_the_keys = [
        key for key in named if key in lists and len(members[key]) >= len(members)
    ]
    return outnumber_the_keys[0] if len(outnumber_the_keys) == 1 and column is None else None


def _pandas_rows(members: dict[str, Any]) -> list[Any] | None:
    """The rows of a table or a series in any of the shapes that `to_json` writes."""
    values = list(members.values())
    if not values:
        return None
    if _are_row_numbers(members) and all(type(value) in (str, dict) for value in values):
        return values
    if _names_a_word(members) and any(isinstance(value, Number) for value in values):
        return [members]
    names, data = members.get("columns"), members.get("data")
    if isinstance(data, list) and members.keys() <= {"schema", "name", "index", "data"}:
        return data
    if isinstance(names, list) and isinstance(data, list) and all(type(r) is list for r in data):
        return [dict(zip(_cells(names), row, strict=False)) for row in data]
    if not all(isinstance(cells, dict) and cells.keys() == values[0].keys() for cells in values):
        return None
    labels = values[0]
    if labels and _are_row_numbers(labels):
        return [{name: cells[label] for name, cells in members.items()} for label in labels]
    has_counts = any(re.search(table.COUNT_HEADER, name.lower()) for name in members)
    if has_counts and len(labels) > len(members):  # The words are the table's index.
        columns = members.items()
        return [{"word": row, **{name: cells[row] for name, cells in columns}} for row in labels]
    return None


def _are_row_numbers(keys: Iterable[str]) -> bool:
    return all(map(_ROW_NUMBER.fullmatch, keys))


def _names_a_word(record: object) -> bool:
    if not isinstance(record, dict):
        return False
    return any(type(record.get(name)) is str for name in (*table.WORD_HEADERS, "text"))


def _cells(values: Iterable[object]) -> list[str]:
    return [program.checked_text(value) if isinstance(value, str) else "" for value in values]
