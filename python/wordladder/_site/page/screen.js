// Draws all that depends on the game and the date.

import { drawLadder } from "./board.js";
import { data } from "./data.js";
import { anyPuzzleOn, daysAfter, lastDate, numberOf, today } from "./days.js";
import { byId, make } from "./elements.js";
import { say, sayDate, saySteps, sayWithTiles } from "./labels.js";
import { drawResult } from "./result.js";
import { suitsCapitals } from "./spelling.js";
import { isAllStored } from "./storage.js";
import { canStillCount } from "./streak.js";
import { hasNeverPlayed, lesson } from "./teaching.js";

/** @typedef {import("./game.js").Game} Game */

/** @param {Game | undefined} game There is none before the first day, if there is no practice. */
export function drawScreen(game) {
  drawNotice(game);
  byId("board").hidden = !game;
  byId("controls").hidden = !game || game.isDone;
  if (!game) {
    return;
  }
  const { begin, end, relation, solution } = game.puzzle;
  byId("day").textContent =
    game.date === "practice" ? say("practice") : `#${numberOf(game.date)} · ${sayDate(game.date)}`;
  const shown = (/** @type {string} */ word) => (suitsCapitals() ? word.toUpperCase() : word);
  byId("task").textContent = say("task", { begin: shown(begin), end: shown(end) });
  byId("relation").hidden = !relation;
  byId("relation").textContent = relation ? say(`goal_${relation}`, { word: begin }) : "";
  byId("score").textContent = `${say("par", { par: game.par })} · ${saySteps(game.steps)}`;
  byId("undo").setAttribute("aria-disabled", String(game.steps === 0));
  document.body.classList.toggle("done", game.isDone);
  const isNewcomer = game.steps === 0 && hasNeverPlayed();
  byId("lesson").replaceChildren(...(isNewcomer ? lesson(solution) : []));
  drawHints(game);
  drawLadder(game);
  drawResult(game);
}

/**
 * @param {string} text
 * @param {"plain" | "refusal" | "spoken"} kind What is only spoken can be seen on the board.
 */
export function tell(text, kind = "plain") {
  byId("message").className = kind === "refusal" ? kind : "";
  byId("message").replaceChildren(make("span", kind === "spoken" ? { class: kind } : {}, text));
  // If there is not room for all, the earlier hints and the lesson give way.
  const hidden =
    byId("message").getBoundingClientRect().bottom - byId("notes").getBoundingClientRect().bottom;
  byId("notes").scrollTop += hidden;
}

/** @param {Game} game */
function drawHints(game) {
  byId("hints").replaceChildren(...game.hintsGiven.map(hintItem));
}

/** @param {import("./labels.js").Sentence[]} hint */
function hintItem(hint) {
  return make("li", {}, ...hint.flatMap((sentence) => [" ", ...sayWithTiles(sentence)]).slice(1));
}

/** @param {Game | undefined} game */
function drawNotice(game) {
  byId("not-saved").hidden = isAllStored();
  const yesterday = daysAfter(today(), -1);
  const isYesterdayOpen = anyPuzzleOn(yesterday) && canStillCount(yesterday);
  const notice = byId("notice");
  notice.replaceChildren();
  if (today() < data.start) {
    notice.append(say("before_first", { date: sayDate(data.start) }));
  } else if (today() > lastDate()) {
    notice.append(say("after_last", { date: sayDate(lastDate()) }));
  } else if (game?.date !== today() && anyPuzzleOn(today())) {
    notice.append(make("a", { href: `#${today()}` }, say("go_to_today")));
  } else if (isYesterdayOpen) {
    notice.append(make("a", { href: `#${yesterday}` }, say("finish_yesterday")));
  }
  notice.hidden = !notice.hasChildNodes();
}
