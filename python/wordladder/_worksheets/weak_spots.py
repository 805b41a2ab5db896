"""Tells a teacher what to read first in a finished pack."""

from .._sources.files.edited import named
from .._support.remarks import Remarks
from .._support.wording import printable, quote
from .._word_graph import WordGraph
from .choosing import Outcome
from .material import Material
from .request import Request

_MOST_WORDS_TO_NAME = 12


def point_out(
    dictionary: WordGraph, request: Request, own: Material, outcome: Outcome, remarks: Remarks
) -> None:
    chooses_words = not own.ladders or any(len(row.cells) == 2 for row in own.ladders)
    if chooses_words and not request.in_english and dictionary._is_built_in:
        remarks.warn(
            "--language changes only the labels: these ladders have English words, and none of our "
            "clues. Give words of your own with --words, or whole ladders with --ladders"
        )
    _name_unused_clues(dictionary, request, own, outcome, remarks)
    for ladder in outcome.ladders:
        # Only a whole ladder of the teacher's own can have these.
        for word, other in outcome.vocabulary.giveaways(ladder[1:]):
            remarks.note(
                f"the clue to {quote(word)} gives away {quote(other)}. Change it with --clues"
            )
    if outcome.vocabulary.has_built_in_clues or own.clues:
        _name_poor_clues(dictionary, request, own, outcome, remarks)


def _name_unused_clues(
    dictionary: WordGraph, request: Request, own: Material, outcome: Outcome, remarks: Remarks
) -> None:
    asked = {word for ladder in outcome.ladders for word in ladder[1:]}
    # A word that the dictionary lacks may be a slip, so it comes first.
    unused = sorted((word for word in own.clues if word not in asked), key=dictionary.__contains__)
    if unused:
        say = remarks.warn if len(unused) == len(own.clues) else remarks.note
        words = named((own.clue_lines[word], word) for word in unused)
        say(f"{printable(request.clues_file or '')}: no sheet uses the clue to {words}")


def _name_poor_clues(
    dictionary: WordGraph, request: Request, own: Material, outcome: Outcome, remarks: Remarks
) -> None:
    vocabulary = outcome.vocabulary
    inner = dict.fromkeys(word for ladder in outcome.ladders for word in ladder[1:-1])
    if unclued := [word for word in inner if not vocabulary.clue(word)]:
        remarks.note(f"there is no clue to {_some(unclued)}. Give your own with --clues")
    answers = dict.fromkeys(word for ladder in outcome.ladders for word in ladder[1:])
    with_our_clues = [word for word in answers if word not in own.clues and vocabulary.clue(word)]
    listed = [word for word in with_our_clues if word in own.include]
    if not_for_children := _without_childrens_clues(listed, dictionary):
        remarks.note(
            f"the clues to {', '.join(map(quote, not_for_children))} were not written for "
            "children. Read them, or give your own with --clues"
        )
    given = own.words().union(map(dictionary._options.spell, request.ends or ()))
    chosen = [word for word in with_our_clues if word not in given]
    if harder := [word for word in chosen if word not in vocabulary.best]:
        remarks.note(f"only harder words would do, so read the clues to {_some(harder)}")


def _without_childrens_clues(words: list[str], dictionary: WordGraph) -> list[str]:
    if not words:
        return []
    english = dictionary if dictionary._is_built_in else WordGraph.english()
    childrens = english.word_set("children")
    return [word for word in words if word not in childrens]


def _some(words: list[str]) -> str:
    named = ", ".join(map(quote, words[:_MOST_WORDS_TO_NAME]))
    return f"{named} and others" if len(words) > _MOST_WORDS_TO_NAME else named
