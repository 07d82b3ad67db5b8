// The players of this device, and which of them is playing.

/** @import { Player } from "./store.js" */
import { request } from "./api.js";
import { recall, remember } from "./store.js";

export { currentPlayer } from "./store.js";

/** @returns {Player[]} */
export function devicePlayers() {
  return recall().players ?? [];
}

/** The forms that ask for a name follow. @param {Player | null} player Null is a guest. */
export function choosePlayer(player) {
  remember({ player: player?.id ?? null, name: player?.name ?? "" });
}

/** Adds a player, or what is new about one, and lets them play. @param {Player} player */
export function keepPlayer({ id, name, key }) {
  const player = { id, name, key };
  const known = devicePlayers();
  const kept = known.map((one) => (one.id === id ? player : one));
  remember({ players: kept.includes(player) ? kept : [...known, player] });
  choosePlayer(player);
}

/**
 * Safari clears a page's storage after a week without a visit, but not a cookie that the server has
 * set. This puts the keys in that cookie, and takes back any that only the cookie has.
 * @param {{add?: string, forget?: string}} [change] A key that is new here, or is to go.
 * @returns {Promise<(Player & {banned: boolean})[]>} Those whom the server knows.
 */
export async function syncKeys({ add, forget } = {}) {
  const { player: playing } = recall();
  const inOrder = [...devicePlayers()].sort((a, b) => +(b.id === playing) - +(a.id === playing));
  const keys = [add ?? [], inOrder.map(({ key }) => key)].flat();
  /** @type {{players: (Player & {banned: boolean})[]}} */
  const { players: found } = await request("keyring", { body: { keys, forget } });
  /** @type {Map<string, Player>} */
  const players = new Map();
  for (const one of devicePlayers().filter(({ key }) => key !== forget)) {
    players.set(one.id, keys.includes(one.key) ? { ...one, trouble: "lost" } : one);
  }
  for (const { banned, ...one } of found) {
    players.set(one.id, banned ? { ...one, trouble: "banned" } : one);
  }
  if (players.size || forget) remember({ players: [...players.values()] });
  if (playing === undefined && found[0]) choosePlayer(found[0]);
  return found;
}

/** @param {string} name */
export async function createPlayer(name) {
  /** @type {Player} */
  const player = await request("players", { body: { name } });
  keepPlayer(player);
  // The player is made, and the next visit fills the cookie if this fails.
  await syncKeys().catch(() => {});
  return player;
}

/**
 * One of a player's own routes.
 * @param {Player} player
 * @param {string} route
 * @param {object} [body]
 */
export function askAs({ id, key }, route, body) {
  return request(`players/${id}${route}`, { body, token: key });
}
