// A player's games, wins and rating, in large numbers.

/** @import { Profile } from "../../lib/schema.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @param {Profile} profile @param {[name: string, value: string][]} more */
export function figures({ games, wins, rating, provisional }, ...more) {
  const all = [
    [t("club.figure.games"), games],
    [t("club.figure.wins"), wins],
    [t(provisional ? "club.figure.provisional" : "club.figure.rating"), rating ?? "–"],
    ...more,
  ];
  return h(
    "dl",
    { class: "figures" },
    all.map(([name, value]) => h("div", null, h("dt", null, name), h("dd", null, value))),
  );
}
