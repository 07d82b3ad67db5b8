// Rated play: the player's rating with an opponent to match, the open tables, and the ladder.

/** @import { Ladder } from "../../lib/schema.js" */
/** @import { Options } from "../../shell/controls.js" */
/** @import { Visit } from "../../shell/router.js" */
import { botEmblem } from "../../art/emblems.js";
import { request } from "../../lib/api.js";
import { h, loadStyles, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { currentPlayer } from "../../lib/store.js";
import { chosenRules, rulesChoice } from "../../shell/choices.js";
import { button, dropdown, field } from "../../shell/controls.js";
import { askForPlayer } from "../club/ask.js";
import { clubFrame } from "../club/frame.js";
import { Pager } from "../club/pager.js";
import { startTable } from "../start/starting.js";
import { OpenTables } from "./open-tables.js";
import { ratingText } from "./words.js";

/** Who starts is drawn, as the bots were measured from both seats. @param {string} bot */
async function playRated(bot) {
  const player = await askForPlayer(t("rated.needs_player"));
  if (!player) return;
  const seats = [
    { kind: "human", name: player.name },
    { kind: "bot", bot },
  ];
  if (Math.random() < 0.5) seats.reverse();
  await startTable({ rules: chosenRules(), seats, rated: true });
}

/** @param {Ladder} ladder */
function ownRating({ you }) {
  if (!you) return h("p", null, t("rated.none_yet"));
  const notes = [
    you.provisional && t("rated.provisional"),
    you.rank && t("rated.rank", { rank: you.rank }),
    t("club.count.games", { count: you.games }),
  ];
  return h(
    "p",
    { class: "own-rating" },
    h("b", null, ratingText(you)),
    h("span", null, notes.filter(Boolean).join(" · ")),
  );
}

/** @param {Ladder} ladder @param {string} bot @param {(bot?: string) => void} choose */
function ratingSheet(ladder, bot, choose) {
  /** @type {Options} */
  const options = Object.entries(ladder.bots).map(([name, rating]) => {
    const key = name === ladder.suggested_bot ? "rated.bot.suggested" : "rated.bot";
    return [name, t(key, { name: t(`bot.${name}.name`), rating })];
  });
  return h(
    "section",
    { class: "sheet rated-start" },
    h("h2", null, t("rated.yours")),
    ownRating(ladder),
    field(t("web.start.opponent"), dropdown(options, bot, choose)),
    h("div", null, rulesChoice("rules", 2, choose)),
    button(t("rated.play"), () => playRated(bot), { icon: "play", class: "primary" }),
    h("p", { class: "hint" }, t("rated.about")),
  );
}

/**
 * The first page has the bots among the players, as marks on the scale.
 * @param {Ladder} ladder
 * @param {boolean} withBots
 */
function ladderTable({ players, bots, next }, withBots) {
  const you = currentPlayer()?.id;
  const rows = players.map((player) => ({
    rating: player.rank ? player.rating : -Infinity,
    line: h(
      "tr",
      { "data-key": player.id, class: player.id === you && "you" },
      h("td", { class: "rank" }, h("span", { "data-rank": player.rank }, player.rank ?? "–")),
      h("th", { scope: "row", class: "name" }, player.name),
      h("td", null, player.games),
      h("td", { class: "points" }, ratingText(player)),
    ),
  }));
  const lowest = next ? (rows.at(-1)?.rating ?? 0) : -Infinity;
  for (const [bot, rating] of withBots ? Object.entries(bots) : []) {
    const line = h(
      "tr",
      { "data-key": bot, class: "anchor" },
      h("td", { class: "rank" }, botEmblem(bot)),
      h("th", { scope: "row", class: "name" }, t(`bot.${bot}.name`)),
      h("td", null, t("web.setup.bot")),
      h("td", { class: "points" }, rating),
    );
    if (rating >= lowest) rows.push({ rating, line });
  }
  const headings = [
    h("th", { scope: "col", class: "rank" }, t("tournament.column.rank")),
    h("th", { scope: "col", class: "name" }, t("tournament.column.name")),
    h("th", { scope: "col" }, t("club.figure.games")),
    h("th", { scope: "col" }, t("club.figure.rating")),
  ];
  rows.sort((one, other) => other.rating - one.rating || 0);
  return h(
    "table",
    { class: "ranking" },
    h("thead", null, h("tr", null, headings)),
    h(
      "tbody",
      null,
      rows.map(({ line }) => line),
    ),
  );
}

/** @param {HTMLElement} root @param {Visit} visit */
export async function mount(root, { signal }) {
  const [content] = await Promise.all([
    clubFrame(root, "ladder"),
    loadStyles(new URL("../tournament/ranking.css", import.meta.url)),
    loadStyles(new URL("./ladder.css", import.meta.url)),
  ]);
  let bot = "";

  /** @param {string} [after] @returns {Promise<Ladder & {first: boolean}>} */
  async function fetchPage(after = "0") {
    const page = await request(`ladder?after=${after}`, { token: currentPlayer()?.key });
    return { ...page, first: after === "0" };
  }

  /** @param {string} [chosen] */
  function redraw(chosen) {
    bot = chosen ?? bot;
    const ladder = pager.page;
    if (!ladder)
      return render(content, pager.problem && h("div", { class: "sheet" }, pager.controls()));
    render(
      content,
      h(
        "div",
        { class: "club-columns rated-columns" },
        h(
          "div",
          { class: "club-content" },
          ratingSheet(ladder, bot || ladder.suggested_bot, redraw),
          lobby.sheet(),
        ),
        h(
          "section",
          { class: "sheet" },
          h("h2", null, t("rated.ladder")),
          ladderTable(ladder, ladder.first),
          pager.controls(),
          h("p", { class: "hint" }, t(ladder.shown ? "rated.ladder.about" : "rated.ladder.hidden")),
        ),
      ),
    );
  }

  const pager = new Pager(fetchPage, () => redraw());
  const lobby = new OpenTables(() => redraw());
  await lobby.refresh();
  await pager.restart();
  lobby.keepUp(signal);
}
