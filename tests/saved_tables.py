"""Tables as spreadsheets save them, drawn at random."""

import csv
import io

DELIMITERS = ",;\t|"
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16"]
LADDERS = [
    "cat cot dot dog",
    "pen pin pig",
    "cold cord card ward warm",
    "hen ten tin",
    "fish dish dash",
]
TITLES = ["Week 3 ladders", "Klasse 2b: Übungen", "Semaine 12", "2학년 3반", "Term 1 (draft)"]
NOTES = [
    *[
        "ask the class first",
        "Rex, our pet",
        'say "well done"',
        "at 7:30; or later",
        "=A1",
        "@sam -5",
    ],
    *["два раза", "1,000 players", "two\nlines", "TODO", "a|b", "12", "✓"],
]


def heading(chance):
    """One that no list of known headings has."""
    letters = chance.choice(["qxzjkvw", "бвгдж", "나다라마", "éñßø"])
    words = ("".join(chance.choices(letters, k=chance.randint(5, 9))) for _ in range(2))
    return " ".join(list(words)[: chance.randint(1, 2)]).capitalize()


def lines_of(rows, delimiter, ending="\n", quoting=csv.QUOTE_MINIMAL):
    """The text of each row, padded to the widest."""
    width, lines = max(map(len, rows)), []
    for row in rows:
        writer = csv.writer(text := io.StringIO(), delimiter=delimiter, quoting=quoting)
        writer.writerow([*row, *[""] * (width - len(row))])
        lines.append(text.getvalue().removesuffix("\r\n") + ending)
    return lines


def line_numbers(lines):
    """Where each starts, since a cell may have several lines."""
    numbers = [1]
    for text in lines[:-1]:
        numbers.append(numbers[-1] + len(text.splitlines()))
    return numbers
