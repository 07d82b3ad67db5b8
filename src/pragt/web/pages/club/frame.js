// What the club's pages share: the row of tabs, the heading and the styles.

/** @import { IconName } from "../../art/icons.js" */
import { icon } from "../../art/icons.js";
import { h, loadStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall } from "../../lib/store.js";

/**
 * A tab's page is at `/name`. Without a `title`, the page is headed by the tab's `label`.
 * @type {{name: string, icon: IconName, label: string, title?: string, shown?: () => unknown}[]}
 */
const TABS = [
  { name: "games", icon: "cards", label: "club.games.tab", title: "club.games.title" },
  { name: "progress", icon: "chart", label: "club.progress.tab", title: "club.progress.title" },
  { name: "ladder", icon: "crown", label: "rated.tab", title: "rated.title" },
  { name: "tournaments", icon: "trophy", label: "tournament.tab" },
  { name: "player", icon: "person", label: "club.player.tab", title: "club.who" },
  {
    name: "owner",
    icon: "lock",
    label: "club.owner.tab",
    title: "club.owner.title",
    shown: () => recall().owner,
  },
];

export function loadClubStyles() {
  return loadStyles(new URL("./club.css", import.meta.url));
}

/**
 * Draws the frame of a tab's page, and returns the element for its content: a column of `.sheet`s.
 * @param {HTMLElement} root
 * @param {string} name
 */
export async function clubFrame(root, name) {
  await loadClubStyles();
  const own = TABS.find((tab) => tab.name === name);
  const title = own ? t(own.title ?? own.label) : "";
  const tabs = TABS.filter((tab) => tab === own || !tab.shown || tab.shown()).map((tab) =>
    h(
      "a",
      { href: `/${tab.name}`, "aria-current": tab === own && "page" },
      icon(tab.icon),
      t(tab.label),
    ),
  );
  const content = h("div", { class: "club-content" });
  root.replaceChildren(
    h(
      "div",
      { class: "club" },
      h("h1", null, title),
      h("nav", { class: "club-tabs", "aria-label": t("club.title") }, tabs),
      content,
    ),
  );
  if (root.isConnected) document.title = `${title} · Pragt`;
  return content;
}
