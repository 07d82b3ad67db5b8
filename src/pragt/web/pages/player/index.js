// Who is playing on this device: their name, their private link, and the way to be erased.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Profile } from "../../lib/schema.js" */
/** @import { Player } from "../../lib/store.js" */
import { request } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { askAs, currentPlayer, keepPlayer, syncKeys } from "../../lib/players.js";
import { button, field, form, iconButton } from "../../shell/controls.js";
import { askFirst, openDialog } from "../../shell/dialog.js";
import { drawHeader, monogram } from "../../shell/header.js";
import { guarded, toast } from "../../shell/notices.js";
import { showPage } from "../../shell/router.js";
import { figures } from "../club/figures.js";
import { clubFrame } from "../club/frame.js";
import { invitation } from "../club/invitation.js";
import { openPlayersLink } from "../table/share.js";
import { attachOffer } from "./attach.js";
import { deviceSection, removeFromDevice } from "./device.js";

/** The sheets below a player's name. @type {((player: Player, redraw: () => void) => Child)[]} */
const SECTIONS = [deviceSection, linkSection, eraseSection];

const rename = guarded(async (/** @type {Player} */ player, /** @type {unknown} */ name) => {
  /** @type {Profile} */
  const renamed = await askAs(player, "", { name });
  keepPlayer({ ...player, name: renamed.name });
  await showPage();
});

const replaceKey = guarded(async (/** @type {Player} */ player) => {
  const { key } = await askAs(player, "/key", {});
  keepPlayer({ ...player, key });
  await syncKeys().catch(() => {});
  await showPage();
  toast(t("club.link.replaced"));
});

const erase = guarded(async (/** @type {Player} */ player) => {
  await request(`players/${player.id}`, { method: "DELETE", token: player.key });
  await removeFromDevice(player);
  toast(t("club.erase.done", { name: player.name }));
});

/** @param {Player} player */
function askForName(player) {
  const { name } = player;
  const limits = { required: true, maxlength: info.limits.name };
  openDialog({
    title: t("club.rename"),
    content: () =>
      form(
        "new-player",
        (filled) => rename(player, new FormData(filled).get("player")),
        field(
          t("web.lobby.your_name"),
          h("input", { type: "text", name: "player", value: name, autofocus: true, ...limits }),
        ),
        h("button", { class: "button primary" }, t("club.save")),
        h("p", { class: "hint" }, t("club.rename.hint")),
      ),
  });
}

/** @param {Player} player @param {Profile} profile */
function card(player, profile) {
  return h(
    "section",
    { class: "sheet", "data-key": "card" },
    h(
      "div",
      { class: "player-card" },
      monogram(player),
      h("h2", { class: "club-row-text" }, h("bdi", null, player.name)),
      iconButton("edit", t("club.rename"), () => askForName(player)),
    ),
    figures(profile),
  );
}

/** @param {Player} player */
function linkSection(player) {
  const replace = () =>
    askFirst(t("club.link.replace"), t("club.link.replace.question"), () => replaceKey(player));
  return h(
    "section",
    { class: "sheet", "data-key": "link" },
    h("h2", null, t("club.link")),
    h("p", null, t("club.link.about")),
    h(
      "div",
      { class: "buttons" },
      button(t("club.link.show"), () => openPlayersLink(player), { icon: "qr", class: "primary" }),
      button(t("club.link.replace"), replace, { icon: "refresh" }),
    ),
  );
}

/** @param {Player} player */
function eraseSection(player) {
  const question = t("club.erase.question", { name: player.name });
  const ask = () => askFirst(t("club.erase"), question, () => erase(player));
  return h(
    "section",
    { class: "sheet offer", "data-key": "erase" },
    h("p", null, t("club.erase.about")),
    button(t("club.erase"), ask, { icon: "trash" }),
  );
}

/** A private link carries its key in the fragment, which must not stay in the address. */
async function takeKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key")?.match(/^[\w-]{1,100}/)?.[0];
  if (!key) return;
  const player = (await syncKeys({ add: key })).find((one) => one.key === key);
  history.replaceState(null, "", location.pathname);
  if (!player) return toast(t("club.key_unknown"), "problem");
  if (player.banned) return toast(t("club.banned"), "problem");
  keepPlayer(player);
  drawHeader();
  toast(t("club.welcome", { name: player.name }));
}

/** @param {HTMLElement} root */
export async function mount(root) {
  const [content] = await Promise.all([clubFrame(root, "player"), takeKey()]);
  const player = currentPlayer();
  if (!player) return render(content, invitation(), deviceSection());
  const [profile, offer] = await Promise.all([askAs(player, ""), attachOffer(player)]);
  const redraw = () =>
    render(
      content,
      card(player, profile),
      offer,
      SECTIONS.map((section) => section(player, redraw)),
    );
  redraw();
}
