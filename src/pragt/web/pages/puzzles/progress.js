// Which puzzles have been solved: by this browser's guests, or by a player on any device.

/** @import { Puzzle } from "../../lib/schema.js" */
import { askAs, currentPlayer } from "../../lib/players.js";
import { storedByPlayer } from "../../lib/stored.js";

/** @typedef {"solved" | "shown" | "tried"} Result `shown` is solved after seeing the solution. */
/** @typedef {{version: number, results: Record<string, Result | undefined>, rules: string, aim: string, revealed?: string[]}} Progress */

export const ANY = "any";
const RANKS = [undefined, "tried", "shown", "solved"];

const kept = storedByPlayer(
  "pragt.puzzles",
  /** @type {Progress} */ ({ version: 1, results: {}, rules: ANY, aim: ANY }),
);

/** @returns {Progress} */
export function progress() {
  const contents = kept().read();
  return { ...contents, results: { ...contents.results } };
}

/** @param {Partial<Progress>} changes */
export function keep(changes) {
  kept().write(changes);
}

/** A better result is never overwritten. @param {Partial<Progress>} news */
function merge({ results = {}, revealed = [] }, store = kept()) {
  const known = store.read();
  const better = Object.entries({ ...results }).filter(
    ([id, result]) => RANKS.indexOf(result) > RANKS.indexOf(known.results?.[id]),
  );
  if (better.length) store.write({ results: { ...known.results, ...Object.fromEntries(better) } });
  if (revealed.length)
    store.write({ revealed: [...new Set([...(known.revealed ?? []), ...revealed])] });
}

/** Swaps news with the server. Everything is sent each time, so a failure loses nothing. */
export async function syncPuzzles() {
  const player = currentPlayer();
  if (!player) return;
  const { results, revealed } = progress();
  merge(await askAs(player, "/puzzles", { results, revealed }).catch(() => ({})), kept(player));
}

export function guestHasPuzzles() {
  return Object.keys({ ...kept(null).read().results }).length > 0;
}

/** Makes the guests' progress the current player's. */
export function takeGuestsPuzzles() {
  merge(kept(null).read());
  kept(null).write({ results: {}, revealed: [] });
  return syncPuzzles();
}

/** @param {string} id @param {Result} result */
export function note(id, result) {
  merge({ results: { [id]: result } });
  syncPuzzles();
}

/** @param {string} id */
export function wasRevealed(id) {
  return progress().revealed?.includes(id) ?? false;
}

/** A solution once seen counts as help, also on a later visit. @param {string} id */
export function noteRevealed(id) {
  merge({ revealed: [id] });
  syncPuzzles();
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
