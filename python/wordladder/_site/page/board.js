// Draws the ladder: the words so far, the word being typed, and the goal.

import { byId, make } from "./elements.js";
import { changedPlaces, direction, lettersOf } from "./spelling.js";

/** @typedef {import("./game.js").Game} Game */

/** More letters than this wrap, and do not shrink the tiles further. */
const MOST_IN_A_ROW = 14;

/** @param {Game} game */
export function drawLadder(game) {
  const goal = lettersOf(game.puzzle.end);
  const words = game.words;
  const rungs = words.map((word, index) => {
    const letters = lettersOf(word);
    const changed = index > 0 ? changedPlaces(lettersOf(words[index - 1]), letters) : [];
    const row = tiles(letters, (place) => ({
      "in-place": letters[place] === goal[place],
      changed: changed.includes(place),
    }));
    return make("li", {}, make("span", { class: "spoken" }, word), row);
  });
  byId("rungs").replaceChildren(make("ol", {}, ...rungs));
  // The list is reversed, so this is its end, wherever the player had scrolled it.
  byId("rungs").scrollTop = 0;
  byId("ladder").scrollTop = 0;

  // Going by par, and not by the way that is left, gives nothing away.
  const rungsToPar = Math.max(game.puzzle.par - game.steps - 2, 0);
  const gaps = Array.from({ length: rungsToPar }, () => make("div", { class: "gap" }));
  byId("ahead").replaceChildren(...gaps, make("div", { class: "goal" }, tiles(goal)));
  byId("ahead").hidden = game.isDone;
  byId("entry").hidden = game.isDone;
}

/**
 * @param {string[]} typed
 * @param {number} fewestTiles
 */
export function drawTyped(typed, fewestTiles) {
  const length = Math.max(typed.length, fewestTiles);
  byId("typed").replaceChildren(tiles(Array.from({ length }, (_, place) => typed[place] ?? "")));
  const rows = [...byId("ladder").querySelectorAll(".tiles")];
  const widest = Math.max(...rows.map((row) => row.childElementCount));
  byId("ladder").style.setProperty("--letters", String(Math.min(widest, MOST_IN_A_ROW)));
}

/**
 * @param {string[]} letters
 * @param {(place: number) => Record<string, boolean>} classesAt
 */
function tiles(letters, classesAt = () => ({})) {
  const row = make("div", { class: "tiles", dir: direction(), "aria-hidden": "true" });
  for (const [place, letter] of letters.entries()) {
    const tile = make("span", { class: "tile" }, letter);
    for (const [name, isOn] of Object.entries(classesAt(place))) {
      tile.classList.toggle(name, isOn);
    }
    row.append(tile);
  }
  return row;
}
