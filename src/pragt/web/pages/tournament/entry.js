// Where the reader stands in a tournament, and how to join or leave it.

/** @import { Following } from "./following.js" */
import { noticesOffer } from "../../app/offers.js";
import { icon } from "../../art/icons.js";
import { request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { currentPlayer } from "../../lib/store.js";
import { button } from "../../shell/controls.js";
import { askFirst } from "../../shell/dialog.js";
import { guarded } from "../../shell/notices.js";
import { pageSignal, showPage } from "../../shell/router.js";
import { waysIn } from "../club/ask.js";

/** The page is mounted afresh, as the player may be new. */
const ask = guarded(async (/** @type {string} */ id, /** @type {string} */ route) => {
  const signal = pageSignal();
  await request(`tournaments/${id}/${route}`, { body: {}, token: currentPlayer()?.key });
  if (!signal.aborted) await showPage();
});

/** @param {Following} following @param {string} you */
function whatNext({ state, pulse }, you) {
  const round = state.rounds.at(-1);
  const table = round?.tables.find(({ players }) => players.includes(you));
  if (table && !table.result) return t("tournament.you.at_table", { number: table.number });
  if (pulse.attendance !== "playing") return t(`tournament.you.${pulse.attendance}`);
  if (state.status === "playing" && round?.byes.includes(you)) return t("tournament.you.bye");
  if (state.rounds.length >= state.total_rounds) return t("tournament.you.done");
  return t(state.real_tables ? "tournament.you.waiting_real" : "tournament.you.waiting");
}

/** @param {Following} following @param {() => void} redraw */
export function entrySheet(following, redraw) {
  const { state, pulse } = following;
  const player = currentPlayer();
  const open = state.rounds.length < state.total_rounds;
  if (state.status === "over" || !(pulse.attendance || open)) return null;
  const join = () => ask(state.id, "join");
  const withdraw = () =>
    askFirst(t("tournament.withdraw"), t("tournament.withdraw.question"), () =>
      ask(state.id, "withdraw"),
    );
  const playing = pulse.attendance === "playing";
  const late = state.rounds.length > 0 && !pulse.attendance;
  const controls = player && [
    pulse.table &&
      h(
        "a",
        { class: "button primary", href: `/t/${pulse.table}` },
        icon("play"),
        t("tournament.to_table"),
      ),
    open && playing && noticesOffer(redraw),
    open && playing && button(t("tournament.withdraw"), withdraw),
    open &&
      !playing &&
      pulse.attendance !== "removed" &&
      button(t("tournament.join_as", { name: player.name }), join, {
        icon: "check",
        class: "primary",
      }),
  ];
  return h(
    "section",
    { class: "sheet entry", "data-key": "entry" },
    h("h2", null, t(playing ? "tournament.you.in" : "tournament.join")),
    late && h("p", null, t("tournament.late")),
    player && pulse.attendance && h("p", { role: "status" }, whatNext(following, player.id)),
    controls ? h("div", { class: "buttons" }, controls) : waysIn(join),
  );
}
