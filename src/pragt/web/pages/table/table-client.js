// This page's dealings with one table: the latest that is known of it, and all that can be asked.

/** @import { Action, Receipt, Reserved, Table } from "../../lib/schema.js" */
import { Refusal, request } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { guarded } from "../../shell/notices.js";

/** How long the socket gets to bring a change that has been acknowledged. */
const FRAME_WITHIN_MS = 1000;

export class TableClient {
  /** The newest table, which may be ahead of the one on show. @type {Table | null} */
  latest = null;
  /** When it came, by `Date.now()`, which unlike `performance.now()` runs while a phone sleeps. */
  receivedAt = 0;
  /** When the line was lost, or null while it is up. @type {number | null} */
  lostAt = null;
  #arrivals = new EventTarget();

  /**
   * @param {string} id
   * @param {string | null} token
   * @param {(table: Table) => void} onTable
   * @param {() => void} redraw Draws the page again, for a change that is not the table's.
   */
  constructor(id, token, onTable, redraw) {
    this.redraw = redraw;
    this.id = id;
    this.token = token;
    this.onTable = onTable;
  }

  /**
   * A frame from the socket. The first is believed even if older: a backup may have been restored.
   * @param {Table} table
   * @param {boolean} first
   */
  receive(table, first) {
    this.lostAt = null;
    if (first || table.serial >= (this.latest?.serial ?? 0)) this.#accept(table);
  }

  /** @param {Table} table */
  #accept(table) {
    this.latest = table;
    this.receivedAt = Date.now();
    this.onTable(table);
    this.#arrivals.dispatchEvent(new Event("table"));
  }

  /** @param {string} route @param {object} [body] */
  ask(route, body) {
    return request(`tables/${this.id}${route}`, { body, token: this.token });
  }

  /**
   * Resolves once the change is on hand. The socket brings it, unless it is down or silent.
   * @param {string} route
   * @param {object} body
   * @returns {Promise<Table | Receipt>}
   */
  async #change(route, body) {
    const options = { body, token: this.token, minimal: this.lostAt === null };
    /** @type {Table | Receipt} */
    const answer = await request(`tables/${this.id}${route}`, options);
    if (answer.type === "receipt" && (await this.#comes(answer.serial))) return answer;
    const table = answer.type === "table" ? answer : await this.ask("");
    if (!this.#has(table.serial)) this.#accept(table);
    return answer;
  }

  /** @param {number} serial */
  #has(serial) {
    return serial <= (this.latest?.serial ?? 0);
  }

  /** Whether the socket brings a table this new in time. @param {number} serial */
  #comes(serial) {
    if (this.#has(serial)) return true;
    const signal = AbortSignal.timeout(FRAME_WITHIN_MS);
    return new Promise((resolve) => {
      signal.onabort = () => resolve(false);
      this.#arrivals.addEventListener("table", () => this.#has(serial) && resolve(true), {
        signal,
      });
    });
  }

  /**
   * Each move names the revision that it was chosen on, so that no retry or second tab repeats it.
   * @param {string[]} moves
   * @param {Table} table
   */
  async play(moves, { revision }) {
    for (const move of moves) {
      try {
        ({ revision } = await this.#change("/moves", { revision, move }));
      } catch (error) {
        const unanswered = error instanceof Refusal && !error.status;
        if (!unanswered) throw error;
        // If the table has moved on, only the answer was lost.
        if (this.latest?.revision !== revision) return;
        throw new Refusal(t("web.error.move_unanswered"));
      }
    }
  }

  /** @param {string} move @returns {Promise<string>} */
  async explain(move) {
    return (await this.ask("/check", { move })).message ?? t("web.error.try_again");
  }

  /** @param {number} seat @returns {Promise<Reserved[]>} */
  async peek(seat) {
    return (await this.ask(`?seat=${seat}`)).view.players[seat].reserved;
  }

  /** @param {string} text */
  say(text) {
    return this.#change("/actions", { action: "chat", text });
  }

  /** Does one of the server's actions, and tells the player if it is refused. */
  act = guarded(
    (/** @type {Action["action"]} */ action, /** @type {Partial<Action>} */ details = {}) =>
      this.#change("/actions", { action, ...details }),
  );
}
