// Takes a tournament's player to each new table, from whichever page they are on.

/** @import { Pulse } from "../../lib/schema.js" */
/** @import { Player } from "../../lib/store.js" */
import { Refusal } from "../../lib/api.js";
import { h, sleep } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { choosePlayer, currentPlayer, devicePlayers } from "../../lib/players.js";
import { recall, remember } from "../../lib/store.js";
import { openDialog } from "../../shell/dialog.js";
import { navigate } from "../../shell/router.js";
import { playSound } from "../../sound.js";
import { askPulse, PULSE_MS } from "./following.js";

/**
 * A player's part in a tournament, which the browser keeps so that a reload goes on waiting.
 * @typedef {object} Part
 * @property {string} id The tournament's.
 * @property {string} player
 * @property {string} [table] The latest that they were at.
 * @property {number} until When to give up, since an organiser may never end the tournament.
 */

const WAIT_MS = 12 * 3600 * 1000;

/** The tables that the player has been at, so that they are free to leave them. */
const visited = new Set(keptParts().map(({ table }) => table));

/** The parts that this page is asking about, by `nameOf`. @type {Set<string>} */
const watched = new Set();

/** @param {{id: string, player: string}} part */
function nameOf({ id, player }) {
  return `${id} ${player}`;
}

/** @returns {Part[]} */
function keptParts() {
  return /** @type {Part[]} */ (recall().awaited ?? []).filter(({ until }) => until > Date.now());
}

/** @param {string} name @param {Part[]} parts Those to keep in place of the one with that name. */
function replacePart(name, ...parts) {
  remember({ awaited: [...keptParts().filter((part) => nameOf(part) !== name), ...parts] });
}

/** A no-show may be, as the organiser can let them back in. @param {Pulse} pulse */
export function mayBeSeated({ attendance, status }) {
  return status !== "over" && (attendance === "playing" || attendance === "absent");
}

/**
 * Notes that the current player is in a tournament.
 * @param {string} id
 * @param {string} [table] Their game under way, if they are at it.
 */
export function keepPart(id, table) {
  const player = currentPlayer()?.id;
  if (!player) return;
  const name = nameOf({ id, player });
  const kept = keptParts().find((part) => nameOf(part) === name);
  visited.add(table);
  replacePart(name, { id, player, table: table ?? kept?.table, until: Date.now() + WAIT_MS });
}

/**
 * Nobody is pulled away from their move in another game, or to another player's table.
 * @param {Pulse} pulse
 * @param {Player} player
 */
export function goToNewTable({ table, round }, player) {
  if (!table || visited.has(table)) return;
  visited.add(table);
  const href = `/t/${table}`;
  if (location.pathname === href) return; // as by a notice, while the page is still loading
  playSound("turn");
  const moving = location.pathname.startsWith("/t/") && document.querySelector(".status.yours");
  if (player.id === currentPlayer()?.id && !moving) return void navigate(href);
  const link = { class: "button primary", href, onclick: () => choosePlayer(player) };
  openDialog({
    title: player.name,
    content: () => [
      h("p", null, t("tournament.table_ready", { round })),
      h("div", { class: "buttons" }, h("a", link, t("tournament.to_table"))),
    ],
  });
}

/** For all of the device's players. It goes on across pages. */
export function awaitNextTables() {
  const parts = keptParts();
  if (parts.length < (recall().awaited?.length ?? 0)) remember({ awaited: parts });
  for (const part of parts.filter((one) => !watched.has(nameOf(one)))) watch(part);
}

/** Until the player is at their next table, or has none to come. @param {Part} part */
async function watch(part) {
  const name = nameOf(part);
  watched.add(name);
  for (;;) {
    await sleep(PULSE_MS);
    if (!keptParts().some((one) => nameOf(one) === name)) break;
    const outcome = await lookForTable(part);
    if (outcome === "done") replacePart(name);
    if (outcome !== "waiting") break;
  }
  watched.delete(name);
}

/** @param {Part} part @returns {Promise<"waiting" | "seated" | "done">} */
async function lookForTable({ id, player: playerId }) {
  const player = devicePlayers().find((one) => one.id === playerId);
  if (!player) return "done";
  const isPlaying = () => player.id === currentPlayer()?.id;
  // The tournament's own page keeps up by itself, and a projector stays as it is.
  if (isPlaying() && location.pathname === `/tournaments/${id}`) return "waiting";
  if (location.pathname.endsWith("/screen")) return "waiting";
  try {
    const pulse = await askPulse(id, player.key);
    goToNewTable(pulse, player);
    if (isPlaying() && location.pathname === `/t/${pulse.table}`) return "seated";
    return mayBeSeated(pulse) ? "waiting" : "done";
  } catch (error) {
    return error instanceof Refusal && [401, 403, 404].includes(error.status) ? "done" : "waiting";
  }
}
