"""Calendars."""

import dictionaries
import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from wordladder import TooFewPuzzlesError, WordGraph

PLANS = [
    {"cycle": [4, 4, 5, 5, 6, 7, 8]},
    {"cycle": [(3, 5), 4], "length": 3, "spacing": 45},
    {"end": "star"},
    {"begin": "cold", "spacing": 0},
    {"steps": 10, "length": 5, "spacing": 5},
]


def check_rules(graph, days, plan):
    cycle = plan.get("cycle", [plan.get("steps", (3, 8))])
    fixed, last_seen = {plan.get("begin"), plan.get("end")}, {}
    for number, day in enumerate(days):
        steps = cycle[number % len(cycle)]
        low, high = steps if isinstance(steps, tuple) else (steps, steps)
        assert low <= day.steps == graph.distance(day.begin, day.end) <= high
        assert graph.check(day.solution, plan.get("begin"), plan.get("end")).shortest
        for word in {day.begin, day.end} - fixed:
            assert number - last_seen.get(word, -999) > plan.get("spacing", 30)
            last_seen[word] = number
    assert len({frozenset([day.begin, day.end]) for day in days}) == len(days)


@pytest.mark.parametrize("plan", PLANS)
def test_the_rules_hold_and_a_veto_changes_only_its_own_days(english, plan):
    days = 200 if "end" in plan else 365  # A veto next to a fixed end costs many puzzles.
    year = english.calendar(days, seed=1, **plan)
    check_rules(english, year, plan)
    assert len(year) == days
    assert english.calendar(100, seed=1, **plan) == year[:100]

    skip = {day.solution[len(day.solution) // 2] for day in year[:4]}
    vetoed = english.calendar(days, seed=1, skip=[word.upper() for word in skip], **plan)
    check_rules(english, vetoed, plan)
    for before, after in zip(year, vetoed, strict=True):
        assert skip.isdisjoint(after.solution)
        assert (before == after) == skip.isdisjoint(before.solution)
    assert english.calendar(40, seed=1, skip=skip, **plan) == vetoed[:40]


@pytest.mark.parametrize(("steps", "days"), [(5, 60), (16, 3)])  # The second takes a census.
def test_with_no_spacing_it_is_the_seeds_sequence(english, steps, days):
    asked = {"seed": 7, "steps": steps}
    assert english.calendar(days, spacing=0, **asked) == english.puzzles(days, **asked)


@pytest.mark.parametrize(
    ("plan", "advice"),
    [
        ({"cycle": [4, 99]}, "of 99 steps is left for day 2: allow other steps"),
        ({"length": 3, "spacing": 10**30}, "lower spacing"),
    ],
)
def test_an_impossible_calendar_says_what_to_loosen(english, plan, advice):
    with pytest.raises(TooFewPuzzlesError, match=advice) as caught:
        english.calendar(365, seed=1, **plan)
    assert english.calendar(caught.value.available, seed=1, **plan)


@pytest.mark.parametrize(
    ("plan", "error", "message"),
    [
        ({"cycle": []}, ValueError, "cycle must have"),
        ({"cycle": [4, 0]}, ValueError, r"cycle\[1\] must be at least 1"),
        ({"cycle": 4}, TypeError, "cycle is int"),
        ({"cycle": [4], "steps": 4}, ValueError, "only one"),
        ({"skip": "cat"}, TypeError, "skip is str"),
        ({"skip": ["STAR"], "end": "star"}, ValueError, "fixed end"),
        ({"spacing": -1}, ValueError, "spacing must be at least 0"),
    ],
)
def test_bad_input_is_named(english, plan, error, message):
    with pytest.raises(error, match=message):
        english.calendar(7, seed=1, **plan)


@given(st.randoms(use_true_random=True))
def test_a_calendar_is_dealt_as_the_reference_deals_it(chance):
    words = dictionaries.wander(chance.random(), "abcd", 3, chance.randint(10, 60))
    graph, seed = WordGraph(words), chance.randrange(99)
    pairs = sum(graph.distance_histogram().values())
    plan = {
        "cycle": chance.choices([1, 2, 3], k=chance.randint(1, 3)),
        "spacing": chance.randint(0, 4),
        "skip": set(chance.sample(words, chance.randint(0, 3))),
    }
    expected = reference.calendar(graph.puzzles(pairs, steps=(1, 99), seed=seed), 60, **plan)
    assert graph.calendar(len(expected), seed=seed, **plan) == expected
    if len(expected) < 60:
        with pytest.raises(TooFewPuzzlesError) as caught:
            graph.calendar(60, seed=seed, **plan)
        assert caught.value.available == len(expected)
