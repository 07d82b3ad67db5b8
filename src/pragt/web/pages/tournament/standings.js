// The standings, for the tournament's page and for the projector.

/** @import { Child } from "../../lib/dom.js" */
/** @import { TournamentStanding, TournamentState } from "../../lib/schema.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { figure, namer } from "./words.js";

/** @typedef {"points" | "rivals" | "wins" | "direct" | "prestige"} Figure */

/** The last two are shown only where they part somebody. @param {TournamentState} state @returns {Figure[]} */
function figuresOf({ standings, rounds }) {
  if (!rounds.length) return [];
  /** @type {Figure[]} */
  const order = ["points", "rivals", "wins", "direct", "prestige"];
  const deciding = standings
    .slice(1)
    .map((row, index) => order.find((name) => row[name] !== standings[index][name]));
  return order.filter((name, index) => index < 3 || deciding.includes(name));
}

/**
 * @param {TournamentState} state
 * @param {object} [options]
 * @param {TournamentStanding[]} [options.rows] Those to show, if not all.
 * @param {string} [options.you] The player to mark.
 * @param {(row: TournamentStanding) => Child} [options.control] For a last column.
 */
export function standingsTable(state, { rows = state.standings, you, control } = {}) {
  const [name, figures] = [namer(state), figuresOf(state)];
  const scored = state.standings.some(({ points }) => points > 0);
  /** @param {string} column */
  const heading = (column) =>
    h(
      "th",
      { scope: "col", class: ["rank", "name"].includes(column) && column },
      t(`tournament.column.${column}`),
    );
  /** @param {TournamentStanding} row */
  const line = (row) =>
    h(
      "tr",
      { "data-key": row.player, class: row.player === you && "you" },
      h(
        "td",
        { class: "rank" },
        h("span", { "data-rank": scored && row.rank }, scored ? row.rank : "–"),
      ),
      h(
        "th",
        { scope: "row", class: "name" },
        name(row.player),
        row.attendance !== "playing" &&
          h("small", null, t(`tournament.attendance.${row.attendance}`)),
      ),
      figures.map((column) =>
        h(
          "td",
          { class: column === "points" && column },
          figure(row[column], column === "rivals" ? 2 : 0),
        ),
      ),
      control && h("td", { class: "control" }, control(row)),
    );
  return h(
    "table",
    { class: "ranking" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        ["rank", "name", ...figures].map(heading),
        control && h("td", { class: "control" }),
      ),
    ),
    h("tbody", null, rows.map(line)),
  );
}
