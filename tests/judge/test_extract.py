"""Finding the ladder in a longer text. The answers are model-written and model-labelled."""

from itertools import chain, combinations, pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from wordladder import WordGraph

RIGHT = "cold cord card ward warm"
OTHER = "cold cord word worm warm"
ANSWERS = [
    ("The shortest path I can find is cold => cord => card => ward => warm. Enjoy!", RIGHT),
    ("### Solution\n\nCOLD\n↓\nCORD\n↓\nCARD\n↓\nWARD\n↓\nWARM\n\nFour moves in all.", RIGHT),
    ("Start: COLD\n1. CORD\n2. CARD\n3. WARD\nEnd: WARM", RIGHT),
    ("So, cold, cord, card, ward, warm, which is as short as it gets.", RIGHT),
    ("You can go from COLD to CORD to CARD to WARD to WARM.", RIGHT),
    ("<ol><li>COLD</li><li>CORD</li><li>CARD</li><li>WARD</li><li>WARM</li></ol>", RIGHT),
    ("ladder:\n  - cold\n  - cord\n  - card\n  - ward\n  - warm\nsteps: 4", RIGHT),
    (
        "```python\nladder = ['cold', 'cord', 'card', 'ward', 'warm']\nprint(len(ladder))\n```",
        RIGHT,
    ),
    (
        '{\n "why": "short, sweet",\n "path": [\n'
        '  "COLD",\n  "CORD",\n  "CARD",\n  "WARD",\n  "WARM"\n ]\n}',
        RIGHT,
    ),
    (
        "| From | To | Change |\n|---|---|---|\n| COLD | CORD | L to R |\n"
        "| CORD | CARD | O to A |\n"
        "| CARD | WARD | C to W |\n| WARD | WARM | D to M |",
        RIGHT,
    ),
    (
        "1. Start with COLD\n2. Change L to R: CORD\n3. Change O to A: CARD\n"
        "4. Change C to W: WARD\n5. Change D to M: WARM",
        RIGHT,
    ),
    (
        "1. **COLD**\n   - the start\n2. **CORD**\n   - a thin rope\n3. **CARD**\n   - paper\n"
        "4. **WARD**\n   - in a hospital\n5. **WARM**",
        RIGHT,
    ),
    (
        "COLD → CORD → CARD → WARD → WARM\n\nNote that WARD → WARM changes only the last letter.",
        RIGHT,
    ),
    (
        "COLD → CORD → CARD → WARD → WARM\n\nAll the middle words (CORD, CARD, WARD) are common.",
        RIGHT,
    ),
    ("Cold - Cord - Card - Ward - Warm\n\nSo COLD → WARM takes four steps.", RIGHT),
    ("The moves are COLD → CORD, CORD → CARD, CARD → WARD, WARD → WARM.", RIGHT),
    ("cold; cord; card; ward; warm", RIGHT),
    ("My answer is cold cord card ward warm and I am sure of it.", RIGHT),
    (
        "\\[ \\text{COLD} \\to \\text{CORD} \\to \\text{CARD} "
        "\\to \\text{WARD} \\to \\text{WARM} \\]",
        RIGHT,
    ),
    ("COLD → CORD → CARD → WARD → WARM\n\nThe number of steps is $\\boxed{4}$.", RIGHT),
    ("COLD →\nCORD →\nCARD →\nWARD →\nWARM", RIGHT),
    ("COLD\n→ CORD (L→R)\n→ CARD (O→A)\n→ WARD (C→W)\n→ WARM (D→M)", RIGHT),
    ("Steps: 1) cold 2) cord 3) card 4) ward 5) warm", RIGHT),
    ("> cold\n> cord\n> card\n> ward\n> warm\n\nDone!", RIGHT),
    ("答案：COLD、CORD、CARD、WARD、WARM。", RIGHT),
    ("The words are COLD, CORD, CARD, WARD, and WARM.", RIGHT),
    ("cold/cord/card/ward/warm 🎉", RIGHT),
    ("Let me try cold, bold, bald... no.\n</think>\n\nCOLD -> CORD -> CARD -> WARD -> WARM", RIGHT),
    (
        "**Step 1:** COLD → CORD (swap L)\n\n**Step 2:** CORD → CARD\n\n**Step 3:** CARD → WARD\n\n"
        "**Step 4:** WARD → WARM\n\nThat is all.",
        RIGHT,
    ),
    ("Option A: COLD, CORD, CARD, WARD, WARM\nOption B: COLD, CORD, WORD, WORM, WARM", OTHER),
    (
        "1. COLD\n2. WOLD\n3. WALD\n\nNo good. Again:\n\n"
        "1. COLD\n2. CORD\n3. WORD\n4. WORM\n5. WARM",
        OTHER,
    ),
    ("<final_answer>cold, cord, word, worm, warm</final_answer>", OTHER),
    ("\\boxed{COLD, CORD, WORD, WORM, WARM}\nAnother is COLD, CORD, CARD, WARD, WARM.", OTHER),
    ("Answer (COLD → WARM): `COLD>CORD>WORD>WORM>WARM`", OTHER),
    (
        "cold, cord, card, ward, warm\n\nOn reflection:\ncord, card, ward, warm",
        "cord card ward warm",
    ),
    ("I got this far: COLD → CORD → CARD, and then I was stuck.", "cold cord card"),
    ("- COLD\n- CORD\n- CHORD\n- WARD\n- WARM", "cold cord chord ward warm"),
    ("COLD\n ↓ swap the L\nCORD\n ↓ O → A\nCARD\n ↓\nWARD\n ↓ CARD is done\nWARM", RIGHT),
    ("a) cold\nb) cord\nc) card\nd) ward\ne) warm", RIGHT),
    ("I. COLD\nII. CORD\nIII. CARD\nIV. WARD\nV. WARM", RIGHT),
    ("cold... cord... card... ward... warm", RIGHT),
    ("从cold到cord到card到ward到warm。", RIGHT),
    ("1. cold to cord\n2. cord to card\n3. card to ward\n4. ward to warm", RIGHT),
    (
        "## 1. COLD\nStart here.\n## 2. CORD\nA thin rope.\n## 3. CARD\n## 4. WARD\n## 5. WARM",
        RIGHT,
    ),
    (
        "cold, cord, card, ward, warm\n\n- card: stiff paper\n- ward: a room\n- warm: not cold",
        RIGHT,
    ),
    ("- from: cold\n  to: cord\n- from: cord\n  to: card", "cold cord card"),
    ("finalcold > cord > card > ward > warm<|return|>", RIGHT),
    ("cold, cord, card, ward, warm\n\nOr just cold, chilly, warm.", "cold chilly warm"),
    ("cold → cord → card → ward → warm\nwarm → worm → word", RIGHT),
    ("cold → cord\ncord → wxyz → ward\nward → warm\nDone!", "cold cord wxyz ward warm"),
    ("cold → cord → card\nward → warm", "cold cord card"),
    ("We need cold → warm, changing one letter at a time.", ""),
    ("So cold becomes cord before card turning ward finally warm.", ""),
    ("It was cold, so I tied a cord round a card on the ward to keep warm.", ""),
    ("<think>COLD → CORD → CARD → WARD → WARM, but let me check that", ""),
    ("Try cold first. Then cord. After that card is good, as is ward. We end on warm.", ""),
]


