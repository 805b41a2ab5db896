"""Small files as people keep them are read rightly, or refused."""

from ordinary_files import drawn, read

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
