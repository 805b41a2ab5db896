"""What a release stored still opens whole.

Each fixture was written by the release that it is named after, and is never regenerated.
"""

import copy
import pickle
from datetime import date
from pathlib import Path

import pytest
from wordladder import Ladder, Puzzle, Verdict, WordGraph
from wordladder._cli import main

FIXTURES = Path(__file__).parent / "fixtures"


def test_results_pickled_by_5906bfe_open_whole_in_every_protocol():
    for stored in pickle.loads((FIXTURES / "format-1-results.pickle").read_bytes()):
        ladder, puzzle, valid, invalid = results = pickle.loads(stored)
        assert list(map(type, results)) == [Ladder, Puzzle, Verdict, Verdict]
        assert (ladder, ladder.steps) == (["cat", "cot", "cog"], 2)
        assert (puzzle.solution, puzzle.total, puzzle.fair) == (ladder, 1, True)
        assert puzzle.detour is None
        fresh = WordGraph(ladder).puzzle("cat", "cog")
        assert puzzle.to_dict() == fresh.to_dict() | {"detour": None}
        assert (valid.shortest, valid.score, valid.reason) == (True, 1, None)
        assert (invalid.position, invalid.reason) == (1, '"cat" to "cog" changes 2 letters')
        assert (invalid.words, invalid.fault, invalid.progress) == (["cat", "cog"], None, None)
        assert (valid.fault, valid.progress) == (None, 1)
        assert all("<table" in result._repr_html_() for result in results)


def test_a_pickle_of_format_1_opens_whole():
    graph, puzzle, verdict = pickle.loads((FIXTURES / "format-1.pickle").read_bytes())
    assert list(graph) == ["act", "cat", "cats", "cog", "cot", "cut", "dog", "dot"]
    assert graph.neighbors("CAT") == ["act", "cats", "cot", "cut"]
    assert graph.shortest_ladder("cog", "dot") == ["cog", "dog", "dot"]  # "cot" is rarer.
    ends = {word for each in graph.puzzles(6) for word in (each.begin, each.end)}
    assert ends <= {"act", "cat", "cut", "cog", "dog", "dot"}
    with pytest.raises(ValueError, match="which is 6"):
        graph.puzzles(7)
    assert (type(puzzle), puzzle.solution.steps) == (Puzzle, 2)
    assert puzzle.to_dict() == {
        "begin": "cog",
        "end": "dot",
        "steps": 2,
        "solution": ["cog", "dog", "dot"],
        "total": 2,
        "fair": True,
        "detour": None,
    }
    assert (verdict.valid, verdict.par, verdict.position) == (False, 2, 1)


def test_a_normalised_graph_of_format_1_takes_todays_rule_for_the_dotted_capital():
    """It held "i̇p" and "i̇z" with a combining dot, and "at" after a direction mark."""
    first = pickle.loads((FIXTURES / "format-1-dotted.pickle").read_bytes())
    for graph in (first, stored_by_087029d()["dotted"], pickle.loads(pickle.dumps(first))):
        assert list(graph) == ["at", "az", "ip", "iz", "iş"]
        assert all(word in graph for word in ["İz", "iz", "İş", "IŞ", "at", "\u200eat"])
        assert graph.neighbors("İZ") == ["az", "ip", "iş"]
    game = stored_by_087029d()["dotted game"]
    assert (game.words, game.end, game.hint()) == (["iz"], "ip", 'Change letter 2, the "z".')
    assert game.move("İP") and game.done


def test_a_pickle_of_format_3_opens_whole():
    english, spanish, puzzle = pickle.loads((FIXTURES / "format-3.pickle").read_bytes())
    assert list(english) == ["act", "cat", "cog", "cot", "cut", "dog", "dot", "zot"]
    assert english.word_set("children") == {"act", "cat", "cot", "cut", "dog", "dot"}
    assert english.neighbors("CAT") == ["act", "cot", "cut"]
    assert english.shortest_ladder("cat", "dog") == puzzle.solution == ["cat", "cot", "dot", "dog"]
    assert (puzzle.fair, puzzle.detour) == (True, 0)
    assert spanish.neighbors("ASÓ") == ["ano", "año"]


