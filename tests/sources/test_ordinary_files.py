"""Small files as people keep them are read rightly, or refused."""

from ordinary_files import drawn, read


def is_ambiguous(file):
    """Whether its text could as well be that of a file with other words."""
    text = file.data.decode("utf-16" if file.data.startswith(b"\xff\xfe") else "utf-8-sig")
    entries = [line.split("\t")[0].strip('"').lower() for line in text.splitlines()]
    # Outside a spreadsheet's file, a header is told from a word only by its case.
    may_have_a_header = "word" in entries[:3] or entries[0] == "слово"
    # Spaces also separate columns, and the words of one line.
    has_phrases = any(" " in word for word in file.words)
    return may_have_a_header or (has_phrases and (len(entries) == 1 or "column" in file.options))


def test_a_file_is_read_rightly_or_refused_and_most_are_read(tmp_path):
    files = [drawn(seed) for seed in range(2000)]
    readings = [(file, *read(file, tmp_path)) for file in files]
    misread = [file for file, words, _ in readings if words not in (None, file.words)]
    assert [file for file in misread if not is_ambiguous(file)] == []
    assert len(misread) < 0.015 * len(files)
    assert [file for file, words, said in readings if words and said] == []
    # The others have words such as "C#", or a table with no header and several columns of text.
    assert sum(words == file.words for file, words, _ in readings) > 0.8 * len(files)
