"""Small files as people keep them are read rightly, or refused."""

import pytest
from ordinary_files import drawn, read
from wordladder import WordListError, read_words

FILES = 2000


def twins_of(file):
    """The words of the other files that people would save as the very same text.

    No reader can tell such files apart, so `docs/word-lists.md` says which one is read.
    """
    text = file.data.decode("utf-16" if file.data.startswith(b"\xff\xfe") else "utf-8-sig")
    lines = [line.strip('"').lower() for line in text.splitlines() if line.strip()]
    is_a_table = not file.name.endswith(".txt") or "column" in file.options
    if is_a_table and file.words[0] in ("word", "слово") and file.words[0] in lines[:2]:
        yield file.words[1:]  # One column under a header.
    if not is_a_table and "word" in lines[:2]:
        yield ["word", *(word for word in file.words if word != "word")]  # A list with no header.
    if lines == [" ".join(file.words)]:
        yield list(dict.fromkeys(lines[0].split()))  # Single words on one line.
    if file.options == {"column": 0} and lines[-len(file.words) :] == file.words:
        yield list(dict.fromkeys(word.split()[0] for word in file.words))  # Columns with spaces.


def test_every_file_is_read_rightly_or_refused_and_most_are_read(tmp_path):
    readings = [(file, *read(file, tmp_path)) for file in map(drawn, range(FILES))]
    for file, words, said in readings:
        assert words in (None, file.words, *twins_of(file)), file
        assert bool(said) == (words is None), file
    # The others have words such as "C#", or a table with no header and several columns of text.
    assert sum(words == file.words for file, words, _ in readings) > 0.8 * FILES


def saved(folder, text):
    path = folder / "list.csv"
    path.write_text(text)
    return path


@pytest.mark.parametrize(
    ("text", "options"),
    [
        # The comma of a title is not the table's delimiter, even after the heading "Spelling".
        ("Spelling, week 3\nclue|word\nthe # sign|lamp\na fruit|lime\n", {}),
        ('Spelling, week 3\nword,clue\nlamp,a light\nlime,"green, sour"\n', {"column": 0}),
        # An empty first cell does not make a comment of the second.
        ("\t#1\tlamp\nfruit\t#2\tlime\n", {"column": 2}),
    ],
)
def test_a_table_is_told_from_its_title_and_its_comments(tmp_path, text, options):
    assert read_words(saved(tmp_path, text), **options) == ["lamp", "lime"]


def test_a_row_with_a_number_is_not_a_second_header(tmp_path):
    path = saved(tmp_path, "v,lamp,1\nn,term,2\nn,lime,3\n")  # "n" and "term" can be headings.
    assert read_words(path, column=1) == ["lamp", "term", "lime"]


@pytest.mark.parametrize("text", ["1. word\n2. lamp\n3. lime\n", "- word\n- lamp\n- lime\n"])
def test_an_item_of_a_list_is_not_a_header(tmp_path, text):
    assert read_words(saved(tmp_path, text)) == ["word", "lamp", "lime"]


@pytest.mark.parametrize("top", ["Spelling, week 3", "Entry,Text"])
def test_row_numbers_under_a_possible_heading_are_not_taken_for_the_words(tmp_path, top):
    path = saved(tmp_path, f"{top}\n1,lamp\n2,lime\n")
    with pytest.raises(WordListError, match="which column") as caught:
        read_words(path)
    assert read_words(path, column=caught.value.value) == ["lamp", "lime"]
