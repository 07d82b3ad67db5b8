// Setting a table: who sits where, the rule set, who starts, the clock and the options.
// Choices are remembered.

/** @import { Setup } from "../../lib/store.js" */
/** @import { SeatRequest } from "../../lib/schema.js" */
/** @import { Options } from "../../shell/controls.js" */
import { seatEmblem } from "../../art/emblems.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { currentPlayer, recall, remember } from "../../lib/store.js";
import {
  botOptions,
  chosenRules,
  offeredBot,
  rulesChoice,
  TIME_CONTROLS,
  timeChoice,
} from "../../shell/choices.js";
import { dropdown, field, form, segments, valueIn } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { chosenOptions, optionsFold } from "./options.js";
import { StakeChoices } from "./stakes.js";
import { startTable } from "./starting.js";

/** @typedef {"here" | "friends"} SetupKind */

/** @param {SetupKind} setupKind @returns {SeatRequest} */
function newSeat(setupKind) {
  return { kind: setupKind === "friends" ? "open" : "human" };
}

/** @param {SetupKind} setupKind @returns {Setup} */
function remembered(setupKind) {
  const { setups, name } = recall();
  /** @type {SeatRequest[]} */
  const seats = [{ kind: "human", name }, newSeat(setupKind)];
  const setup = setups[setupKind] ?? { seats, first: 0, time: "none" };
  // On a shared device, it may have been another who last sat there alone.
  const [person, other] = setup.seats.filter(({ kind }) => kind === "human");
  if (person && !other) person.name = currentPlayer()?.name ?? person.name;
  return setup;
}

/**
 * One seat's fields.
 * @param {SeatRequest} seat
 * @param {number} index
 * @param {SeatRequest["kind"][]} kinds
 * @param {(seat: SeatRequest) => void} change
 */
export function seatFields(seat, index, kinds, change) {
  const number = index + 1;
  /** @type {Options} */
  const options = kinds.map((kind) => [kind, t(`web.setup.${kind}`)]);
  const setKind = (/** @type {string} */ kind) =>
    change({ ...seat, kind: /** @type {SeatRequest["kind"]} */ (kind) });
  const details = {
    human: () =>
      h("input", {
        type: "text",
        value: seat.name ?? "",
        maxlength: info.limits.name,
        autocomplete: "off",
        placeholder: t("web.setup.default_name"),
        "aria-label": t("web.setup.name", { number }),
        oninput: (/** @type {Event} */ event) => change({ ...seat, name: valueIn(event) }),
      }),
    bot: () =>
      dropdown(botOptions(), offeredBot(seat.bot), (bot) => change({ ...seat, bot }), {
        "aria-label": t("web.setup.which_bot", { number }),
      }),
    open: () => h("span", { class: "soft" }, t("web.setup.by_link")),
  };
  return h(
    "div",
    { class: "seat-fields" },
    seatEmblem(index),
    dropdown(options, seat.kind, setKind, { "aria-label": t("web.setup.seat", { number }) }),
    details[seat.kind](),
  );
}

/**
 * Only what the seat's kind needs: the form also keeps what was typed for the other kinds.
 * @param {SeatRequest} seat
 */
export function seatRequest({ kind, name, bot }) {
  return { human: { kind, name }, bot: { kind, bot: offeredBot(bot) }, open: { kind } }[kind];
}

/** A rated game has no options, and who starts is drawn. @param {Setup} setup */
function asRated(setup) {
  return { ...setup, first: null, options: {} };
}

/** @param {Setup} setup @param {{rated: boolean, listed: boolean}} stakes */
function start(setup, stakes) {
  const { seats, first, time } = setup;
  const opener = first ?? Math.floor(Math.random() * seats.length);
  /** @template T @param {T[]} bySeat */
  const inOrder = (bySeat) => [...bySeat.slice(opener), ...bySeat.slice(0, opener)];
  const { head_start: starts = [], ...options } = chosenOptions(setup);
  if (seats[0].kind === "human" && seats[0].name) remember({ name: seats[0].name });
  startTable({
    rules: chosenRules(),
    seats: inOrder(seats).map(seatRequest),
    options: { ...options, head_start: inOrder(starts) },
    ...TIME_CONTROLS[time],
    ...stakes,
  });
}

/** The name that was typed, or the bot's. @param {SeatRequest} seat */
function occupant({ kind, name, bot }) {
  return { human: name, bot: t(`bot.${offeredBot(bot)}.name`), open: "" }[kind];
}

/** @param {Setup} setup */
function seatNames({ seats }) {
  return seats.map((seat, index) => occupant(seat) || t("web.setup.seat", { number: index + 1 }));
}

/** @param {Setup} setup @returns {Options} */
function openers({ seats }) {
  /** @type {Options} */
  const options = seats.map((one, index) => {
    const seat = t("web.setup.seat", { number: index + 1 });
    const who = occupant(one);
    return [String(index), who ? `${seat}: ${who}` : seat];
  });
  return [...options, ["", t("web.setup.draw_lots")]];
}

/** @param {SetupKind} setupKind @param {() => void} onClose @param {boolean} [fromLobby] */
export function openSetup(setupKind, onClose, fromLobby = false) {
  let setup = remembered(setupKind);
  const stakes = new StakeChoices(fromLobby, () => dialog.redraw());
  const rated = () => stakes.chosen(setup.seats).rated;
  const submit = () => start(rated() ? asRated(setup) : setup, stakes.chosen(setup.seats));

  /** @param {Partial<Setup>} changes */
  function change(changes) {
    setup = { ...setup, ...changes };
    remember({ setups: { ...recall().setups, [setupKind]: setup } });
    dialog.redraw();
  }

  /** @param {string} value */
  function resize(value) {
    const length = Number(value);
    const seats = Array.from({ length }, (_, index) => setup.seats[index] ?? newSeat(setupKind));
    change({ seats, first: setup.first !== null && setup.first >= length ? 0 : setup.first });
  }

  /** @param {SeatRequest} seat @param {number} index */
  const seatLine = (seat, index) =>
    seatFields(seat, index, ["human", "bot", "open"], (changed) =>
      change({ seats: setup.seats.map((old, at) => (at === index ? changed : old)) }),
    );

  /** @param {() => void} redraw */
  const fields = (redraw) => [
    segments({
      name: "players",
      legend: t("web.setup.players"),
      options: Object.keys(info.rule_sets[chosenRules()].banks).map((count) => [count, count]),
      chosen: String(setup.seats.length),
      choose: resize,
    }),
    h("div", { class: "seat-list" }, setup.seats.map(seatLine)),
    h("div", null, rulesChoice("setup-rules", setup.seats.length, redraw)),
    h(
      "div",
      { class: "pair" },
      field(
        t("web.setup.first"),
        dropdown(
          openers(setup),
          String(rated() ? "" : (setup.first ?? "")),
          (first) => change({ first: first ? Number(first) : null }),
          { disabled: rated() },
        ),
      ),
      timeChoice(setup.time, (time) => change({ time })),
    ),
    stakes.fields(setup.seats),
    !rated() && optionsFold(setup, seatNames(setup), change),
    h(
      "button",
      { class: "button primary" },
      t(setup.seats.some(({ kind }) => kind === "open") ? "web.setup.get_link" : "web.setup.start"),
    ),
  ];

  const dialog = openDialog({
    title: t(`web.way.${setupKind}`),
    content: ({ redraw }) => form("setup", submit, fields(redraw)),
    onClose,
  });
}
