// The menu of a listed game: review, download, hide or delete it.

/** @import { GameSummary } from "./words.js" */
import { request } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { askAs, currentPlayer } from "../../lib/players.js";
import { recall, remember } from "../../lib/store.js";
import { askFirst } from "../../shell/dialog.js";
import { openMenuOf } from "../../shell/menu.js";
import { guarded, toast } from "../../shell/notices.js";
import { navigate } from "../../shell/router.js";
import { saveFile } from "../table/saving.js";

const MOST_REMOVED = 1000;

/**
 * @param {GameSummary & {token?: string, hidden?: boolean}} game Only a guest's has a token.
 * @param {() => unknown} changed
 */
export function openGameMenu(game, changed) {
  const { id, can, hidden } = game;
  const player = game.token ? null : currentPlayer();
  const token = game.token ?? player?.key;

  const review = () => navigate(`/t/${id}/review`);
  const download = guarded(async () => saveFile(await request(`tables/${id}/record`, { token })));
  const hide = guarded(async () => {
    if (player) await askAs(player, "/tidy", { action: hidden ? "show" : "hide", tables: [id] });
    // The token stays, so that the table's link still opens the seat.
    else remember({ removed: [id, ...(recall().removed ?? [])].slice(0, MOST_REMOVED) });
    toast(t(hidden ? "club.games.shown" : "club.games.hidden", { count: 1 }));
    await changed();
  });
  const erase = guarded(async () => {
    await request(`tables/${id}`, { method: "DELETE", token });
    remember({ tables: recall().tables.filter((table) => table.id !== id) });
    toast(t("club.games.deleted", { count: 1 }));
    await changed();
  });
  const askToDelete = () =>
    askFirst(t("club.games.delete"), t("club.games.delete.question"), erase);

  openMenuOf(() => [
    [game.status === "over", "chart", t("coach.review.open"), review],
    [can.record, "download", t("web.menu.save"), download],
    [true, hidden ? "eye" : "eye-off", t(hidden ? "club.games.show" : "club.games.hide"), hide],
    [can.delete, "trash", t("club.games.delete"), askToDelete],
  ]);
}
