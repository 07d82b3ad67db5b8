// The bar above every page that is not a table.

import { icon, logo, wordmark } from "../art/index.js";
import { h, render } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { currentPlayer } from "../lib/store.js";
import { button, iconButton } from "./controls.js";
import { openSettings, switchLanguage } from "./settings.js";

const TINTS = 4;

/** A first letter on a tint that goes by the id. @param {{id: string | null, name: string}} player */
export function monogram({ id, name }) {
  const vars = id && { "--tint": `var(--seat-${id.charCodeAt(0) % TINTS})` };
  const letter = name.match(/[\p{L}\p{N}\p{So}]/u)?.[0].toUpperCase();
  return h("span", { class: "monogram", vars, "aria-hidden": true }, letter);
}

function clubLink() {
  const player = currentPlayer();
  const label = player ? t("club.playing_as", { name: player.name }) : t("club.title");
  return h(
    "a",
    { class: "button quiet club-link", href: "/player", "aria-label": label, title: label },
    player ? monogram(player) : icon("person"),
    h("bdi", null, player?.name ?? label),
  );
}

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
      clubLink(),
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
