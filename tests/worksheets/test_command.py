"""`wordladder worksheet`: what it chooses, and the teacher's own material."""

import io
import re
import sys
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from printed import answers, clues, rows, sections, text_of
from wordladder import WordGraph, clue, related_pairs
from wordladder._cli import main

RAIN = "rain train paint snail chain mail"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, **files):
        for name, content in files.items():
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["worksheet", "--seed", "1", *line.split()]), *capsys.readouterr()

    return run


def written(document):
    """The words whose boxes are empty."""
    return {
        word
        for page, ladder in zip(sections(document), answers(document), strict=False)
        for word, row in zip(ladder, rows(page), strict=True)
        if not row[2]
    }


def assert_fit_to_hand_out(document, options, steps=(8,)):
    graph = WordGraph.english(add_remove="--add-remove" in options)
    for page, ladder in zip(sections(document), answers(document), strict=False):
        assert graph.check(ladder) and len(set(ladder)) - 1 in steps
        assert not any(a + "s" == b or b + "s" == a for a, b in pairwise(ladder))
        assert len(set(clues(page))) == len(ladder) - 1
        assert all(text and not text.endswith(")") for text in clues(page))
        assert set(re.findall("[a-z]+", " ".join(clues(page)))).isdisjoint(ladder[1:])


@pytest.mark.parametrize("more", ["", "--add-remove", "--common everyday", "--related"])
def test_ten_sheets_share_no_word_and_have_no_shortcut(run, more):
    status, document, said = run(f"--count 10 {more}")
    ladders = answers(document)
    assert (status, said, len(ladders)) == (0, "", 10)
    assert all(WordGraph(each, add_remove="--add" in more).edge_count == 8 for each in ladders)
    assert all(set(a).isdisjoint(b) for a, b in combinations(ladders, 2))
    assert run(f"--count 10 {more}")[1] == document


@pytest.mark.parametrize(
    "options", ["--count 100 --add-remove", "--count 10 --length 5", "--count 30 --related"]
)
def test_no_rung_only_adds_s_and_no_clue_is_repeated_or_a_template(run, options):
    assert_fit_to_hand_out(run(options)[1], options)


def test_related_sheets_say_where_they_are_going_but_not_the_word(run, english):
    document = run("--related --count 40 --add-remove")[1]
    pairs = {(ladder[0], ladder[-1]) for ladder in answers(document)}
    assert len(pairs) == 40 and pairs <= set(related_pairs())
    for page, ladder in zip(sections(document), answers(document), strict=False):
        assert english.word_set("children").issuperset(ladder)
        assert f"Go from “{ladder[0]}” to" in text_of(page)
        assert not re.search(rf"\b{ladder[-1]}\b", " ".join(clues(page)))


def test_sheets_between_two_words(run):
    assert len({tuple(each) for each in answers(run("cat dog --count 3 --steps 6")[1])}) == 3
    assert_fit_to_hand_out(run("sheep wool --add-remove")[1], "--add-remove", steps=(7, 8, 9))
    assert answers(run("cat cot")[1]) == [["cat", "cot"]]


@pytest.mark.parametrize(
    ("line", "reason", "remedies"),
    [
        ("cat dog --steps 2", "takes at least 3 steps", ["--steps 3"]),
        ("cat cot --steps 5", "any longer ladder has a shortcut", ["--steps 1"]),
        ("sheep wool", "different lengths", ["--add-remove"]),
        ("cat zzz", "not in the dictionary", []),
        ("cat cat", "the same word", []),
        ("--length 7", "gave 0 ladders of 8 steps", ["--common everyday"]),
        ("cat cog --steps 2 --count 5", "gave 1 ladder of 2 steps, not 5", ["--count 1"]),
        ("--include because", "no word is one move from it", []),
    ],
)
@pytest.mark.exhaustive(always=4)
def test_a_failure_says_why_and_suggests_only_what_helps(run, line, reason, remedies):
    status, document, said = run(line)
    assert (status, document) == (1, "") and reason in said
    assert re.findall(r"--[\w-]+(?: \w+)?", said) == remedies
    assert all(run(f"{line} {remedy}")[0] == 0 for remedy in remedies)


@pytest.mark.exhaustive
def test_an_option_that_was_tried_on_a_smaller_pack_is_offered_with_that_count(run):
    status, _, said = run("--count 5000 --length 7")
    assert status == 1 and "--common everyday with --count 50" in said
    assert len(answers(run("--count 50 --length 7 --common everyday")[1])) == 50


