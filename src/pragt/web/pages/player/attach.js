// Making a player's own of what was played in this browser as a guest.

/** @import { ListedGame } from "../../lib/schema.js" */
/** @import { Player } from "../../lib/store.js" */
/** @import { Options } from "../../shell/controls.js" */
import { listGames } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { askAs } from "../../lib/players.js";
import { recall, remember } from "../../lib/store.js";
import { button, dropdown, field, form } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { guarded, toast } from "../../shell/notices.js";
import { showPage } from "../../shell/router.js";
import { dateAndTime, namesAt } from "../games/words.js";
import { guestHasMistakes, takeGuestsMistakes } from "../mistakes/kept.js";
import { guestHasPuzzles, takeGuestsPuzzles } from "../puzzles/progress.js";

const NOT_MINE = "";

/** The seats that could be the player's. @param {ListedGame} game @param {Player} player */
function freeSeats({ yours, replaced_seats: replaced, seats }, { id }) {
  if (seats.some(({ player }) => player === id)) return [];
  return [...yours, ...replaced].filter((seat) => !seats[seat].player);
}

/** The only seat, or the one with the player's name. @param {ListedGame} game @param {Player} player */
function likelySeat(game, player) {
  const free = freeSeats(game, player);
  const named = (/** @type {number} */ seat) =>
    game.seats[seat].name?.toLowerCase() === player.name.toLowerCase();
  return String(free.length === 1 ? free[0] : (free.find(named) ?? NOT_MINE));
}

const attach = guarded(
  async (
    /** @type {Player} */ player,
    /** @type {ListedGame[]} */ games,
    /** @type {FormData} */ chosen,
  ) => {
    const tables = games
      .filter(({ id }) => chosen.get(id) !== NOT_MINE)
      .map(({ id, token }) => ({ id, token, seat: Number(chosen.get(id)) }));
    /** @type {{attached: string[]}} */
    const { attached } = await askAs(player, "/attach", { tables });
    // Others who shared the screen need the token to attach their own seats.
    const shared = games.filter((game) => freeSeats(game, player).length > 1).map(({ id }) => id);
    const done = attached.filter((id) => !shared.includes(id));
    remember({ tables: recall().tables.filter(({ id }) => !done.includes(id)) });
    if (chosen.get("practice")) await Promise.all([takeGuestsPuzzles(), takeGuestsMistakes()]);
    await showPage();
    toast(tables.length ? t("club.attach.done", { count: attached.length }) : t("club.saved"));
  },
);

/** @param {ListedGame} game @param {Player} player */
function gameChoice(game, player) {
  const names = namesAt(game);
  /** @type {Options} */
  const seats = freeSeats(game, player).map((seat) => [
    String(seat),
    t("club.attach.seat", { name: names[seat] }),
  ]);
  return field(
    `${listed(names)} · ${dateAndTime(game.ended ?? game.updated)}`,
    dropdown([...seats, [NOT_MINE, t("club.attach.not")]], likelySeat(game, player), () => {}, {
      name: game.id,
    }),
  );
}

function practiceChoice() {
  /** @type {Options} */
  const options = [
    ["mine", t("club.attach.mine")],
    [NOT_MINE, t("club.attach.not")],
  ];
  const choice = dropdown(options, "mine", () => {}, { name: "practice" });
  return field(t("club.attach.practice"), choice);
}

/** A sheet that offers it, or null if there is nothing to attach. @param {Player} player */
export async function attachOffer(player) {
  const all = await listGames({ all: true }).catch(() => []);
  const games = all.filter((game) => freeSeats(game, player).length);
  const practice = guestHasPuzzles() || guestHasMistakes();
  if (!games.length && !practice) return null;
  const choose = () =>
    openDialog({
      title: t("club.attach"),
      content: () =>
        form(
          "attach",
          (filled) => attach(player, games, new FormData(filled)),
          h("p", null, t("club.attach.help", { name: player.name })),
          practice && practiceChoice(),
          games.map((game) => gameChoice(game, player)),
          h("button", { class: "button primary" }, t("club.attach.confirm")),
        ),
    });
  const count = games.length;
  return h(
    "section",
    { class: "sheet offer", "data-key": "attach" },
    h("p", null, count ? t("club.attach.games", { count }) : t("club.attach.only_practice")),
    button(t("club.attach"), choose, { icon: "plus", class: "primary" }),
  );
}
