// What a finished ladder earns: its score, a result to copy, and our solution.

import { copyText } from "./clipboard.js";
import { numberOf } from "./days.js";
import { lookUp } from "./dictionary.js";
import { byId, make } from "./elements.js";
import { say, saySteps } from "./labels.js";
import { totals } from "./streak.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game} game */
export function drawResult(game) {
  byId("result").hidden = !game.isDone;
  if (!game.isDone) {
    byId("result").replaceChildren();
    return;
  }
  const daily = game.date === "practice" ? [] : [...sharing(game), figures()];
  byId("result").replaceChildren(
    make("h2", {}, say("solved")),
    make("p", {}, sayScore(game)),
    ...daily,
    ...solution(game.puzzle),
  );
}

/** @param {Game} game */
export function sayScore({ steps, par }) {
  return say(steps === par ? "on_par" : "against_par", { steps: saySteps(steps), par });
}

export function figures() {
  const pairs = Object.entries(totals()).map(([key, count]) =>
    make("div", {}, make("dt", {}, say(key)), make("dd", {}, String(count))),
  );
  return make("dl", { class: "figures" }, ...pairs);
}

/** @param {Game} game */
function sharing(game) {
  const text = spoilerFree(game);
  const shown = make("pre", {}, text);
  const button = make("button", { type: "button", class: "primary", id: "copy" }, say("copy"));
  button.addEventListener("click", async () => {
    button.textContent = say(await copyText(text, () => getSelection()?.selectAllChildren(shown)));
  });
  return [shown, button, make("p", { class: "legend" }, say("help_marks"))];
}

/** @param {Game} game */
function spoilerFree(game) {
  const lines = [
    `${say("title")} #${numberOf(game.date)}`,
    `${saySteps(game.steps)} · ${say("par", { par: game.par })}`,
    (game.result?.marks ?? "") + (game.hints > 0 ? ` 💡${game.hints}` : ""),
  ];
  if (location.protocol.startsWith("http")) {
    lines.push(location.origin + location.pathname);
  }
  return lines.join("\n");
}

/** @param {import("./data.js").Puzzle} puzzle */
function solution(puzzle) {
  const rungs = puzzle.solution.flatMap((word) => [
    make("dt", { class: "word", dir: "auto" }, word),
    make("dd", {}, lookUp(word)?.clue ?? ""),
  ]);
  const isLonger = puzzle.solution.length - 1 > puzzle.par;
  return [
    make("h3", {}, say("solution")),
    ...(isLonger ? [make("p", {}, say("solution_is_longer"))] : []),
    make("dl", { class: "solution" }, ...rungs),
  ];
}
