"""Chat messages are read in the shapes that clients give, and any other shape is an error.

The shapes are those of trl 1.20, openai 3.77, anthropic 2.25, google-genai 3.12, mistralai 3.14,
cohere 7.4, ollama 0.6, botocore 1.45 and langchain-core 1.9, without most of the empty fields.
"""

import pytest

ENDS = ("cold", "warm")
ANSWER = "<answer>cold, cord, card, ward, warm</answer>"
REPLY = f"Here it is: {ANSWER} Enjoy!"
THOUGHT = "Maybe <answer>cold, cord, word, worm, warm</answer>, but"


class Model:
    """Stands in for one of Pydantic's."""

    def __init__(self, **fields):
        vars(self).update(fields)

    def model_dump(self):
        return dict(vars(self))


def said(content, role="assistant", **more):
    return {"role": role, "content": content, **more}


def part(kind, **fields):
    return {"type": kind, **fields}


def gemini(*parts):
    empty = {"function_call": None, "text": None, "thought": None, "thought_signature": None}
    return {"role": "model", "parts": [{**empty, **fields} for fields in parts]}


def langchain(kind, content, **more):
    return {"type": kind, "content": content, "additional_kwargs": more, "tool_calls": []}


def output(text, phase=None):
    return said([part("output_text", text=text, annotations=[])], type="message", phase=phase)


PIECES = [REPLY[:22], REPLY[22:30], REPLY[30:]]
TEXT = part("text", text=REPLY)
OUTPUT = output(REPLY)
OPENAI_REASONING = part("reasoning", id="rs_1", summary=[part("summary_text", text=THOUGHT)])
MISTRAL_REASONING = part("thinking", thinking=[part("text", text=THOUGHT)])
BEDROCK_REASONING = {"reasoningContent": {"reasoningText": {"text": THOUGHT}}}

WITH_REASONING = {
    "TRL": [said(REPLY, reasoning_content=THOUGHT)],
    "TRL, with gpt-oss, and Ollama": [said(REPLY, thinking=THOUGHT)],
    "a server like OpenAI's": [said(REPLY, reasoning=THOUGHT, refusal=None, tool_calls=None)],
    "OpenAI's responses": [OPENAI_REASONING, OUTPUT],
    "OpenAI's responses, with a call between": [OPENAI_REASONING, part("web_search_call"), OUTPUT],
    "OpenAI's final answer": [output(REPLY, "final_answer"), output(THOUGHT, "commentary")],
    "LangChain": [langchain("human", "Go."), langchain("ai", REPLY, reasoning_content=THOUGHT)],
    "LangChain, in parts": [langchain("ai", [part("reasoning", reasoning=THOUGHT), *PIECES])],
    "Anthropic and Cohere": [said([part("thinking", thinking=THOUGHT), TEXT])],
    "Anthropic, redacted": [said([part("redacted_thinking", data="abc"), TEXT])],
    "Mistral": [said([MISTRAL_REASONING, TEXT])],
    "Gemini": [gemini({"text": THOUGHT, "thought": True}, {"text": REPLY})],
    "Bedrock": [said([BEDROCK_REASONING, {"text": REPLY}])],
    "empty": [said(REPLY, reasoning_content="")],
    "empty, as a server gives it": [said(f"Here it is: {ANSWER}\n", reasoning_content=None)],
    "empty, as TRL gives it": [said(ANSWER)],
}
WITHOUT_REASONING = {
    "a conversation": [said("Go.", "user"), said(THOUGHT), said(REPLY), said("Thanks", "user")],
    "OpenAI's responses": [part("web_search_call", id="ws_1"), OUTPUT, part("function_call")],
    "Anthropic": [said([TEXT, part("tool_use", input={})])],
    "Anthropic, with a citation": [said([part("text", text=piece) for piece in PIECES])],
    "Anthropic, compacted": [said([TEXT, part("compaction", content=THOUGHT), part("fallback")])],
    "OpenAI's other items": [OUTPUT, *map(part, ["compaction", "program", "program_output"])],
    "OpenAI's item with a role": [OUTPUT, part("additional_tools", role="assistant", tools=[])],
    "kinds that do not exist yet": [said([TEXT, part("hologram", size=1)]), part("weather")],
    "Bedrock, with a citation": [
        said([{"text": PIECES[0]}, {"citationsContent": {"content": [{"text": REPLY[22:]}]}}])
    ],
    "Gemini, with no role": [{**gemini({"text": REPLY}), "role": None}],
    "LangChain, with commentary": [
        langchain("ai", [TEXT, part("text", text=THOUGHT, phase="commentary")])
    ],
    "a new kind of part, before the reply": [said([part("plan", text=THOUGHT), TEXT])],
    "Gemini, cut within a word": [gemini({"text": REPLY[:22]}, {"text": REPLY[22:]})],
    "Gemini, signed": [gemini({"text": REPLY}, {"thought_signature": b"abc"})],
}
UNANSWERED = {
    "TRL": [said("", reasoning_content=THOUGHT)],
    "OpenAI's responses": [OUTPUT, said("Again.", "user"), OPENAI_REASONING],
    "OpenAI's responses, with a call": [part("function_call", arguments="{}")],
    "OpenAI's commentary": [output(REPLY, "commentary")],
    "OpenAI's commentary, alone": output(REPLY, "commentary"),
    "OpenAI's commentary, a turn later": [OUTPUT, said("Again.", "user"), output("", "commentary")],
    "a part whose text is None": [said([part("output_text", text=None)])],
    "NaN": float("nan"),
    "OpenAI's refusal": [said([part("refusal", refusal="No.")])],
    "a call": [said(REPLY), {"role": "assistant", "tool_calls": []}],
    "no content": [said(REPLY), said(None)],
    "Mistral": [said([MISTRAL_REASONING])],
    "Mistral, with no content": [{"role": "assistant", "prefix": False}],
    "Gemini": [gemini({"text": THOUGHT, "thought": True})],
    "Gemini, with a call": [gemini({"function_call": {"name": "look_up"}})],
    "Gemini, with no parts": [{"role": "model"}],
    "Bedrock": [said([BEDROCK_REASONING])],
}


