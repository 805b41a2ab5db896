"""Writes a ladder as a reply might. The formats and the prose are model-written."""

import json
from itertools import pairwise

LINKS = [" -> ", "->", " → ", "→", " => ", " --> ", " > ", " ➡️ ", " ⟶ ", ", ", ",", "; ", "、"]
LINKS += [" - ", "-", " – ", " / ", " | ", " \\to ", " \\rightarrow ", " -&gt; ", " →\n", "\n→ "]
STYLES = ["{}", "{}", "{}", "**{}**", "`{}`", '"{}"', "*{}*", "<b>{}</b>", "\\text{{{}}}"]
MARKERS = ["", "- ", "* ", "• ", "{}. ", "{}) ", "({}) ", "Step {}: ", "**Step {}:** ", "> "]
MARKERS += ["Schritt {}: ", "Paso {}. ", "第{}步：", "### {}. "]
NOTES = ["", "", " (change one letter)", ": change one letter", " - a common word", " (L → R)"]
NOTES += [" – ein Buchstabe anders"]
LABELS = ["Answer: ", "**Final answer:** ", "Lösung: ", "Réponse : ", "答案：", "Ответ: "]
SENTENCES = [
    "The ladder is {}.",
    "So {} does it!",
    "정답은 {}입니다.",
    "答えは{}です。",
    "Voici {}.",
]
BEFORE = [
    "",
    "Sure! Here is one way to turn {begin} into {end}:\n\n",
    "We need {begin} → {end}, changing one letter at a time.\n\n",
    "First try: {begin} -> qqq -> {end}. No, that fails.\n\n",
    "## Solution\n\n",
    "Hier ist die Lösung, Schritt für Schritt.\n\n",
    "好的，让我们一步一步来。\n\n",
]
AFTER = [
    "",
    "\n",
    "\n\nEach step changes exactly one letter.",
    "\n\nNote: {second} is a rare word.",
    "\n\nSo {begin} → {end} is possible, and that is that.",
    "\n\nNote that {begin}, marmalade, gingerbread are unrelated.",
    "\n\nThis is the classic {begin}-into-{end} puzzle, with {begin} → {second} → … → {end}.",
    "\n\nDone!",
    "\n\nTotal: four",
    "\n\n- Steps: 4\n- Difficulty: easy",
    "\n\n希望这对你有帮助！",
]
#: How each family of chat templates sets reasoning before a reply, with its tokens and without.
REASONING = [
    "<think>\n{}\n</think>\n\n",
    "<THINKING>{}</THINKING>",
    "[THINK]{}[/THINK]",
    "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>",
    "analysis{}assistantfinal",
    "<|channel>thought\n{}\n<channel|>",
    " to=self<|message|>{}<|eom|><|start|>assistant to=user<|message|>",
    " to=self{}assistant to=user",
    "<|content_thinking|>{}<|end_message|><|message_model|><|content_text|>",
]


def along(words, draw):
    style = draw.choice(STYLES)
    return draw.choice(["", "", *LABELS]) + draw.choice(LINKS).join(map(style.format, words))


def spaced(words, draw):
    return " ".join(words)


def listed(words, draw):
    marker, style, note = draw.choice(MARKERS), draw.choice(STYLES), draw.choice(NOTES)
    lines = [marker.format(n) + style.format(word) + note for n, word in enumerate(words, 1)]
    return draw.choice(["\n", "\n", "\r\n", "\n\n"]).join(lines)


def moves(words, draw):
    marker, note = draw.choice(MARKERS), draw.choice(NOTES)
    numbered = enumerate(pairwise(words), 1)
    return "\n".join(f"{marker.format(n)}{a} → {b}{note}" for n, (a, b) in numbered)


def table(words, draw):
    if draw.random() < 0.5:
        rows = [f"| {n} | {word} | one letter |" for n, word in enumerate(words)]
        return "\n".join(["| Step | Word | Change |", "|---|:---:|---|", *rows])
    rows = [f"| {a} | {b} |" for a, b in pairwise(words)]
    return "\n".join(["| From | To |", "| --- | --- |", *rows])


def data(words, draw):
    ends = {"start": words[0], "end": words[-1]}
    value = draw.choice(
        [
            words,
            {"ladder": words, "steps": len(words) - 1},
            {**ends, "ladder": words},
            {"path": words, **ends, "why": "each is a word"},
            {"steps": [{"from": a, "to": b} for a, b in pairwise(words)]},
            [{"step": n, "word": word} for n, word in enumerate(words)],
        ]
    )
    text = json.dumps(value, indent=draw.choice([None, 2]), ensure_ascii=False)
    return draw.choice([text, f"```json\n{text}\n```", repr(value)])


def html(words, draw):
    name = draw.choice(["li", "step", "word"])
    return "<ol>" + "".join(f"<{name}>{word}</{name}>" for word in words) + "</ol>"


def in_a_sentence(words, draw):
    return draw.choice(SENTENCES).format(draw.choice([" → ", ", ", "->"]).join(words))


def in_a_series(words, draw):
    glue = draw.choice([" and ", ", and ", ", and finally ", " und ", " et enfin ", "和"])
    return f"Lösung: {', '.join(words[:-1])}{glue}{words[-1]}."


#: These hold nothing but the answer, its labels and its notes.
BARE = [along, along, spaced, listed, listed, moves, table, data, html]


def cased(words, draw):
    return list(map(draw.choice([str.lower, str.upper, str.title]), words))


def with_prose(answer, words, draw):
    names = {"begin": words[0], "second": words[1], "end": words[-1]}
    return draw.choice(BEFORE).format(**names) + answer + draw.choice(AFTER).format(**names)