@pytest.mark.parametrize(("text", "ladder"), ANSWERS, ids=range(len(ANSWERS)))
def test_the_last_ladder_offered_is_judged(english, text, ladder):
    assert english.check(text, "cold", "warm", extract=True).words == ladder.split()


@pytest.mark.parametrize(
    ("text", "fault", "words"),
    [
        ("cold cord card ward warm\nHope this helps!", None, RIGHT),
        ("cold, cord card, ward warm", None, RIGHT),
        ("cold cord xyz card ward warm", "not_a_word", "cold cord xyz card ward warm"),
        ("cold, cord card, xyz warm", "not_a_word", "cold cord card xyz warm"),
        ("Let me see.\ncold, cord, cxrd, warm\nGood luck!", "not_a_word", "cold cord cxrd warm"),
        ("cold, cord, card\nHope this helps!", "wrong_end", "cold cord card"),
        ("cold, cord, card, ward, warm\ncold, bold, bolt", "wrong_end", "cold bold bolt"),
        ("<think>cold, cord, card, ward, warm", "empty", ""),
        ("Sorry, I give up.", "empty", ""),
        ("I could not find one.", "empty", ""),
    ],
)
def test_the_default_skips_prose_but_no_word_of_a_list(english, text, fault, words):
    verdict = english.check(text, "cold", "warm")
    assert (verdict.fault, verdict.words) == (fault, words.split())


FORMS = [
    ", ".join,
    " -> ".join,
    "\n".join,
    lambda words: "\n".join(f"{n}. {w}" for n, w in enumerate(words, 1)),
]


