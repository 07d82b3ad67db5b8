// What a list says of a game.

/** @import { ListedGame } from "../../lib/schema.js" */
import { seatEmblem } from "../../art/emblems.js";
import { optionPhrases } from "../../board/options.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";

/** @typedef {Omit<ListedGame, "token" | "url">} GameSummary */

/** @param {GameSummary} game */
export function isYourTurn({ turn, yours }) {
  return turn !== null && yours.includes(turn);
}

/** @param {GameSummary} game */
export function namesAt({ seats }) {
  return seats.map(({ name }) => name ?? t("web.seat.open"));
}

/** @param {GameSummary} game */
export function stateOf(game) {
  const { status, turn, yours, replaced_seats: replaced, winners, ending } = game;
  const names = namesAt(game);
  if (status === "waiting") return t(yours.length ? "web.lobby.title" : "web.lobby.invited");
  if (turn === null) {
    if (!winners.length)
      return t(ending === "called_off" ? "web.result.called_off" : "web.games.nobody");
    return t("web.games.won", { names: winners.map((seat) => names[seat]) });
  }
  if (replaced.length && !yours.length) return t("web.turn.replaced");
  if (isYourTurn(game)) return h("strong", null, t("web.turn.yours"));
  return t("web.turn.theirs", { name: names[turn] });
}

/** Each seat with its points. @param {GameSummary} game */
export function seatsOf(game) {
  return namesAt(game).map((name, seat) =>
    h(
      "span",
      { class: "game-seat" },
      seatEmblem(seat),
      h("bdi", null, name),
      " ",
      game.seats[seat].replaced && h("small", null, t("web.seat.forfeited"), " "),
      h("b", null, game.points[seat]),
      " ",
    ),
  );
}

/** @param {number} time In seconds since 1970. */
export function dateAndTime(time) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return new Date(time * 1000).toLocaleString(language(), style).replaceAll(" ", "\u00a0");
}

/** The round, the rules with their options, and the time. @param {GameSummary} game */
export function detailsOf(game) {
  const { status, round, rated, rules, options, ended, updated } = game;
  return [
    status !== "waiting" && t("web.turn.round", { round }),
    rated && t("club.games.rated"),
    [t(`web.rules.${rules}`), ...optionPhrases(options, namesAt(game))].join(", "),
    dateAndTime(ended ?? updated),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Tells one game's buttons from another's. @param {GameSummary} game */
export function menuLabel(game) {
  const when = dateAndTime(game.ended ?? game.updated);
  return t("club.games.menu", { names: namesAt(game), when });
}
