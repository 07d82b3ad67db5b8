// On a shared device, a table may be that of another player than the one who is playing.

/** @import { Table } from "../../lib/schema.js" */
import { heldSeats } from "../../board/words.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { choosePlayer, devicePlayers } from "../../lib/players.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { guarded } from "../../shell/notices.js";
import { showPage } from "../../shell/router.js";

/** Asks first, since the seat may have hidden cards. @param {Table} table */
export function offerToSwitch(table) {
  const { status, seats } = table;
  const seated = devicePlayers().filter(
    ({ id, trouble }) => !trouble && seats.some(({ player }) => player === id),
  );
  if (!seated.length || heldSeats(table).length || status !== "playing") return;
  const choices = seated.map((player) => {
    const play = () => {
      choosePlayer(player);
      showPage();
    };
    return button(t("club.play_as", { name: player.name }), play, { class: "primary" });
  });
  openDialog({
    title: t("club.who"),
    content: ({ close }) => [
      h("p", null, t("club.device.seated")),
      h("div", { class: "buttons" }, button(t("club.device.watch"), close), choices),
    ],
  });
}

/** Lets another of the device's players, a new one or a guest take over. */
export const switchPlayer = guarded(async () => {
  const { askForPlayer } = await import("../club/ask.js");
  choosePlayer(null);
  await askForPlayer(t("club.device.or_guest"));
  await showPage();
});
