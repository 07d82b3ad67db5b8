// A game under way or over: the board, with all that a live table adds around it.

/** @import { Table } from "../../lib/schema.js" */
/** @import { Stakes } from "./stakes.js" */
/** @import { TableClient } from "./table-client.js" */
import { Board } from "../../board/board.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../shell/controls.js";
import { closeDialogs } from "../../shell/dialog.js";
import { guarded } from "../../shell/notices.js";
import { playSound } from "../../sound.js";
import { banner, claimOffer } from "./banner.js";
import { bar } from "./bar.js";
import { clockFace, runClocks } from "./clock.js";
import { hintButton } from "./hints.js";
import { introduceExpansion } from "./introduction.js";
import { Journal } from "./journal.js";
import { lostSeatButton } from "./lost-seat.js";
import { askToCallOff, askToReplace } from "./questions.js";
import { replacedNote, replacedWords } from "./replaced.js";
import { openResult, rematchButton, reviewButton } from "./result.js";
import { pendingVote } from "./votes.js";

/** The last move is seen before the result covers it, also where pieces do not travel. */
const LEAST_BEFORE_RESULT_MS = 500;

export class LiveGame {
  /** Whether the last move is still being shown. */
  #ending = false;
  /** For a rated game or a tournament's, once it has been loaded. @type {Stakes | null} */
  stakes = null;

  /**
   * @param {HTMLElement} root
   * @param {TableClient} client
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  constructor(root, client, table, signal) {
    this.client = client;
    this.signal = signal;
    this.journal = new Journal(this);
    /** @type {Board} */
    this.board = new Board(table, {
      signal,
      play: (moves, from) => client.play(moves, from),
      explain: (move) => this.#explain(move),
      peek: (seat) => client.peek(seat),
      bar: () => [
        bar(this),
        banner(client, this.table, this.stakes?.warning() ?? claimOffer(client, this.table)),
      ],
      aside: () => this.journal.panel(),
      badge: (seat) => clockFace(client, seat),
      offers: () => this.#offers(),
      help: () => hintButton(this),
    });
    closeDialogs();
    this.board.redraw();
    root.replaceChildren(this.board.element);
    runClocks(client, root, signal);
    if (table.terms) this.#loadStakes();
    if (table.result) openResult(this);
    else introduceExpansion(table);
  }

  /** The table on show. */
  get table() {
    return this.board.table;
  }

  /** @param {Table} table @returns {number} How long its pieces travel. */
  show(table) {
    const ends = table.result && !this.table.result;
    if (ends) this.#ending = true;
    const travel = this.board.show(table);
    if (ends) setTimeout(() => this.#celebrate(), Math.max(travel, LEAST_BEFORE_RESULT_MS));
    return travel;
  }

  #loadStakes = guarded(async () => {
    const { Stakes } = await import("./stakes.js");
    if (this.signal.aborted) return;
    this.stakes = new Stakes(this);
    this.client.redraw();
  });

  #celebrate() {
    const { result, yours } = this.table;
    this.#ending = false;
    if (this.signal.aborted || !result) return;
    this.board.redraw();
    if (yours.some((seat) => result.winners.includes(seat))) playSound("win");
    closeDialogs();
    openResult(this);
  }

  /** @param {string} move */
  async #explain(move) {
    const { yours, view, snapshot } = this.table;
    if (view.turn === null) return t("refusal.over");
    if (snapshot) return t("web.turn.snapshot_only");
    if (!yours.length) return replacedWords(this.table) || t("web.turn.watching_only");
    // Not left to the server, which may be a bot's move ahead of what is shown.
    if (!yours.includes(view.turn)) return t("refusal.not_your_turn");
    return this.client.explain(move);
  }

  #offers() {
    const { table, client } = this;
    const { result, can, view, log, yours, replaced_seats: replaced } = table;
    if (this.#ending) return null;
    if (result) {
      return [
        button(t("web.result.show"), () => openResult(this), { icon: "trophy" }),
        reviewButton(this),
        rematchButton(this),
        this.stakes?.onward(),
      ];
    }
    const pending = pendingVote(client, table);
    if (pending) return pending;
    if (replaced.length && !yours.length) return replacedNote(this);
    if (!yours.length) return lostSeatButton(client, table);
    const neverStarted = !log.some(({ seat }) => seat === view.turn);
    return (
      can.replace && [
        button(t("web.menu.replace"), () => askToReplace(this), { icon: "bot", class: "wraps" }),
        can.call_off &&
          neverStarted &&
          button(t("web.menu.call_off"), () => askToCallOff(client, table), { class: "wraps" }),
      ]
    );
  }
}
