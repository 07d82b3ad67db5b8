// The strip along the top of a live table.

/** @import { LiveGame } from "./live-game.js" */
import { rulesButton, status } from "../../board/status.js";
import { nameOf } from "../../board/words.js";
import { t } from "../../lib/i18n.js";
import { iconButton } from "../../shell/controls.js";
import { openMenu } from "./menu.js";

/** @param {LiveGame} game */
function undoButton({ table, client }) {
  const { can, online, yours } = table;
  if (!yours.length) return null;
  const action = can.takeback || (online && !can.undo) ? "takeback" : "undo";
  // The server says why, when there is nothing to take back.
  return iconButton(
    "undo",
    t(`web.menu.${action}`),
    () => client.act(action, { revision: client.latest?.revision }),
    {
      "aria-disabled": !can[action],
      "data-command": "undo",
    },
  );
}

/** @param {LiveGame} game */
export function bar(game) {
  const { table, journal } = game;
  const names = table.seats.map((_, seat) => nameOf(table, seat));
  const unread = journal.unread();
  const label = t(table.online ? "web.journal.both" : "web.journal.moves");
  return [
    status(table, t("web.table.heading", { names })),
    table.terms ? game.stakes?.button() : undoButton(game),
    iconButton(
      table.online ? "chat" : "log",
      unread ? `${label}, ${t("web.journal.unread", { count: unread })}` : label,
      () => journal.open(),
      { "data-command": "journal", "data-unread": unread || null },
    ),
    rulesButton(table),
    iconButton("menu", t("web.menu"), () => openMenu(game), { "data-command": "menu" }),
  ];
}
