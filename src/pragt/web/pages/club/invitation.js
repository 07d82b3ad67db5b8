// What a guest sees on a page that is for players: the ways to become one, or to come back as one.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, field, form } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { toast } from "../../shell/notices.js";
import { navigate, showPage } from "../../shell/router.js";
import { waysIn } from "./ask.js";

const GAINS = /** @type {const} */ ([
  ["device", "club.gain.devices"],
  ["chart", "club.gain.progress"],
  ["trophy", "club.gain.rating"],
]);

/** For the installed app, which has no address bar, and for a link that names another address. */
export function pasteButton() {
  const link = { type: "text", name: "link", required: true, autofocus: true, autocomplete: "off" };
  /** @param {HTMLFormElement} filled */
  const open = (filled) => {
    const key = String(new FormData(filled).get("link")).match(/key-[\w-]+/)?.[0];
    if (key) navigate(`/player#key=${key}`);
    else toast(t("club.paste.no_key"), "problem");
  };
  const content = () =>
    form(
      "new-player",
      open,
      field(t("club.link"), h("input", link)),
      h("button", { class: "button primary" }, t("club.paste.open")),
    );
  return button(t("club.paste"), () => openDialog({ title: t("club.paste"), content }), {
    icon: "link",
  });
}

export function invitation() {
  return h(
    "section",
    { class: "sheet", "data-key": "invitation" },
    h("h2", null, t("club.invitation")),
    h(
      "ul",
      { class: "gains" },
      GAINS.map(([picture, key]) => h("li", null, icon(picture), t(key))),
    ),
    waysIn(showPage),
    h(
      "div",
      { class: "offer elsewhere" },
      h("p", null, t("club.invitation.elsewhere")),
      pasteButton(),
    ),
  );
}