@pytest.mark.parametrize(
    ("words", "more", "sheets"),
    [
        (RAIN, "--add-remove", 2),
        ("cat hat bat mat sat", "", 1),
        ("cat ship dog shop", "", 2),
        ("boat coat road goat toad load loaf coal", "", 2),
    ],
)
def test_a_spelling_list_takes_few_sheets_of_ordinary_length(run, words, more, sheets):
    status, document, said = run(f"--include {words} {more}")
    assert (status, said) == (0, "") and len(answers(document)) <= sheets
    assert set(words.split()) <= written(document)
    assert_fit_to_hand_out(document, more, steps=range(5, 9))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    "words", [RAIN, "night light right sight bright fight", "would could should cold"]
)
@pytest.mark.exhaustive(always=6)
def test_every_listed_word_is_written_or_named_in_a_warning(run, words, seed):
    _, document, said = run(f"--include {words} --add-remove --seed {seed}")
    named = set(re.findall(r'"(\w+)" \(', said))
    assert set(words.split()) - written(document) == named <= {"should", "could"}


def test_a_listed_word_whose_clue_is_not_for_children_is_named(run):
    line = "--include night light bright --add-remove"
    assert 'the clues to "bright" were not written for children' in run(line)[2]
    assert "bright" not in run(f"{line} --clues table", table="bright,very shiny")[2]


def test_a_harder_last_word_is_named_like_any_other(run, english):
    for seed in range(6):
        _, document, said = run(f"--include bright thigh sigh --add-remove --seed {seed}")
        for word in written(document) - english.word_set("children"):
            assert f'"{word}"' in said


@pytest.mark.parametrize("line", ["--count 400 --length 6 --steps 3", "--include rain chain"])
def test_advice_holds_for_the_next_run(capsys, monkeypatch, line):
    monkeypatch.setattr("secrets.randbelow", lambda _: 4242)
    main(["worksheet", *line.split()])
    first, seed = re.search(
        r"Try (.*?)(?:, or .*)?, with (--seed \d+)", capsys.readouterr().err
    ).groups()
    assert main(["worksheet", *f"{line} {first} {seed}".split()]) == 0
    assert "could not place" not in capsys.readouterr().err


def test_a_request_past_a_limit_is_refused(run):
    assert run("--count 5001") == (2, "", "wordladder: --count must be at most 5,000\n")
    words = " ".join(f"w{number}" for number in range(1001))
    assert run(f"--include {words}") == (2, "", "wordladder: --include takes at most 1,000 words\n")


def test_long_work_shows_its_progress_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr("wordladder._cli.progress_bar._QUIET_SECONDS", -1)
    for line in ("--count 2", "--include cat ship"):
        assert re.search(r"choosing ladders \[#+\] 100%", run(line)[2])


def test_words_that_cannot_be_placed_are_named(run):
    status, document, said = run("--include Rain, chain xyzzy")
    assert status == 0 and "rain" in answers(document)[0]
    assert re.findall(r'"(\w+)" \(', said) == ["chain", "xyzzy"] and "Try --add-remove" in said


@pytest.mark.parametrize(
    "ladders",
    [
        "cat,cot,dot,dog\ncold,warm\n",
        "cat -> cot -> dot -> dog\r\n\r\n# easy\r\ncold → warm",
        "1. cat cot dot dog\n2. Cold Warm",
        '\ufeffWeek 3;;;\n;;;\nStart;Rung 1;Rung 2;End\n"CAT";cot; dot ;dog\ncold;;;warm\n',
        "begin\t\t\tend\ncat\tcot\tdot\tdog\ncold\twarm".encode("utf-16"),
        'Week,Begin,Word 2,Word 3,End,Notes\n1,cat,cot,dot,dog,"easy, I hope"\n2,cold,,,warm,\n',
        "end,rung,rung,start\ndog,dot,cot,cat\nwarm,,,cold",
        "Ladder\ncat -> cot -> dot -> dog\ncold -> warm",
    ],
)
def test_own_ladders_and_pairs_make_one_pack_however_they_are_saved(run, ladders):
    status, document, _ = run("--ladders own", own=ladders)
    whole, joined = answers(document)
    assert (status, whole) == (0, ["cat", "cot", "dot", "dog"])
    assert (joined[0], joined[-1], len(joined)) == ("cold", "warm", 9)


@pytest.mark.parametrize(
    ("table", "left_out"),
    [
        ("cot,a bed; small\ndog,Rex, our pet", None),
        ('Word,Clue\nCOT,a bed; small\ndot,\n"Dog","Rex, our pet"\n', '"dot" (line 3)'),
        (
            'Week 3: pets;;\nNr;Hinweis;Wort\n1;"a bed; small";cot\n2;Rex, our pet;dog',
            '"Week 3: pets" (line 1), "1" (line 3), "2" (line 4)',
        ),
        ("cot\ta bed; small\r\ndog\tRex, our pet\r\n".encode("utf-16"), None),
        ("cot: a bed; small\n\ndog: Rex, our pet", None),
    ],
)
def test_own_clues_replace_ours_however_they_are_saved(run, table, left_out):
    _, document, said = run("--ladders own --clues table", own="cat cot dot dog", table=table)
    assert clues(sections(document)[0]) == ["a bed; small", clue("dot"), "Rex, our pet"]
    assert said == (f"note: table: not a clue, and so left out: {left_out}\n" if left_out else "")


