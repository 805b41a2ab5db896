"""A rule for each common mistake.

Each rule gives its sentence only if it fits every answer that was seen, or if a variation of the
case bears it out. It says what the solution does, and asks about the cause.
"""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from ..._solve import ladder_length
from ..._support.wording import quote
from ..._word_graph import WordGraph
from ..problems import Input
from ..runners.python import import_of
from ..trials import Trial
from .evidence import TINY, Evidence, has_ladder

# No mistake in the search itself needs more words than this to show.
_MANY = 12


def _lacks_an_import(evidence: Evidence) -> str | None:
    unknown = re.search(r"NameError: name '(\w+)'", str(evidence.got))
    line = unknown and import_of(unknown[1])
    if not (unknown and line):
        return None
    judge = evidence.problem.judge
    why = "" if judge.preloads else f"{judge.name} imports nothing for you. "
    return f"{why}If you mean the standard library's {unknown[1]}, add this line: {line}"


def _compares_objects(evidence: Evidence) -> str | None:
    examiner, failure = evidence.examiner, evidence.failure
    for style in examiner.styles:
        if style != failure.style and not examiner.alone(style, failure.given).fault:
            literals, read = "are one object, as literals are", "are separate objects"
            fails, passes = (literals, read) if failure.style == "shared" else (read, literals)
            return (
                f"It fails when equal strings {fails}, and passes when they {passes}. "
                "Compare strings with equals, and never with == or !=."
            )
    return None


def _counts_the_other_thing(evidence: Evidence) -> str | None:
    offset = _offset(evidence, evidence.failure)
    if offset and all(_offset(evidence, trial) == offset for trial in evidence.with_ladder):
        return _off_by_one(evidence, offset, "Every ladder")
    return None


def _offset(evidence: Evidence, trial: Trial) -> int | None:
    """By how much its count of a ladder is too high."""
    if not (isinstance(trial.got, int) and has_ladder(trial)):
        return None
    expected = evidence.problem.answer(trial.given)
    return trial.got - expected if isinstance(expected, int) else None


def _off_by_one(evidence: Evidence, offset: int, which: str) -> str | None:
    if offset == -1 and evidence.problem.asks_for == "words":
        return f"{which} comes out one short. Count its words, with the first, and not its steps."
    if offset == 1 and evidence.problem.asks_for == "steps":
        return f"{which} comes out one too long. Count its steps, and not its words."
    if offset in (1, -1):
        return f"{which} comes out off by one. Where does the count start?"
    return None


def _reaches_an_unlisted_end(evidence: Evidence) -> str | None:
    if evidence.only_when(lambda trial: _is_as_if_listed(evidence, trial)):
        return _end_must_be_listed(evidence)
    return None


def _is_as_if_listed(evidence: Evidence, trial: Trial) -> bool:
    begin, end, words = trial.given
    with_the_end = Input(begin, end, (*words, end))
    return end not in words and evidence.problem.accepts(with_the_end, trial.got)


def _end_must_be_listed(evidence: Evidence) -> str:
    end = quote(evidence.given.end)
    return f"It answers as if {end} were in the list. An end that is not listed has no ladder."


def _mishandles_no_ladder(evidence: Evidence) -> str | None:
    situations: dict[str, Callable[[Trial], bool]] = {
        "the end is not listed": lambda trial: trial.given.end not in trial.given.words,
        "the end is listed but out of reach": lambda trial: (
            trial.given.end in trial.given.words and not has_ladder(trial)
        ),
        "there is no ladder": lambda trial: not has_ladder(trial),
    }
    where = next((name for name, holds in situations.items() if evidence.mostly_when(holds)), None)
    if where is None:
        return None
    advice = f"It failed only where {where}. The answer is then {evidence.problem.none}."
    return " ".join(filter(None, [advice, _what_the_answer_shows(evidence)]))


