"""The fast readers of plain lists and of rows are held to the general one."""

import io
import random
from contextlib import suppress

import pytest
from two_readers import check_readers_agree
from wordladder import WordListError, _native, ladder_length, read_words, shortest_ladder
from wordladder._sources import files

LETTERS = [*"aabbccAB'-.éÉяЯσΣ語İ", "e\u0301", "क़", "\u1112\u1161", "word", "Total"]
TROUBLE = [*' \t,;|"#*:/_%1\r\0\x1a\x1c\x85\xa0\xad•\u1680\u200b\u2028\u3000\ufeff', "--", "\n\n"]


def entry(chance, trouble):
    letters = LETTERS[: chance.choice([6, 11, len(LETTERS)])]
    pieces = chance.choices(letters, k=chance.randint(1, 4))
    if chance.random() < trouble:
        pieces.insert(chance.randint(0, len(pieces)), chance.choice(TROUBLE))
    return "".join(pieces)


def plain_list(chance):
    trouble, ending = chance.choice([0, 0, 0.1]), chance.choice(["\n", "\r\n"])
    entries = [entry(chance, trouble) for _ in range(chance.choice([1, 2, 5, 40]))]
    return chance.choice(["", "\ufeff"]) + ending.join(entries) + chance.choice(["", ending])


def table(chance):
    trouble, mark = chance.choice([0, 0, 0.1]), chance.choice([*",;\t| ", ", ", "  "])
    forms = chance.choice([["{}"], ['"{}"'], ["{}", '"{}"', '"{}""x"', " {}", "{} "]])
    counts = chance.choice([["7", "80", "901"], ["1.5", "2e3", "1,000", "", "n/a", "x"]])
    order = chance.choice([slice(None), slice(None, None, -1)])
    header = mark.join(["word", "count"][order])
    rows = [header] * chance.randint(0, 1)
    for _ in range(chance.randint(2, 12)):
        cells = [chance.choice(forms).format(entry(chance, trouble)), chance.choice(counts)]
        odd_rows = [header, mark, "", cells[0], mark.join([*cells, "7"])]
        rows.append(chance.choice(odd_rows) if chance.random() < 0.1 else mark.join(cells[order]))
    return "\n".join(rows)


@pytest.mark.parametrize("draw", [plain_list, table])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.exhaustive(always=2)
def test_the_fast_reader_gives_what_the_general_one_does(draw, seed):
    chance = random.Random(seed)
    for _ in range(400):
        options = chance.choice([{}, {}, {}, {"names": False}, {"column": 0}])
        name = chance.choice(["list.txt", "list.csv", "list.dic"])
        check_readers_agree(draw(chance).encode(), name, **options)


def test_the_drawn_files_do_reach_the_fast_readers(monkeypatch):
    chance, standard, tables_read = random.Random(0), _native.Spelling("standard"), []
    lists = [files._plain_list(plain_list(chance).encode(), standard, None) for _ in range(200)]
    assert 50 < sum(each is not None for each in lists) < 190

    def table_columns(*arguments):
        tables_read.append(_native.table_columns(*arguments))
        return tables_read[-1]

    monkeypatch.setattr("wordladder._sources.files.word_table.table_columns", table_columns)
    for _ in range(200):
        with suppress(ValueError):
            read_words(io.StringIO(table(chance)))
    assert 50 < sum(map(bool, tables_read)) < len(tables_read)


@pytest.mark.parametrize("way", [lambda path: path, open])
def test_a_plain_list_is_held_to_the_limit_on_size(tmp_path, monkeypatch, way):
    monkeypatch.setattr("wordladder._sources.files.unpack.MAX_BYTES", 2**20)
    (path := tmp_path / "words.txt").write_bytes(b"a\n" * 2**19 + b"a")
    with pytest.raises(WordListError, match="more than 1 MiB"):
        ladder_length("a", "b", way(path))


def test_repeats_beyond_a_million_entries_keep_their_highest_count():
    text = "ab,5\nba,4\nbb,1\n" * 400_000 + "ba,6\n"
    assert shortest_ladder("aa", "bb", io.StringIO(text)) == ["aa", "ba", "bb"]
