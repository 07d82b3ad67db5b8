// The way to the switch for the home network, where the owner looks for it.

import { isAtOwnersMachine, openHomeNetwork } from "../../app/offers.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { button } from "../../shell/controls.js";

export function networkSection() {
  const url = info.share_url;
  return (
    isAtOwnersMachine() &&
    h(
      "section",
      { class: "sheet" },
      h("h2", null, t("web.network")),
      h("p", null, url ? t("web.network.at", { url }) : t("web.network.nobody")),
      button(t("web.network.change"), openHomeNetwork, { icon: "network" }),
    )
  );
}
