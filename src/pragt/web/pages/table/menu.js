// The table's menu.

/** @import { Entry } from "../../shell/menu.js" */
/** @import { LiveGame } from "./live-game.js" */
import { openNotices } from "../../app/offers.js";
import { openShortcuts } from "../../board/keys.js";
import { heldSeats, nameOf } from "../../board/words.js";
import { t } from "../../lib/i18n.js";
import { openMenuOf } from "../../shell/menu.js";
import { navigate } from "../../shell/router.js";
import { openSettings } from "../../shell/settings.js";
import { openPeople } from "./chat.js";
import { askForHints } from "./hints.js";
import {
  askToCallOff,
  askToClaim,
  askToFreeSeat,
  askToLeave,
  askToReplace,
  askToResign,
  seatsToFree,
} from "./questions.js";
import { takeSeatBackLabel } from "./replaced.js";
import { saveRecord } from "./saving.js";
import { openHandover, openInvitation } from "./share.js";

/** @param {LiveGame} game @returns {Entry[]} */
function entries(game) {
  const { client, table } = game;
  const { can, online } = table;
  /** @type {Entry[]} */
  const freeing = seatsToFree(table).map((seat) => [
    table.seats[seat].kind === "human",
    "person",
    t("web.menu.free", { name: nameOf(table, seat) }),
    () => askToFreeSeat(client, table, seat),
  ]);
  return [
    [can.take_seat_back, "person", takeSeatBackLabel(table), () => client.act("take_seat_back")],
    [can.claim, "trophy", t("web.menu.claim"), () => askToClaim(game)],
    [can.hints && can.move, "hint", t("coach.hints.ask"), () => askForHints(game)],
    [can.review, "chart", t("coach.review.open_game"), () => navigate(`/t/${table.id}/review`)],
    [true, "settings", t("web.settings"), openSettings],
    [true, "keyboard", t("web.keys.title"), openShortcuts],
    [true, "share", t("web.menu.invite"), () => openInvitation(client)],
    [heldSeats(table).length, "link", t("web.menu.handover"), () => openHandover(client)],
    [can.record, "download", t("web.menu.save"), () => saveRecord(game)],
    [online && table.yours.length, "bell", t("web.push"), openNotices],
    [online, "people", t("web.order"), () => openPeople(client)],
    ...freeing,
    [can.replace, "bot", t("web.menu.replace"), () => askToReplace(game)],
    [can.call_off, "close", t("web.menu.call_off"), () => askToCallOff(client, table)],
    [can.resign, "flag", t("web.menu.resign"), () => askToResign(game)],
    [can.leave && online, "bot", t("web.menu.leave"), () => askToLeave(game)],
    [true, "home", t("web.home"), () => navigate("/")],
  ];
}

/** @param {LiveGame} game */
export function openMenu(game) {
  openMenuOf(() => entries(game));
}
