"""Makes a failing input as small and plain as it can be."""

from collections.abc import Callable, Iterator
from itertools import islice, product
from operator import attrgetter, getitem

from .._shortest import shortest_ladder
from .problems import Input, Problem
from .trials import Examiner, Trial

# Only a failure that needs hundreds of words, or seconds for each trial, takes so much.
_MOST_EFFORT = 450_000
# So few words can be tried one by one as ends, and letter by letter.
_FEW = 12

_Simplify = Callable[[Input, Problem], Iterator[Input]]
#: Runs a failure again with a simpler input.
Retry = Callable[[Trial, Input], Trial | None]


def shrunk(examiner: Examiner, failure: Trial) -> Trial:
    """Takes any simpler input that still fails, until none does."""
    return shrunk_in(
        examiner, failure, attrgetter("given"), lambda like, given: examiner.glance(given, like)
    )


def shrunk_in(
    examiner: Examiner, failure: Trial, part: Callable[[Trial], Input], retry: Retry
) -> Trial:
    """Shrinks one `part` of a failure, such as its earlier case."""

    def simpler_failure(simplify: _Simplify) -> Trial | None:
        weight = _weight(part(failure))
        for given in simplify(part(failure), examiner.problem):
            if _weight(given) < weight and examiner.problem.allows(given):
                trial = retry(failure, given)
                if trial and trial.fault:
                    return trial
        return None

    before = None
    with examiner.for_at_most(_MOST_EFFORT):
        while failure != before:
            before = failure
            for simplify in _STEPS:
                while simpler := simpler_failure(simplify):
                    failure = simpler
    return failure


def _weight(given: Input) -> tuple[object, ...]:
    """Every accepted simplification lowers this, so shrinking always ends."""
    letters = "".join([given.begin, given.end, *given.words])
    return (
        len(given.words),
        given.begin in given.words,
        len(given.begin),
        given.begin,
        given.end,
        sum(letters.encode()),
        letters,
    )


def _unrelated_words(given: Input, problem: Problem) -> Iterator[Input]:
    """For a failure that needs only the size of the list."""
    for length in range(problem.lengths[0], len(given.begin) + 1):
        spellings = islice(product(problem.alphabet, repeat=length), len(given.words) + 1)
        begin, *words = map("".join, spellings)
        if len(words) == len(given.words) > _FEW:
            yield Input(begin, words[0], tuple(words))


def _nearer_ends(given: Input, problem: Problem) -> Iterator[Input]:
    """Removing one word breaks a chain, but the chain can be shortened from either end."""
    ladder = shortest_ladder(*given) or [given.begin]
    for size in halves(len(ladder) - 2):
        yield _without(given._replace(end=ladder[-size - 1]), set(ladder[-size:]))
        yield _without(given._replace(begin=ladder[size]), set(ladder[: size + 1]))


def _fewer_words(given: Input, problem: Problem) -> Iterator[Input]:
    for size in halves(len(given.words)):
        for start in range(0, len(given.words), size):
            yield _without(given, set(given.words[start : start + size]))


def _other_ends(given: Input, problem: Problem) -> Iterator[Input]:
    if len(given.words) <= _FEW:
        for word in given.words:
            yield _without(given._replace(begin=word), {word})
            yield _without(given._replace(end=word), {given.end})
            yield _without(given._replace(end=word), {word})


def _begin_unlisted(given: Input, problem: Problem) -> Iterator[Input]:
    """Where a list must have a few words, `begin` would otherwise be kept as padding."""
    if given.begin in given.words:
        for letter in problem.alphabet[: len(given.words) + 1]:
            padding = letter * len(given.begin)
            words = (padding if word == given.begin else word for word in given.words)
            yield given._replace(words=tuple(words))


def _shorter_words(given: Input, problem: Problem) -> Iterator[Input]:
    for place in range(len(given.begin)):
        yield _respelled(given, lambda word, at=place: word[:at] + word[at + 1 :])


def _letters_in_order(given: Input, problem: Problem) -> Iterator[Input]:
    """In each place, letters are renamed in the order that they come. That keeps every link."""
    places = zip(given.begin, given.end, *given.words, strict=True)
    renamings = [dict(zip(dict.fromkeys(used), problem.alphabet, strict=False)) for used in places]
    yield _respelled(given, lambda word: "".join(map(getitem, renamings, word)))


def _earlier_letters(given: Input, problem: Problem) -> Iterator[Input]:
    """Swaps a letter with an earlier one, everywhere or in one place."""
    if len(given.words) > _FEW:
        return
    words = [given.begin, given.end, *given.words]
    length = len(given.begin)
    for start, stop in [(0, length), *((place, place + 1) for place in range(length))]:
        used = sorted({letter for word in words for letter in word[start:stop]})
        for letter, earlier in product(used, problem.alphabet[: len(used)]):
            swap = str.maketrans(letter + earlier, earlier + letter)
            yield _respelled(
                given, lambda w, a=start, b=stop, s=swap: w[:a] + w[a:b].translate(s) + w[b:]
            )


def _plainer_words(given: Input, problem: Problem) -> Iterator[Input]:
    """Changes one letter of one word, and so its links."""
    if len(given.words) <= _FEW:
        words = dict.fromkeys([given.begin, given.end, *given.words])
        for word, place, letter in product(words, range(len(given.begin)), problem.alphabet[:3]):
            new = word[:place] + letter + word[place + 1 :]
            yield _respelled(given, lambda one, old=word, new=new: new if one == old else one)


def _in_order(given: Input, problem: Problem) -> Iterator[Input]:
    yield given._replace(words=tuple(sorted(given.words)))


def halves(size: int) -> Iterator[int]:
    while size > 0:
        yield size
        size //= 2


def _without(given: Input, dropped: set[str]) -> Input:
    return given._replace(words=tuple(word for word in given.words if word not in dropped))


def _respelled(given: Input, respell: Callable[..., str]) -> Input:
    words = dict.fromkeys(map(respell, given.words))
    return Input(respell(given.begin), respell(given.end), tuple(words))


_STEPS: tuple[_Simplify, ...] = (
    _unrelated_words,
    _nearer_ends,
    _fewer_words,
    _other_ends,
    _begin_unlisted,
    _shorter_words,
    _letters_in_order,
    _earlier_letters,
    _plainer_words,
    _in_order,
)
