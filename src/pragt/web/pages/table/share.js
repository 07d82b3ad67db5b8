// Links to a table, to copy or scan: the public one, and the private one that carries a seat.

/** @import { Child } from "../../lib/dom.js" */
/** @import { TableClient } from "./table-client.js" */
import { isAtOwnersMachine, isOnLoopback, letNetworkIn } from "../../app/offers.js";
import { icon } from "../../art/index.js";
import { send } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { devicePlayers } from "../../lib/players.js";
import { button } from "../../shell/controls.js";
import { openDialog, redrawDialogs } from "../../shell/dialog.js";
import { toast } from "../../shell/notices.js";

/** The server as other devices reach it, or null if they cannot. */
export function publicOrigin() {
  return isOnLoopback() ? info.share_url : location.origin;
}

/** Pictures by their text: null while one is being fetched. @type {Map<string, string | null>} */
const qrCodes = new Map();

/** @param {string} text @param {() => void} redraw */
export function qrCode(text, redraw) {
  if (!qrCodes.has(text)) {
    qrCodes.set(text, null);
    send("qr", { body: { text } })
      .then((response) => response.blob())
      .then((picture) => qrCodes.set(text, URL.createObjectURL(picture)))
      .then(redraw, () => qrCodes.delete(text));
  }
  const src = qrCodes.get(text);
  return h("div", { class: "qr" }, src && h("img", { src, alt: t("web.share.qr") }));
}

/**
 * Over plain HTTP there is no clipboard interface, but the old command still works.
 * @param {string} text
 */
async function copy(text) {
  const inputs = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".share input")]);
  inputs.findLast(({ value }) => value === text)?.select();
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => document.execCommand("copy"),
      )
    : document.execCommand("copy");
  toast(t(copied ? "web.share.copied" : "web.share.copy_yourself"));
}

/** @param {string} text @param {string} label @param {string} action @param {Child} [more] Buttons. */
function copyField(text, label, action, more) {
  const copying = button(action, () => copy(text), { icon: "copy", class: "primary" });
  return [
    h("input", { type: "text", readonly: true, value: text, "aria-label": label }),
    h("div", { class: "buttons" }, copying, more),
  ];
}

/** @param {string} text @param {string} label @param {string} action The button's. */
export function copyBox(text, label, action) {
  return h("div", { class: "share" }, copyField(text, label, action));
}

/** Why others cannot open a link, and what to do about it. @param {() => void} redraw */
function loopbackNote(redraw) {
  const command = h("code", null, "pragt serve --host 0.0.0.0");
  const letIn = () => letNetworkIn(redraw);
  const words =
    isAtOwnersMachine() && info.loopback_only
      ? [t("web.network.only_here"), button(t("web.network.open"), letIn, { icon: "network" })]
      : rich("web.share.loopback", { command });
  return h("p", { class: "note" }, icon("info"), " ", words);
}

/**
 * @param {string} path
 * @param {() => void} [redraw] Called when the QR code has come. Without it, there is none.
 */
export function shareBox(path, redraw) {
  const origin = publicOrigin();
  const link = `${origin ?? location.origin}${path}`;
  // Closing the system's share sheet rejects, and is no error.
  const share = () => navigator.share({ url: link }).catch(() => {});
  const sending = "share" in navigator && button(t("web.share.send"), share, { icon: "share" });
  return h(
    "div",
    { class: "share" },
    !origin && loopbackNote(redraw ?? redrawDialogs),
    copyField(link, t("web.share.link"), t("web.share.copy"), sending),
    origin && redraw && qrCode(link, redraw),
  );
}

/** @param {string} title @param {string} help @param {string} path */
function openShare(title, help, path) {
  openDialog({ title, content: ({ redraw }) => [h("p", null, help), shareBox(path, redraw)] });
}

/** @param {TableClient} client */
export function openInvitation({ id }) {
  openShare(t("web.menu.invite"), t("web.share.watch"), `/t/${id}`);
}

/** @param {{name: string, key: string}} player */
export function openPlayersLink({ name, key }) {
  openShare(t("club.link.title", { name }), t("club.link.help", { name }), `/player#key=${key}`);
}

/** A player's key opens more than this seat, so it is shown as what it is. @param {TableClient} client */
export function openHandover({ id, token }) {
  const player = devicePlayers().find(({ key }) => key === token);
  if (player) return openPlayersLink(player);
  openShare(t("web.menu.handover"), t("web.share.private"), `/t/${id}#token=${token}`);
}
