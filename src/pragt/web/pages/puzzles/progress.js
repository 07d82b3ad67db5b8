// Which puzzles this browser has solved. Keys that a later release adds are written back untouched.

/** @import { Puzzle } from "../../lib/schema.js" */
import { stored } from "../../lib/stored.js";

/** @typedef {"solved" | "shown" | "tried"} Result `shown` is solved after seeing the solution. */
/** @typedef {{version: number, results: Record<string, Result | undefined>, rules: string, aim: string, revealed?: string[]}} Progress */

export const ANY = "any";
const RANKS = [undefined, "tried", "shown", "solved"];

const kept = stored(
  "pragt.puzzles",
  /** @type {Progress} */ ({ version: 1, results: {}, rules: ANY, aim: ANY }),
);

/** @returns {Progress} */
export function progress() {
  const contents = kept.read();
  return { ...contents, results: { ...contents.results } };
}

export const keep = kept.write;

/** A better result is never overwritten. @param {string} id @param {Result} result */
export function note(id, result) {
  const { results } = progress();
  if (RANKS.indexOf(result) > RANKS.indexOf(results[id]))
    keep({ results: { ...results, [id]: result } });
}

/** @param {string} id */
export function wasRevealed(id) {
  return progress().revealed?.includes(id) ?? false;
}

/** A solution once seen counts as help, also on a later visit. @param {string} id */
export function noteRevealed(id) {
  if (!wasRevealed(id)) keep({ revealed: [...(progress().revealed ?? []), id] });
}

/** Those of the kind that the player has chosen. @param {Puzzle[]} puzzles */
export function chosen(puzzles) {
  const { rules, aim } = progress();
  return puzzles.filter((one) => [ANY, one.rules].includes(rules) && [ANY, one.aim].includes(aim));
}

/** The first that is left to do, from just after `current` and around. @param {Puzzle[]} puzzles @param {Puzzle} [current] */
export function nextPuzzle(puzzles, current) {
  const { results } = progress();
  const at = current ? puzzles.indexOf(current) : -1;
  const order = chosen([...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))]);
  return order.find(({ id }) => results[id] !== "solved" && results[id] !== "shown");
}

/** @param {Puzzle} puzzle */
export function addressOf({ id }) {
  return `/puzzles?id=${id}`;
}
