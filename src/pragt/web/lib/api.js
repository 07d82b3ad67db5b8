// Requests to the server. Every failure is a Refusal with a message for the player.

/** @import { CreatedTable, ListedGame } from "./schema.js" */
import { language, t } from "./i18n.js";
import { keepToken, recall, remember, tokenFor } from "./store.js";

const TIME_LIMIT_MS = 20_000;
/** For the coach, who may have to be compiled first. */
const PATIENT_LIMIT_MS = 120_000;
const MOST_LISTED = 200;
/** Answers to a join that show that it holds no seat. */
const NOT_SEATED = [404, 409, 422];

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

/** Creates a table and keeps its token. @param {object} body */
export async function createTable(body) {
  /** @type {CreatedTable} */
  const table = await request("tables", { body, token: recall().owner });
  keepToken(table.id, table.token);
  return table;
}

/** Whether this browser may have a seat there whose token never arrived. @param {string} id */
export function isJoining(id) {
  return recall().joining?.id === id;
}

/**
 * Takes a seat and keeps its token. Asking again after a lost answer gets the same seat.
 * @param {string} id
 */
export async function joinTable(id) {
  const { name, owner, joining } = recall();
  const key = joining?.id === id ? joining.key : crypto.getRandomValues(new Uint32Array(6)).join();
  remember({ joining: { id, key } });
  // With their own token, a host who sits down stays the host.
  const body = { name, retry_key: key, token: tokenFor(id) };
  const ask = () => request(`tables/${id}/join`, { body, token: owner });
  try {
    const { token } = await ask().catch((error) => (error.status ? Promise.reject(error) : ask()));
    keepToken(id, token);
    remember({ joining: undefined });
  } catch (error) {
    if (error instanceof Refusal && NOT_SEATED.includes(error.status)) {
      remember({ joining: undefined });
    }
    throw error;
  }
}

/** This browser's games, and the owner's. @returns {Promise<ListedGame[]>} */
export async function listGames() {
  const { tables, owner } = recall();
  if (!tables.length && !owner) return [];
  const body = { tables: tables.slice(0, MOST_LISTED) };
  return (await request("games", { body, token: owner })).games;
}
