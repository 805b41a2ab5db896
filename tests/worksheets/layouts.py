"""A teacher's files in layouts that are drawn at random, each with what it means."""

from typing import NamedTuple

from saved_tables import (
    DELIMITERS,
    ENCODINGS,
    LADDERS,
    NOTES,
    TITLES,
    heading,
    line_numbers,
    lines_of,
)

PAIRS = ["lion lamb", "hand foot", "sun hat", "black white"]
CLUES = [
    *["walk it at 7:30", "costs 1,000 dollars", '"Woof" says this pet', "Rex, our pet"],
    *["a bed; small", "two - or three", "1 + 1 = 2", "sie mag Käse", 'it is 5" long', "아기 침대"],
]
KNOWN_HEADINGS = ["Start", "End", "Von", "Nach", "Rung", "Word", "Clue", "Wort", "Tipp"]
LEVELS = ["easy", "hard", "medium", "leicht", "쉬움"]


class Saved(NamedTuple):
    data: bytes
    meaning: object
    #: The cells that are no part of the meaning, each with its line.
    other_cells: list[tuple[int, str]]


def ladders(chance):
    chosen = [each.split() for each in chance.sample(LADDERS + PAIRS, chance.randint(1, 5))]
    if chance.random() < 0.25:
        return _typed_ladders(chance, chosen)
    width = max(map(len, chosen))
    ends_align = chance.random() < 0.5
    rows = [
        [*words[:-1], *[""] * (width - len(words)), words[-1]]
        if ends_align
        else words + [""] * (width - len(words))
        for words in chosen
    ]
    begin, end = chance.choice(
        [("Start", "End"), ("Von", "Nach"), (heading(chance), heading(chance))]
    )
    inner = [chance.choice([f"Rung {at}", str(at), heading(chance)]) for at in range(2, width)]
    return _table(chance, [begin, *inner, end], rows, chosen, before=True)


def _typed_ladders(chance, chosen):
    titles = chance.sample(TITLES, chance.randint(0, 1))
    is_numbered, lines = chance.random() < 0.3, []
    for number, words in enumerate(chosen, 1):
        line = chance.choice([" ", ",", ", ", "; ", " -> ", " → ", " - ", "\t"]).join(words)
        lines.append(f"{number}. {line}" if is_numbered else line)
    text = "\n".join([*titles, *lines])
    return Saved(text.encode(), chosen, list(enumerate(titles, 1)))


def clues(chance):
    words = chance.sample(sorted({word for each in LADDERS for word in each.split()}), 4)
    meaning = dict(zip(words, chance.sample(CLUES, 4), strict=True))
    if chance.random() < 0.35:
        marks = chance.sample(
            [": ", " - ", " = ", ",", ", ", "; ", "\t", " – "], chance.randint(1, 2)
        )
        lines = (f"{word}{chance.choice(marks)}{clue}" for word, clue in meaning.items())
        return Saved("\n".join(lines).encode(), meaning, [])
    header = chance.choice([["Word", "Clue"], ["Wort", "Tipp"], [heading(chance), heading(chance)]])
    return _table(chance, header, [list(pair) for pair in meaning.items()], meaning, before=False)


def _table(chance, header, rows, meaning, before):
    """Around `rows` go a title, row numbers, further columns and a header, which may be sorted."""
    own = [[True] * len(row) for row in rows]
    has_header = chance.random() < 0.8
    for kind in chance.sample(["numbers", "notes", "levels"], chance.randint(0, 2)):
        is_first = kind == "numbers" or (before and chance.random() < 0.3)
        header.insert(
            0 if is_first else len(header),
            chance.choice(["#", "No."]) if kind == "numbers" else heading(chance),
        )
        for number, (row, flags) in enumerate(zip(rows, own, strict=True), 1):
            cell = {
                "numbers": str(number),
                "notes": chance.choice([*NOTES, ""]),
                "levels": chance.choice(LEVELS),
            }
            row.insert(0 if is_first else len(row), cell[kind])
            flags.insert(0 if is_first else len(flags), False)
    above = [[title] for title in chance.sample(TITLES, chance.randint(0, 1))]
    table = [*zip(rows, own, strict=True)]
    if has_header:  # A heading that is known is used as one.
        is_used = [cell.split()[0] in KNOWN_HEADINGS for cell in header]
        place = chance.randint(0, len(rows)) if chance.random() < 0.2 else 0
        table.insert(place, (header, [any(is_used)] * len(header)))
    table = [*((title, [False]) for title in above), *table]
    lines = lines_of(
        [row for row, _ in table], chance.choice(DELIMITERS), chance.choice(["\n", "\r\n"])
    )
    others = [
        (line, cell)
        for line, (row, flags) in zip(line_numbers(lines), table, strict=True)
        for cell, is_own in zip(row, flags, strict=True)
        if cell and not is_own
    ]
    return Saved("".join(lines).encode(chance.choice(ENCODINGS)), meaning, others)
