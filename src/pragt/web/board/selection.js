// What has been picked but not yet confirmed. Only the server's list of legal moves is consulted.

/** @import { Bag, Colour, Table } from "../lib/wire.js" */
import { bagOf, spread } from "../lib/info.js";

/**
 * @typedef {{kind: "none"}
 *   | {kind: "gems" | "returns", colours: Colour[]}
 *   | {kind: "card" | "covered", card: number}
 *   | {kind: "deck", level: number}
 *   | {kind: "noble", noble: number}} Selection
 * A covered card is a blind reserve on a shared screen, which its owner has not yet asked to see.
 */

/** @type {Selection} */
export const NOTHING = { kind: "none" };

/** The canonical spelling. @param {Colour[]} colours */
export function takeMove(colours) {
  return `take ${spread(bagOf(colours)).join(" ")}`;
}

/**
 * Whether these gems are part of some legal take.
 * @param {Colour[]} colours
 * @param {string[]} legal
 */
export function leadsToTake(colours, legal) {
  const wanted = Object.entries(bagOf(colours));
  return legal.some((move) => {
    const [verb, ...words] = move.split(" ");
    const taken = (/** @type {string} */ colour) => words.filter((word) => word === colour).length;
    return verb === "take" && wanted.every(([colour, count]) => taken(colour) >= count);
  });
}

/** @param {"gems" | "returns"} kind @param {Colour[]} colours @returns {Selection} */
export function ofTokens(kind, colours) {
  return colours.length ? { kind, colours } : NOTHING;
}

/** @param {Selection} selection @param {"gems" | "returns"} kind */
export function tokensIn(selection, kind) {
  return selection.kind === kind ? selection.colours : [];
}

/**
 * The tokens to return after a tap on one: it is added, or swapped for the oldest choice when
 * there are enough. A tap on a colour of which no more can be added takes that colour back.
 * @param {Colour[]} chosen
 * @param {Colour} colour
 * @param {Bag} held
 * @param {number} excess
 */
export function toggleReturn(chosen, colour, held, excess) {
  const already = bagOf(chosen)[colour] ?? 0;
  if (already && (already === held[colour] || chosen.length === excess)) {
    return chosen.filter((other) => other !== colour);
  }
  return [...chosen, colour].slice(-excess);
}

/**
 * Whether a selection made for looking still has something to look at.
 * @param {Selection} selection
 * @param {Table} table
 */
export function survives(selection, { view }) {
  if (selection.kind === "card") return view.table.flat().includes(selection.card);
  if (selection.kind === "noble") return view.nobles.includes(selection.noble);
  return false;
}
