// Becoming a player: a name and one tap.

/** @import { Player } from "../../lib/store.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { choosePlayer, createPlayer, currentPlayer, devicePlayers } from "../../lib/players.js";
import { recall } from "../../lib/store.js";
import { button, field, form } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { drawHeader } from "../../shell/header.js";
import { guarded } from "../../shell/notices.js";
import { loadClubStyles } from "./frame.js";

const create = guarded(
  async (/** @type {string} */ name, /** @type {(player: Player) => unknown} */ done) =>
    done(await createPlayer(name)),
);

/** @param {(player: Player) => unknown} done */
export function newPlayerForm(done) {
  const name = h("input", {
    type: "text",
    name: "player",
    required: true,
    maxlength: info.limits.name,
    autocomplete: "nickname",
  });
  // Not the attribute, which a redraw would put back over what has been typed.
  if (!devicePlayers().some((one) => one.name === recall().name)) name.value = recall().name;
  return form(
    "new-player",
    (filled) => create(String(new FormData(filled).get("player")), done),
    field(t("web.lobby.your_name"), name),
    h("button", { class: "button primary" }, t("club.create")),
    h("p", { class: "hint" }, t("club.create.hint")),
  );
}

/** A button for each of the device's players, and the form. @param {(player: Player) => unknown} done */
export function waysIn(done) {
  /** @param {Player} player */
  const playAs = (player) =>
    button(
      t("club.play_as", { name: player.name }),
      () => {
        choosePlayer(player);
        done(player);
      },
      { icon: "person" },
    );
  const known = devicePlayers().filter(({ trouble }) => !trouble);
  return [
    known.length > 0 && h("div", { class: "buttons known-players" }, known.map(playAs)),
    newPlayerForm(done),
  ];
}

/**
 * The current player. A guest is asked to become one, and null means that they would not.
 * @param {string} reason A sentence on what a player is needed for.
 * @returns {Promise<Player | null>}
 */
export async function askForPlayer(reason) {
  if (currentPlayer()) return currentPlayer();
  await loadClubStyles();
  await new Promise((resolve) =>
    openDialog({
      title: t("club.who"),
      content: ({ close }) => [h("p", null, reason), waysIn(close)],
      onClose: () => resolve(null),
    }),
  );
  drawHeader();
  return currentPlayer();
}
