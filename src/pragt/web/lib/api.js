// Requests to the server. Every failure is a Refusal with a message for the player.

/** @import { CreatedTable, ListedGame, SeatRequest } from "./schema.js" */
import { language, t } from "./i18n.js";
import { currentPlayer, forgetToken, keepToken, recall, remember, seatToken } from "./store.js";

const TIME_LIMIT_MS = 20_000;
/** For the coach, who may have to be compiled first. */
const PATIENT_LIMIT_MS = 120_000;
const MOST_LISTED = 200;
/** Answers to a join that show that it holds no seat. */
const NOT_SEATED = [404, 409, 422];
const KEY_REFUSALS = ["club.key_unknown", "club.banned"];

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} [code]
   * @param {number} [status] 0 if no answer came.
   */
  constructor(message, code = "", status = 0) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/**
 * @typedef {object} Options
 * @property {object} [body] Makes it a POST.
 * @property {"DELETE"} [method]
 * @property {string | null} [token]
 * @property {boolean} [patient]
 * @property {boolean} [minimal] Asks for a receipt in place of the table.
 */

/** @param {string} path @param {Options} [options] */
export async function send(path, { body, method, token, patient, minimal } = {}) {
  const headers = new Headers({ "Accept-Language": language() });
  const isFile = body instanceof Blob;
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (minimal) headers.set("Prefer", "return=minimal");
  if (body && !isFile) headers.set("Content-Type", "application/json");
  const response = await fetch(`/api/${path}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(patient ? PATIENT_LIMIT_MS : TIME_LIMIT_MS),
  }).catch(() => null);
  if (response?.ok) return response;
  // A proxy answers in HTML while the server is down.
  const error = await response?.json().catch(() => null);
  if (KEY_REFUSALS.includes(error?.code)) dispatchEvent(new Event("keyrefused"));
  if (error?.message) throw new Refusal(error.message, error.code, response?.status);
  throw new Refusal(t("web.error.unreachable"));
}

/** @param {string} path @param {Options} [options] @returns {Promise<any>} */
export async function request(path, options) {
  const response = await send(path, options);
  return response.json().catch(() => {
    throw new Refusal(t("web.error.unreachable"));
  });
}

/**
 * A seat with the name of one of this device's players is theirs. If none has the current player's
 * name, they get the only seat for a person, or else the first without a name.
 * @param {SeatRequest[]} requested
 */
function withKeys(requested) {
  const seats = requested.map((seat) => ({ ...seat }));
  const people = seats.filter(({ kind }) => kind === "human");
  const player = currentPlayer();
  const others = (recall().players ?? []).filter(
    ({ id, trouble }) => id !== player?.id && !trouble,
  );
  for (const { name, key } of player ? [player, ...others] : []) {
    const own = people.find(
      (one) => !one.key && one.name?.trim().toLowerCase() === name.toLowerCase(),
    );
    if (own) own.key = key;
  }
  const spare = people.find(({ name, key }) => !key && (!name || people.length === 1));
  if (player && spare && !people.some(({ key }) => key === player.key)) spare.key = player.key;
  return seats;
}

/**
 * Creates a table. Its token is kept unless the player's key opens it, as on a shared device the
 * token would open it for everyone.
 * @param {{seats?: SeatRequest[]}} body
 */
export async function createTable(body) {
  const seats = body.seats && withKeys(body.seats);
  const key = seats?.find((seat) => seat.key && seat.key === currentPlayer()?.key)?.key;
  /** @type {CreatedTable} */
  const table = await request("tables", { body: { ...body, seats }, token: key ?? recall().owner });
  if (!key) keepToken(table.id, table.token);
  return table;
}

/** Whether this browser may have a seat there whose token never arrived. @param {string} id */
export function isJoining(id) {
  return recall().joining?.id === id;
}

/**
 * Takes a seat, and for a guest keeps its token. Asking again after a lost answer gets the same seat.
 * @param {string} id
 */
export async function joinTable(id) {
  const { name, owner, joining } = recall();
  const key = joining?.id === id ? joining.key : crypto.getRandomValues(new Uint32Array(6)).join();
  remember({ joining: { id, key } });
  // With their own token, a host who sits down stays the host.
  const player = currentPlayer();
  const body = { name: player?.name ?? name, retry_key: key, token: seatToken(id) };
  const ask = () => request(`tables/${id}/join`, { body, token: player?.key ?? owner });
  try {
    const { token } = await ask().catch((error) => (error.status ? Promise.reject(error) : ask()));
    if (!player) keepToken(id, token);
    else if (body.token) forgetToken(id, body.token);
    remember({ joining: undefined });
  } catch (error) {
    if (error instanceof Refusal && NOT_SEATED.includes(error.status)) {
      remember({ joining: undefined });
    }
    throw error;
  }
}

/**
 * The games that this browser has tokens for, and the owner's.
 * @param {{all?: boolean}} [options] Also those that one of this device's players has a seat in.
 * @returns {Promise<ListedGame[]>}
 */
export async function listGames({ all } = {}) {
  const { tables, owner, removed = [], players = [] } = recall();
  if (!tables.length && !owner) return [];
  const wanted = (/** @type {{id: string}} */ { id }) => !removed.includes(id);
  const body = { tables: tables.filter(wanted).slice(0, MOST_LISTED) };
  /** @type {{games: ListedGame[]}} */
  const { games } = await request("games", { body, token: owner });
  /** @param {ListedGame} game */
  const isPlayers = ({ seats, yours, replaced_seats: replaced }) =>
    [...yours, ...replaced].some((seat) => players.some(({ id }) => id === seats[seat].player));
  return games.filter((game) => wanted(game) && (all || !isPlayers(game)));
}
