// How a word is typed, in the daily game and on a worksheet. A real text field holds it, the browser
// edits it, and a row of boxes shows it. The rule is that what is shown is what is in the field: its
// text and its selection are the only state.

/**
 * A letter of the field's text, and its place in that text. The jamo of a syllable share one place.
 * @typedef {{text: string, start: number, end: number}} Piece
 */

export class WordField {
  /**
   * @param {HTMLInputElement} input
   * @param {object} row
   * @param {(text: string) => Piece[]} row.piecesOf One for each box, from the first.
   * @param {() => number} row.mostLetters
   */
  constructor(input, { piecesOf, mostLetters }) {
    this.input = input;
    this.piecesOf = piecesOf;
    this.mostLetters = mostLetters;
    input.addEventListener("beforeinput", (event) => {
      if (event.inputType === "deleteContentBackward" && event.cancelable && this.isOffered) {
        event.preventDefault();
        this.erase();
      }
    });
    input.addEventListener("keydown", (event) => this.#mendFromTheEnd(event));
  }

  get pieces() {
    return this.piecesOf(this.input.value);
  }

  /** The boxes from `from` up to `to` are selected. If the two are equal, that one has the cursor. */
  get selection() {
    const { pieces, input } = this;
    const from = pieces.filter(({ end }) => end <= (input.selectionStart ?? 0)).length;
    const to = pieces.filter(({ start }) => start < (input.selectionEnd ?? 0)).length;
    return { from, to: Math.max(from, to) };
  }

  /** The selection's direction tells `offerToReplace` from "select all", which Backspace erases. */
  get isOffered() {
    const { value, selectionStart, selectionEnd, selectionDirection } = this.input;
    const isWhole = selectionStart === 0 && selectionEnd === value.length && value !== "";
    return isWhole && selectionDirection === "backward";
  }

  /** Selects the whole word, so that whatever is typed or composed next takes its place. */
  offerToReplace() {
    this.input.setSelectionRange(0, this.input.value.length, "backward");
  }

  /** @param {number} place A box, whose letter is then typed over. */
  select(place) {
    this.#takeSyllablesApart();
    const { length } = this.input.value;
    const { start, end } = this.pieces[place] ?? { start: length, end: length };
    this.input.setSelectionRange(start, end);
  }

  /** As Backspace does. Of a word that is offered for replacing, it takes only the last letter. */
  erase() {
    const { from, to } = this.selection;
    if (to === 0) {
      return;
    }
    if (from === to || this.isOffered) {
      this.select(to - 1);
    }
    const { input } = this;
    input.setRangeText("", input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "deleteContent" }));
  }

  /**
   * After a letter was typed into the middle of a full word, removes the one that it replaces.
   * @param {number} most
   */
  typeOver(most = this.mostLetters()) {
    const { pieces, input } = this;
    const cursor = input.selectionEnd ?? 0;
    const ahead = pieces.filter(({ start }) => start >= cursor);
    const spare = ahead.slice(0, Math.max(pieces.length - most, 0));
    if (spare.length > 0) {
      input.setRangeText("", cursor, spare[spare.length - 1].end, "start");
    }
  }

  /**
   * A box is "next" if a letter would go there. The last is "followed" if one would go after it.
   * @param {Element[]} boxes
   * @param {boolean} takesMore
   */
  showSelection(boxes, takesMore) {
    const { from, to } = this.selection;
    for (const [place, box] of boxes.entries()) {
      const isSelected = from <= place && place < to;
      box.classList.toggle("selected", isSelected);
      box.classList.toggle("next", isSelected || place === from);
    }
    boxes.at(-1)?.classList.toggle("followed", from >= boxes.length && takesMore);
  }

  /**
   * After a full word there is no place for the cursor, so the arrow stops on its last letter.
   * @param {KeyboardEvent} event
   */
  #mendFromTheEnd(event) {
    const { length } = this.pieces;
    const isTowardsTheEnd = event.key === (this.input.dir === "rtl" ? "ArrowLeft" : "ArrowRight");
    if (isTowardsTheEnd && this.isOffered && length >= this.mostLetters()) {
      event.preventDefault();
      this.select(length - 1);
    }
  }

  /** A jamo can be selected only once it is a character of its own. */
  #takeSyllablesApart() {
    const { pieces } = this;
    const places = pieces.filter(({ text }) => text).map(({ start }) => start);
    if (new Set(places).size < places.length) {
      this.input.value = pieces.map(({ text }) => text).join("");
    }
  }
}
