"""Judging answers."""

import pickle
import unicodedata

import dictionaries
import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st
from wordladder import WordGraph


@pytest.mark.parametrize(
    "text",
    [
        "cold cord card ward warm",
        "COLD,CORD,CARD,WARD,WARM",
        "cold -> cord --> card => ward > warm.",
        "cold→cord→card ➔ ward ➡️ warm",
        "cold-cord-card-ward-warm",
        "cold - cord – card — ward / warm",
        "1. cold\n2. cord\r\n3) card\n(4) ward\n5: warm\n",
        "1. cold 2. cord 3. card 4. ward 5. warm",
        "1 cold\n2 cord\n3 card\n4 ward\n5 warm",
        "Step 1: cold\nStep 2: cord\n**Step 3:** card\nStep 4. ward\nstep 5 - warm",
        "- cold\n- cord\n* **card**\n• `ward`\n+ warm",
        "C**O**LD, CO**R**D, C**A**RD, **W**ARD, WAR**M**",
        '["cold", "cord", "card", "ward", "warm"]',
        "('cold', 'cord', 'card', 'ward', 'warm')",
        "```text\ncold\ncord\ncard\nward\nwarm\n```",
        "Answer: cold, cord, card, ward, warm",
        "Answer: cold = cord = card = ward = warm",
        "Word: cold: cord: card: ward: warm",
        "The ladder = cold = cord = card = ward = warm",
        "cold = cord = card = ward = warm",
        "Sure, here is the ladder:\n\ncold; cord; card; ward; warm",
        "Let me think. cold, bold? No.\n<answer>cold,cord,card,ward,warm</answer> Done.",
        "<answer>cold cord card ward warm</answer> I used <answer> tags",
        "<answer>cold</answer><answer>cold cord card ward warm</answer></answer>",
        "✨cold cord card ward warm ✅ 👩\u200d🏫",
        "cold, cord, card, ward, warm।",
        "¡cold، cord card ward warm…",
        "1. COLD\n2. CORD (change L to R)\n3. CARD (O → A)\n4. WARD: change C to W\n5. WARM",
        "1. cold -> cord\n2. cord -> card\n3. card -> ward\n4. ward -> warm",
        r"$\boxed{\text{cold} \to \text{cord} \rightarrow card \to ward \to warm}$",
    ],
)
def test_text_as_people_and_models_write_it(english, text):
    verdict = english.check(text, "cold", "warm")
    assert (verdict.reason, verdict.position) == (None, None)
    assert (bool(verdict), verdict.shortest, verdict.steps, verdict.par, verdict.score) == (
        True,
        True,
        4,
        4,
        1,
    )


@pytest.mark.parametrize(
    ("words", "text"),
    [
        (["00", "01", "11"], "00 01 11"),
        (["00", "01", "11"], "1. 00\n2. 01\n3. 11"),
        (["a b", "a-b", "a'b"], "a b, a-b -> a'b."),
        (["Ab", "ab", "aB"], "Ab ab aB"),
        (["사과", "사람", "바람"], "사과、사람，바람。"),
    ],
)
def test_words_with_marks_in_them_stay_whole(words, text):
    verdict = WordGraph(words).check(text, words[0], words[-1])
    assert (verdict.valid, verdict.steps) == (True, 2)


@pytest.mark.parametrize(
    ("answer", "position", "reason"),
    [
        ("cold cald card ward warm", 1, '"cald" is not in the dictionary'),
        ("cold card ward warm", 1, '"cold" to "card" changes 2 letters'),
        ("cold cord cord warm", 2, '"cord" to "cord" changes no letter'),
        ("cold old warm", 1, '"cold" to "old" removes 1 letter, and the length must stay the same'),
        ("cord card ward warm", 0, 'the ladder must begin with "cold", not "cord"'),
        ("bold = cold = cord", 0, 'the ladder must begin with "cold", not "bold"'),
        ("cold cord card ward", 3, 'the ladder must end with "warm", not "ward"'),
        (" ... ", 0, "the answer has no words"),
        (["cold", "c\x1b\ud800d"], 1, r'"c\x1b\ud800d" is not in the dictionary'),
    ],
)
def test_a_wrong_answer_gets_a_place_and_a_reason(english, answer, position, reason):
    verdict = english.check(answer, "cold", "warm")
    assert (verdict.position, verdict.reason) == (position, reason)
    assert (bool(verdict), verdict.shortest, verdict.score, verdict.par) == (False, False, 0, 4)
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_a_symbol_that_the_dictionary_spells_with_is_no_decoration():
    assert WordGraph(["a", "b", "☺"]).check("a b☺").reason == '"b☺" is not in the dictionary'


def test_a_batch_gives_what_single_checks_do(english):
    answers = [
        "",
        "cord",
        "cold,xxxx",
        ("cold", "warm"),
        "cold -> cord -> card -> ward",
        "1. COLD\n2. CORD",
    ] * 200
    pairs = [english.puzzle("cold", "warm"), ["COLD", "warm"]] * 600
    expected = [english.check(answer, "cold", "warm") for answer in answers]
    for workers in (1, 2):
        verdicts = pickle.loads(
            pickle.dumps(english.check_all(iter(answers), iter(pairs), workers=workers))
        )
        assert verdicts == expected
    faults = ["empty", "wrong_begin", "not_a_word", "not_a_move", "wrong_end", "wrong_end"]
    assert [(v.fault, v.progress) for v in verdicts[:6]] == list(
        zip(faults, [0, 0, 0, 0, 0.6, 0.2], strict=True)
    )
    assert english.check_all(["Well, I say cat → cot."], [("cat", "cot")], extract=True)[0]


