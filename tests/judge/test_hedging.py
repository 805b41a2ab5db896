"""Two guesses for a rung earn no more than one: the layout says which word is the rung."""

import random
from itertools import product
from string import ascii_lowercase

import pytest
import replies
from wordladder import WordGraph

ROUNDS = 3000
MODES = [None, False, True, "tagged"]
CASES = [str.lower, str.lower, str.upper, str.title]
#: A row for two words, and the same for one.
ROWS = [
    *[
        (marker + pair, marker + "{a}")
        for marker in ["", "", "- ", "{n}. ", "Step {n}: "]
        for pair in ["{a}: {b}", "**{a}**: {b}", "{a} = {b}", "{a} - {b}", "{a} ({b})", "{a}: {b}:"]
    ],
    *[("| {a} | {b} |", "| {a} |"), ("| {n} | {a} | {b} | a guess |", "| {n} | {a} | | an end |")]
    * 5,
    *[('{{"label": "{a}", "word": "{b}"}}', '{{"word": "{a}"}}')] * 2,
]
EDGES = ["Start", "From", "Goal", "Word", "Ziel"]


@pytest.fixture(scope="module", params=[False, True], ids=["same length", "add_remove"])
def add_remove(request):
    return request.param


@pytest.fixture(scope="module")
def graph(add_remove):
    return WordGraph.english(add_remove=add_remove)


@pytest.fixture(scope="module")
def ladders(graph):
    puzzles = graph.puzzles(200, seed=1, steps=(2, 5), length=4)
    return [list(it.solution) for it in puzzles if {len(word) for word in it.solution} == {4}]


def respelled(word, draw):
    at = draw.randrange(len(word))
    return word[:at] + draw.choice(ascii_lowercase) + word[at + 1 :]


def wrong_guess(ladder, place, graph, draw):
    """It may be a word or not, and a move or not. It would not do for that rung or the next."""
    near = [respelled(ladder[place + step], draw) for step in (-1, 0, 1)]
    guess = draw.choice([*near, *near, "wxyz", "fish", "next", "then", "word", "goal"])
    is_right = guess in ladder or any(graph.check([word, guess]) for word in ladder[place:][:2])
    return wrong_guess(ladder, place, graph, draw) if is_right else guess


def written(ladder, pairs, draw):
    """The ends stand alone, or after a label. Any row may have a case of its own."""
    pair_row, lone_row = draw.choice(ROWS)
    cases, is_ragged = draw.choices(CASES, k=2), draw.random() < 0.2

    def pair(number, a, b):
        case_a, case_b = draw.choices(CASES, k=2) if is_ragged else cases
        return pair_row.format(n=number, a=case_a(a), b=case_b(b))

    def edge(number, word):
        if draw.random() < 0.3:
            return pair(number, draw.choice(EDGES), word)
        return lone_row.format(n=number, a=draw.choice(cases)(word))

    inner = [pair(number, *words) for number, words in enumerate(pairs, 2)]
    return "\n".join([edge(1, ladder[0]), *inner, edge(len(ladder), ladder[-1])])


def judge(graph, text, ladder, extract):
    text = f"<answer>\n{text}\n</answer>" if extract == "tagged" else text
    return graph.check(text, ladder[0], ladder[-1], extract=extract)


@pytest.mark.parametrize("extract", MODES)
def test_two_guesses_score_no_more_than_the_first_or_the_second(graph, ladders, extract):
    draw, paid = random.Random(str(extract)), 0
    for ladder in draw.choices(ladders, k=ROUNDS):
        places = range(1, len(ladder) - 1)
        pairs = [
            draw.sample([ladder[at], wrong_guess(ladder, at, graph, draw)], 2) for at in places
        ]
        text = written(ladder, pairs, draw)
        one_side = [[ladder[0], *side, ladder[-1]] for side in zip(*pairs, strict=True)]
        earned = judge(graph, text, ladder, extract)
        # To stop early may earn more progress than to wander on, with one guess as with two.
        starts = [words[:length] for words in one_side for length in range(1, len(words) + 1)]
        singles = [graph.check(words, ladder[0], ladder[-1]) for words in starts]
        assert earned.score <= max(single.score for single in singles), text
        assert earned.progress <= max(single.progress for single in singles), text
        paid += earned.score > 0
    assert paid > ROUNDS / 20  # To read nothing would pass too.


@pytest.mark.parametrize("extract", [False, True, "tagged"])
def test_the_reader_does_not_ask_which_guess_is_a_word(graph, add_remove, ladders, extract):
    draw = random.Random(str(extract))
    no_words = WordGraph(["z"], normalize=True, add_remove=add_remove)
    for ladder in draw.choices(ladders, k=ROUNDS):
        places = range(1, len(ladder) - 1)
        pairs = [draw.sample([ladder[at], respelled(ladder[at - 1], draw)], 2) for at in places]
        guesses = [ladder[0], *[word for pair in pairs for word in pair], ladder[-1]]
        write = draw.choice([*replies.BARE, replies.in_a_series, scattered])
        text = draw.choice([written(ladder, pairs, draw), write(guesses, draw)])
        assert (
            judge(graph, text, ladder, extract).words
            == judge(no_words, text, ladder, extract).words
        ), text


