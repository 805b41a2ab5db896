// Turns keys and taps into changes to the rungs. Only Enter, or a space after a word, moves on.

import { keepThroughReloads } from "./reloading.js";
import { element, labels, Rung } from "./rung.js";

/**
 * @param {Rung} rung
 * @param {() => void} moveOn
 */
function wireTyping(rung, moveOn) {
  const { input } = rung;
  const settle = (/** @type {"typing" | "composed"} */ moment) => {
    const endsWithASpace = input.value.endsWith(" ");
    if (endsWithASpace && (rung.endsAtASpace || !rung.answer.isSpaced)) {
      input.value = input.value.trimEnd();
    }
    if (!rung.answer.isSpelledBy(input.value)) {
      rung.field.typeOver();
      rung.dropAFirstAttempt();
    }
    rung.mark(document.activeElement === input ? moment : "left");
    if (endsWithASpace && rung.endsAtASpace) {
      moveOn();
    }
  };
  input.addEventListener("beforeinput", (event) => {
    // The space must not replace a word that is selected, or land inside one.
    if (event.inputType === "insertText" && event.data === " " && !rung.answer.isSpaced) {
      event.preventDefault();
      if (rung.endsAtASpace) {
        moveOn();
      }
    }
  });
  input.addEventListener("input", (event) => {
    const { isComposing, inputType = "" } = /** @type {InputEvent} */ (event);
    if (isComposing) {
      rung.mark("composing");
      return;
    }
    if (inputType.startsWith("delete")) {
      rung.dropALonePrintedLetter();
    }
    settle(inputType.includes("Composition") ? "composed" : "typing");
  });
  input.addEventListener("compositionend", () => settle("composed"));
  input.addEventListener("keydown", (event) => {
    // Safari gives the Enter that ends a composition the code 229, and does not call it composing.
    if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) {
      moveOn();
    }
  });
}

/** @param {Rung} rung */
function wireFocus(rung) {
  const { input } = rung;
  input.addEventListener("focus", () => rung.arrive());
  input.addEventListener("blur", () => {
    rung.dropALonePrintedLetter();
    rung.mark("left");
  });
  // Left to itself, WebKit would clear the selection after the click that made it.
  rung.cell.closest("tr")?.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (event.target === input) {
      rung.tapAt(event.clientX);
    } else {
      rung.arrive();
    }
  });
  for (const change of ["keyup", "selectionchange"]) {
    input.addEventListener(change, () => rung.draw());
  }
}

/**
 * To the next rung that is not yet right. With none, a crossed one stays, ready for another try.
 * @param {Rung} rung
 * @param {Rung[]} later
 */
function moveOnFrom(rung, later) {
  rung.mark("left");
  const next = later.find((one) => !one.isRight) ?? (rung.isCrossed ? rung : undefined);
  if (next) {
    next.arrive();
  } else {
    rung.input.blur();
  }
}

/**
 * A child may see a slip only after the space that follows it.
 * @param {Rung} rung
 * @param {Rung | undefined} above
 */
function wireBackspace(rung, above) {
  rung.input.addEventListener("keydown", (event) => {
    if (event.key === "Backspace" && !event.repeat && !rung.input.value && above?.isCrossed) {
      event.preventDefault();
      above.arrive();
      above.field.erase();
    }
  });
}

/**
 * @param {HTMLElement} sheet
 * @param {number} number
 */
function bringToLife(sheet, number) {
  const cells = /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll("[data-label]")]);
  const rungs = cells.map((cell) => new Rung(cell, sheet.dataset));
  const name = `${number}:${rungs.map((rung) => rung.answer.rest).join()}`;
  const inputs = rungs.map((rung) => rung.input);
  const keep = keepThroughReloads(name, inputs);
  for (const [index, rung] of rungs.entries()) {
    wireTyping(rung, () => moveOnFrom(rung, rungs.slice(index + 1)));
    wireFocus(rung);
    wireBackspace(rung, rungs[index - 1]);
    if (rung.input.value) {
      rung.mark("left");
    }
  }
  const ending = element("p", "finished");
  ending.setAttribute("role", "status");
  sheet.querySelector("table")?.after(ending);
  const sayIfFinished = () => {
    const text = rungs.every((rung) => rung.isRight) ? (labels.finished ?? "") : "";
    if (ending.textContent !== text) {
      ending.textContent = text;
    }
  };
  for (const change of ["input", "compositionend", "focusout"]) {
    sheet.addEventListener(change, sayIfFinished);
    sheet.addEventListener(change, keep);
  }
  sayIfFinished();
}

for (const [number, sheet] of document.querySelectorAll(".sheet").entries()) {
  bringToLife(/** @type {HTMLElement} */ (sheet), number);
}
document.querySelector(".no-scripts")?.remove();
