// News for a player who may be looking elsewhere: the tab's title, sounds and passing notes.

/** @import { Table } from "../../lib/schema.js" */
/** @import { TableClient } from "./table-client.js" */
import { sharedLength, turnList } from "../../board/story.js";
import { heldSeats, isYou, nameOf, spoken, turnWords } from "../../board/words.js";
import { t } from "../../lib/i18n.js";
import { keepSeen, seenAt } from "../../lib/store.js";
import { announce, toast } from "../../shell/notices.js";
import { playSound } from "../../sound.js";
import { followRequest } from "./lost-seat.js";
import { heardLines } from "./muting.js";
import { replacedWords } from "./replaced.js";
import { goToRematch } from "./result.js";
import { isWarned, outcomeWords, proposal } from "./votes.js";

/** @param {Table} table */
function title(table) {
  if (table.status === "waiting") return t("web.lobby.title");
  if (isWarned(table)) return `● ${t("web.vote.warning_title")}`;
  return `${table.can.move ? "● " : ""}${turnWords(table)}`;
}

/** @param {Table} previous @param {Table} table */
function reportSeats(previous, table) {
  table.seats.forEach(({ kind, replaced, connected }, seat) => {
    const was = previous.seats[seat];
    const name = nameOf(table, seat);
    if (replaced && !was.replaced) {
      // No bot plays on when the forfeit has ended the game, and the result says why.
      if (table.result) return;
      toast(
        isYou(previous, seat) ? replacedWords(table) : t(`web.news.replaced.${replaced}`, { name }),
      );
    } else if (was.replaced && !replaced) toast(t("story.event.returned", { name }));
    else if (was.kind === "open" && kind !== "open") announce(t("web.news.joined", { name }));
    else if (kind === "open" && was.kind !== "open") {
      toast(
        t(isYou(previous, seat) ? "web.news.unseated" : "web.news.freed", {
          name: nameOf(previous, seat),
        }),
      );
    } else if (kind === "human" && table.online && connected !== was.connected) {
      announce(t(connected ? "web.news.back" : "web.news.away", { name }));
    }
  });
}

/** @param {Table} previous @param {Table} table */
function reportChat(previous, table) {
  const seen = previous.chat.at(-1)?.id ?? -1;
  for (const { id, seat, name, text } of heardLines(table)) {
    if (id <= seen || heldSeats(table).includes(seat)) continue;
    const inSight = [...document.querySelectorAll(".chat")].some((chat) => chat.clientHeight);
    (inSight ? announce : toast)(`${name}: ${text}`);
    playSound("chat");
  }
}

/** @param {Table} previous @param {Table} table */
function reportUndoing(previous, table) {
  const undone = previous.log.slice(sharedLength(previous.log, table.log));
  if (undone.length) toast([t("web.news.taken_back"), " ", turnList(table, undone)]);
}

/** @param {TableClient} client @param {Table} previous @param {Table} table */
function reportProposal(client, previous, table) {
  const { vote } = table;
  if (!vote || vote.id === previous.vote?.id) return;
  announce(spoken(proposal(client, table, vote)));
  if (!heldSeats(table).includes(vote.by)) playSound(isWarned(table) ? "turn" : "chat");
}

/**
 * A proposer who was away meanwhile is told on coming back.
 * @param {TableClient} client
 * @param {Table | null} previous
 * @param {Table} table
 */
function reportOutcome({ id }, previous, table) {
  const vote = table.last_vote;
  if (!vote) return;
  const isNews = previous
    ? vote.id !== previous.last_vote?.id
    : vote.id !== seenAt(id).vote && heldSeats(table).includes(vote.by);
  if (!isNews) return;
  keepSeen(id, { vote: vote.id });
  if (vote.outcome !== "agreed") toast(outcomeWords(table, vote));
  else if (vote.kind === "recover_seat" && vote.id !== seenAt(id).asked) {
    toast(t("web.lost_seat.given", { name: nameOf(table, vote.by) }));
  }
}

/** @param {TableClient} client @param {Table | null} previous @param {Table} table */
export function alertTo(client, previous, table) {
  document.title = `${title(table)} · Pragt`;
  reportOutcome(client, previous, table);
  followRequest(client, table);
  if (!previous) return;
  if (previous.status === "waiting" && table.status === "playing") announce(turnWords(table));
  const called = table.can.move && !previous.can.move;
  if (called && (table.online || document.hidden)) playSound("turn");
  reportSeats(previous, table);
  reportChat(previous, table);
  reportUndoing(previous, table);
  reportProposal(client, previous, table);
  if (table.next && !previous.next && heldSeats(table).length) goToRematch(client, table.next);
}
