// What a guest sees on a page that is for players.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { showPage } from "../../shell/router.js";
import { waysIn } from "./ask.js";

const GAINS = /** @type {const} */ ([
  ["device", "club.gain.devices"],
  ["chart", "club.gain.progress"],
  ["trophy", "club.gain.rating"],
]);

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
    h("p", { class: "hint" }, t("club.invitation.elsewhere")),
  );
}
