// The rules as a page of their own: /rules, or /rules?rules=classic.

/** @import { Visit } from "../../shell/router.js" */
import { hero } from "../../art/hero.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { rulebook } from "./rulebook.js";

/** @param {HTMLElement} root @param {Visit} visit */
export async function mount(root, { signal }) {
  const names = Object.keys(info.rule_sets);
  const wish = new URLSearchParams(location.search).get("rules")?.trim().toLowerCase();
  const rules = names.find((name) => name === wish) ?? info.default_rules;
  const book = await rulebook({ rules, level: 2 });
  if (signal.aborted) return;
  const choices = names.map((name) =>
    h(
      "a",
      { href: `/rules?rules=${name}`, "aria-current": name === rules && "page" },
      t(`web.rules.${name}`),
    ),
  );
  document.title = `${t("rulebook.title")} · Pragt`;
  root.append(
    h(
      "article",
      { class: "paper rules-page" },
      h("div", { class: "rules-banner" }, hero()),
      h(
        "div",
        { class: "rules-body" },
        h("h1", null, t("rulebook.title")),
        h("nav", { class: "rules-sets", "aria-label": t("rulebook.sets") }, choices),
        book,
        h(
          "p",
          { class: "rules-onward" },
          h("a", { class: "button primary", href: "/learn" }, t("rulebook.learn")),
          h("a", { class: "button", href: "/" }, t("rulebook.play")),
        ),
      ),
    ),
  );
}
