// Saving a game as a file.

/** @import { GameRecord } from "../../lib/schema.js" */
/** @import { LiveGame } from "./live-game.js" */
import { h } from "../../lib/dom.js";
import { guarded } from "../../shell/notices.js";

const KEEP_FILE_MS = 60_000;
const LETTERS_OF_A_NAME = 12;

/** As "pragt-2026-03-14-201509-Ida-Bo.json", which any system accepts. @param {string[]} players */
function fileName(players) {
  // Swedish dates are ISO dates, in local time.
  const time = new Date().toLocaleString("sv").replaceAll(":", "").replace(" ", "-");
  const names = players.map((name) =>
    (name.match(/[\p{L}\p{M}\p{N}]/gu) ?? []).slice(0, LETTERS_OF_A_NAME).join(""),
  );
  return `${["pragt", time, ...names].filter(Boolean).join("-")}.json`;
}

/** @param {string} name @param {Blob} file */
export function saveAs(name, file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** @param {GameRecord} record */
export function saveFile(record) {
  const file = new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" });
  saveAs(fileName(record.players), file);
}

export const saveRecord = guarded(async (/** @type {LiveGame} */ { client }) =>
  saveFile(await client.ask("/record")),
);
