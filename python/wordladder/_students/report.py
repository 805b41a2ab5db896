"""What a student reads."""

import json
from collections.abc import Iterator
from itertools import groupby

from .._render import notebook
from .._render.markup import escape
from .._shortest import shortest_ladder
from .._support import migrations
from .._support.wording import amount, printable, quote, shorten
from .._word_graph import WordGraph
from . import columns
from .problems import Case, Input, Problem
from .trials import Fault, Trial

VERDICTS = {None: "passed", "wrong": "wrong answer", "error": "error", "slow": "too slow"}
# A longer list is cut. It could not be worked by hand, and `case` has it whole.
_MOST_LISTED, _MOST_DRAWN, _LONGEST_VALUE = 200, 60, 300
_TEXT_STYLE = "white-space:pre-wrap;word-break:normal;overflow-wrap:anywhere;font-family:monospace"


class Report:
    """What `grade` found. It is true if the solution passed, and prints as the student's report.

    `fault` is `None`, "wrong", "error" or "slow". `case` is the `Case` that shows it, and `got` is
    the wrong answer, if there was one. `earlier` is the `Case` that must run first, in the same
    process, for `case` to fail, and otherwise `None`. If several must, it is the last of them.

    >>> print(grade(lambda begin, end, bank: 0, problem="leetcode-433"))  # doctest: +ELLIPSIS
    leetcode-433: wrong answer
    <BLANKLINE>
    Input, as startGene, endGene and bank:
    "AAAAAAAA"
    "AAAAAAAC"
    []
    <BLANKLINE>
    Expected: -1
    Got:      0
    ...
    """

    __module__ = "wordladder"

    def __init__(
        self,
        problem: Problem,
        failure: Trial | None,
        advice: str | None,
        tried: int,
        notes: tuple[str, ...] = (),
    ) -> None:
        self.problem: str = problem.name
        self.fault: Fault | None = failure.fault if failure else None
        self.case: Case | None = problem.case(failure.given) if failure else None
        self.got: object = failure.got if failure and failure.fault == "wrong" else None
        self.earlier: Case | None = None
        if failure and failure.earlier:
            self.earlier = problem.case(failure.earlier[-1])
        self._problem, self._failure, self._advice, self._tried = problem, failure, advice, tried
        self._notes = notes

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(migrations.report_state(state))

    def __bool__(self) -> bool:
        return self.fault is None

    def __str__(self) -> str:
        return "\n".join(map(printable, self._lines()))

    def __repr__(self) -> str:
        return f"<Report {self._headline()}>"

    def _repr_html_(self) -> str:
        headline, *rest = str(self).split("\n")
        title = f"<div><b>{'✓' if self else '✗'} {escape(headline)}</b></div>"
        text = escape("\n".join(rest).strip())
        picture = self._repr_svg_()
        body = f'<pre style="{_TEXT_STYLE}">{text}</pre>' if text else ""
        return notebook.block(title + body + (notebook.image(picture) if picture else ""))

    def _repr_svg_(self) -> str | None:
        if self._failure is None or len(self._failure.given.words) > _MOST_DRAWN:
            return None
        return _drawing(self._failure.given)

    def _in_brief(self) -> dict[str, str]:
        """One line, for the table of a class."""
        failure, detail = self._failure, ""
        if failure:
            expected = _as_json(self._problem.answer(failure.given))
            detail = f"expected {shorten(expected, 60)}, got {shorten(_what_it_did(failure), 120)}"
        advice = " ".join(filter(None, [self._advice, *self._notes]))
        return {"detail": detail, "advice": advice}

    def _headline(self) -> str:
        verdict = f"{self.problem}: {VERDICTS[self.fault]}"
        return f"{verdict} all {self._tried} cases" if self else verdict

    def _lines(self) -> Iterator[str]:
        yield self._headline()
        if self._failure:
            yield from self._lines_of(self._failure)
        for paragraph in filter(None, [self._advice, *self._notes]):
            yield from ["", paragraph]

    def _lines_of(self, failure: Trial) -> Iterator[str]:
        given = failure.given
        names = "{}, {} and {}".format(*self._problem.parameters)
        if earlier := failure.earlier:
            last_of = f"the last of {len(earlier)} that it takes, " if len(earlier) > 1 else ""
            yield from [
                "",
                f"An earlier input, {last_of}which it gets right:",
                *_typed(earlier[-1]),
            ]
            yield from ["", f"Then this input, as {names}:", *_typed(given), ""]
        else:
            yield from ["", f"Input, as {names}:", *_typed(given), ""]
        yield f"Expected: {shorten(_as_json(self._problem.answer(given)), _LONGEST_VALUE)}"
        yield f"Got:      {shorten(_what_it_did(failure), _LONGEST_VALUE)}"
        yield _right_ladder(given)
        if failure.printed:
            yield from ["", "On this input it printed:", *(f"  {line}" for line in failure.printed)]


def _typed(given: Input) -> list[str]:
    """As the judge's box takes it."""
    return [_as_json(given.begin), _as_json(given.end), _list_of(given.words)]


def _as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _list_of(words: tuple[str, ...]) -> str:
    if len(words) <= _MOST_LISTED:
        return _as_json(words)
    rest = f"and {len(words) - 5:,} more, which --json or report.case has"
    return f"{_as_json(words[:5]).removesuffix(']')}, {rest}]"


def _what_it_did(failure: Trial) -> str:
    if failure.fault == "slow":
        return f"no answer in {failure.seconds:.2g} s"
    if failure.fault == "error":
        return f"no answer, because {failure.got}"
    return "None" if failure.got is None else _as_json(failure.got)


def _right_ladder(given: Input) -> str:
    if ladder := shortest_ladder(*given):
        shown = ladder if len(ladder) <= 12 else [*ladder[:5], "...", *ladder[-5:]]
        size = f"{amount(len(ladder), 'word')}, {amount(ladder.steps, 'step')}"
        return f"A shortest ladder: {' -> '.join(shown)} ({size})"
    why = "is out of reach" if given.end in given.words else "is not in the list"
    return f"There is no ladder: {quote(given.end)} {why}."


def _drawing(given: Input) -> str:
    """Each column has the words at one distance from the first. Unreachable words come last."""
    graph = WordGraph(given.words)
    steps = {given.begin: 0} | graph.distances_from(given.begin)
    shown = [
        columns.Column(amount(depth, "step") if depth else "begin", sorted(words))
        for depth, words in groupby(steps, steps.__getitem__)
    ]
    if unreached := sorted(set(given.words) - set(steps)):
        shown.append(columns.Column("out of reach", unreached))
    ladder = shortest_ladder(*given)
    title = f"{quote(given.begin)} to {quote(given.end)}"
    subtitle = "A shortest ladder is in bold." if ladder else _right_ladder(given)
    shown = list(columns.cut(shown, ladder or (), graph))
    return columns.drawing(title, subtitle, shown, ladder or (), graph, links_within=True)
