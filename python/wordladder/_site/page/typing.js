// The word that is being typed, and its tiles.

import { WordField } from "../../_render/word_field.js";
import { drawTyped } from "./board.js";
import { data } from "./data.js";
import { byId } from "./elements.js";
import { direction, joined, lettersOf, piecesOf, spelled } from "./spelling.js";

const input = /** @type {HTMLInputElement} */ (byId("word"));
const field = new WordField(input, { piecesOf, mostLetters });
/** The first two characters of a letter such as "sch" count as two letters, until the third comes. */
const slack = data.script
  ? 0
  : Math.max(0, ...data.alphabet.map((letter) => [...letter].length - 2));
let lengthOfLastWord = 0;

export function typedWord() {
  return input.value.trim() ? spelled(input.value) : "";
}

/** @param {string} word The one that the next must be a move from. */
export function typeAfter(word) {
  lengthOfLastWord = lettersOf(word).length;
  showTyping();
}

export function clearTyping() {
  input.value = "";
  showTyping();
}

export function refuseTyping() {
  focusTyping();
  field.offerToReplace();
  showTyping();
}

export function focusTyping() {
  input.focus({ preventScroll: true });
}

/** After a click on a dialog's text, Chrome gives the field back its focus, but not its cursor. */
export function regainCursor() {
  input.blur();
  focusTyping();
}

export function hideDeviceKeyboard() {
  input.inputMode = "none";
}

/** @param {string} letter Of a key on the screen. */
export function typeLetter(letter) {
  const letters = field.pieces.map(({ text }) => text);
  const { from, to } = field.selection;
  const isTypedOver = from === to && letters.length >= mostLetters();
  if (from < mostLetters() || from < to) {
    letters.splice(from, isTypedOver ? 1 : to - from, letter);
    input.value = joined(letters);
    const cursor = joined(letters.slice(0, from + 1)).length;
    input.setSelectionRange(cursor, cursor);
    input.dispatchEvent(new Event("input"));
  }
}

export function eraseLetter() {
  field.erase();
}

/** @param {() => void} afterInput */
export function wireTyping(afterInput) {
  input.dir = direction();
  const settle = (/** @type {Event} */ event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing)) {
      field.typeOver(mostLetters() + slack);
    }
    afterInput();
    showTyping();
  };
  input.addEventListener("input", settle);
  input.addEventListener("compositionend", settle);
  input.addEventListener("beforeinput", keepToItsLength);
  document.addEventListener("selectionchange", showCursor);
  input.addEventListener("keyup", showCursor);
  byId("typed").addEventListener("mousedown", selectTile);

  // Wherever the focus is, a letter goes to the field.
  addEventListener("keydown", (event) => {
    const isText = /^(?:\S|Backspace|Dead|Process)$/u.test(event.key);
    const isStrayEnter = event.key === "Enter" && event.target === document.body;
    const isShortcut = event.ctrlKey || event.metaKey;
    if ((isText || isStrayEnter) && !isShortcut && !document.querySelector("dialog[open]")) {
      focusTyping();
    }
  });
}

/**
 * A full word takes no letter at its end. What is pasted or composed is never cut, and is refused
 * if it is too long.
 * @param {InputEvent} event
 */
function keepToItsLength(event) {
  const text = event.data ?? "";
  const isOneKey = event.inputType === "insertText" && [...text].length === 1;
  const isAtTheEnd = input.selectionStart === input.value.length;
  if (isOneKey && isAtTheEnd && piecesOf(input.value + text).length > mostLetters() + slack) {
    event.preventDefault();
  }
}

/** @param {MouseEvent} event */
function selectTile(event) {
  event.preventDefault();
  focusTyping();
  const place = typedTiles().indexOf(/** @type {Element} */ (event.target));
  if (place >= 0) {
    field.select(place);
    showCursor();
  }
}

function mostLetters() {
  return lengthOfLastWord + (data.moves.includes("add_remove") ? 1 : 0);
}

function typedTiles() {
  return [...byId("typed").querySelectorAll(".tile")];
}

function showTyping() {
  drawTyped(lettersOf(spelled(input.value)), lengthOfLastWord);
  showCursor();
}

function showCursor() {
  field.showSelection(typedTiles(), field.pieces.length < mostLetters());
}