@given(
    st.lists(st.sampled_from([*RIGHT.split(), "wxyz", "bold"]), min_size=1, max_size=6),
    st.sampled_from(FORMS),
    st.sampled_from(FORMS),
)
def test_an_earlier_try_earns_nothing_and_nothing_is_mended(english, middle, first_form, last_form):
    last = ["cold", *middle, "warm"]
    assume("warm cold" not in " ".join(last))  # A list that starts again is two tries.
    text = f"One way is this.\n{first_form(OTHER.split())}\n\n"
    text += f"Or else, better still, this.\n{last_form(last)}"
    assert english.check(text, "cold", "warm", extract=True) == english.check(last, "cold", "warm")


def test_a_word_of_another_length_is_still_known(english):
    assert english.check("cold → old → warm", "cold", "warm", extract=True).fault == "not_a_move"


def test_any_script_and_words_with_spaces():
    graph = WordGraph(["사과", "사람", "바람", "a b", "a c", "b c"])
    assert graph.check("제 생각에는 사과 → 사람 → 바람 입니다.", "사과", "바람", extract=True)
    assert graph.check("Here it is: a b, a c, b c.\nThanks!", "a b", "b c", extract=True)


@pytest.mark.parametrize(
    "unit",
    [
        "a",
        " ",
        "(",
        "cold, ",
        "cold ",
        "cold\n",
        "-",
        "1. ",
        "\n",
        ":",
        "|",
        "<answer>",
        "<think></think>",
        "\\boxed{",
        "\\boxed{}",
        "→",
        "a → b, ",
        "→ bold → cord\ncord ",
        ", and and and and",
        '{"a": ',
        "<a",
    ],
)
def test_a_huge_answer_is_judged(english, unit):
    # Quadratic work on this much text would outlast any run.
    assert not english.check(
        "cold " + unit * (200_000 // len(unit)) + "x", "cold", "warm", extract=True
    )


def test_a_huge_lead_in_is_passed_once(english):
    assert not english.check("zz-" * 200_000 + "cold", "cold", "warm", extract=True)


@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("cold ,→\n1.:(|-")))
def test_any_text_gets_a_verdict(english, text):
    assert 0 <= english.check(text, "cold", "warm", extract=True).progress <= 1


def test_it_needs_both_ends(english):
    with pytest.raises(ValueError, match="needs begin and end"):
        english.check("cold", "cold", extract=True)


@pytest.mark.parametrize("extract", [None, False, True])
@pytest.mark.parametrize("marker", ["{}) ", "{}. ", "({}) ", "[{}] "])
@pytest.mark.parametrize(
    "letters", ["abcdefg", ["i", "ii", "iii", "iv", "v", "vi", "vii"], "XXXXXXX"]
)
def test_lettering_is_dropped_where_words_may_grow(letters, marker, extract):
    words = ["cat", "at", "a", "an", "in", "inn", "ink"]
    graph = WordGraph([*words, "i", "vi", "x"], add_remove=True, normalize=True)
    text = "\n".join(
        marker.format(letter) + word for letter, word in zip(letters, words, strict=True)
    )
    assert graph.check(text, "cat", "ink", extract=extract).words == words


@pytest.mark.parametrize("ending", [". \n", ". (one letter)\n"])
def test_a_rung_of_one_letter_is_no_lettering(ending):
    words = ["at", "a", "an"]
    assert WordGraph(words, add_remove=True).check(ending.join(words), "at", "an").words == words


@pytest.mark.parametrize("extract", [False, True, "tagged"])
@pytest.mark.parametrize(
    "row", ["{1}\n", "{0}. {1}\n", "- {1} (a note)\n", "Then: {1}\n\n", "{1}, ", "{1}. "]
)
def test_a_run_of_arrows_goes_on_from_the_one_before(english, row, extract):
    words = RIGHT.split()
    for breaks in chain.from_iterable(combinations([1, 2, 3], count) for count in range(4)):
        parts = [words[first : last + 1] for first, last in pairwise([0, *breaks, 4])]
        text = "".join(row.format(n, " -> ".join(part)) for n, part in enumerate(parts, 1))
        text = f"<answer>{text}</answer>" if extract == "tagged" else text
        assert english.check(text, "cold", "warm", extract=extract).words == words, text


def test_a_foreign_and_may_be_spelled_as_a_move(english):
    verdict = english.check("Lösung: add, and und end.", "add", "end", extract=True)
    assert verdict.words == ["add", "and", "end"]
