// Places on the board have names, in `data-anchor`, for highlights, marks and flights:
//   bank-red   deck-2   slot-2-0 (level, place)   noble-7
//   seat-1   points-1   bonus-1-red   token-1-red   hand-1   held-1-0 (seat, place)

/** @import { Entry, Table } from "../lib/wire.js" */
import { contents } from "../lib/info.js";

/** @param {Table} table @param {number} card */
export function anchorOfCard({ view }, card) {
  const onTable = view.table.map((row, index) => ({ name: `slot-${index + 1}`, cards: row }));
  const held = view.players.map(({ reserved }, seat) => ({
    name: `held-${seat}`,
    cards: reserved.map((entry) => entry.card),
  }));
  const place = [...onTable, ...held].find(({ cards }) => cards.includes(card));
  return place ? `${place.name}-${place.cards.indexOf(card)}` : "";
}

/**
 * The places that a move in its canonical spelling touches.
 * @param {Table} table
 * @param {string} move
 */
export function anchorsOfMove(table, move) {
  const [verb, ...words] = move.split(" ");
  if (verb === "take") return words.map((colour) => `bank-${colour}`);
  if (verb === "return") return [`token-${table.view.turn}-${words[0]}`, `return-${words[0]}`];
  if (verb === "noble") return [`noble-${words[0]}`];
  if (verb === "pass") return [];
  return [words[0] === "deck" ? `deck-${words[1]}` : anchorOfCard(table, Number(words[0]))];
}

/** Where a turn took something from. @param {Entry[]} turn */
export function anchorsOfTurn(turn) {
  return turn.flatMap(({ gained = {}, source, level, slot }) => [
    ...contents(gained).map(({ colour }) => `bank-${colour}`),
    ...(source === "table" ? [`slot-${level}-${slot}`] : []),
    ...(source === "deck" ? [`deck-${level}`] : []),
  ]);
}

/** @param {Element} root @param {string} anchor @returns {HTMLElement | null} */
export function findAnchor(root, anchor) {
  return root.querySelector(`[data-anchor="${anchor}"]`);
}
