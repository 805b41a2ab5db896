// A row of a worksheet: its boxes, its mark, and the real text field that lies unseen over them.

import { WordField } from "../../_render/word_field.js";
import { Answer } from "./answers.js";

export const labels = document.body.dataset;

export class Rung {
  /**
   * @param {HTMLElement} cell
   * @param {DOMStringMap} sheet
   */
  constructor(cell, sheet) {
    const printed = cell.dataset.printed ?? "";
    const empty = /** @type {HTMLElement[]} */ ([...cell.querySelectorAll("[data-letter]")]);
    const toFill = empty.filter((box) => box.dataset.letter?.trim());
    const letters = toFill.map((box) => box.dataset.letter ?? "");
    this.cell = cell;
    this.answer = new Answer(printed, letters, "dropsAccents" in sheet, "spaced" in sheet);
    /** With that of a printed letter, which may be typed too. */
    this.boxes = [...(printed ? cell.querySelectorAll(".box:not([data-letter])") : []), ...toFill];
    this.slots = toFill.map((box) => box.appendChild(element("span", "typed")));
    for (const slot of this.slots) {
      slot.setAttribute("aria-hidden", "true");
    }
    this.input = cell.appendChild(newInput(cell));
    this.field = new WordField(this.input, {
      piecesOf: (text) => this.answer.piecesOf(text),
      mostLetters: () => this.boxes.length,
    });
  }

  get isRight() {
    return this.cell.classList.contains("right");
  }

  get isCrossed() {
    return this.cell.classList.contains("wrong");
  }

  /** Those for the empty boxes, and any that are too many. */
  get ownPieces() {
    return this.field.pieces.slice(this.boxes.length - this.slots.length);
  }

  get isFull() {
    return this.ownPieces.length >= this.slots.length;
  }

  /** Where spaces separate a word's letters, only one after the last letter does. */
  get endsAtASpace() {
    return this.answer.isSpaced ? this.isFull : this.ownPieces.length > 0;
  }

  draw() {
    const { ownPieces, slots } = this;
    const last = slots.length - 1;
    for (const [place, slot] of slots.entries()) {
      // What is too long for the rung crowds into its last box, so that nothing typed is hidden.
      const own = ownPieces.slice(place, place < last ? place + 1 : undefined);
      slot.textContent = own.map(({ text }) => text).join("");
      slot.style.fontSize = own.length > 1 ? `${1.4 / own.length}em` : "";
    }
    const isPrintedLetterTyped = Boolean(this.answer.printed && this.field.pieces[0].text);
    this.boxes[0].classList.toggle("typed-too", isPrintedLetterTyped);
    this.field.showSelection(this.boxes, true);
  }

  /** @param {"typing" | "composing" | "composed" | "left"} moment */
  mark(moment) {
    const text = this.input.value;
    const isDue = {
      typing: this.isFull && !this.answer.isBegunBy(text),
      composing: false,
      composed: this.isFull,
      left: this.ownPieces.length > 0,
    }[moment];
    const verdict = this.answer.isSpelledBy(text) ? "right" : isDue ? "wrong" : undefined;
    this.cell.classList.toggle("right", verdict === "right");
    this.cell.classList.toggle("wrong", verdict === "wrong");
    this.cell.querySelector("output")?.replaceChildren(...(verdict ? [sign(verdict)] : []));
    this.draw();
  }

  /** A printed letter that was typed alone would be in the way of the word that is typed next. */
  dropALonePrintedLetter() {
    if (this.ownPieces.length === 0) {
      this.input.value = "";
    }
  }

  /** A child who sees a cross may just type the right word after the wrong one. */
  dropAFirstAttempt() {
    const second = this.ownPieces[this.slots.length];
    if (second && this.answer.isSpelledBy(this.input.value.slice(second.start))) {
      this.input.value = this.input.value.slice(second.start);
    }
  }

  /**
   * The first tap on a crossed row offers to replace its word, and a further one picks a letter.
   * @param {number} x
   */
  tapAt(x) {
    const distances = this.boxes.map((box) => {
      const { left, right } = box.getBoundingClientRect();
      return Math.abs((left + right) / 2 - x);
    });
    const { selectionStart, selectionEnd } = this.input;
    const isFurtherTap = document.activeElement === this.input && selectionStart !== selectionEnd;
    this.input.focus();
    if (this.ownPieces.length === 0 || (this.isCrossed && !isFurtherTap)) {
      this.field.offerToReplace();
    } else {
      this.field.select(distances.indexOf(Math.min(...distances)));
    }
    this.draw();
  }

  /** By Enter, a space, Tab or a tap on its clue. */
  arrive() {
    this.input.focus();
    if (this.isCrossed) {
      this.field.offerToReplace();
    }
    this.draw();
  }
}

/**
 * @param {string} tag
 * @param {string} className
 */
export function element(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}

/** @param {HTMLElement} cell */
function newInput(cell) {
  const input = document.createElement("input");
  const task = cell.previousElementSibling?.textContent ?? "";
  const settings = {
    type: "text",
    dir: cell.dir,
    "aria-label": `${cell.dataset.label}. ${task}`,
    autocapitalize: "none",
    autocomplete: "off",
    autocorrect: "off",
    enterkeyhint: "next",
    spellcheck: "false",
  };
  for (const [name, value] of Object.entries(settings)) {
    input.setAttribute(name, value);
  }
  return input;
}

/** @param {"right" | "wrong"} verdict */
function sign(verdict) {
  const mark = element("span", "");
  mark.textContent = verdict === "right" ? "✓" : "✗";
  mark.setAttribute("role", "img");
  mark.setAttribute("aria-label", labels[verdict] ?? "");
  return mark;
}
