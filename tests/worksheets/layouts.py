"""A teacher's files in layouts that are drawn at random, each with what it means."""

import io
from typing import NamedTuple

from saved_tables import DELIMITERS, ENCODINGS, LADDERS, NOTES, TITLES, heading, lines_of

PAIRS = ["lion lamb", "hand foot", "sun hat", "black white"]
CLUES = [
    *["walk it at 7:30", "costs 1,000 dollars", '"Woof" says this pet', "Rex, our pet", "pet"],
    *["a bed; small", "two - or three", "1 + 1 = 2", "sie mag Käse", 'it is 5" long', "아기 침대"],
]
#: Headings that are close to ours, or that could head either clues or notes.
LURES = [
    *["Private hint", "Clue number", "Clue notes", "Hint", "Notes", "Question", "Answer", "Prompt"],
    *["Definition", "Spelling word", "My clue", "Start date", "Last", "Top", "Level"],
]
LEVELS = ["easy", "hard", "medium", "leicht", "쉬움"]


class Column(NamedTuple):
    role: str
    heading: str
    cells: list[str]


class Sheet(NamedTuple):
    """A table before it is saved."""

    columns: list[Column]
    has_header: bool
    titles: list[str]
    header_at: int
    delimiter: str
    ending: str
    encoding: str

    def rows(self):
        rows = [list(row) for row in zip(*(each.cells for each in self.columns), strict=True)]
        if self.has_header:
            rows.insert(self.header_at, [column.heading for column in self.columns])
        return [*([title] for title in self.titles), *rows]

    def saved(self):
        return "".join(lines_of(self.rows(), self.delimiter, self.ending)).encode(self.encoding)

    def saved_as_a_workbook(self, openpyxl):
        book = openpyxl.Workbook()
        for row in self.rows():
            book.active.append([f" {cell}" if cell[:1] == "=" else cell or None for cell in row])
        book.save(file := io.BytesIO())
        return file.getvalue()

    def headed(self, **headings):
        """As a teacher leaves it after following the advice."""
        columns = [
            each._replace(heading=headings.get(each.role, each.heading)) for each in self.columns
        ]
        return self._replace(columns=columns, has_header=True)

    def other_cells(self):
        others = (each for each in self.columns if each.role == "other")
        return {cell.strip() for column in others for cell in column.cells if cell}


def any_heading(chance):
    return chance.choice([heading(chance), chance.choice(LURES)])


def clue_table(chance, words):
    """With the clue to each word."""
    clues = chance.sample(CLUES, len(words))
    known = chance.choice([("Word", "Clue"), ("WORDS:", "clues"), ("Wort", "Hinweis")])
    names = chance.choice([known, (any_heading(chance), any_heading(chance))])
    columns = [Column("word", names[0], words), Column("clue", names[1], clues)]
    columns += _other_columns(chance, len(words))
    chance.shuffle(columns)
    return _sheet(chance, columns, names is known), dict(zip(words, clues, strict=True))


def typed_clues(chance, words):
    meaning = dict(zip(words, chance.sample(CLUES, len(words)), strict=True))
    marks = chance.sample(
        [": ", ":", " - ", " = ", ",", ", ", "; ", "\t", " – "], chance.randint(1, 2)
    )
    lines = [f"{word}{chance.choice(marks)}{clue}" for word, clue in meaning.items()]
    return "\n".join([*chance.sample(TITLES, chance.randint(0, 1)), *lines]), meaning


def some_ladders(chance):
    return [each.split() for each in chance.sample(LADDERS + PAIRS, chance.randint(1, 5))]


def ladder_table(chance, ladders):
    width = max(map(len, ladders))
    gap_at = chance.choice([-1, width])  # The last words may be aligned.
    rows = [words[:gap_at] + [""] * (width - len(words)) + words[gap_at:] for words in ladders]
    known = chance.choice([("Start", "End"), ("begin", "END:"), ("Début", "Fin")])
    ends = chance.choice([known, (heading(chance), heading(chance)), ("Rung 1", f"Rung {width}")])
    names = [
        ends[0],
        *(chance.choice([f"Rung {at}", heading(chance)]) for at in range(2, width)),
        ends[1],
    ]
    roles = ["start", *["rung"] * (width - 2), "end"]
    columns = list(map(Column, roles, names, zip(*rows, strict=True)))
    for other in _other_columns(chance, len(ladders)):
        columns.insert(chance.choice([0, len(columns)]), other)
    return _sheet(chance, columns, ends is known)


def typed_ladders(chance, ladders):
    is_numbered, lines = chance.random() < 0.3, chance.sample(TITLES, chance.randint(0, 1))
    for number, words in enumerate(ladders, 1):
        line = chance.choice([" ", ",", ", ", "; ", " -> ", " → ", " - ", "\t", "|"]).join(words)
        lines.append(f"{number}. {line}" if is_numbered else line)
    return "\n".join(lines)


def _other_columns(chance, height):
    notes = [note for note in NOTES if note not in CLUES and note != "12"]
    kinds = [
        [str(number + 1) for number in range(height)],
        [chance.choice(LEVELS) for _ in range(height)],
        [chance.choice(["", " "]) + chance.choice(notes) for _ in range(height)],
        [chance.choice(["", "", "Sam is dyslexic", "ask mum"]) for _ in range(height)],
    ]
    chosen = chance.sample(kinds, chance.randint(0, 2))
    return [Column("other", any_heading(chance), cells) for cells in chosen]


def _sheet(chance, columns, may_be_sorted):
    is_sorted = may_be_sorted and chance.random() < 0.2
    return Sheet(
        columns,
        has_header=chance.random() < 0.8,
        titles=chance.sample(TITLES, chance.randint(0, 1)),
        header_at=chance.randint(0, len(columns[0].cells)) if is_sorted else 0,
        delimiter=chance.choice(DELIMITERS),
        ending=chance.choice(["\n", "\r\n"]),
        encoding=chance.choice(ENCODINGS),
    )
