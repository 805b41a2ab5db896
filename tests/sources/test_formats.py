"""Standard formats: Hunspell, archives, workbooks and pandas' JSON."""

import bz2
import io
import sys
import zipfile

import pytest
from wordladder import WordGraph, WordListError, read_words


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize("name", ["xx.dic", "xx.txt"])
def test_a_hunspell_dictionary_with_affixes_is_refused_with_the_pattern_for_its_stems(
    tmp_path, name
):
    (path := tmp_path / name).write_text("4\nlamp/SM\nlimp/A po:verb\nlime\tpo:noun\ntime\n")
    with pytest.raises(WordListError, match=r'line 2: .*stems.*pattern=r"') as caught:
        read_words(path)
    assert read_words(path, pattern=caught.value.value) == ["lamp", "limp", "lime", "time"]


def test_xz():
    packed = pytest.importorskip("lzma").compress(b"lamp\nlimp")
    assert read_words(io.BytesIO(packed)) == ["lamp", "limp"]


def test_a_zip_archive_must_hold_one_file():
    assert read_words(io.BytesIO(zipped(**{"a.csv": "word\nlamp\nlimp"}))) == ["lamp", "limp"]
    with pytest.raises(WordListError, match="archive of 2 files"):
        read_words(io.BytesIO(zipped(a="lamp", b="limp")))


@pytest.mark.parametrize(
    "pack",
    [
        lambda data: bz2.compress(data) * 4,
        lambda data: pytest.importorskip("lzma").compress(data) * 4,
        lambda data: zipped(a=data * 4),
        lambda data: zipped(**{"xl/workbook.xml": data * 4}),
    ],
)
def test_the_size_limit_holds_after_unpacking(monkeypatch, pack):
    monkeypatch.setattr("wordladder._sources.files.unpack.MAX_BYTES", 2**20)
    with pytest.raises(WordListError, match="more than 1 MiB"):
        read_words(io.BytesIO(pack(b"a\n" * 2**18)))


def test_a_workbook(needs, tmp_path, monkeypatch):
    [openpyxl] = needs("openpyxl")
    book, path = openpyxl.Workbook(), tmp_path / "list.xlsx"
    for row in [["My own list"], [], ["Word", "Count"], ["ab", 1], ["BA", 2.5], ["bb", 1]]:
        book.active.append(row)
    book.save(path)
    assert WordGraph.from_file(path).shortest_ladder("aa", "bb") == ["aa", "ba", "bb"]
    book.create_sheet().append(["more"])
    book.save(path)
    with pytest.raises(WordListError, match='the sheets "Sheet" and "Sheet1" both hold data'):
        read_words(path)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(WordListError, match="pip install openpyxl"):
        read_words(path)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([["clue", "word"], ["the # sign", "ab"], ["# of it", "ba"], ["#N/A", "bb"]], "ab ba bb"),
        ([["word", "note"], ["ab", "a; b"], [None, "c; d"], ["ba", 'e; "f']], "ab ba"),
        ([["# mine"], ["Word"], ["ab"], [None], ["ba"]], "ab ba"),
        ([["ab 5"], ["ba 7"]], "ab ba"),
        ([["ab", "ba", "bb"]], "ab ba bb"),
    ],
)
def test_a_sheets_cells_are_never_parsed_again(needs, rows, words):
    [openpyxl] = needs("openpyxl")
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    assert read_words(io.BytesIO(saved.getvalue())) == words.split()


def test_a_missing_module_is_not_called_damage(monkeypatch):
    monkeypatch.setitem(sys.modules, "lzma", None)
    with pytest.raises(WordListError, match="no module lzma: unpack the file first"):
        read_words(io.BytesIO(b"\xfd7zXZ\0"))


@pytest.mark.parametrize("orient", ["columns", "index", "records", "split", "table", "values"])
def test_every_shape_of_pandas_json(needs, orient):
    [pandas] = needs("pandas")
    frame = pandas.DataFrame({"word": ["ab", "ba", "bb"], "count": [5, 90, 7]})
    tables = [frame, frame.set_index("word")] if orient in ("columns", "table") else [frame]
    for table in tables:
        graph = WordGraph.from_file(io.BytesIO(table.to_json(orient=orient).encode()))
        assert (list(graph), graph.hint("aa", "bb")) == (["ab", "ba", "bb"], "ba")
    assert read_words(io.BytesIO(frame["word"].to_json().encode())) == ["ab", "ba", "bb"]


@pytest.mark.parametrize(
    "content",
    [
        'b"ab\\n" * (2**25 // 3)',
        'b"ab,7\\n" * 10**6',
        'b"ab " * 3 * 10**6',
        'b"[" + b\'"ab",\' * 10**6 + b\'"ab"]\'',
    ],
)
@pytest.mark.exhaustive(always=1)
def test_millions_of_repeats_fit_in_little_memory(python, content):
    code = f"""
        import io
        print(list(WordGraph.from_file(io.BytesIO({content}))))
    """
    assert python(code, memory=150 * 2**20) == "['ab']"
