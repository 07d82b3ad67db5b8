// The bar above every page that is not a table.

import { icon, logo, wordmark } from "../art/index.js";
import { h, render } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { button, iconButton } from "./controls.js";
import { openSettings, switchLanguage } from "./settings.js";

export function drawHeader() {
  const header = /** @type {HTMLElement} */ (document.querySelector(".site-header"));
  const other = language() === "da" ? "en" : "da";
  const rules = { class: "button quiet", href: "/rules" };
  render(
    header,
    h("a", { class: "brand", href: "/", "aria-label": t("web.home.link") }, logo(), wordmark()),
    h(
      "nav",
      { "aria-label": t("web.navigation") },
      h("a", rules, icon("rules"), t("web.rules")),
      button(t(`web.language.${other}`), () => switchLanguage(other), {
        icon: "globe",
        class: "quiet",
        lang: other,
      }),
      iconButton("settings", t("web.settings"), openSettings),
    ),
  );
}