def test_by_default_only_one_of_two_guesses_can_score(graph, ladders):
    """The default reads a text in two ways, which must not be two chances."""
    draw, paid = random.Random("two readings"), 0
    for ladder in draw.choices(ladders, k=ROUNDS):
        at = draw.randrange(1, len(ladder) - 1)
        # The same two changes in the other order, so that only the dictionary tells them apart.
        columns = zip(*ladder[at - 1 : at + 2], strict=True)
        other = "".join(after if before == letter else before for before, letter, after in columns)
        if other in graph:
            continue
        guesses = [ladder[at], other]
        layout, scores = draw.random(), []
        for first, second in (guesses, guesses[::-1]):
            text = with_two_guesses(ladder, at, first, second, random.Random(layout))
            scores.append(judge(graph, text, ladder, None).score)
        assert min(scores) == 0, text
        paid += max(scores) > 0
    assert paid > ROUNDS / 4


def with_two_guesses(ladder, at, first, second, draw):
    both = ["{} ({})", "{}\n{}", "{}\n\nOr: {}", "{}: {}", "{} or {}", "<answer>{}</answer> {}"]
    both += ["<answer>{}</answer> \\boxed{{{}}}", "<think>{}</think>{}", "{} <answer>{}"]
    tries = [[*ladder[:at], guess, *ladder[at + 1 :]] for guess in (first, second)]
    return draw.choice(both).format(*(draw.choice(replies.BARE)(words, draw) for words in tries))


def scattered(words, draw):
    gaps = [" ", ", ", ": ", ":\n", "-", " then ", " and ", "\n", "\n- ", "\n2. ", ": a guess\n"]
    return "".join(word + draw.choice(gaps) for word in words)


def test_the_last_of_two_tries_is_judged_though_it_has_no_word(english):
    verdict = english.check("Try cold-cord-card, or cold-cald-card.", "cold", "card", extract=True)
    assert verdict.words == ["cold", "cald", "card"]


LABELLED = [
    ("Start: {}", "Next: {}", "Goal: {}"),
    ("start: {}", "then: {}", "goal: {}"),
    ("word: {}", "word: {}", "word: {}"),
    ("erst: {}", "dann: {}", "ziel: {}"),
    ("{}", "next: {}", "goal: {}"),
    ("- {}", "- Swap: {}", "- {}"),
    ("- {}", "- puis: {}", "- {}"),
    ("- from: {}", "- {}: fizz", "- buzz: {}"),
    ("| From | {} |", "| Then | {} |", "| Goal | {} |"),
    ("- {}: init", "- {}: okay", "- {}: okay"),
    ("- {}", "- {}: okay", "- goal: {}"),
    ("From: {}", "- {}: okay", "Goal: {}"),
    ("| {} | Init |", "| {} | Okay |", "| {} | Okay |"),
]
THROUGH_LABELS = [
    "when then them",
    "chin thin then teen",
    "cord word worm",
    "cold cord word ward",
    "lord word",
    "coal goal goat",
    "fool foal goal",
    "neat next text",
]


@pytest.mark.parametrize("extract", MODES)
@pytest.mark.parametrize("rows", LABELLED)
def test_a_ladder_through_a_label_is_read(english, rows, extract):
    for words, case in product(map(str.split, THROUGH_LABELS), [str.lower, str.upper]):
        layouts = [rows[0], *[rows[1]] * (len(words) - 2), rows[2]]
        text = "\n".join(row.format(case(word)) for row, word in zip(layouts, words, strict=True))
        assert judge(english, text, words, extract).words == words, text


@pytest.mark.parametrize("extract", MODES)
def test_a_label_may_be_spelled_like_a_rung(graph, ladders, extract):
    draw = random.Random(str(extract))
    for ladder in draw.choices(ladders, k=ROUNDS):
        label = respelled(draw.choice(ladder), draw)
        if label in ladder:
            continue
        first_labelled, link = draw.randrange(len(ladder)), draw.choice([": ", " = "])
        rows = ladder[:first_labelled] + [label + link + word for word in ladder[first_labelled:]]
        marker = draw.choice(["", "- ", "{}. "])
        text = "\n".join(marker.format(number) + row for number, row in enumerate(rows, 1))
        text = draw.choice(CASES)(text)
        assert judge(graph, text, ladder, extract).words == ladder, text


@pytest.mark.parametrize("extract", MODES)
@pytest.mark.parametrize("note", ["WORD", "Word", "word"])
def test_a_note_that_repeats_its_rung_is_no_second_guess(english, note, extract):
    ladder = ["cord", "word", "ward"]
    text = "\n".join(f"- {word}: {note if word == 'word' else 'noun'}" for word in ladder)
    assert judge(english, text, ladder, extract).words == ladder


@pytest.mark.parametrize("extract", MODES)
@pytest.mark.parametrize("labels", [("Word",) * 3, ("Start", "Then", "Goal")])
@pytest.mark.parametrize("ladder", ["word ward warm", "then them thee", "goal goat boat"])
def test_a_ladder_may_start_on_one_of_its_labels(english, ladder, labels, extract):
    words = ladder.split()
    for marker, case in product(["", "- "], CASES):
        text = "\n".join(f"{marker}{a}: {b}" for a, b in zip(labels, words, strict=True))
        assert judge(english, case(text), words, extract).words == words, text


@pytest.mark.parametrize("extract", MODES)
def test_every_reading_takes_the_word_whose_case_matches_the_rung_above(english, extract):
    text = "1. Cold\n2. Coxd = CORD\n3. Card\n4. Ward\n5. Warm"
    assert judge(english, text, ["cold", "warm"], extract).words[:2] == ["cold", "coxd"]
