// Opening a saved game, to look at its end or to play on.

/** @import { OpenedRecord, SeatRequest } from "../../lib/schema.js" */
import { icon } from "../../art/icons.js";
import { optionSentence } from "../../board/options.js";
import { Refusal, request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { button, form } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { messageOf } from "../../shell/notices.js";
import { pageSignal } from "../../shell/router.js";
import { seatFields, seatRequest } from "./setup.js";
import { showRecord, startTable } from "./starting.js";

/** @param {string[]} notices */
function noticeLines(notices) {
  return notices.map((notice) => h("p", { class: "note" }, icon("info"), " ", notice));
}

/** A person or a bot for each seat, changed in place. @param {SeatRequest[]} seats @param {() => void} redraw */
export function seatList(seats, redraw) {
  return h(
    "div",
    { class: "seat-list" },
    seats.map((seat, index) =>
      seatFields(seat, index, ["human", "bot"], (changed) => {
        seats[index] = changed;
        redraw();
      }),
    ),
  );
}

/**
 * Asks who plays on, beginning from the record's own people and bots.
 * @param {OpenedRecord} opened
 */
function askForSeats({ record, view, bots, notices }) {
  /** @type {SeatRequest[]} */
  const seats = record.players.map((name, seat) => ({
    kind: bots[seat] ? "bot" : "human",
    bot: bots[seat],
    name: [...name].slice(0, info.limits.name).join(""),
  }));
  const rules = t(`web.rules.${view.rules}`);
  const options = optionSentence(view.options, record.players);
  openDialog({
    title: t("web.way.record"),
    content: ({ redraw }) =>
      form(
        "setup",
        () => startTable({ record, seats: seats.map(seatRequest) }),
        noticeLines(notices),
        h("p", null, t("web.record.unfinished", { round: view.round, rules })),
        options && h("p", null, options),
        seatList(seats, redraw),
        h("button", { class: "button primary" }, t("web.record.play_on")),
        button(t("coach.review.open_game"), () => showRecord(record, "/review"), { icon: "chart" }),
      ),
  });
}

/** Before a finished game is shown. @param {OpenedRecord} opened */
function showNotices({ record, notices }) {
  openDialog({
    title: t("web.way.record"),
    content: () =>
      form(
        "setup",
        () => showRecord(record),
        noticeLines(notices),
        h("button", { class: "button primary" }, t("web.record.show")),
      ),
  });
}

/** @param {File} file */
async function openRecord(file) {
  const signal = pageSignal();
  try {
    if (file.size > info.limits.record) throw new Refusal(t("record.too_large"));
    /** @type {OpenedRecord} */
    const opened = await request("records", { body: new Blob([file]) });
    if (signal.aborted) return;
    if (opened.view.turn !== null) askForSeats(opened);
    else if (opened.notices.length) showNotices(opened);
    else await showRecord(opened.record);
  } catch (error) {
    if (signal.aborted) return;
    // In a dialog, as the place and the cause are needed for longer than a passing note lasts.
    const lines = [file.name, messageOf(error)];
    const content = () => lines.map((line) => h("p", null, line));
    openDialog({ title: t("web.record.unreadable"), content });
  }
}

export function chooseRecord() {
  const onchange = () => input.files?.[0] && openRecord(input.files[0]);
  const input = h("input", { type: "file", hidden: true, onchange });
  // Safari forgets a file field that is not in the document.
  document.querySelector("main")?.append(input);
  input.click();
}
