// What this browser remembers. It is read afresh each time, since other tabs write too, and keys
// that a later release has added are written back untouched.

/** @import { Options, SeatRequest } from "./schema.js" */

/**
 * @typedef {object} Setup
 * @property {SeatRequest[]} seats
 * @property {number | null} first The seat that starts, or null to draw lots.
 * @property {string} time A key of TIME_CONTROLS.
 * @property {Options} [options] With the head starts in the order of `seats`.
 */

/**
 * What has been shown of one table, so that a player who comes back is told only the rest.
 * @typedef {object} Seen
 * @property {string} id
 * @property {number} [line] The id of the last line of chat.
 * @property {number} [vote] The id of the last vote whose outcome was told.
 * @property {number} [events] How many there were when the player chose not to claim the win.
 * @property {number} [asked] The id of the vote in which a lost seat was asked for.
 */

/**
 * Someone who plays on this device.
 * @typedef {object} Player
 * @property {string} id
 * @property {string} name
 * @property {string} key Opens all their seats, so it belongs in no link but their own.
 * @property {"banned" | "lost"} [trouble] Why the server no longer takes the key.
 */

/**
 * @typedef {object} Memory
 * @property {number} version
 * @property {{id: string, token: string}[]} tables Latest first. A table may have several tokens.
 * @property {string | null} owner The server's owner key.
 * @property {string | null} language Null follows the browser.
 * @property {string} name
 * @property {string | null} rules
 * @property {string | null} bot The opponent in a one-click game.
 * @property {{here?: Setup, friends?: Setup}} setups
 * @property {string} pace A key of PACES.
 * @property {boolean} shortcuts Whether single keys act.
 * @property {string[]} [explained] The expansions that have been introduced.
 * @property {Seen[]} [seen] Latest first.
 * @property {{id: string, key: string}} [joining] A request for a seat that has had no answer.
 * @property {string[]} [muted] Players by id, and guests by table and name. Latest first.
 * @property {boolean} [notices] Whether Web Push is turned on here.
 * @property {Player[]} [players]
 * @property {string | null} [player] The id of the one who is playing, or null for a guest.
 * @property {object[]} [awaited] Tournaments.
 * @property {string[]} [removed] The tables that a guest has taken off the list, latest first.
 */

const KEY = "pragt";
const MOST_SEEN = 200;

/** @type {Memory} */
const DEFAULTS = {
  version: 1,
  tables: [],
  owner: null,
  language: null,
  name: "",
  rules: null,
  bot: null,
  setups: {},
  pace: "normal",
  shortcuts: true,
};

/** Changes that the browser would not store: they last as long as the page. */
let unsaved = /** @type {Partial<Memory>} */ ({});

/** Fires "change" whenever this page has remembered something. */
export const memoryEvents = new EventTarget();

/** @returns {Memory} */
export function recall() {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? "{}"), ...unsaved };
  } catch {
    return { ...DEFAULTS, ...unsaved };
  }
}

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...recall(), ...changes }));
    unsaved = {};
  } catch {
    unsaved = { ...unsaved, ...changes };
  }
  memoryEvents.dispatchEvent(new Event("change"));
}

/** Whether a table's token will still be here after a reload. */
export function keepsTokens() {
  return !("tables" in unsaved);
}

/** Null for a guest. */
export function currentPlayer() {
  const { players, player } = recall();
  return players?.find(({ id, trouble }) => id === player && !trouble) ?? null;
}

/** A token that opens this table alone. @param {string} id */
export function seatToken(id) {
  return recall().tables.find((table) => table.id === id)?.token ?? null;
}

/** What to show at a table: its own token, or else the player's key. @param {string} id */
export function tokenFor(id) {
  return seatToken(id) ?? currentPlayer()?.key ?? null;
}

/** @param {string} id @param {string} token */
export function keepToken(id, token) {
  forgetToken(id, token);
  remember({ tables: [{ id, token }, ...recall().tables] });
}

/** @param {string} id @param {string} token */
export function forgetToken(id, token) {
  remember({ tables: recall().tables.filter((kept) => kept.id !== id || kept.token !== token) });
}

/** @param {string} id @returns {Seen} */
export function seenAt(id) {
  return recall().seen?.find((table) => table.id === id) ?? { id };
}

/** @param {string} id @param {Partial<Seen>} changes */
export function keepSeen(id, changes) {
  const known = seenAt(id);
  const changed = { ...known, ...changes };
  if (JSON.stringify(changed) === JSON.stringify(known)) return;
  const others = recall().seen?.filter((table) => table.id !== id) ?? [];
  remember({ seen: [changed, ...others].slice(0, MOST_SEEN) });
}
