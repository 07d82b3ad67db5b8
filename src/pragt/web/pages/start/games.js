// The games where it is your turn, the others to resume, and the finished ones.

/** @import { GameSummary } from "../games/words.js" */
import { listGames } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { askAs, currentPlayer } from "../../lib/players.js";
import { keepToken, seatToken } from "../../lib/store.js";
import { button, iconButton } from "../../shell/controls.js";
import { guarded } from "../../shell/notices.js";
import { catchFocus } from "../../shell/router.js";
import { detailsOf, isYourTurn, menuLabel, seatsOf, stateOf } from "../games/words.js";

/** @typedef {GameSummary & {token?: string}} Game Only a guest's has a token. */

const SHOWN_AT_FIRST = 4;
const PLAYERS_SEARCHES = ["result=running&limit=100", `result=over&limit=${SHOWN_AT_FIRST}`];
const TITLES = {
  turn: "club.games.turn",
  running: "web.games.running",
  finished: "web.games.finished",
};

/** The lists that have been unfolded. @type {Set<string>} */
const unfolded = new Set();

/** The player's and this browser's, latest first. @returns {Promise<Game[]>} */
export async function loadGames() {
  const player = currentPlayer();
  const own = player
    ? PLAYERS_SEARCHES.map(async (search) => (await askAs(player, `/games?${search}`)).games)
    : [];
  /** @type {Game[]} */
  const games = (await Promise.all([...own, listGames()])).flat();
  const time = (/** @type {Game} */ game) => game.ended ?? game.updated;
  return games
    .filter(({ id }, at) => games.findIndex((game) => game.id === id) === at)
    .sort((one, other) => time(other) - time(one));
}

/** @param {Game} game */
function listOf(game) {
  return game.status === "over" ? "finished" : isYourTurn(game) ? "turn" : "running";
}

const openMenu = guarded(
  async (/** @type {Game} */ game, /** @type {() => Promise<void>} */ reload) => {
    const { openGameMenu } = await import("../games/tidying.js");
    openGameMenu(game, () => reload().then(catchFocus));
  },
);

/** @param {Game} game @param {() => Promise<void>} reload */
function entry(game, reload) {
  const { id, token } = game;
  const keep = () => token && !seatToken(id) && keepToken(id, token);
  return h(
    "li",
    { "data-key": id },
    h(
      "a",
      { class: "game", href: `/t/${id}`, onclick: keep },
      h("span", { class: "game-state" }, stateOf(game), " "),
      seatsOf(game),
      h("span", { class: "soft" }, detailsOf(game)),
    ),
    iconButton("more", menuLabel(game), () => openMenu(game, reload)),
  );
}

/**
 * @param {keyof typeof TITLES} name
 * @param {Game[]} all
 * @param {() => void} redraw
 * @param {() => Promise<void>} reload
 */
export function gameList(name, all, redraw, reload) {
  const games = all.filter((game) => listOf(game) === name);
  if (!games.length) return null;
  // A person who waits comes before a bot.
  if (name === "turn") games.sort((one, other) => Number(other.online) - Number(one.online));
  const shown = unfolded.has(name) ? games : games.slice(0, SHOWN_AT_FIRST);
  const unfold = () => {
    unfolded.add(name);
    redraw();
    // The button is gone, so the focus goes to what took its place.
    const links = document.querySelectorAll(`.games[data-key="${name}"] .game`);
    /** @type {HTMLElement} */ (links[SHOWN_AT_FIRST]).focus();
  };
  const toAll = { class: "button", href: "/games" };
  return h(
    "section",
    { class: "games", "data-key": name },
    h("h2", null, t(TITLES[name])),
    h(
      "ul",
      null,
      shown.map((game) => entry(game, reload)),
    ),
    shown.length < games.length && button(t("web.games.all", { total: games.length }), unfold),
    name === "finished" && currentPlayer() && [" ", h("a", toAll, t("club.games.all"))],
  );
}
