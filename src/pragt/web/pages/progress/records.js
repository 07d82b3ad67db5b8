// The record against each rival and each of the bots.

/** @import { Progress, Rival } from "../../lib/schema.js" */
import { botEmblem } from "../../art/emblems.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { monogram } from "../../shell/header.js";

const SHOWN_AT_FIRST = 8;
const PARTS = /** @type {const} */ (["ahead", "level", "behind"]);

/** An opponent of the host's may be gone, and its words with it. @param {string} bot */
function botName(bot) {
  return info.bots.includes(bot) ? t(`bot.${bot}.name`) : bot;
}

/** @param {Rival} rival */
function row(rival) {
  const { bot, ahead, level, behind } = rival;
  const name = bot ? botName(bot) : (rival.name ?? t("club.erased"));
  const search = new URLSearchParams({ rival: rival.name ?? rival.player ?? bot ?? "" });
  const bar = PARTS.map((part) => h("i", { class: part, vars: { "--share": rival[part] } }));
  return h(
    "li",
    null,
    bot ? botEmblem(bot) : monogram({ id: rival.player, name }),
    h(
      "a",
      { class: "club-row-text", href: `/games?${search}` },
      h("bdi", null, name),
      !bot && !rival.player && h("span", { class: "soft" }, ` (${t("club.guest")})`),
    ),
    h(
      "span",
      {
        class: "record-tally",
        role: "img",
        "aria-label": t("club.record", { ahead, level, behind }),
      },
      h("b", null, `${ahead} – ${level} – ${behind}`),
      h("span", null, bar),
    ),
  );
}

/** @param {string} title @param {Rival[]} rivals @param {string} none */
function section(title, rivals, none) {
  const list = (/** @type {Rival[]} */ some) =>
    h("ul", { class: "club-rows rival-records" }, some.map(row));
  const rest = rivals.slice(SHOWN_AT_FIRST);
  return h(
    "section",
    { class: "sheet" },
    h("h2", null, title),
    rivals.length
      ? h("p", { class: "hint record-tally-key" }, t("club.record.key"))
      : h("p", { class: "note" }, none),
    list(rivals.slice(0, SHOWN_AT_FIRST)),
    rest.length > 0 &&
      h(
        "details",
        { class: "more-rivals" },
        h("summary", null, t("web.games.all", { total: rivals.length })),
        list(rest),
      ),
  );
}

/** @param {Progress} progress */
export function recordSections({ rivals, levels }) {
  return [
    section(t("club.progress.rivals"), rivals, t("club.progress.rivals.none")),
    section(t("club.progress.levels"), levels, t("club.progress.levels.none")),
  ];
}
