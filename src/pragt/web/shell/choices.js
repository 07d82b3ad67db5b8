// The choices that are offered wherever a game starts: the rule set, the bots and the clock.

/** @import { Options } from "./controls.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { goldIn, info } from "../lib/info.js";
import { recall, remember } from "../lib/store.js";
import { dropdown, field, segments } from "./controls.js";

const DAY = 86_400;

/** What each choice adds to the request for a table. @type {Record<string, object>} */
export const TIME_CONTROLS = {
  none: {},
  blitz: { clock: { seconds: 180, increment: 5 } },
  rapid: { clock: { seconds: 600, increment: 10 } },
  slow: { clock: { seconds: 1800, increment: 30 } },
  days_free: { patience: 3 * DAY },
  days_clock: { clock: { seconds: 3 * DAY, increment: DAY / 2 }, patience: 3 * DAY },
};

export function chosenRules() {
  const { rules } = recall();
  return rules && rules in info.rule_sets ? rules : info.default_rules;
}

/** A remembered bot may no longer be on offer. @param {string | null | undefined} bot */
export function offeredBot(bot) {
  return bot && info.bots.includes(bot) ? bot : info.default_bot;
}

/** The levels from the weakest, and apart from them the bots that have no place on that scale. @returns {Options} */
export function botOptions() {
  return info.bots.map((bot) => [
    bot,
    t(`bot.${bot}.name`),
    t(info.levels.includes(bot) ? "web.bots.levels" : "web.bots.others"),
  ]);
}

/** @param {string} rules @param {number} players */
export function goldLine(rules, players) {
  const count = goldIn(rules, players);
  return count ? t("web.rules.gold", { count }) : t("web.rules.no_gold");
}

/** @param {string} name Of the radio group. @param {number} players @param {() => void} redraw */
export function rulesChoice(name, players, redraw) {
  return [
    segments({
      name,
      legend: t("web.rules.set"),
      options: Object.keys(info.rule_sets).map((rules) => [rules, t(`web.rules.${rules}`)]),
      chosen: chosenRules(),
      choose(rules) {
        remember({ rules });
        redraw();
      },
    }),
    h("p", { class: "hint", "aria-live": "polite" }, goldLine(chosenRules(), players)),
  ];
}

/** @param {string} chosen A key of TIME_CONTROLS. @param {(time: string) => void} choose */
export function timeChoice(chosen, choose) {
  /** @type {Options} */
  const options = Object.keys(TIME_CONTROLS).map((key) => [key, t(`web.time.${key}`)]);
  return field(t("web.setup.time"), dropdown(options, chosen, choose));
}
