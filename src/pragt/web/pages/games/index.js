// A player's games: searched, a page at a time.

/** @import { History, PlayersGame } from "../../lib/schema.js" */
/** @import { Player } from "../../lib/store.js" */
import { icon } from "../../art/icons.js";
import { send } from "../../lib/api.js";
import { h, loadStyles, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { askAs, currentPlayer } from "../../lib/players.js";
import { recall, remember } from "../../lib/store.js";
import { button, iconButton } from "../../shell/controls.js";
import { askFirst } from "../../shell/dialog.js";
import { guarded, toast } from "../../shell/notices.js";
import { catchFocus, navigate } from "../../shell/router.js";
import { clubFrame } from "../club/frame.js";
import { invitation } from "../club/invitation.js";
import { Pager } from "../club/pager.js";
import { attachOffer } from "../player/attach.js";
import { saveAs } from "../table/saving.js";
import { searchForm, searchQuery } from "./search.js";
import { openGameMenu } from "./tidying.js";
import { detailsOf, isYourTurn, menuLabel, seatsOf, stateOf } from "./words.js";

const MARKS = /** @type {const} */ ({
  won: "crown",
  lost: "minus",
  called_off: "close",
  turn: "play",
  running: "clock",
});

/** @param {PlayersGame} game @param {() => unknown} changed */
function row(game, changed) {
  const kind = isYourTurn(game) ? "turn" : game.result;
  return h(
    "li",
    { "data-key": game.id },
    h("span", { class: "result-mark", "data-result": kind }, icon(MARKS[kind])),
    h(
      "a",
      { class: "club-row-text", href: `/t/${game.id}` },
      h("span", { class: "history-state" }, stateOf(game), " "),
      h("span", { class: "history-seats" }, seatsOf(game)),
      h("small", null, detailsOf(game)),
    ),
    iconButton("more", menuLabel(game), () => openGameMenu(game, changed)),
  );
}

const downloadAll = guarded(async (/** @type {Player} */ { id, key }) => {
  const answer = await send(`players/${id}/records?${searchQuery()}`, {
    token: key,
    patient: true,
  });
  saveAs("pragt-games.zip", await answer.blob());
});

/** For every game that the search finds, on all its pages. @param {Player} player @param {() => unknown} changed */
function allAtOnce(player, changed) {
  const tidy = guarded(async (/** @type {string} */ action, /** @type {string} */ done) => {
    const { count } = await askAs(player, `/tidy?${searchQuery()}`, { action, all: true });
    toast(t(done, { count }));
    await changed();
  });
  const hide = () =>
    askFirst(t("club.all.hide"), t("club.all.hide.question"), () =>
      tidy("hide", "club.games.hidden"),
    );
  const erase = () =>
    askFirst(t("club.all.delete"), t("club.all.delete.question"), () =>
      tidy("delete", "club.games.deleted"),
    );
  return h(
    "section",
    { class: "sheet", "data-key": "all" },
    h("h2", null, t(location.search ? "club.all.found" : "club.all")),
    h(
      "div",
      { class: "buttons" },
      button(t("club.all.download"), () => downloadAll(player), { icon: "download" }),
      searchQuery().has("hidden")
        ? button(t("club.all.show"), () => tidy("show", "club.games.shown"), { icon: "eye" })
        : button(t("club.all.hide"), hide, { icon: "eye-off" }),
      button(t("club.all.delete"), erase, { icon: "trash" }),
    ),
  );
}

/** The way back for what a guest has taken off the start page. */
function removedGames() {
  const count = recall().removed?.length;
  const restore = () => {
    remember({ removed: [] });
    navigate("/");
  };
  return count
    ? h("p", null, button(t("club.games.restore", { count }), restore, { icon: "eye" }))
    : null;
}

/** @param {HTMLElement} root */
export async function mount(root) {
  const styles = loadStyles(new URL("./games.css", import.meta.url));
  const [content] = await Promise.all([clubFrame(root, "games"), styles]);
  const player = currentPlayer();
  if (!player) return render(content, invitation(), removedGames());

  /** @type {Pager<History>} */
  const pager = new Pager((after) => {
    const query = searchQuery();
    if (after) query.set("after", after);
    return askAs(player, `/games?${query}`);
  }, redraw);
  // Drawn once, as a redraw would put the address's older text over what is being typed.
  const search = searchForm(pager.restart);

  function redraw() {
    const games = pager.page?.games;
    const changed = () => pager.reload().then(catchFocus);
    const none = t(location.search ? "club.games.none_found" : "club.games.none");
    render(
      found,
      h("h2", { class: "visually-hidden" }, t("club.games.tab")),
      games?.length === 0 && h("p", { class: "note", role: "status" }, none),
      h(
        "ul",
        { class: "club-rows history" },
        games?.map((game) => row(game, changed)),
      ),
      pager.controls(),
    );
    render(below, player && Boolean(games?.length) && allAtOnce(player, pager.restart));
  }

  const [found, below] = [h("div"), h("div")];
  render(content, h("section", { class: "sheet" }, search, found), below, removedGames());
  await pager.restart();
  // A new player looks here first for the games that they have played.
  if (!location.search && !pager.page?.games.length)
    content.prepend((await attachOffer(player)) ?? "");
}
