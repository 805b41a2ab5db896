// Everything that the page says, in the site's language.

import { data } from "./data.js";
import { make } from "./elements.js";

const plurals = new Intl.PluralRules(data.labels.language || "en");

/**
 * @param {string} key
 * @param {Record<string, string | number>} values What goes in the label's braces.
 */
export function say(key, values = {}) {
  return data.labels[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * A label and what goes in its braces.
 * @typedef {{key: string, values?: Record<string, string | number>}} Sentence
 */

/**
 * As `say`, but a word or a letter is shown in the case of the tiles, where "l" cannot read as I.
 * @param {Sentence} sentence
 */
export function sayWithTiles({ key, values = {} }) {
  // Splitting gives text and the names in braces by turns.
  return data.labels[key].split(/\{(\w+)\}/).map((part, index) => {
    const text = index % 2 === 0 ? part : String(values[part]);
    const isOnTiles = index % 2 === 1 && (part === "word" || part === "letter");
    return isOnTiles ? make("span", { class: "word" }, text) : text;
  });
}

/** @param {number} count */
export function saySteps(count) {
  // French has the singular for 0 too. A label that spells its "one" out is only for 1.
  const isSingular = plurals.select(count) === "one" && data.labels.one_step.includes("{count}");
  return say(count === 1 || isSingular ? "one_step" : "steps", { count });
}

/** The moves that the dictionary allows. */
export function sayRule() {
  return ["change", ...data.moves].map((move) => say(`rule_${move}`)).join(" ");
}

/**
 * @param {string} date As in 2027-01-31.
 * @param {Intl.DateTimeFormatOptions} style
 */
export function sayDate(date, style = { dateStyle: "long" }) {
  // The player's own form of the language knows whether the day or the month comes first.
  const own = navigator.languages.filter((tag) => tag.startsWith(data.labels.language));
  const tags = data.labels.language ? [...own, data.labels.language] : own;
  return new Date(date).toLocaleDateString(tags, { ...style, timeZone: "UTC" });
}
