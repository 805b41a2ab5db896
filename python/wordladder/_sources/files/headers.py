"""The headers that mark a column of words. The fast path for plain lists needs them too."""

WORD_HEADERS = {"word", "words", "lemma", "term", "entry", "headword", "token", "spelling"}
WORD_HEADERS |= {"wort", "mot", "palabra", "parola", "woord", "слово", "단어", "単語"}
