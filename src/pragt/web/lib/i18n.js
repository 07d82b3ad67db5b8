// The reader's language, and the server's message catalogue for it.

/** @import { Child } from "./dom.js" */
import { recall } from "./store.js";

export const LANGUAGES = ["en", "da"];

let current = "en";
/** @type {Record<string, string | {one: string, other: string} | undefined>} */
let catalogue = {};

export function language() {
  return current;
}

/** Loads the language chosen here before, or else the first of the browser's that we speak. */
export async function loadLanguage() {
  const wishes = [recall().language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const chosen = wishes.find((wish) => wish && LANGUAGES.includes(wish)) ?? "en";
  const response = await fetch(`/api/messages/${chosen}`);
  if (!response.ok) throw new Error(`The catalogue came with status ${response.status}`);
  catalogue = await response.json();
  current = chosen;
  document.documentElement.lang = chosen;
}

/**
 * A message in pieces, so that its placeholders can hold elements.
 * @param {string} key
 * @param {Record<string, Child>} values
 * @returns {Child[]}
 */
export function rich(key, values) {
  const entry = catalogue[key];
  if (entry === undefined) {
    console.error(`No message for ${key}`);
    return [key];
  }
  const template = typeof entry === "string" ? entry : entry[values.count === 1 ? "one" : "other"];
  return template.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? values[piece] : piece));
}

/**
 * A message as text. `count` chooses the plural form, and a list reads as "a, b and c".
 * @param {string} key
 * @param {Record<string, string | number | string[]>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  return rich(key, values)
    .map((piece) => (Array.isArray(piece) ? listed(piece.map(String)) : piece))
    .join("");
}

/** @param {string[]} words */
export function listed(words) {
  if (words.length < 2) return words.join("");
  return t("list.and", { first: words.slice(0, -1).join(", "), last: words[words.length - 1] });
}
