// The players who share this device: choosing, adding and removing one.

/** @import { Player } from "../../lib/store.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { choosePlayer, currentPlayer, devicePlayers, syncKeys } from "../../lib/players.js";
import { forgetStoredOf } from "../../lib/stored.js";
import { button, iconButton } from "../../shell/controls.js";
import { askFirst, openDialog } from "../../shell/dialog.js";
import { monogram } from "../../shell/header.js";
import { guarded } from "../../shell/notices.js";
import { showPage } from "../../shell/router.js";
import { newPlayerForm } from "../club/ask.js";
import { pasteButton } from "../club/invitation.js";

/** @param {Player} player */
export async function removeFromDevice({ id, key }) {
  const wasPlaying = currentPlayer()?.id === id;
  await syncKeys({ forget: key });
  forgetStoredOf(id);
  if (wasPlaying) choosePlayer(null);
  await showPage();
}

/** @param {Player | null} player */
function playAs(player) {
  choosePlayer(player);
  showPage();
}

/** @param {Player} player */
function row(player) {
  const { id, name, trouble } = player;
  const playing = currentPlayer()?.id === id;
  const note = trouble ? t(`club.trouble.${trouble}`) : playing && t("club.device.playing");
  const remove = () =>
    askFirst(t("club.device.remove"), t("club.device.remove.question", { name }), () =>
      guarded(removeFromDevice)(player),
    );
  return h(
    "li",
    { "data-key": id },
    monogram(player),
    h("span", { class: "club-row-text" }, h("bdi", null, name), " ", h("small", null, note)),
    !playing &&
      !trouble &&
      button(t("club.device.switch"), () => playAs(player), {
        "aria-label": `${t("club.device.switch")}: ${name}`,
      }),
    iconButton("close", `${t("club.device.remove")}: ${name}`, remove),
  );
}

export function deviceSection() {
  const add = () =>
    openDialog({ title: t("club.device.add"), content: () => newPlayerForm(showPage) });
  return (
    devicePlayers().length > 0 &&
    h(
      "section",
      { class: "sheet", "data-key": "device" },
      h("h2", null, t("club.device")),
      h("ul", { class: "club-rows" }, devicePlayers().map(row)),
      currentPlayer() &&
        h(
          "div",
          { class: "buttons" },
          button(t("club.device.add"), add, { icon: "plus" }),
          pasteButton(),
          button(t("club.device.guest"), () => playAs(null)),
        ),
    )
  );
}
