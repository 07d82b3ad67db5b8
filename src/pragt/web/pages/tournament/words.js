// How a tournament and its figures are put into words.

/** @import { TournamentState } from "../../lib/schema.js" */
import { language, t } from "../../lib/i18n.js";
import { timeControl } from "../table/clock.js";

/** @param {number} value @param {number} [least] Decimals. */
export function figure(value, least = 0) {
  return value.toLocaleString(language(), {
    minimumFractionDigits: least,
    maximumFractionDigits: 2,
  });
}

/** In the largest unit that goes into it, as "5 minutes". @param {number} seconds */
export function duration(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, length] = units.find(([, one]) => seconds % one === 0) ?? ["second", 1];
  return (seconds / length).toLocaleString(language(), {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

/** @param {TournamentState} state @returns {(player: string) => string} */
export function namer({ standings }) {
  const names = new Map(standings.map(({ player, name }) => [player, name ?? t("club.erased")]));
  return (player) => names.get(player) ?? t("tournament.attendance.removed");
}

/** @param {TournamentState} state */
export function format({ system, table_size: size, rules, rated, real_tables: real, clock }) {
  const parts = [
    t(`tournament.system.${system}`),
    t("tournament.tables_of", { size }),
    t(`web.rules.${rules}`),
    rated && t("rated.label"),
    real && t("tournament.real_tables"),
    clock && timeControl(clock),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {TournamentState} state */
export function progress({ status, rounds, total_rounds: total, standings }) {
  const values = { round: rounds.length, total, count: standings.length };
  return t(`tournament.status.${status}`, values);
}

/** Those who share the first place, once it is over. @param {TournamentState} state */
export function champions(state) {
  if (state.status !== "over" || !state.rounds.length) return "";
  const name = namer(state);
  const names = state.standings.filter(({ rank }) => rank === 1).map(({ player }) => name(player));
  return names.length ? t("tournament.won", { names, count: names.length }) : "";
}