def judge(graph, answer, **options):
    verdict = graph.check(answer, *ENDS, extract="tagged", **options)
    assert [verdict] == graph.check_all([answer], [ENDS], extract="tagged", **options)
    assert verdict == graph.check(answer, *ENDS, **options)
    return verdict


@pytest.mark.parametrize("thinking", [False, True])
@pytest.mark.parametrize("name", WITH_REASONING)
def test_a_message_whose_reasoning_was_taken_out_starts_outside_it(english, name, thinking):
    verdict = judge(english, WITH_REASONING[name], thinking=thinking)
    assert verdict.words == ["cold", "cord", "card", "ward", "warm"]


@pytest.mark.parametrize("name", WITHOUT_REASONING)
def test_the_last_reply_is_read(english, name):
    verdict = judge(english, WITHOUT_REASONING[name])
    assert verdict.words == ["cold", "cord", "card", "ward", "warm"]


@pytest.mark.parametrize("answer", [None, *UNANSWERED.values()], ids=["None", *UNANSWERED])
def test_a_reply_with_no_text_is_empty(english, answer):
    assert judge(english, answer).fault == "empty"


@pytest.mark.parametrize("dtype", [object, "str", "string"])
def test_a_missing_reply_in_a_column_is_empty(english, needs, dtype):
    [pandas] = needs("pandas")
    column = pandas.Series([REPLY, None]).astype(dtype).where([True, False])
    assert [verdict.fault for verdict in english.check_all(column, [ENDS] * 2)] == [None, "empty"]


def test_a_batch_may_mix_messages_words_and_none(english):
    words = ["cold", "cord", "card", "ward", "warm"]
    answers = [[said(REPLY)], [said([TEXT])], words, [said(REPLY), said(None)], None]
    verdicts = english.check_all(answers, [ENDS] * len(answers), extract=True)
    assert [verdict.fault for verdict in verdicts] == [None] * 3 + ["empty"] * 2
    assert verdicts == [english.check(answer, *ENDS, extract=True) for answer in answers]


@pytest.mark.parametrize(
    "message", [said(THOUGHT), said(THOUGHT, reasoning=None), said(f"Maybe {ANSWER}")]
)
def test_reasoning_that_no_parser_took_out_earns_nothing(english, message):
    assert judge(english, [message], thinking=True).fault == "empty"


@pytest.mark.parametrize(
    "answer",
    [
        said(REPLY),
        Model(**said(REPLY)),
        [Model(**OPENAI_REASONING), Model(**OUTPUT)],
        (said([Model(**TEXT)]),),
    ],
)
def test_a_message_may_be_alone_and_may_be_an_object(english, answer):
    assert judge(english, answer)


@pytest.mark.parametrize(
    ("answer", "error", "message"),
    [
        ([said(REPLY, "user")], ValueError, 'answer has no message whose role is .* only "user"'),
        ([said("", "human"), said(REPLY, "bot")], ValueError, 'only "bot", "human"'),
        (said(REPLY, "user"), ValueError, 'only "user"'),
        ([{"from": "gpt", "value": REPLY}], ValueError, r'\[0\] has no "role".*"from", "value"'),
        ([TEXT], ValueError, r'answer\[0\] has no "role"'),
        ([{"role": "assistant", "text": REPLY}], ValueError, 'no "content".*"role", "text"'),
        ([said(None, audio={"transcript": REPLY})], ValueError, "pass its transcript"),
        ([said([part("final", text=REPLY)])], ValueError, r'\["content"\]\[0\] .* kind "final"'),
        (Model(choices=[]), TypeError, 'answer is Model, not a chat message.*"choices"'),
        ([said("", "user"), 1], TypeError, r"answer\[1\] is int"),
        ([said(1)], TypeError, r'answer\[0\]\["content"\] is int'),
        ([said([1])], TypeError, r'answer\[0\]\["content"\]\[0\] is int'),
        ([said([part("text", text=1)])], TypeError, r'\[0\]\["text"\] is int'),
    ],
)
def test_a_shape_that_cannot_be_read_is_named(english, answer, error, message):
    with pytest.raises(error, match=message):
        english.check(answer, *ENDS, extract=True)
