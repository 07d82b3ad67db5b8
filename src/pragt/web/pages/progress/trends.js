// The rating and the error rate over time.

/** @import { Progress } from "../../lib/schema.js" */
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { plot } from "./plot.js";

const GAMES_IN_A_MEAN = 10;
const RATING_MARGIN = 60;
const LEAST_TOP_ERROR_RATE = 0.03;

/** @param {number} rate */
export function percentOf(rate) {
  return rate.toLocaleString(language(), { style: "percent", maximumFractionDigits: 1 });
}

/** For each game, the mean of it and those just before. @param {Progress} progress */
export function meanErrorRates({ error_rates: games }) {
  return games.map((_, index) => {
    const some = games.slice(Math.max(0, index + 1 - GAMES_IN_A_MEAN), index + 1);
    return some.reduce((sum, { error_rate: rate }) => sum + rate, 0) / some.length;
  });
}

/** @param {Record<string, number>} byLevel @returns {[string, number][]} */
function levelGuides(byLevel) {
  return Object.entries(byLevel).map(([bot, value]) => [t(`bot.${bot}.name`), value]);
}

/** @param {Progress} progress */
export function ratingSection({ ratings, level_ratings: levels }) {
  const line = ratings.map(({ rating }) => rating);
  const drawn = () =>
    plot({
      label: t("club.figure.rating"),
      points: ratings.map(({ table, time, rating }) => ({
        time,
        value: rating,
        href: table && `/t/${table}`,
      })),
      line,
      band: ratings.map(({ rating, deviation }) => [rating - deviation, rating + deviation]),
      span: [Math.min(...line) - RATING_MARGIN, Math.max(...line) + RATING_MARGIN],
      guides: levelGuides(levels),
      format: (value) => String(Math.round(value)),
    });
  return h(
    "section",
    { class: "sheet" },
    h("h2", null, t("club.figure.rating")),
    ratings.length
      ? [drawn(), h("p", { class: "hint" }, t("club.progress.rating.about"))]
      : [
          h("p", { class: "note" }, t("club.progress.rating.none")),
          h("a", { class: "button", href: "/ladder" }, t("rated.play")),
        ],
  );
}

/** @param {Progress} progress */
export function errorSection(progress) {
  const { error_rates: games, level_error_rates: levels, unreviewed: count } = progress;
  const drawn = () =>
    plot({
      label: t("club.figure.error_rate"),
      points: games.map(({ table, time, error_rate: value }) => ({
        time,
        value,
        href: `/t/${table}/review`,
      })),
      line: meanErrorRates(progress),
      span: [0, LEAST_TOP_ERROR_RATE],
      guides: levelGuides(levels),
      format: percentOf,
    });
  const about = t("club.progress.errors.about", { games: GAMES_IN_A_MEAN });
  return h(
    "section",
    { class: "sheet" },
    h("h2", null, t("club.figure.error_rate")),
    games.length > 0 && [drawn(), h("p", { class: "hint" }, about)],
    count > 0 && h("p", { class: "note" }, t("club.progress.unreviewed", { count })),
    !games.length && !count && h("p", { class: "note" }, t("club.progress.errors.none")),
  );
}
