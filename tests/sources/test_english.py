"""The built-in dictionary."""

import random
import re
import subprocess
import sys
from importlib.metadata import files

import pytest
import reference
import wordladder
from wordladder import (
    WordGraph,
    _native,
    ladder_length,
    ladder_steps,
    shortest_ladder,
    shortest_ladders,
)


def test_it_is_the_default(english):
    assert (ladder_length("cold", "warm"), ladder_steps(" COLD", "Warm")) == (5, 4)
    assert ladder_length("ape", "man") == reference.ladder_length("ape", "man", english)
    assert WordGraph.english() is english


def test_it_has_both_spellings_in_a_to_z(english):
    assert all(word in english for word in ["grey", "gray", "axe", "colour", "color", "cafe"])
    assert re.fullmatch("[a-z]+", "".join(english))


def test_levels_nest(english):
    assert set(WordGraph.english(level=10)) < set(WordGraph.english(level=35)) < set(english)


def test_clean_drops_offensive_words_and_keeps_ordinary_ones(english):
    everything = WordGraph.english(clean=False)
    for word in ["chink", "chinks", "shit", "shittier", "fucking", "whores"]:
        assert word in everything
        assert word not in english
    assert set(english) >= {"spit", "trap", "spices", "hoe", "hose", "assess", "cocked", "black"}


def test_the_ladder_is_of_everyday_words_when_one_is():
    common = set(WordGraph.english(level=35))
    assert any("haar" in ladder for ladder in shortest_ladders("head", "tail"))
    assert common.issuperset(shortest_ladder("head", "tail"))


def test_a_first_answer_loads_no_heavy_module():
    code = (
        "import sys; before = {*sys.modules}; import wordladder; wordladder.ladder_length('a', 'i')"
    )
    code += "; print(*sys.modules.keys() - before)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    assert "wordladder._native" in modules
    assert {"argparse", "collections", "csv", "json", "re", "threading", "typing"}.isdisjoint(
        modules
    )


def test_a_question_on_a_list_loads_no_graph():
    code = "import sys, wordladder; wordladder.ladder_length('a', 'i', ['i']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    folders = {name.split(".")[1] for name in modules if name.startswith("wordladder.")}
    assert folders == {"_native", "_solve", "_sources", "_support"}


@pytest.mark.parametrize("words", ["['i']", "{'i'}"])
def test_one_ladder_on_a_list_loads_no_graph(words):
    code = f"import sys, wordladder; wordladder.shortest_ladder('a', 'i', {words})"
    code += "; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    assert "wordladder._shortest" in modules
    assert "wordladder._word_graph" not in modules


def test_solve_loads_no_other_command():
    code = "import sys; before = {*sys.modules}; from wordladder._cli import main"
    code += "; main(['solve', 'cold', 'warm']); print(*sys.modules.keys() - before)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    assert "wordladder._cli.solve" in modules
    heavy = {"datetime", "pathlib", "shutil", "typing", "wordladder._cli.check"}
    assert heavy.isdisjoint(modules)


def test_the_licences_are_installed():
    names = {path.name for path in files(wordladder.__name__)}
    assert names >= {
        "LICENSE",
        "LICENSE-SCOWL",
        "LICENSE-cuss",
        "LICENSE-Unicode",
        "LICENSE-WordNet",
    }


@pytest.mark.parametrize("words", ["None", "Path(sys.argv[1])"])
def test_one_question_loads_no_graph_and_no_general_reader(tmp_path, words):
    (path := tmp_path / "words.txt").write_text("cat\ncot\n")
    code = "import sys, wordladder; from pathlib import Path; "
    code += f"print(wordladder.ladder_length('cat', 'cot', {words}), *sys.modules)"
    said = subprocess.check_output(
        [sys.executable, "-c", code, path], text=True, timeout=60
    ).split()
    assert said[0] == "2"
    assert {"wordladder._word_graph", "wordladder._sources.files.general"}.isdisjoint(said)


def test_the_search_of_english_agrees_with_the_reference(english):
    chance = random.Random(1)
    for length in (2, 3, 4):
        words = [word for word in english if len(word) == length]
        for begin, end in (chance.sample(words, 2) for _ in range(10)):
            expected = reference.ladder_length(begin, end, words)
            assert _native.ladder_length_in_english(begin, end) == expected
    assert _native.ladder_length_in_english("ripe", "rape") == 0
