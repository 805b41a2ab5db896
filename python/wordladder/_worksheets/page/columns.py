"""Gives each letter a column, so that it stays there when its word grows or shrinks."""

from ..._render.rungs import Rung


def columns_of(rungs: list[Rung]) -> list[list[int]]:
    """For each rung, the column of each letter, from 0. A word may pass over columns."""
    rows = [list(range(len(rungs[0].letters)))]
    for rung in rungs[1:]:
        row = rows[-1].copy()
        rows.append(row)
        if rung.removed:
            del row[rung.removed[0]]
        elif rung.move == "add":
            [place] = rung.changed
            row.insert(place, _free_column(rows, place))
    first = min((column for row in rows for column in row), default=0)
    return [[column - first for column in row] for row in rows]


def _free_column(rows: list[list[int]], place: int) -> int:
    """For a letter that is added to the last row. If none is free, all the rows make room."""
    last = rows[-1]
    if place == 0:
        return last[0] - 1 if last else 0
    wanted = last[place - 1] + 1
    if wanted in last:
        for row in rows:
            row[:] = [column + 1 if column >= wanted else column for column in row]
    return wanted