def test_a_clue_that_no_rung_takes_is_named_with_its_line(run):
    said = run("--ladders own --clues table", own="cat cot dot", table="cot,a bed\ndgo,our pet")[2]
    assert said == 'note: table: no sheet uses the clue to "dgo" (line 2)\n'


def test_a_clue_that_gives_away_a_rung_of_a_whole_ladder_is_named(run):
    said = run("--ladders own --clues table", own="cat cot dot", table="cot,it has a dot")[2]
    assert said == 'note: the clue to "cot" gives away "dot". Change it with --clues\n'


def test_a_spelling_list_may_be_a_file(run):
    assert run("--include list.txt", **{"list.txt": "cat\nhat\n"}) == run("--include cat hat")
    assert "No such file" in run("--include missing.txt")[2]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"own": "cat,dog\n\ncat,cot,dog"},
            r'own, line 3: step 2: "cot" to "dog" changes 2 letters\. The columns',
        ),
        ({"own": "cat,cot,coat"}, 'own, line 1: step 2: "cot" to "coat" .* Pass --add-remove'),
        ({"own": "cat,cxt,cot"}, 'own, line 1: step 1, from "cat": "cxt" is not in the dictionary'),
        ({"own": "cat,dog\ncat,zzz"}, "own, line 2: there is no ladder"),
        ({"own": "cat,dog\ncat"}, "own, line 2: a ladder needs two"),
        ({"own": "begin,end"}, "own: there are no ladders"),
        ({"table": "cot,a\nCot,b"}, 'table, line 2: "Cot" already has another clue'),
        ({"table": "cot,a\ndog a pet"}, "table, line 2: put a comma or a colon"),
        ({"table": "cot,a\n,b"}, "table, line 2: the clue .* has no word"),
        ({"table": "cot\ndog"}, "table: there are no rows"),
        ({"table": b"cot,a\ndog,\x93pet\x94"}, "table, line 2: not valid UTF-8"),
    ],
)
def test_a_bad_line_is_named(run, files, message):
    files = {"own": "cat,dog", "table": "dog,a pet"} | files
    status, document, said = run("--ladders own --clues table", **files)
    assert (status, document) == (2, "") and re.search(message, said)


def test_a_word_with_the_teachers_clue_need_not_be_in_the_dictionary(run):
    _, document, said = run("--ladders own --clues table", own="red,rex,vex", table="Rex,our dog")
    assert (clues(sections(document)[0])[0], said) == ("our dog", "")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Sam,Pam,Pat,pot", "Sam Pam Pat pot"),
        ("Cat,Cot,DOT", "cat cot dot"),
        ("Sam\nham\nhat", "Sam ham hat"),
    ],
)
def test_a_name_keeps_its_capital(run, typed, shown):
    files = {"own": typed, "table": "sam,a boy\npam,a girl"}
    document = run("--ladders own --clues table", **files)[1]
    assert answers(document) == [shown.split()]
    assert rows(sections(document)[0])[0][2] == shown.split()[0]


def test_another_language_with_english_words_gets_a_warning(run):
    assert "warning: --language changes only the labels" in run("--language fr")[2]
    assert run("--language fr --ladders own", own="pain,main,mais")[2] == ""


def test_german_ladders_need_no_dictionary_and_get_no_english_clue(run):
    files = {"own": "Haus;Maus;Mais;Main", "table": "Maus;Sie mag Käse"}
    status, document, said = run("--ladders own --clues table --language de", **files)
    assert (status, clues(sections(document)[0])) == (0, ["Sie mag Käse", None, None])
    assert 'there is no clue to "mais"' in said
    assert answers(document) == [["Haus", "Maus", "Mais", "Main"]]


def test_own_words_are_chosen_for_having_clues(run):
    words = "\n".join(a + b + "ж" for a in "абвгд" for b in "абвгд")
    files = {"words": words, "table": "ааж,1\nабж,2\nббж,3\nбвж,4"}
    document = run("--words words --clues table --steps 3 --language ko", **files)[1]
    assert set(answers(document)[0]) == {"ааж", "абж", "ббж", "бвж"}


@pytest.mark.parametrize(
    "line",
    [
        "cat",
        "cat dog --related",
        "--related --include cat",
        "--include cat --count 2",
        "--ladders own --length 3",
        "--ladders own -o own",
        "--language nl",
    ],
)
def test_options_that_do_not_go_together_are_refused(run, line):
    assert run(line, own="cat,dog")[:2] == (2, "")
    assert Path("own").read_text() == "cat,dog"


def test_advice_needs_no_second_reading_of_standard_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"cat\ncot\ncoat\n")))
    status, _, said = run("cat coat --words -")
    assert status == 1 and said.endswith("Try --add-remove\n")
