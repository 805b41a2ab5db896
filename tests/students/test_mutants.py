"""No wrong search gets through, and no verdict on one depends on the seed."""

from functools import cache
from itertools import islice
from random import Random

import judges
import pytest
from mutants import ORDERS, mutants, verdict
from searches import ONE_END, SEARCHES
from solutions import edited
from wordladder._students.case_sets import inputs
from wordladder._students.fixed_cases import fixed_inputs
from wordladder._students.problems import Input, problem_named


@cache
def drawn(count):
    """Connected lists of few letters, made apart from the product's shapes."""
    chance, found = Random(1), []
    while len(found) < count:
        letters, words = "abcd"[: chance.randint(2, 4)], ["a" * chance.randint(3, 5)]
        for _ in range(chance.choice([12, 20, 30])):
            recent = words[-chance.choice([1, 2, 3, 30]) :]
            words.append(chance.choice(sorted(judges.changes(chance.choice(recent), letters))))
        begin, *words = chance.sample(sorted(set(words)), len(set(words)))
        if words:
            found.append(Input(begin, chance.choice(words), tuple(words)))
    return found


def with_a_listed_end(cases):
    return [given for given in cases if given.end in given.words]


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.exhaustive(always=2)
def test_each_search_is_right_before_it_is_changed(name):
    cases = drawn(200) + with_a_listed_end(fixed_inputs(problem_named("leetcode-127")))
    assert {verdict(SEARCHES[name].source, given) for given in cases} - {"slow"} == {"right"}


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("problem", ["leetcode-127", "leetcode-433"])
@pytest.mark.exhaustive(always=3)
def test_a_mutant_that_the_fixed_cases_pass_is_not_found_wrong(name, problem):
    fixed = with_a_listed_end(fixed_inputs(problem_named(problem)))
    for source in mutants(SEARCHES[name]):
        for order in ORDERS:
            if all(verdict(source, given, order) == "right" for given in fixed):
                shown = (one for one in drawn(400) if verdict(source, one, order, 1000) == "wrong")
                assert next(shown, None) is None, f"{order}:\n{source}"


@pytest.mark.parametrize("problem", ["programmers-43163", "gfg-word-ladder-1", "leetcode-127"])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.exhaustive(always=2)
def test_marking_a_word_when_it_is_dequeued_takes_countless_steps(problem, seed):
    late = edited(ONE_END.source, "                seen.add(new)\n", "")
    late = edited(late, "        if word == end", "        seen.add(word)\n        if word == end")
    first = with_a_listed_end(islice(inputs(problem_named(problem), seed), 40))
    small = [given for given in first if len(given.words) <= 100]
    assert {verdict(ONE_END.source, given) for given in small} == {"right"}
    assert any(verdict(late, given, most_steps=2_000_000) == "slow" for given in small)
