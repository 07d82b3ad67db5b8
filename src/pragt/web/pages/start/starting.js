// Creating a table and going to it.

import { createTable } from "../../lib/api.js";
import { recall } from "../../lib/store.js";
import { guarded } from "../../shell/notices.js";
import { navigate } from "../../shell/router.js";

export const startTable = guarded(async (/** @type {object} */ body) => {
  await navigate(`/t/${await createTable(body)}`);
});

export const reviewRecord = guarded(async (/** @type {object} */ record) => {
  await navigate(`/t/${await createTable({ record })}/review`);
});

/** @param {string} bot @param {string} rules */
export function playBot(bot, rules) {
  const seats = [
    { kind: "human", name: recall().name },
    { kind: "bot", bot },
  ];
  return startTable({ rules, seats });
}
