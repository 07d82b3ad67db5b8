// Opening a saved game, to look at its end or to play on.

/** @import { SeatRequest, View } from "../../lib/wire.js" */
import { Refusal, request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { button, form } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { messageOf } from "../../shell/notices.js";
import { pageSignal } from "../../shell/router.js";
import { seatFields, seatRequest } from "./setup.js";
import { reviewRecord, startTable } from "./starting.js";

/**
 * A record holds names only, so we ask who plays on.
 * @param {{players: string[]}} record
 * @param {View} view
 */
function askForSeats(record, view) {
  /** @type {SeatRequest[]} */
  const seats = record.players.map((name) => {
    const bot = info.bots.find((known) => t(`bot.${known}.name`) === name);
    return {
      kind: bot ? "bot" : "human",
      bot,
      name: [...name].slice(0, info.limits.name).join(""),
    };
  });
  const rules = t(`web.rules.${view.rules}`);
  openDialog({
    title: t("web.way.record"),
    content: ({ redraw }) =>
      form(
        "setup",
        () => startTable({ record, seats: seats.map(seatRequest) }),
        h("p", null, t("web.record.unfinished", { round: view.round, rules })),
        h(
          "div",
          { class: "seat-list" },
          seats.map((seat, index) =>
            seatFields(seat, index, ["human", "bot"], (changed) => {
              seats[index] = changed;
              redraw();
            }),
          ),
        ),
        h("button", { class: "button primary" }, t("web.record.play_on")),
        button(t("coach.review.open_game"), () => reviewRecord(record), { icon: "chart" }),
      ),
  });
}

/** @param {File} file */
async function openRecord(file) {
  const signal = pageSignal();
  try {
    if (file.size > info.limits.record) throw new Refusal(t("record.too_large"));
    const { record, view } = await request("records", { body: new Blob([file]) });
    if (signal.aborted) return;
    if (view.turn === null) await startTable({ record });
    else askForSeats(record, view);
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
