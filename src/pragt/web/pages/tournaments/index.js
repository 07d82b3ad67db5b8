// The tournaments that a player is in, and the form for a new one.

/** @import { ListedTournament } from "../../lib/schema.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Options } from "../../shell/controls.js" */
import { icon } from "../../art/icons.js";
import { request } from "../../lib/api.js";
import { h, loadStyles, render } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { currentPlayer, keepToken } from "../../lib/store.js";
import { chosenRules, rulesChoice, TIME_CONTROLS, timeChoice } from "../../shell/choices.js";
import { checkbox, dropdown, field, form, segments, valueIn } from "../../shell/controls.js";
import { guarded } from "../../shell/notices.js";
import { navigate, pageSignal } from "../../shell/router.js";
import { askForPlayer } from "../club/ask.js";
import { clubFrame } from "../club/frame.js";

const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15];
const ROUND_MINUTES = [15, 20, 30, 45, 60, 90];

/** The form's fields, as they hold their values. */
const FIRST_CHOICES = {
  name: "",
  size: "2",
  system: "swiss",
  rounds: "3",
  place: "screens",
  time: "none",
  minutes: "",
  rated: false,
};

/** @typedef {typeof FIRST_CHOICES} Choices */

const create = guarded(async (/** @type {Choices} */ choices) => {
  const signal = pageSignal();
  const player = await askForPlayer(t("tournament.new.needs_player"));
  if (!player) return;
  const real = choices.place === "real";
  const body = {
    name: choices.name,
    rules: chosenRules(),
    system: isRoundRobin(choices) ? "round_robin" : "swiss",
    table_size: Number(choices.size),
    rounds: Number(choices.rounds),
    real_tables: real,
    round_seconds: 60 * Number(choices.minutes) || null,
    ...(!real && { rated: choices.rated, ...TIME_CONTROLS[choices.time] }),
  };
  const { id, token } = await request("tournaments", { body, token: player.key });
  keepToken(id, token);
  if (!signal.aborted) await navigate(`/tournaments/${id}`);
});

/** @param {Choices} choices */
function isRoundRobin({ size, system }) {
  return size === "2" && system === "round_robin";
}

/** @param {Choices} choices @param {(changes?: Partial<Choices>) => void} change */
function newTournamentForm(choices, change) {
  /** @param {"size" | "system" | "place"} name @param {Options} options */
  const row = (name, options) =>
    segments({
      name,
      legend: t(`tournament.new.${name}`),
      options,
      chosen: choices[name],
      choose: (value) => change({ [name]: value }),
    });
  /** @param {"rounds" | "minutes"} name @param {Options} options */
  const list = (name, options) =>
    field(
      t(`tournament.new.${name}`),
      dropdown(options, choices[name], (value) => change({ [name]: value })),
    );
  const title = h("input", {
    type: "text",
    required: true,
    maxlength: 80,
    autocomplete: "off",
    placeholder: t("tournament.new.example"),
    value: choices.name,
    oninput: (/** @type {Event} */ event) => change({ name: valueIn(event) }),
  });
  /** @type {Options} */
  const limits = ROUND_MINUTES.map((count) => [`${count}`, t("tournament.new.limit", { count })]);
  const online = choices.place === "screens";
  /** @type {Record<string, Child>} */
  const parts = {
    name: field(t("tournament.new.name"), title),
    size: row(
      "size",
      ["2", "3", "4"].map((size) => [size, size]),
    ),
    place: row(
      "place",
      ["screens", "real"].map((one) => [one, t(`tournament.new.place.${one}`)]),
    ),
    system:
      choices.size === "2" &&
      row(
        "system",
        ["swiss", "round_robin"].map((one) => [one, t(`tournament.system.${one}`)]),
      ),
    rounds:
      !isRoundRobin(choices) &&
      list(
        "rounds",
        ROUNDS.map((count) => [`${count}`, `${count}`]),
      ),
    rules: rulesChoice("rules", Number(choices.size), change),
    minutes: list("minutes", [["", t("tournament.new.no_limit")], ...limits]),
    time: online && timeChoice(choices.time, (time) => change({ time })),
    rated: online && checkbox(t("rated.label"), choices.rated, (rated) => change({ rated })),
  };
  return form(
    "new-tournament",
    () => create(choices),
    Object.entries(parts).map(([key, part]) => part && h("div", { "data-key": key }, part)),
    h("button", { class: "button primary" }, icon("trophy"), t("tournament.new.create")),
  );
}

/** @param {ListedTournament} tournament */
function listed({ id, name, status, round, organiser, created }) {
  const notes = [
    new Date(1000 * created).toLocaleDateString(language(), { dateStyle: "medium" }),
    t(`tournament.listed.${status}`, { round }),
    organiser && t("tournament.organiser"),
  ];
  return h(
    "li",
    null,
    h(
      "a",
      { class: "club-row-text", href: `/tournaments/${id}` },
      h("strong", null, name),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ),
    icon("chevron-right"),
  );
}

/** @param {HTMLElement} root */
export async function mount(root) {
  const token = currentPlayer()?.key;
  const [content, own] = await Promise.all([
    clubFrame(root, "tournaments"),
    token ? request("tournaments", { token }) : { tournaments: [] },
    loadStyles(new URL("./tournaments.css", import.meta.url)),
  ]);
  let choices = FIRST_CHOICES;

  /** @param {Partial<Choices>} [changes] */
  function change(changes) {
    choices = { ...choices, ...changes };
    render(
      content,
      own.tournaments.length > 0 &&
        h(
          "section",
          { class: "sheet" },
          h("h2", null, t("tournament.yours")),
          h("ul", { class: "club-rows own-tournaments" }, own.tournaments.map(listed)),
        ),
      h(
        "section",
        { class: "sheet" },
        h("h2", null, t("tournament.new")),
        h("p", { class: "soft" }, t("tournament.new.about")),
        newTournamentForm(choices, change),
      ),
    );
  }

  change();
}
