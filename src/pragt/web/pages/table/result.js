// The dialog at the end of a game, and the rematch.

/** @import { LiveGame } from "./live-game.js" */
/** @import { TableClient } from "./table-client.js" */
import { standings } from "../../board/standings.js";
import { heldSeats } from "../../board/words.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { keepToken, seatToken } from "../../lib/store.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { navigate } from "../../shell/router.js";
import { keepMutedAt } from "./muting.js";
import { saveRecord } from "./saving.js";
import { pendingVote } from "./votes.js";

/** @param {TableClient} client @param {string} next */
export function goToRematch({ id, latest }, next) {
  const token = seatToken(id);
  const seated = latest && (heldSeats(latest).length || latest.host);
  if (token && seated && !seatToken(next)) keepToken(next, token);
  if (latest?.id) keepMutedAt(latest.id, next);
  navigate(`/t/${next}`);
}

/** @param {LiveGame} game */
export function rematchButton({ table, client }) {
  const { next, can, vote } = table;
  const look = /** @type {const} */ ({ icon: "refresh", class: "primary", "data-key": "rematch" });
  if (next) return button(t("web.result.to_rematch"), () => goToRematch(client, next), look);
  return can.rematch && !vote && button(t("web.result.rematch"), () => client.act("rematch"), look);
}

/** @param {LiveGame} game */
export function reviewButton({ table }) {
  const look = /** @type {const} */ ({ icon: "chart", "data-key": "review" });
  return (
    table.can.review &&
    table.log.length > 0 &&
    button(t("coach.review.open"), () => navigate(`/t/${table.id}/review`), look)
  );
}

/** @param {LiveGame} game */
function buttons(game) {
  const save = () => saveRecord(game);
  return [
    h("a", { class: "button", href: "/" }, t("web.home")),
    game.table.can.record && button(t("web.menu.save"), save, { icon: "download" }),
    reviewButton(game),
    rematchButton(game),
    game.stakes?.onward(),
  ];
}

/** @param {LiveGame} game */
export function openResult(game) {
  openDialog({
    title: t("web.result.show"),
    kind: "result",
    content({ close }) {
      const { table, client } = game;
      // The last move has been taken back.
      if (!table.result) return void queueMicrotask(close);
      const ways = h("div", { class: "buttons" }, buttons(game));
      return [
        standings(table, table.result),
        game.stakes?.ratings(),
        pendingVote(client, table),
        ways,
      ];
    },
  });
}