def _what_the_answer_shows(evidence: Evidence) -> str | None:
    """Looks at one answer alone, so a second mistake in the solution cannot confuse it."""
    if not evidence.is_wrong:
        return None
    if evidence.got is None:
        return "Does it run off the end of the function, without a return?"
    if isinstance(evidence.got, int | float) and evidence.got > len(evidence.given.words) + 2:
        return "Does it return the value that stands for infinity?"
    if _is_as_if_listed(evidence, evidence.failure):
        return _end_must_be_listed(evidence)
    return None


def _mostly_counts_the_other_thing(evidence: Evidence) -> str | None:
    offset = _offset(evidence, evidence.failure)
    found = [trial for trial in evidence.samples if trial.got != evidence.problem.none]
    offsets = [_offset(evidence, trial) for trial in found if has_ladder(trial)]
    if offset and 2 * offsets.count(offset) > len(offsets):
        return _off_by_one(evidence, offset, "A ladder that it finds mostly")
    return None


def _misses_a_letter(evidence: Evidence) -> str | None:
    """The case passes once one letter is swapped for any of two others that it lacks."""
    if not evidence.says_none_to_a_ladder():
        return None
    begin, end, words = evidence.given
    used = set("".join([begin, end, *words]))
    spare = [letter for letter in evidence.problem.alphabet if letter not in used][:2]
    for letter in sorted(used, reverse=True):
        swapped = ([word.replace(letter, new) for word in (begin, end, *words)] for new in spare)
        if spare and all(evidence.passes(Input(a, b, tuple(rest))) for a, b, *rest in swapped):
            return (
                f"It passes the same case with another letter in place of {quote(letter)}. "
                f"Does it ever try {quote(letter)}?"
            )
    return None


def _misses_a_place(evidence: Evidence) -> str | None:
    """The case is one step, and passes when the change is moved to another place."""
    begin, end, words = evidence.given
    if not evidence.says_none_to_a_ladder() or ladder_length(*evidence.given) != 2:
        return None
    place = next(place for place in range(len(begin)) if begin[place] != end[place])
    # A loop misses a place that is counted from the start, or from the end.
    if all(
        any(one.begin[at:][:1] != one.end[at:][:1] for one in evidence.solved)
        for at in (place, place - len(begin))
    ):
        return None
    padding = evidence.problem.alphabet[0] * min(2, evidence.problem.lengths[-1] - len(begin))
    moves: list[Callable[[str], str]] = [
        lambda word: word[1:] + word[0],
        lambda word: word[-1] + word[:-1],
    ]
    if len(begin) == 1:
        moves = [lambda word: word + padding, lambda word: padding + word]
    passes = [evidence.passes(Input(m(begin), m(end), tuple(map(m, words)))) for m in moves]
    if len(begin) == 1 and passes[0] != passes[1]:
        which = "the last letter" if passes[0] else "the first letter"
    elif len(begin) > 1 and any(passes):
        which = f"letter {place + 1}"
    else:
        return None
    return f"It finds this change in another place of a word. Does it ever change {which}?"


def _lists_the_wrong_ladders(evidence: Evidence) -> str | None:
    got, expected = evidence.got, evidence.problem.answer(evidence.given)
    if not (isinstance(got, list) and isinstance(expected, list) and got and expected):
        return None
    extra = [ladder for ladder in got if ladder not in expected]
    if not extra and all(ladder in got for ladder in expected):
        return "It has every shortest ladder, but lists one more than once."
    if not extra:
        return (
            "Its ladders are right, but some are missing. Can a word be reached from more than "
            "one word of the level before?"
        )
    if all(isinstance(ladder, list) and ladder[::-1] in expected for ladder in extra):
        return "It has a ladder backwards."
    if all(_is_a_ladder(evidence.given, ladder) for ladder in extra):
        return "It has a ladder that is longer than the shortest."
    return None


