// What a rated game or a tournament adds to a table. It is loaded only for those.

/** @import { TableRatings } from "../../lib/schema.js" */
/** @import { LiveGame } from "./live-game.js" */
import { icon } from "../../art/index.js";
import { nameTag } from "../../board/pieces.js";
import { nameOf } from "../../board/words.js";
import { h, loadStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { forgetToken, seatToken } from "../../lib/store.js";
import { button } from "../../shell/controls.js";
import { openDialog, redrawDialogs } from "../../shell/dialog.js";
import { ratingText } from "../ladder/words.js";
import { awaitNextTables, keepPart } from "../tournament/next-table.js";
import { duration } from "../tournament/words.js";
import { less, reading } from "./clock.js";

const WARNING_SECONDS = 60;
const TICK_MS = 500;

await loadStyles(new URL("./stakes.css", import.meta.url));

export class Stakes {
  /** @type {TableRatings["seats"]} */
  #ratings = [];
  /** Whether they were asked for after the end, or null until they have been. @type {boolean | null} */
  #askedAfterEnd = null;
  #warned = false;

  /** @param {LiveGame} game */
  constructor(game) {
    this.game = game;
    const { client, signal, table } = game;
    const { terms, yours, replaced_seats: replaced } = table;
    const seated = yours.length + replaced.length > 0;
    if (terms?.tournament && seated) {
      keepPart(terms.tournament, table.result ? undefined : client.id);
    }
    const timer = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      awaitNextTables();
      // Or every table that an organiser has watched would be listed among their own games.
      const left = location.pathname !== `/t/${client.id}`;
      if (terms?.tournament && !seated && left) forgetToken(client.id, seatToken(client.id) ?? "");
    });
    this.#tick();
  }

  /** @param {"forfeit_in" | "ends_in"} limit */
  #secondsLeft(limit) {
    const { latest, receivedAt } = this.game.client;
    const left = latest?.result ? null : (latest?.terms?.[limit] ?? null);
    return left === null ? null : less(left, Date.now() - receivedAt);
  }

  #forfeitIsNear() {
    const left = this.#secondsLeft("forfeit_in");
    return Boolean(this.game.client.latest?.can.move) && left !== null && left <= WARNING_SECONDS;
  }

  /** @param {"forfeit_in" | "ends_in"} limit */
  #face(limit) {
    return h("b", { class: "limit", "data-limit": limit }, reading(this.#secondsLeft(limit) ?? 0));
  }

  #tick() {
    const { table, board } = this.game;
    const over = Boolean(table.result);
    if (table.rated && this.#askedAfterEnd !== over) this.#askRatings(over);
    if (over) awaitNextTables();
    if (this.#warned !== this.#forfeitIsNear()) {
      this.#warned = !this.#warned;
      board.redraw();
    }
    for (const limit of /** @type {const} */ (["forfeit_in", "ends_in"])) {
      const face = document.querySelector(`[data-limit="${limit}"]`);
      if (face) face.textContent = this.#face(limit).textContent;
    }
  }

  /** @param {boolean} over */
  async #askRatings(over) {
    this.#askedAfterEnd = over;
    const answer = await this.game.client.ask("/ratings").catch(() => null);
    if (answer) this.#ratings = answer.seats;
    else this.#askedAfterEnd = null;
    redrawDialogs();
  }

  /** For the bar: the round's time, and the way to the terms. */
  button() {
    const timed = this.#secondsLeft("ends_in") !== null;
    return button(timed && this.#face("ends_in"), () => this.#explain(), {
      icon: "trophy",
      class: timed ? "quiet round-time" : "icon-only",
      "aria-label": timed ? null : t("rated.stakes"),
      title: t("rated.stakes"),
      "data-key": "stakes",
    });
  }

  /** To the mover, in the last minute before a forfeit. */
  warning() {
    if (!this.#forfeitIsNear()) return null;
    const words = h("span", { role: "alert" }, t("rated.forfeit_warning"));
    return h(
      "p",
      { class: "ballot warning", "data-key": "forfeit" },
      words,
      this.#face("forfeit_in"),
    );
  }

  ratings() {
    const { table } = this.game;
    const lines = this.#ratings.map((rating, seat) => {
      if (!rating) return null;
      const { change } = rating;
      const signed = change === null ? null : change < 0 ? `−${-change}` : `+${change}`;
      return h(
        "li",
        null,
        nameTag(seat, nameOf(table, seat)),
        signed && h("span", { class: (change ?? 0) < 0 ? "fell" : "rose" }, signed),
        h("b", null, ratingText(rating)),
      );
    });
    const title = h("h3", null, t("club.figure.rating"));
    return lines.length > 0 && h("div", { class: "seat-ratings" }, title, h("ul", null, lines));
  }

  /** Back to the tournament, if it is one. */
  onward() {
    const id = this.game.table.terms?.tournament;
    const link = { class: "button primary", href: `/tournaments/${id}`, "data-key": "tournament" };
    return id && h("a", link, icon("crown"), t("tournament.standings"));
  }

  /** What leaving costs, and staying away. */
  rules() {
    const { terms, rated } = this.game.table;
    const limit = t("rated.turn_limit", { time: duration(terms?.turn_limit ?? 0) });
    return `${t(rated ? "rated.about" : "tournament.no_help")} ${limit}`;
  }

  #explain() {
    const { terms } = this.game.table;
    openDialog({
      title: terms?.round ? t("tournament.at_table", { round: terms.round }) : t("rated.game"),
      content: () => [
        this.ratings(),
        h("p", null, this.rules()),
        this.#secondsLeft("ends_in") !== null && h("p", null, t("tournament.rules.time_up")),
        terms?.tournament && h("div", { class: "buttons" }, this.onward()),
      ],
    });
  }
}
