// The final score, and how it came about.

/** @import { Player, Result, Table } from "../lib/schema.js" */
import { icon, seatEmblem } from "../art/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { nameTag } from "./pieces.js";
import { cityName, headStartWords, isYou, nameOf } from "./words.js";

/** @param {Player} player */
const nobleCount = ({ nobles }) => nobles.length;

/**
 * By expansion, the columns for what the players have gained apart from cards.
 * @type {Record<string, Record<string, (player: Player) => string | number>>}
 */
const TILE_COLUMNS = {
  none: { nobles: nobleCount },
  trading_posts: { nobles: nobleCount, posts: ({ posts }) => posts.length },
  cities: { city: ({ city }) => (city ? cityName(city) : "–") },
};

/** @param {Table} table */
const isCalledOff = ({ view, terms }) => view.ending === "called_off" && !terms?.stopped_by_time;

/** Who won among those who stayed. @param {Table} table */
export function verdict(table) {
  const winners = table.result?.winners ?? [];
  const names = winners.map((seat) => nameOf(table, seat));
  if (isCalledOff(table)) return t("web.result.called_off");
  if (!winners.length) return t("web.result.nobody");
  if (winners.length > 1) return t("web.result.shared", { names });
  return isYou(table, winners[0]) ? t("web.result.you_win") : t("web.result.wins", { names });
}

/** @param {Table} table @param {Result} result */
function endingWords(table, { winners, standings: rows }) {
  const { view, events } = table;
  const name = nameOf(table, events.at(-1)?.seat ?? 0);
  if (view.ending === "called_off" && table.terms?.tournament) {
    return t(table.terms.stopped_by_time ? "tournament.stopped" : "tournament.stopped_otherwise");
  }
  if (view.ending === "resigned") {
    const forfeit = events.at(-1)?.reason === "forfeit";
    return t(forfeit ? "story.event.resigned.forfeit" : "story.event.resigned", { name });
  }
  if (view.ending === "city") {
    const names = view.players.flatMap(({ city }, seat) => (city ? [nameOf(table, seat)] : []));
    const holders = t("story.end.city", { names, count: names.length });
    return names.length > 1 ? `${holders} ${t("web.result.among_cities")}` : holders;
  }
  if (view.ending !== "points") return t(`story.end.${view.ending}`, { name });
  const key = rows.some((row) => row.forfeited) ? "web.result.points_stayed" : "web.result.points";
  return winners.length ? t(key, { count: view.round }) : "";
}

/** @param {Table} table @param {Result} result */
function reasons(table, result) {
  const { standings: rows, winners, tie_break: tie } = result;
  const lines = [endingWords(table, result)];
  if (isCalledOff(table) || table.view.ending === "claimed") return lines;
  const names = rows.filter((row) => row.forfeited).map(({ seat }) => nameOf(table, seat));
  if (!winners.length) lines.push(t("story.all_forfeited"));
  else if (names.length) lines.push(t("story.forfeited", { names, count: names.length }));
  if (tie) {
    const values = { name: nameOf(table, rows[0].seat), few: rows[0].cards, many: rows[1].cards };
    lines.push(t(`web.result.tie.${tie}`, values));
  }
  return lines.filter(Boolean);
}

/** An older record knows that a bot took a seat, but not why. @param {Table} table @param {number} seat */
function forfeitWords({ seats, events }, seat) {
  const event = events.findLast((one) => one.seat === seat && one.kind === "replaced");
  const reason = seats[seat].replaced ?? event?.reason;
  if (reason) return t(`web.seat.replaced.${reason}`);
  return t(event ? "web.seat.replaced" : "web.seat.forfeited");
}

/** @param {Table} table @param {Result} result */
export function standings(table, result) {
  const { view } = table;
  const { winners } = result;
  const tiles = TILE_COLUMNS[view.options.expansion ?? "none"];
  const seated = result.standings.filter(({ seat }) => table.seats[seat].kind !== "open");
  const rows = seated.map(({ seat, rank, points, cards, forfeited }) =>
    h(
      "tr",
      { class: winners.includes(seat) && "won" },
      h("td", null, isCalledOff(table) ? "–" : rank),
      h(
        "th",
        { scope: "row" },
        nameTag(seat, nameOf(table, seat)),
        headStartWords(table, seat) && h("small", null, headStartWords(table, seat)),
        forfeited && h("small", null, forfeitWords(table, seat)),
      ),
      h("td", null, cards),
      Object.values(tiles).map((cell) => h("td", null, cell(view.players[seat]))),
      h("td", { class: "score" }, points),
    ),
  );
  const headings = ["place", "player", "cards", ...Object.keys(tiles), "score"].map((column) =>
    h("th", { scope: "col" }, t(`web.result.column.${column}`)),
  );
  return [
    h(
      "div",
      { class: "laurels" },
      winners.length > 0 && [icon("crown"), h("div", null, winners.map(seatEmblem))],
      h("h3", null, verdict(table)),
      reasons(table, result).map((line) => h("p", null, line)),
    ),
    h(
      "table",
      { class: "standings" },
      h("thead", null, h("tr", null, headings)),
      h("tbody", null, rows),
    ),
  ];
}
