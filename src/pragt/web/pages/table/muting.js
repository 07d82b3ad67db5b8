// Whose chat this browser leaves out. Nobody else is told.

/** @import { Table } from "../../lib/schema.js" */
import { recall, remember } from "../../lib/store.js";

/** @typedef {{seat: number, name: string | null}} Speaker */

const MOST_MUTED = 200;

/** A player is the same everywhere, and a guest at one table. @param {Table} table @param {Speaker} speaker */
function identity({ id, seats }, { seat, name }) {
  return (seats[seat].name === name && seats[seat].player) || `${id} ${name}`;
}

/** @param {string[]} muted Latest first. */
function keep(muted) {
  remember({ muted: [...new Set(muted)].slice(0, MOST_MUTED) });
}

/** @param {Table} table @param {Speaker} speaker */
export function isMuted(table, speaker) {
  return recall().muted?.includes(identity(table, speaker)) ?? false;
}

/** @param {Table} table @param {Speaker} speaker @param {boolean} muted */
export function setMuted(table, speaker, muted) {
  const who = identity(table, speaker);
  const others = recall().muted?.filter((other) => other !== who) ?? [];
  keep(muted ? [who, ...others] : others);
}

/** The chat without those who are muted. @param {Table} table */
export function heardLines(table) {
  const { muted } = recall();
  return table.chat.filter((line) => !muted?.includes(identity(table, line)));
}

/** A rematch has the same guests. @param {string} id @param {string} next */
export function keepMutedAt(id, next) {
  const { muted } = recall();
  if (muted) keep([...muted.map((who) => who.replace(`${id} `, `${next} `)), ...muted]);
}