def test_reports_pickled_by_6e2e198_open_whole():
    stored = pickle.loads((FIXTURES / "format-3-reports.pickle").read_bytes())
    assert [(report.fault, report.got) for report, _ in stored] == [("wrong", 0), (None, None)]
    for report, text in stored:
        assert str(report) == text
        assert "Report" in repr(report) and "<b>" in report._repr_html_()


def stored_by_087029d():
    return pickle.loads((FIXTURES / "format-3-087029d.pickle").read_bytes())


def test_a_graph_of_either_edition_keeps_its_own_words_commonness_and_sets():
    stored = stored_by_087029d()
    first, second = stored["edition 1"], stored["edition 2"]
    assert (
        " ".join(first) == "ape cape cat cats cog cot cut dog dot ripe sea set sex sit six testis"
    )
    assert set(second) == {*first, "app", "rape"}
    # Edition 1 called "sex" and "cog" common, and ranked "dot" above "cog".
    assert first.puzzle("sea", "six").solution == ["sea", "sex", "six"]
    assert first.shortest_ladder("cot", "dog") == ["cot", "dot", "dog"]
    assert second.puzzle("sea", "six").solution == ["sea", "set", "sit", "six"]
    assert second.distance("ripe", "cape") == 2
    assert {"cat", "dog"} <= second.word_set("children") < second.word_set("everyday")


def test_results_and_a_game_pickled_by_087029d_open_whole():
    stored = stored_by_087029d()
    game, (report, text) = stored["game"], stored["report"]
    assert (game.words, game.par) == (["cat", "cot"], 3)
    assert game.reason == '"zzz" is not in the dictionary'
    assert game.hint() == 'Change letter 1, the "c".'  # One hint had been given.
    assert stored["puzzle"] == stored["edition 2"].puzzle("sea", "six")
    assert stored["verdict"] == stored["edition 2"].check("cat cot dog", "cat", "dog")
    assert stored["ladder"] == ["llan", "tan", "tal"] and ">ll<" in stored["ladder"]._repr_html_()
    assert (str(report), report.fault, report.case.words, report.got) == (text, "wrong", ["b"], 0)
    assert (stored["case"].begin, stored["case"].expected) == ("pzy", 6)
    assert stored["trace"].ladder == ["cat", "cot", "dot", "dog"]
    assert "A ladder of 4 words" in str(stored["trace"])


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_what_was_opened_is_stored_again_whole_under_public_names(protocol):
    stored = stored_by_087029d()
    for name in ("puzzle", "verdict", "case", "ladder"):
        again = pickle.dumps(stored[name], protocol)
        assert pickle.loads(again) == stored[name] and b"wordladder._" not in again
    report, text = stored["report"]
    assert str(pickle.loads(pickle.dumps(report, protocol))) == text


def test_results_that_differ_in_any_fact_are_unequal():
    stored = stored_by_087029d()
    for name, fact in [("puzzle", "detour"), ("verdict", "fault"), ("verdict", "progress")]:
        changed = copy.copy(stored[name])
        setattr(changed, fact, 7)
        assert changed != stored[name]


@pytest.mark.parametrize("suffix", ["csv", "jsonl"])
def test_a_calendar_of_087029d_is_extended_and_published_whole(
    tmp_path, capsys, monkeypatch, suffix
):
    monkeypatch.setattr("wordladder._daily.clock.today", lambda: date(2027, 1, 1))
    published = (FIXTURES / f"calendar-087029d.{suffix}").read_text()
    (path := tmp_path / f"days.{suffix}").write_text(published)
    command = ["calendar", "--seed", "my-site", "--related", "--days", "200"]
    assert main([*command, "--keep", str(path), "-o", str(path)]) == 0
    assert path.read_text().startswith(published)
    assert len(path.read_text().removeprefix(published).splitlines()) == 160
    assert main(["site", str(path)]) == 0
    assert capsys.readouterr().err == ""
