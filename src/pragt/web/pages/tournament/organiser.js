// What the organiser can do: seat rounds, enter results, and add and remove people.

/** @import { RoundTable, TournamentStanding } from "../../lib/schema.js" */
/** @import { Options } from "../../shell/controls.js" */
/** @import { Following } from "./following.js" */
import { icon } from "../../art/icons.js";
import { request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { button, dropdown, field, form, iconButton } from "../../shell/controls.js";
import { askFirst, openDialog } from "../../shell/dialog.js";
import { openMenuOf } from "../../shell/menu.js";
import { guarded } from "../../shell/notices.js";
import { catchFocus } from "../../shell/router.js";
import { shareBox } from "../table/share.js";
import { namer } from "./words.js";

export class Organiser {
  /**
   * @param {Following} following
   * @param {string | null} token The organiser's own, where this browser has it and not only a key.
   * @param {() => void} redraw
   */
  constructor(following, token, redraw) {
    this.following = following;
    this.token = token;
    this.redraw = redraw;
  }

  #do = guarded(
    async (
      /** @type {string} */ route,
      /** @type {object} */ body,
      /** @type {() => void} */ done = () => {},
    ) => {
      const { following } = this;
      const token = this.token ?? following.key;
      await request(`tournaments/${following.state.id}/${route}`, { body, token });
      done();
      await following.refresh();
      this.redraw();
      catchFocus();
    },
  );

  sheet() {
    const { id, status, rounds, total_rounds: total } = this.following.state;
    const round = rounds.length + 1;
    const waiting = rounds.at(-1)?.tables.filter(({ result }) => !result).length ?? 0;
    const finish = () =>
      askFirst(t("tournament.finish"), t("tournament.finish.question"), () =>
        this.#do("finish", {}),
      );
    return h(
      "section",
      { class: "sheet organiser", "data-key": "organiser" },
      h("h2", null, t("tournament.organiser")),
      status === "playing" && h("p", null, t("tournament.awaiting", { count: waiting })),
      status === "over" && h("p", null, t("tournament.may_correct")),
      (status === "waiting" || status === "between") &&
        button(t("tournament.start_round", { round }), () => this.#do("rounds", { round }), {
          icon: "play",
          class: "primary start-round",
        }),
      h(
        "div",
        { class: "buttons" },
        status !== "over" &&
          round <= total &&
          button(t("tournament.walk_in"), () => this.#addWalkIn(), { icon: "plus" }),
        this.token &&
          button(t("tournament.organiser_link"), () => this.#showLink(id), { icon: "lock" }),
        (status === "waiting" || status === "between") &&
          button(t("tournament.finish"), finish, { icon: "flag" }),
      ),
    );
  }

  /** @param {TournamentStanding} row */
  playerControl({ player, attendance, name }) {
    const shown = namer(this.following.state)(player);
    const open = this.following.state.status !== "over";
    /** @param {string} to */
    const set = (to) => () => this.#do("attendance", { player, attendance: to });
    const question = t("tournament.remove.question", { name: shown });
    const remove = () => askFirst(t("tournament.remove"), question, set("removed"));
    const playing = attendance === "playing";
    return iconButton("menu", t("tournament.player_menu", { name: shown }), () =>
      openMenuOf(() => [
        [open && playing, "pause", t("tournament.sit_out", { name: shown }), set("withdrawn")],
        [
          open && !playing && name,
          "play",
          t("tournament.back_in", { name: shown }),
          set("playing"),
        ],
        [true, "trash", t("tournament.remove"), remove],
      ]),
    );
  }

  /** @param {number} round @param {RoundTable} table */
  resultControl(round, table) {
    const label = t(table.result ? "tournament.correct" : "tournament.enter");
    return button(label, () => this.#enterResult(round, table), {
      icon: "edit",
      class: !table.id && !table.result && "primary",
      "aria-label": `${label}: ${t("tournament.table", { number: table.number })}`,
    });
  }

  /** @param {string} id */
  #showLink(id) {
    openDialog({
      title: t("tournament.organiser_link"),
      content: ({ redraw }) => [
        h("p", null, t("tournament.organiser_link.help")),
        shareBox(`/tournaments/${id}#token=${this.token}`, redraw),
      ],
    });
  }

  /** The dialog stays, as names come several at a time. */
  #addWalkIn() {
    const limits = { required: true, maxlength: info.limits.name };
    const name = h("input", { type: "text", autocomplete: "off", autofocus: true, ...limits });
    const added = h("p", { class: "hint", role: "status" });
    const add = () =>
      this.#do("walk-ins", { name: name.value }, () => {
        added.textContent = t("tournament.walk_in.added", { name: name.value });
        name.value = "";
      });
    const fields = form(
      "new-player",
      add,
      field(t("tournament.column.name"), name),
      h("button", { class: "button primary" }, t("tournament.walk_in.add")),
      added,
    );
    openDialog({
      title: t("tournament.walk_in"),
      content: () => [h("p", null, t("tournament.walk_in.help")), fields],
    });
  }

  /** @param {number} round @param {RoundTable} table */
  #enterResult(round, { id, number, players, result }) {
    const name = namer(this.following.state);
    /** @type {Options} */
    const places = [
      ["", "–"],
      ...players.map(
        (_, n) => /** @type {[string, string]} */ ([`${n + 1}`, t(`tournament.place.${n + 1}`)]),
      ),
      ["forfeit", t("tournament.forfeit")],
    ];
    const seats = players.map((player, seat) => {
      const finish = result?.[seat];
      const chosen = finish?.forfeited ? "forfeit" : String(finish?.place ?? "");
      const prestige = {
        type: "text",
        inputmode: "numeric",
        pattern: "[0-9]{1,2}",
        name: "prestige",
      };
      return h(
        "fieldset",
        { class: "field" },
        h("legend", null, name(player)),
        field(
          t("tournament.column.rank"),
          dropdown(places, chosen, () => {}, { name: "place", required: true }),
        ),
        field(t("tournament.enter.prestige"), h("input", { ...prestige, value: finish?.prestige })),
      );
    });
    /** @param {HTMLFormElement} filled */
    const save = (filled) => {
      /** @param {string} key */
      const numbers = (key) =>
        new FormData(filled).getAll(key).map((text) => (/^\d+$/.test(`${text}`) ? +text : null));
      const body = {
        round,
        table: number,
        places: numbers("place"),
        prestige: numbers("prestige"),
      };
      this.#do("results", body, dialog.close);
    };
    const fields = form(
      "result-form",
      save,
      id && !result && h("p", { class: "note" }, icon("warning"), " ", t("tournament.enter.stops")),
      seats,
      h("p", { class: "hint" }, t("tournament.enter.hint")),
      h("button", { class: "button primary" }, t("tournament.enter.save")),
    );
    const title = `${t("tournament.round", { round })} · ${t("tournament.table", { number })}`;
    const dialog = openDialog({ title, content: () => fields });
  }
}
