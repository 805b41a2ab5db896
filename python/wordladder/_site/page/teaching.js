// What a first visit is shown: a small example, and the meaning of the result's marks.

import { data } from "./data.js";
import { make } from "./elements.js";
import { say } from "./labels.js";
import { allSaves } from "./saves.js";
import { arrow, changedPlaces, direction, lettersOf } from "./spelling.js";

export function hasNeverPlayed() {
  return allSaves().every((save) => save.words.length === 1 && save.hints === 0);
}

/** @param {string[]} secrets The words that the example must not give away. */
export function lesson(secrets) {
  const ladder = data.examples.find((words) => !words.some((word) => secrets.includes(word)));
  const example = ladder ? [make("p", {}, `${say("example")} `, inOneLine(ladder))] : [];
  return [...example, make("p", { class: "legend" }, say("help_marks"))];
}

/** @param {string[]} ladder */
function inOneLine(ladder) {
  const line = make("b", { class: "word example", dir: direction() });
  for (const [index, word] of ladder.entries()) {
    const letters = lettersOf(word);
    const changed = index > 0 ? changedPlaces(lettersOf(ladder[index - 1]), letters) : [];
    const marked = letters.map((one, place) =>
      changed.includes(place) ? make("u", {}, one) : one,
    );
    // A jamo or a spaced letter cannot be underlined inside its word.
    line.append(index > 0 ? arrow() : "", ...(data.script ? [word] : marked));
  }
  return line;
}
