// Creating a table and going to it.

import { createTable } from "../../lib/api.js";
import { recall } from "../../lib/store.js";
import { guarded } from "../../shell/notices.js";
import { navigate, pageSignal } from "../../shell/router.js";

/**
 * A player who has gone elsewhere meanwhile finds the table among the games to resume.
 * @param {object} body
 * @param {string} [page]
 */
async function goToNewTable(body, page = "") {
  const signal = pageSignal();
  const id = await createTable(body);
  if (!signal.aborted) await navigate(`/t/${id}${page}`);
}

export const startTable = guarded((/** @type {object} */ body) => goToNewTable(body));

export const reviewRecord = guarded((/** @type {object} */ record) =>
  goToNewTable({ record }, "/review"),
);

/** @param {string} bot @param {string} rules */
export function playBot(bot, rules) {
  const seats = [
    { kind: "human", name: recall().name },
    { kind: "bot", bot },
  ];
  return startTable({ rules, seats });
}
