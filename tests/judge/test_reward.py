"""What a training run needs: reasoning earns nothing, and tags can be required."""

import pytest
import replies

LADDER = "cold -> cord -> card -> ward -> warm"
ENDS = ("cold", "warm")


@pytest.mark.parametrize("marked", replies.REASONING)
@pytest.mark.parametrize("extract", [True, "tagged"])
def test_only_what_follows_the_reasoning_counts(english, marked, extract):
    def fault(text, **options):
        return english.check(text, *ENDS, extract=extract, **options).fault

    answer = f"<answer>{LADDER}</answer>"
    opening, closing = marked.split("{}")
    assert fault(marked.format("Hmm.") + answer) is None
    assert fault(marked.format(f"Maybe {answer}") + "I give up.") == "empty"
    assert fault(f"{opening}Maybe {answer}") == "empty"
    # The prompt held the opening.
    for thinking in (False, True):
        assert fault(f"Hmm.{closing}{answer}", thinking=thinking) is None
        assert fault(f"Maybe {answer}{closing}I give up.", thinking=thinking) == "empty"
    assert fault(f"Maybe {answer}", thinking=True) == "empty"


@pytest.mark.parametrize(
    "start", ["thought\n", "thought\r\n", "analysis\n", "analysis\r\n", "analysis**", 'analysis"']
)
def test_a_channel_that_has_lost_its_end_is_never_left(english, start):
    assert english.check(f"{start}Maybe {LADDER}", *ENDS, extract=True).fault == "empty"


@pytest.mark.parametrize(
    "start",
    [
        "analysis: ",
        "analysis of the moves gives ",
        "Analysis\n",
        "analysis\nHmm.\nfinal\n",
        "analysis\r\nHmm.\r\nfinal\r\n",
    ],
)
def test_a_reply_may_start_with_the_word_analysis(english, start):
    assert english.check(start + LADDER, *ENDS, extract=True)


def test_thinking_is_honoured_without_extract(english):
    assert english.check(f"Hmm.</think>{LADDER}", thinking=True)
    assert english.check(LADDER, thinking=True).fault == "empty"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (f"So: <ANSWER>{LADDER}</ANSWER>, or cold -> warm.", None),
        (f"\\boxed{{{LADDER}}} in \\boxed{{4}} steps", None),
        (f"<answer>{LADDER}</answer> or <answer>cold -> warm</answer>", "not_a_move"),
        (LADDER, "empty"),
        (f"<answer>{LADDER}", "empty"),
        (f"{LADDER}</answer>", "empty"),
        (f"\\boxed{{{LADDER}", "empty"),
        (f"{LADDER} <answer></answer>", "empty"),
    ],
)
def test_tagged_reads_only_what_is_closed(english, text, fault):
    assert english.check(text, *ENDS, extract="tagged").fault == fault


@pytest.mark.parametrize(
    ("answer", "options", "error", "message"),
    [
        ("", {"extract": "tags"}, ValueError, 'extract must be True, False or "tagged"'),
        ("", {"extract": 2}, TypeError, "extract is int"),
        ("", {"thinking": "yes"}, TypeError, "thinking is str"),
        (
            [{"role": "assistant", "content": LADDER}],
            {"extract": False},
            TypeError,
            r"answer\[0\] is dict",
        ),
        ({"role": "assistant", "content": LADDER}, {"extract": False}, TypeError, "answer is dict"),
    ],
)
def test_bad_input_is_named(english, answer, options, error, message):
    with pytest.raises(error, match=message):
        english.check(answer, *ENDS, **options)