@pytest.mark.parametrize(
    ("answers", "pairs", "error", "message"),
    [
        (["a"], [], ValueError, "answers has 1 items and pairs has 0"),
        ("ab", [], TypeError, "answers is str"),
        (["a", None], ["ab", "ab"], TypeError, r"pairs\[0\] is str"),
        (["a", 1], [("a", "b")] * 2, TypeError, r"answers\[1\] is int"),
        (["a", ["a", 1]], [("a", "b")] * 2, TypeError, r"answers\[1\]\[1\] is int"),
        (["a"], [("a", None)], TypeError, r"pairs\[0\]\[1\] is NoneType"),
    ],
)
def test_bad_input_in_a_batch_is_named(english, answers, pairs, error, message):
    with pytest.raises(error, match=message):
        english.check_all(answers, pairs)


@given(
    st.lists(st.sampled_from(["a", "B", "ab", "zz", " ", ",", "->", ">", "-"]), max_size=9).map(
        "".join
    )
)
def test_plain_text_is_read_as_any_other(text):
    for words, begin in ((["a", "b", "ab"], "a"), (["a", "a b", "a,b"], "a"), (["a", "b"], "a b")):
        graph = WordGraph(words, normalize=True)
        assert graph.check(text, begin, "b") == graph.check(text + "\n", begin, "b")


@pytest.mark.parametrize("answer", ["warm", ["warm"], "Answer: WARM."])
def test_one_word_is_a_ladder_only_from_that_word_to_itself(english, answer):
    for ends in [{}, {"begin": "warm"}, {"end": "warm"}]:
        verdict = english.check(answer, **ends)
        assert (verdict.score, verdict.progress, verdict.fault) == (0, 0, "empty")
        assert verdict.reason == '"warm" is only one word, not a ladder'
    assert english.check(answer, "warm", "warm").score == 1


def test_padding_costs(english):
    verdict = english.check(["cold", "bold"] * 48 + ["cold", "cord", "card", "ward", "warm"])
    assert (verdict.valid, verdict.shortest, verdict.steps, verdict.score) == (
        True,
        False,
        100,
        0.04,
    )


def test_every_shortest_ladder_is_accepted(english):
    ladders = english.shortest_ladders("cold", "warm")
    assert ladders.total > 1
    assert all(english.check(ladder, "cold", "warm").shortest for ladder in ladders)


@settings(max_examples=400)
@given(dictionaries.small(), dictionaries.rules, st.randoms(use_true_random=True))
def test_agrees_with_the_reference(question, rules, chance):
    begin, end, words = question
    answer = [begin]
    for _ in range(chance.randrange(4)):
        options = reference.neighbors(answer[-1], words, **rules)
        answer.append(chance.choice(options) if options and chance.random() < 0.8 else end)
    is_valid = set(answer[1:] or answer) <= set(words) and all(
        reference.is_move(*move, **rules) for move in zip(answer, answer[1:], strict=False)
    )
    ladders = reference.shortest_ladders(begin, answer[-1], words, **rules)
    verdict = WordGraph(words, **rules).check(answer)
    if len(answer) > 1:
        assert (verdict.valid, verdict.par) == (is_valid, len(ladders[0]) - 1 if ladders else None)
        assert verdict.shortest == (answer in ladders)
    else:
        assert not verdict

    def steps_to_end(word):
        return min(
            (len(way) - 1 for way in reference.shortest_ladders(word, end, words, **rules)),
            default=None,
        )

    legal = 1
    while answer[legal:] and answer[legal] in reference.neighbors(
        answer[legal - 1], words, **rules
    ):
        legal += 1
    par, left = steps_to_end(begin), steps_to_end(answer[legal - 1])
    progress = 0 if None in (par, left) else max(0, par - left) / (par + 1)
    [verdict] = WordGraph(words, **rules).check_all([answer], [(begin, end)])
    assert (verdict.words, verdict.progress) == (
        answer,
        1 if is_valid and answer[-1] == end else progress,
    )


@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("cold ,->\n1.:(")))
def test_any_text_gets_a_verdict(english, text):
    verdict = english.check(text)
    assert verdict.valid or "Cc" not in map(unicodedata.category, verdict.reason)


@pytest.mark.parametrize(
    "unit", ["a", " ", "(", " (a", "-", "1", "1.", "\n", ":", "<answer>", "\\", "*", "\u0301\u0316"]
)
def test_a_huge_answer_is_judged(english, unit):
    # Quadratic work on this much text would outlast any run.
    assert english.check("cold " + unit * (300_000 // len(unit)) + "x", "cold", "warm").score == 0


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((None,), TypeError, "answer is NoneType.* pass begin and end"),
        ((b"cold",), TypeError, "answer is bytes"),
        (({"cold"},), TypeError, "answer is set"),
        ((["cold", 1],), TypeError, r"answer\[1\] is int"),
        (("cold", 1), TypeError, "begin is int"),
        (("cold", "cold", "\ud800"), ValueError, "end has a lone surrogate"),
    ],
)
def test_bad_input_is_named(english, arguments, error, message):
    with pytest.raises(error, match=message):
        english.check(*arguments)
