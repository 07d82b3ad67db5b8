// The tables of one round, each with its seats and its result.

/** @import { Child } from "../../lib/dom.js" */
/** @import { RoundTable } from "../../lib/schema.js" */
import { seatEmblem } from "../../art/emblems.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { figure } from "./words.js";

/** @param {RoundTable} table */
function note({ id, result, entered }) {
  if (!id) return result ? "" : t("tournament.table.real");
  if (!result) return t("tournament.table.under_way");
  return entered ? t("tournament.table.entered") : "";
}

/**
 * @param {RoundTable} table
 * @param {(player: string) => string} name
 * @param {{you?: string, controls?: Child}} [options]
 */
export function tableCard(table, name, { you = "", controls } = {}) {
  const { number, players, result } = table;
  const seats = players.map((player, seat) => {
    const finish = result?.[seat];
    return h(
      "li",
      { class: finish?.place === 1 && !finish.forfeited && "won" },
      seatEmblem(seat),
      h("span", null, name(player)),
      finish?.forfeited && h("small", null, t("tournament.forfeit")),
      finish && h("b", null, figure(finish.points)),
    );
  });
  return h(
    "li",
    { class: ["round-table", players.includes(you) && "you"], "data-key": number },
    h("h3", null, t("tournament.table", { number }), " ", h("small", null, note(table))),
    h("ol", null, seats),
    controls && h("div", { class: "buttons" }, controls),
  );
}

/** @param {string[]} byes @param {(player: string) => string} name */
export function byeLine(byes, name) {
  const values = { names: byes.map(name), count: byes.length };
  return byes.length > 0 && h("p", { class: "byes" }, t("tournament.byes", values));
}