def _is_a_ladder(given: Input, ladder: object) -> bool:
    if not (isinstance(ladder, list) and all(isinstance(word, str) for word in ladder)):
        return False
    graph = WordGraph(given.words)
    has_its_ends = ladder[:1] + ladder[-1:] == [given.begin, given.end]
    return has_its_ends and all(after in graph.neighbors(word) for word, after in pairwise(ladder))


def _needs_many_words(evidence: Evidence) -> str | None:
    size, steps = len(evidence.given.words), ladder_length(*evidence.given) - 1
    ladder_lengths = [ladder_length(*trial.given) for trial in evidence.failed]
    if steps > TINY and steps >= size - 1 and min(ladder_lengths) > steps:
        return (
            f"It failed only on ladders of {steps:,} steps or more. Is there a limit on the depth, "
            "or a stand-in for infinity that is too small?"
        )
    if size > _MANY and evidence.only_when(lambda trial: len(trial.given.words) >= size):
        return f"It failed only on lists of {size:,} words or more. Is an array too small?"
    return None


def _depends_on_order(evidence: Evidence) -> str | None:
    orders = _other_orders(evidence.given.words)
    has_a_good_order = any(evidence.passes(evidence.given._replace(words=one)) for one in orders)
    sentences = ["With the list in another order, it is right."] if has_a_good_order else []
    no_count = (None, evidence.problem.none)
    counted = [trial for trial in evidence.failed if trial.got not in no_count]
    is_always_too_high = all((_offset(evidence, one) or 0) > 0 for one in counted)
    if is_always_too_high and evidence.got not in no_count and evidence.solved:
        sentences.append(
            "Whenever it gave a wrong count, that was too high. Does it keep a path that is not "
            "the shortest, as a depth-first search may, or count words that are not on the ladder? "
            "Go a whole level at a time."
        )
    return " ".join(sentences)


def _other_orders(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    yield words[::-1]
    for start in range(1, min(len(words), TINY)):
        yield words[start:] + words[:start]


def _trips_on_a_listed_begin(evidence: Evidence) -> str | None:
    if evidence.mostly_when(lambda trial: trial.given.begin in trial.given.words):
        return "It failed only where the first word is in the list too. The judge allows that."
    if evidence.mostly_when(lambda trial: trial.given.begin not in trial.given.words):
        return "It failed only where the first word is not in the list. It need not be there."
    return None


def _misses_one_step(evidence: Evidence) -> str | None:
    if evidence.mostly_when(lambda trial: ladder_length(*trial.given) == 2):
        return "It failed only where the end is one step from the first word."
    return None


def _compares_words_wrongly(evidence: Evidence) -> str | None:
    """The solution is wrong about whether the two ends are neighbours, whatever else is listed."""
    begin, end, words = evidence.given
    apart = sum(a != b for a, b in zip(begin, end, strict=True))
    question = "How does it compare two words?"
    if not (evidence.is_wrong and end in words and len(words) == evidence.problem.sizes[0]):
        return None
    if apart == 1 and evidence.got == evidence.problem.none and evidence.solved:
        return f"It misses the move to {quote(end)}, which changes just one letter. {question}"
    one_move = evidence.problem.answer(Input("a", "b", ("b",)))
    if apart > 1 and evidence.got == one_move:
        far = evidence.problem.alphabet[-1] * len(end)
        if evidence.passes(Input(begin, far, tuple(far if one == end else one for one in words))):
            return f"It treats the ends as one move apart, but {apart} letters differ. {question}"
    return None


#: The most particular first.
RULES: tuple[Callable[[Evidence], str | None], ...] = (
    _lacks_an_import,
    _compares_objects,
    _counts_the_other_thing,
    _reaches_an_unlisted_end,
    _needs_many_words,
    _mishandles_no_ladder,
    _misses_a_letter,
    _misses_a_place,
    _misses_one_step,
    _lists_the_wrong_ladders,
    _trips_on_a_listed_begin,
    _mostly_counts_the_other_thing,
    _depends_on_order,
    _compares_words_wrongly,
    _what_the_answer_shows,
)
