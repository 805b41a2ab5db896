"""Finds the ladder that a longer text offers as its answer. `docs/evaluation.md` states the rule.

No pattern here or in the modules that it uses can backtrack far, so the time is linear in the text.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from . import answer_text, runs
from .lists import Column
from .runs import ARROW, Run
from .vocabulary import Vocabulary

_THINKING = re.compile(r"<(/?)(?:think|thinking|reasoning|scratchpad)>", re.IGNORECASE)
_OPENING_TAG = re.compile("<answer>", re.IGNORECASE)
_BRACES = re.compile(r"\\boxed\s?\{|[{}]")
# In this order, each turns one way of writing into plain lines and arrows.
_PLAINER = [
    (re.compile(r"(?m)^(?:> ?){1,9}"), ""),
    (re.compile("："), ": "),
    (re.compile(r"(?i)<br ?/?>|</(?:li|p|tr|div)>|\\\\"), "\n"),
    (
        re.compile(
            r"(?i)</?(?:b|i|u|em|strong|code|span|p|li|ol|ul|div|\w{0,20}answer|ladder|solution)>"
        ),
        "",
    ),
    (
        re.compile(
            r"(?i)\\(?:to|(?:long|x)?rightarrow|mapsto|implies)\b"
            r"|[-=–—]{1,4}(?:>|&gt;)| > |(?<=\w)>(?=\w)"
        ),
        ARROW,
    ),
    (re.compile("[\u2190-\u21ff\u2794-\u27bf\u27f0-\u27ff\u2b05-\u2b07\u2b95▶►»]"), ARROW),
    (re.compile(r"\\(?:begin|end)\{\w{1,20}\*?\}|\\[a-zA-Z]{1,20}|\\[ ,;!()\[\]]|[{}$&]"), ""),
    (re.compile(r"(?m)^[ \t]{0,9}\* "), "- "),
    (re.compile(r"(?m)(?<=^```)\w{1,20}$|[*_]"), ""),
    # A line that ends on a separator, or starts on an arrow, belongs to its neighbour.
    (
        re.compile(
            r"(?<=[^\s→])[ \t]{0,9}([,→])[ \t]{0,9}\r?\n(?![ \t]{0,9}(?:\n|\d|-))[ \t]{0,99}"
        ),
        r"\1 ",
    ),
    (re.compile(r"(?<=\S)[ \t]{0,9}\r?\n[ \t]{0,99}→(?=[ \t]{0,9}\w)"), " →"),
]
_NOTE = re.compile(r"(?<=[^\s(])[ \t]{0,9}\(([^()\n]{0,200})\)")


def last_ladder(text: str, vocabulary: Vocabulary) -> list[str]:
    text = _without_thinking(text)
    for marked, is_closed in _marked_answers(text):
        if words := _last_offered(marked, vocabulary):
            return words
        if is_closed:
            return answer_text.split(marked, vocabulary)
    return _last_offered(text, vocabulary)


def _without_thinking(text: str) -> str:
    """A closing tag with no opening one hides all before it: some prompts hold the opening."""
    kept: list[str] = []
    start, is_thinking = 0, False
    for tag in _THINKING.finditer(text):
        if not is_thinking:
            kept = [] if tag[1] else kept
            kept.append("" if tag[1] else text[start : tag.start()])
        start, is_thinking = tag.end(), not tag[1]
    return "\n".join([*kept, "" if is_thinking else text[start:]])


def _marked_answers(text: str) -> Iterator[tuple[str, bool]]:
    """What follows a last tag that was left open, and then the last pair of tags or box."""
    closed = [span for span in (answer_text.last_tagged(text), _last_box(text)) if span]
    last = max(closed, key=lambda span: span.stop, default=None)
    openings = [tag.end() for tag in _OPENING_TAG.finditer(text, last.stop if last else 0)]
    if openings:
        yield text[openings[-1] :], False
    if last:
        yield text[last], True


def _last_box(text: str) -> slice | None:
    """A box that holds only a number gives the steps, and is not the ladder."""
    found, opened = None, []
    for brace in _BRACES.finditer(text):
        if brace[0] != "}":
            opened.append(brace)
        elif opened and (opening := opened.pop())[0] != "{":
            span = slice(opening.end(), brace.start())
            is_a_number = span.stop - span.start < 4 and text[span].strip().isdecimal()
            found = found if is_a_number else span
    return found


def _last_offered(text: str, vocabulary: Vocabulary) -> list[str]:
    last: list[str] = []
    its_moves: set[tuple[str, str]] = set()
    for run in _runs(text, vocabulary):
        words = list(map(vocabulary.spell, run.words))
        starts_right, ends_right = words[0] == vocabulary.begin, words[-1] == vocabulary.end
        if not (starts_right or ends_right):
            continue
        is_a_new_try = run.stands_alone and len(words) > 2
        quotes_the_last = its_moves.issuperset(pairwise(words)) and not is_a_new_try
        if len(words) == 2:
            # Two words usually name the task or one move. They are a ladder where nothing else is.
            is_whole = starts_right and ends_right and vocabulary.look_alike(*words)
            if not (is_whole or (run.stands_alone and starts_right and not last)):
                continue
        if not quotes_the_last:
            last, its_moves = words, set(pairwise(words))
    return last


def _runs(text: str, vocabulary: Vocabulary) -> Iterator[Run]:
    """In the order in which they end."""
    for pattern, plain in _PLAINER:
        text = pattern.sub(plain, text)
    text = _NOTE.sub(lambda note: _unless_a_note(note[1], vocabulary), text)
    column = Column(vocabulary)
    for line, next_line in pairwise([*text.splitlines(), ""]):
        along = list(_chained(runs.along(line, vocabulary), vocabulary))
        ladders = [
            run for run in along if len(run.words) > 2 and _is_about_the_task(run, vocabulary)
        ]
        is_table_row = line.lstrip().startswith("|") and all(
            cell.count(ARROW) < 2 for cell in line.split("|")
        )
        if ladders and not is_table_row:
            yield from filter(None, [column.finish(), *along])
        else:
            yield from filter(
                None, [column.add(line, next_line), *(run for run in along if not run.stands_alone)]
            )
    yield from filter(None, [column.finish()])


def _is_about_the_task(run: Run, vocabulary: Vocabulary) -> bool:
    return (
        vocabulary.spell(run.words[0]) == vocabulary.begin
        or vocabulary.spell(run.words[-1]) == vocabulary.end
    )


def _unless_a_note(content: str, vocabulary: Vocabulary) -> str:
    """Brackets hold a note on a word, unless they hold a ladder."""
    holds_a_ladder = any(
        len(run.words) > 2 and vocabulary.spell(run.words[0]) == vocabulary.begin
        for run in runs.along(content, vocabulary)
    )
    return f". {content}." if holds_a_ladder else ""


def _chained(found: Iterator[Run], vocabulary: Vocabulary) -> Iterator[Run]:
    """Moves along a line, as in "cold → cord, cord → card", are one run."""
    chain: list[str] = []
    for run in found:
        if len(run.words) == 2 and vocabulary.spell(run.words[0]) == vocabulary.spell(run.words[1]):
            continue  # The comma between two such moves.
        if (
            len(run.words) == 2
            and chain
            and vocabulary.spell(run.words[0]) == vocabulary.spell(chain[-1])
        ):
            chain.append(run.words[1])
            continue
        if len(chain) > 2:
            yield Run(chain, False)
        chain = list(run.words) if len(run.words) == 2 else []
        yield run
    if len(chain) > 2:
        yield Run(chain, False)
