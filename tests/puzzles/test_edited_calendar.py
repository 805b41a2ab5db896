"""Calendars with kept days and related pairs."""

import dictionaries
import pytest
import reference
from hypothesis import given, settings
from hypothesis import strategies as st
from wordladder import TooFewPuzzlesError, WordGraph, related_pairs


def ends(day):
    return day.begin, day.end


def assert_spaced_and_unrepeated(days, spacing=30):
    assert len({frozenset(ends(day)) for day in days}) == len(days)
    for number, day in enumerate(days):
        before = days[max(number - spacing, 0) : number]
        assert all(set(ends(day)).isdisjoint(ends(other)) for other in before)


@given(st.randoms(use_true_random=True))
def test_days_are_dealt_around_kept_ones_as_the_reference_deals_them(chance):
    words = dictionaries.wander(chance.random(), "abcd", 3, chance.randint(10, 60))
    graph, seed = WordGraph(words), chance.randrange(99)
    sequence = graph.puzzles(sum(graph.distance_histogram().values()), steps=(1, 99), seed=seed)
    plan = {
        "cycle": chance.choices([1, 2, 3], k=chance.randint(1, 3)),
        "spacing": chance.randint(0, 4),
        "skip": set(chance.sample(words, chance.randint(0, 2))),
    }
    keep = {day: chance.choice(sequence) for day in chance.sample(range(40), chance.randint(1, 9))}
    expected = reference.calendar(sequence, 40, keep=keep, **plan)
    if len(expected) == 40:
        assert graph.calendar(40, seed=seed, keep=keep, **plan) == expected
    else:
        with pytest.raises(TooFewPuzzlesError) as caught:
            graph.calendar(40, seed=seed, keep=keep, **plan)
        assert caught.value.available == len(expected)


def test_published_days_stay_through_a_change_of_words_seed_and_filters(english):
    published = english.calendar(100, seed=1, length=4)
    banned = published[3].solution[1]
    changed = english.without([banned]).with_words(["zzzz"])
    year = changed.calendar(365, seed=2, length=5, keep=dict(enumerate(published)))
    assert list(map(ends, year[:100])) == list(map(ends, published))
    assert all(changed.check(day.solution) for day in year)
    assert [day.steps for day in year] == changed.distances(map(ends, year))
    assert_spaced_and_unrepeated(year)


@pytest.mark.parametrize("related", [False, True])
def test_keeping_a_calendars_own_days_changes_nothing(english, related):
    plan = {"seed": 1, "cycle": [4, 5, 6], "related": related}
    year = english.calendar(365, **plan)
    assert english.calendar(100, **plan) == year[:100]
    assert english.calendar(365, keep=dict(enumerate(year[:50])), **plan) == year


def test_a_pinned_day_moves_only_the_days_that_clash_with_it(english):
    year = english.calendar(365, seed=1)
    pin = year[5].end, year[5].begin
    pinned = english.calendar(365, seed=1, keep={200: pin, 9: ("LION", "lamb")})
    assert (ends(pinned[200]), pinned[9]) == (pin, english.puzzle("lion", "lamb"))
    assert sum(old != new for old, new in zip(year, pinned, strict=True)) <= 6
    assert_spaced_and_unrepeated(pinned)


def test_a_kept_day_stays_though_its_only_ladder_has_a_word_that_is_not_shown(english):
    graph = english.without(set(english) - {"sea", "sex", "six"})
    with pytest.raises(ValueError, match="do not show"):
        graph.puzzle("sea", "six")
    assert graph.calendar(1, seed=1, keep={0: ("sea", "six")})[0].steps == 2


@pytest.mark.parametrize(
    ("keep", "error", "message"),
    [
        ({3: ("cold", "hot")}, ValueError, r"keep\[3\]: there is no ladder: .* different lengths"),
        ({3: ("cold", "COLD")}, ValueError, r"keep\[3\]: both ends"),
        ({7: ("cold", "warm")}, ValueError, "past the last of 7 days"),
        ({-1: ("cold", "warm")}, ValueError, "at least 0"),
        ({"3": ("cold", "warm")}, TypeError, "a key of keep is str"),
        ({3: "to"}, TypeError, r"keep\[3\] is str"),
        ({3: {"cold", "warm"}}, TypeError, r"keep\[3\] is set"),
        ({3: ("cold",)}, ValueError, "pair"),
        ({3: ("cold", 4)}, TypeError, r"keep\[3\]\[1\] is int"),
        ([("cold", "warm")], TypeError, "keep is list"),
    ],
)
def test_a_bad_kept_day_is_named(english, keep, error, message):
    with pytest.raises(error, match=message):
        english.calendar(7, seed=1, keep=keep)


@pytest.mark.parametrize("common", ["everyday", "children"])
def test_related_pairs_that_fit_are_all_used_before_ordinary_puzzles(english, common):
    words = english.word_set(common)
    filters = {"length": 4, "steps": (4, 6), "common": common, "endpoints": words}
    candidates = [pair for pair in related_pairs() if set(map(len, pair)) == {4}]
    puzzles = [english.puzzle(*pair, common=common) for pair in candidates if words >= set(pair)]
    fitting = {ends(day) for day in puzzles if day.fair and 4 <= day.steps <= 6}
    days = english.calendar(len(fitting) + 9, seed=1, spacing=0, related=True, **filters)
    assert set(map(ends, days[:-9])) == fitting
    assert set(map(ends, days[-9:])).isdisjoint(related_pairs())


