// A proposal as each viewer meets it: a question to answer, a warning, a wait, and its outcome.

/** @import { ClosedVote, Table, Vote } from "../../lib/schema.js" */
/** @import { TableClient } from "./table-client.js" */
import { icon } from "../../art/index.js";
import { turnList } from "../../board/story.js";
import { heldSeats, nameOf } from "../../board/words.js";
import { h } from "../../lib/dom.js";
import { listed, rich, t } from "../../lib/i18n.js";
import { button } from "../../shell/controls.js";
import { countdown } from "./clock.js";

/** The proposer, and the player whose seat it is about. @param {Table} table @param {Vote | ClosedVote} vote */
function people(table, { by, seat }) {
  return { name: nameOf(table, by), player: seat === null ? "" : nameOf(table, seat) };
}

/** Whether the others want a bot in the viewer's place. @param {Table} table */
export function isWarned({ vote, yours }) {
  return vote?.kind === "replace" && yours.some((seat) => seat === vote.seat);
}

/** @param {TableClient} client @param {Table} table @param {Vote} vote */
export function proposal(client, table, vote) {
  const values = { ...people(table, vote), time: countdown(client) };
  const warning = values.time ? "web.vote.warning" : "web.vote.warning_now";
  return h(
    "div",
    { class: "proposal" },
    isWarned(table)
      ? [icon("warning"), " ", rich(warning, values)]
      : rich(`web.vote.${vote.kind}`, values),
    vote.ply !== null && [" ", turnList(table, table.log.slice(vote.ply))],
  );
}

/** A proposal that this player is to answer, or to end by moving. @param {TableClient} client @param {Table} table */
export function ballot(client, table) {
  const { vote, can } = table;
  if (!vote || !(can.agree || isWarned(table))) return null;
  /** @param {"agree" | "decline"} action */
  const answer = (action) => () => client.act(action, { vote: vote.id });
  return h(
    "div",
    { class: ["ballot", !can.agree && "warning"], "data-key": `vote-${vote.id}` },
    proposal(client, table, vote),
    can.agree &&
      h(
        "div",
        { class: "buttons" },
        can.decline && button(t("web.vote.decline"), answer("decline")),
        button(t("web.vote.agree"), answer("agree"), { class: "primary" }),
      ),
  );
}

/** @param {TableClient} client @param {Table} table @param {Vote} vote */
function waitingWords(client, table, vote) {
  const names = vote.waiting.map((seat) => nameOf(table, seat));
  const values = { ...people(table, vote), names: listed(names), time: countdown(client) };
  if (values.time && vote.kind === "rematch") return rich("web.vote.going_on", values);
  if (values.time && !names.length) return rich("web.vote.warned", values);
  return rich(`web.vote.pending.${vote.kind}`, values);
}

/** A proposal that only others have yet to answer. @param {TableClient} client @param {Table} table */
export function pendingVote(client, table) {
  const { vote, can } = table;
  if (!vote || can.agree || isWarned(table)) return null;
  // Whoever asks for a lost seat has none yet.
  const isOwn = heldSeats(table).includes(vote.by) || (can.decline && !heldSeats(table).length);
  const withdraw = () => client.act("decline", { vote: vote.id });
  return h(
    "div",
    { class: "pending-vote", "data-key": "pending" },
    h("p", null, waitingWords(client, table, vote)),
    isOwn && button(t("web.vote.withdraw"), withdraw),
  );
}

/** Why a proposal came to nothing. @param {Table} table @param {ClosedVote} vote */
export function outcomeWords(table, vote) {
  const subject = t(`web.vote.subject.${vote.kind}`);
  const closer = nameOf(table, vote.closed_by ?? vote.by);
  return t(`web.vote.outcome.${vote.outcome}`, { ...people(table, vote), subject, closer });
}
