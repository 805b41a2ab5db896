// The on-screen keyboard, with the dictionary's own letters.

import { data } from "./data.js";
import { byId, make, onPress } from "./elements.js";
import { say } from "./labels.js";
import { inRows, KEYS_IN_A_ROW, layout } from "./layouts.js";
import { direction } from "./spelling.js";

/** With more letters, as Chinese has, the device's own keyboard serves better. */
const MOST_KEYS = 60;

/**
 * Says whether there is one.
 * @param {(letter: string) => void} type
 * @param {() => void} erase
 */
export function buildKeyboard(type, erase) {
  if (data.alphabet.length === 0 || (data.alphabet.length > MOST_KEYS && !data.keyboard)) {
    return false;
  }
  const { rows, others } = layout();
  const usual = make("div", { class: "layer" });
  const rare = make("div", { class: "layer away" });
  const showRare = (/** @type {boolean} */ isShown) => {
    usual.classList.toggle("away", isShown);
    rare.classList.toggle("away", !isShown);
  };
  const letterKey = (/** @type {string} */ letter) =>
    key(letter, { class: "key" }, () => {
      type(letter);
      showRare(false);
    });
  const switchKey = () =>
    key("…", { class: "key switch", "aria-label": say("more_letters") }, () =>
      showRare(rare.matches(".away")),
    );
  const fill = (
    /** @type {HTMLElement} */ layer,
    /** @type {string[][]} */ letters,
    /** @type {HTMLElement[]} */ cornerKeys,
  ) => {
    const lines = letters.map((row) => make("div", { class: "keys" }, ...row.map(letterKey)));
    lines.at(-1)?.prepend(...cornerKeys);
    lines.at(-1)?.append(key("⌫", { class: "key erase", "aria-label": say("erase") }, erase));
    layer.append(...lines);
  };

  // Other letters go in the last row if it has room, and otherwise a key there leads to them.
  const columns = Math.max(KEYS_IN_A_ROW, ...rows.map((row) => row.length));
  const room = columns - rows[rows.length - 1].length - 1;
  const hasRareLayer = others.length > Math.max(room, 1);
  fill(usual, rows, hasRareLayer ? [switchKey()] : others.map(letterKey));
  fill(rare, hasRareLayer ? inRows(others) : [], [switchKey()]);
  const keyboard = byId("keyboard");
  keyboard.dir = data.keyboard ? "ltr" : direction();
  keyboard.style.setProperty("--rows", String(rows.length));
  keyboard.style.setProperty("--columns", String(columns));
  keyboard.append(usual, rare);
  return true;
}

/**
 * Tab passes over the keys, since whoever presses it has a keyboard.
 * @param {string} face
 * @param {Record<string, string>} attributes
 * @param {() => void} press
 */
function key(face, attributes, press) {
  const button = make("button", { type: "button", tabindex: "-1", ...attributes }, face);
  onPress(button, press);
  return button;
}