def test_related_days_keep_every_rule_of_a_calendar(english):
    plan = {"cycle": [4, 5], "skip": ["cold", "bear"], "keep": {40: ("head", "tail")}}
    year = english.calendar(365, seed=1, related=True, **plan)
    assert_spaced_and_unrepeated(year)
    unedited = english.calendar(40, seed=1, related=True, cycle=plan["cycle"])
    assert set(map(ends, unedited)) < set(related_pairs())
    for number, day in enumerate(unedited):
        is_near_the_pin = number >= 10 and not {"head", "tail"}.isdisjoint(ends(day))
        must_move = is_near_the_pin or not {"cold", "bear"}.isdisjoint(day.solution)
        assert (year[number] != day) == must_move
    assert [day.steps for day in year[:40]] == [4, 5] * 20
    assert all({"cold", "bear"}.isdisjoint(day.solution) for day in year)
    assert year != english.calendar(365, seed=2, related=True, **plan)


@settings(max_examples=24)
@given(st.randoms(use_true_random=True))
def test_an_edit_moves_only_the_days_that_it_must(english, chance):
    plan = {"seed": chance.randrange(999), "related": chance.random() < 0.5}
    plan |= chance.choice([{}, {"cycle": [4, 5, 6]}, {"length": 4, "spacing": 10}])
    spacing, year = plan.get("spacing", 30), english.calendar(365, **plan)
    skip = {chance.choice(day.solution) for day in chance.sample(year, chance.randint(0, 3))}
    keep = {chance.randrange(365): ends(day) for day in chance.sample(year, chance.randint(1, 3))}
    edited = english.calendar(365, skip=skip, keep=keep, **plan)

    def must_move(number, day):
        near = [pin for at, pin in keep.items() if abs(at - number) <= spacing]
        shares_an_end = any(set(pin) & set(ends(day)) for pin in near)
        return shares_an_end or ends(day) in keep.values() or not skip.isdisjoint(day.solution)

    for number, (old, new) in enumerate(zip(year, edited, strict=True)):
        if number not in keep:
            assert (old != new) == must_move(number, old)
            assert not must_move(number, new)
    assert_spaced_and_unrepeated([d for at, d in enumerate(edited) if at not in keep], spacing - 3)
    assert english.calendar(400, skip=skip, keep=keep, **plan)[:365] == edited


# With these seeds, the first spare puzzles include the pair of a later day.
@pytest.mark.parametrize("seed", [41, 47, 127])
def test_a_vetoed_day_does_not_take_a_later_days_related_pair(english, seed):
    year = english.calendar(365, seed=seed, related=True)
    skip = {day.begin for day in year[:20]}
    vetoed = english.calendar(365, seed=seed, related=True, skip=skip)
    for old, new in zip(year, vetoed, strict=True):
        assert (old == new) == skip.isdisjoint(old.solution)


def test_a_vetoed_day_takes_a_related_pair_when_no_other_is_left(english):
    pairs = {("cat", "dog"), ("cold", "warm")}
    plan = {"seed": 1, "related": True, "spacing": 0, "endpoints": ["cat", "dog", "cold", "warm"]}
    [day] = english.calendar(1, **plan)
    [stand_in] = english.calendar(1, skip=[day.begin], **plan)
    assert {tuple(sorted(ends(puzzle))) for puzzle in (day, stand_in)} == pairs


def test_a_second_year_gets_the_related_pairs_that_the_first_did_not_use(english):
    first = dict(enumerate(english.calendar(365, seed=1)))
    both = english.calendar(730, seed=1, related=True, keep=first)
    # Alone, the pairs would last only halfway through it.
    assert set(map(ends, both[365:])) < set(related_pairs())


@pytest.mark.parametrize("seed", range(5))
def test_related_pairs_fill_a_year(english, seed):
    assert set(map(ends, english.calendar(365, seed=seed, related=True))) < set(related_pairs())


def test_a_related_pair_is_turned_round_to_meet_a_fixed_end(english):
    [day] = english.calendar(1, seed=1, begin="warm", steps=4, related=True)
    assert day.begin == "warm" and {ends(day), ends(day)[::-1]} & set(related_pairs())


def test_a_dictionary_that_is_not_english_has_no_related_pairs():
    graph = WordGraph(["cat", "cot", "dot", "dog", *(f"c{a}{b}" for a in "qxz" for b in "tqxz")])
    assert graph.calendar(3, seed=1, spacing=0, related=True) == graph.calendar(
        3, seed=1, spacing=0
    )


def test_a_kept_puzzle_is_fair_only_by_the_calendars_own_words(english):
    kept = english.puzzle("post", "wisp")
    for_children = (
        reference.ladder_length("post", "wisp", {"wisp", *english.word_set("children")}) - 1
    )
    assert kept.fair and for_children != kept.steps
    [day] = english.calendar(1, seed=1, keep={0: kept}, common="children")
    assert (day.fair, day.solution) == (False, kept.solution)
