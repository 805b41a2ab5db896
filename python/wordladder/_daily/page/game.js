// One day's game. Its state is always read from the saves, so that two tabs play the same game.

import { firstWord, lookUp, move, refusal } from "./dictionary.js";
import { hintsFrom } from "./hints.js";
import { load, store } from "./saves.js";

/** @typedef {import("./dictionary.js").Word} Word */

export class Game {
  /**
   * @param {string} date "practice" for the puzzle that has no day.
   * @param {import("./data.js").Puzzle} puzzle
   * @param {boolean} onTime Whether it was opened on its own day, and so counts for the streak.
   */
  constructor(date, puzzle, onTime) {
    this.date = date;
    this.puzzle = puzzle;
    this.onTime = onTime;
    this.hinted = { word: "", count: 0 };
  }

  /** The ladder so far. If the dictionary has changed, an unfinished one stays as far as it can. */
  get words() {
    const saved = this.#saved()?.words ?? [];
    return saved.at(-1) === this.puzzle.end ? saved : this.#ladder().map((word) => word.text);
  }

  get steps() {
    return this.words.length - 1;
  }

  get isDone() {
    return this.words.at(-1) === this.puzzle.end;
  }

  get hints() {
    return this.#saved()?.hints ?? 0;
  }

  /**
   * Says why, if the word is refused.
   * @param {string} text
   */
  play(text) {
    const word = move(this.#last(), text);
    if (!word) {
      return refusal(this.#last(), text);
    }
    this.#save([...this.words, word.text], this.hints);
    this.hinted.count = 0;
    return undefined;
  }

  undo() {
    this.#save(this.words.slice(0, -1), this.hints);
  }

  /** Each on the same word tells more. */
  hint() {
    const last = this.#last();
    const end = /** @type {Word} */ (lookUp(this.puzzle.end));
    const hints = hintsFrom(last, end, this.puzzle.par - this.steps);
    if (this.hinted.word !== last.text) {
      this.hinted = { word: last.text, count: 0 };
    }
    if (this.hinted.count < hints.length) {
      this.hinted.count += 1;
      this.#save(this.words, this.hints + 1);
    }
    return hints[this.hinted.count - 1];
  }

  /** A republished calendar may have given the date another puzzle. */
  #saved() {
    const saved = load(this.date);
    const isThisPuzzle = saved?.words[0] === this.puzzle.begin && saved.end === this.puzzle.end;
    return isThisPuzzle ? saved : undefined;
  }

  #ladder() {
    const ladder = [firstWord(this.puzzle)];
    for (const text of this.#saved()?.words.slice(1) ?? []) {
      const word = move(ladder[ladder.length - 1], text);
      if (!word) {
        break;
      }
      ladder.push(word);
    }
    return ladder;
  }

  #last() {
    return /** @type {Word} */ (this.#ladder().at(-1));
  }

  /**
   * @param {string[]} words
   * @param {number} hints
   */
  #save(words, hints) {
    const { end, par } = this.puzzle;
    let result = load(this.date)?.result;
    if (words.at(-1) === end) {
      result = { steps: words.length - 1, par, onTime: this.onTime || Boolean(result?.onTime) };
    }
    store(this.date, { end, words, hints, result });
  }
}
