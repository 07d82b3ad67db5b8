// The actions that end a game or take a seat from someone, each asked about first.

/** @import { Table } from "../../lib/schema.js" */
/** @import { LiveGame } from "./live-game.js" */
/** @import { TableClient } from "./table-client.js" */
import { nameOf } from "../../board/words.js";
import { t } from "../../lib/i18n.js";
import { askFirst } from "../../shell/dialog.js";

/** @param {LiveGame} game */
export function askToReplace({ board, table, client }) {
  const question = t("web.menu.replace.question", { name: nameOf(table, table.view.turn ?? 0) });
  const replace = () => client.act("replace", { revision: table.revision });
  askFirst(t("web.menu.replace"), question, replace, board.changeCheck());
}

/** @param {LiveGame} game */
export function askToResign({ board, table, client }) {
  // Around one screen, it is whoever is to move that resigns, so the turn must not have changed.
  const byMover = table.yours.length > 1;
  const rival = 1 - (byMover ? (table.view.turn ?? 0) : table.yours[0]);
  const key = table.seats[rival].replaced
    ? "web.menu.resign.rival_forfeited"
    : "web.menu.resign.question";
  askFirst(
    t("web.menu.resign"),
    t(key, { name: nameOf(table, rival) }),
    () => client.act("resign", byMover ? { revision: table.revision } : {}),
    byMover ? board.changeCheck() : undefined,
  );
}

/** @param {LiveGame} game */
export function askToLeave({ client, stakes }) {
  const question = stakes?.rules() ?? t("web.menu.leave.question");
  askFirst(t("web.menu.leave"), question, () => client.act("leave"));
}

/** @param {LiveGame} game */
export function askToClaim({ client, table }) {
  const question = t("web.menu.claim.question", { name: nameOf(table, table.yours[0]) });
  const isStale = () => !client.latest?.can.claim;
  askFirst(t("web.menu.claim"), question, () => client.act("claim"), isStale);
}

/** @param {TableClient} client @param {Table} table */
export function askToCallOff(client, { seats, yours, status }) {
  const hasOthers = seats.some(({ kind }, seat) => kind === "human" && !yours.includes(seat));
  const key =
    hasOthers && status === "playing" ? "web.menu.call_off.vote" : "web.menu.call_off.question";
  askFirst(t("web.menu.call_off"), t(key), () => client.act("call_off"));
}

/** @param {TableClient} client @param {Table} table @param {number} seat */
export function askToFreeSeat(client, table, seat) {
  const { revision } = table;
  askFirst(
    t("web.lobby.free"),
    t("web.lobby.free.question", { name: nameOf(table, seat) }),
    () => client.act("free_seat", { seat, revision }),
    () => client.latest?.revision !== revision,
  );
}

/** The seats that the host may open again. @param {Table} table */
export function seatsToFree({ can, seats, yours }) {
  const taken = seats.flatMap(({ kind }, seat) => (kind === "open" ? [] : [seat]));
  return can.free_seat ? taken.filter((seat) => !yours.includes(seat)) : [];
}
