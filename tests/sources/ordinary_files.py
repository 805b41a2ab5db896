"""Draws small lists and tables as people keep them, each with the words that it holds."""

import csv
import io
import json
import random
import warnings
from pathlib import Path
from typing import NamedTuple

VOCABULARIES = [
    "cold,cord,card,ward,warm,worm,corm,lamp,limp,lime,time,tame",
    "a,an,cat,house,elephant,it,null,nan,total,list,word,true",
    "pâte,côté,über,straße,año,łąka,사과,바람,слово,дом,ελιά,ışık",
    "give up,pick up,get up,set up,take,look up,run,turn on,go on,put up",
    "ice_cream,give_up,pick_up,get_up,set_up,look_up,hot_dog,go_on",
    "C#,C++,F#,Go,Rust,Java,R,Lua,A+,Q#",
    "1033,1733,3733,3739,3779,8779,8179,1009",
    "o'er,x-ray,e.g.,'tis,rock-'n'-roll,can't,well-off,ma'am",
    "Paris,Rome,Oslo,New York,Lima,Bern,San José,Kyiv",
]
NOTES = [
    "not warm",
    "a rope; string",
    "low, chilly",
    "the # sign",
    'a "thing"',
    "one\ntwo",
    "n",
    "",
]
TITLES = ["My word list", "Spelling, week 3", "# kept by hand", "Exported on 2024-05-01"]
COMMENTS = ["# checked so far", "# more, for later", "// new ones", "", "   "]


class File(NamedTuple):
    name: str
    data: bytes
    options: dict
    words: list


def drawn(seed):
    draw = random.Random(seed)
    vocabulary = draw.choice(VOCABULARIES + VOCABULARIES[:3]).split(",")
    words = draw.sample(vocabulary, draw.randint(2, len(vocabulary)))
    form = draw.choice([_list, _list, _table, _table, _table, _json])
    name, text, options = form(draw, words)
    text = text.replace("\n", draw.choice(["\n", "\r\n"]))
    data = text.encode(draw.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]))
    return File(name, data, options, [word.lower() for word in words])


def _list(draw, words):
    forms = ["{word}"] * 6 + ["- {word}", "{n}. {word}", '"{word}"', "{word},", "{word} {count}"]
    forms += ["{count} {word}", "{word}: a thing", "{word} # a note", "{word}\t{count} # new"]
    form = draw.choice(forms)
    lines = [form.format(word=w, n=n, count=draw.randint(2, 999)) for n, w in enumerate(words, 1)]
    if draw.random() < 0.1:
        return "list.txt", draw.choice([", ", ",", " ", ";"]).join(words), {}
    name = draw.choice(["list.txt", "list.txt", "list.csv"])
    return name, _with_titles_and_comments(draw, [line + "\n" for line in lines]), {}


def _table(draw, words):
    cells = {
        "count": lambda n: draw.randint(2, 9999),
        "rank": lambda n: n,
        "place": lambda n: f"#{n}",
        "clue": lambda n: draw.choice(NOTES),
    }
    names = ["word", *draw.sample(list(cells), draw.randint(0, 3))]
    draw.shuffle(names)
    rows = [
        [word if name == "word" else cells[name](n) for name in names]
        for n, word in enumerate(words, 1)
    ]
    options = draw.choice([{}, {}, {"column": names.index("word")}])
    if draw.random() < 0.7:
        rows.insert(0, draw.choice([names, [name.title() for name in names]]))
        options = draw.choice([options, {"column": "word"}])
    mark, quoting = draw.choice(",,;\t|"), draw.choice([csv.QUOTE_MINIMAL] * 3 + [csv.QUOTE_ALL])
    lines = []
    for row in rows:
        line = io.StringIO()
        csv.writer(line, delimiter=mark, quoting=quoting, lineterminator="\n").writerow(row)
        lines.append(line.getvalue())
    name = draw.choice(["list.tsv" if mark == "\t" else "list.csv", "list.txt"])
    return name, _with_titles_and_comments(draw, lines), options


def _json(draw, words):
    records = [{"word": word, "count": draw.randint(2, 99)} for word in words]
    shapes = [words, {"words": words}, records, dict.fromkeys(words, "prime")]
    shapes += [dict.fromkeys(words, 1), dict(enumerate(words)), [[word, 7] for word in words]]
    if draw.random() < 0.2:
        lines = [json.dumps(line) + "\n" for line in draw.choice([records, words])]
        return "list.jsonl", "".join(lines), {}
    text = json.dumps(draw.choice(shapes), indent=draw.choice([None, 2]))
    if draw.random() < 0.2:
        return "list.py", f"WORDS = {text[:-1].rstrip()},{text[-1]}", {}
    return "list.json", text, {}


def _with_titles_and_comments(draw, lines):
    if draw.random() < 0.2:
        lines.insert(draw.randrange(len(lines)), draw.choice(COMMENTS) + "\n")
    if draw.random() < 0.2:
        lines.insert(0, draw.choice(TITLES) + draw.choice(["\n", "\n\n"]))
    return "".join(lines)


def read(file, folder):
    """The words, or `None` if the file is refused, and all that was said."""
    from wordladder import WordListError, read_words

    path = Path(folder, file.name)
    path.write_bytes(file.data)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            return read_words(path, **file.options), [str(each.message) for each in caught]
        except WordListError as error:
            return None, [str(error)]
