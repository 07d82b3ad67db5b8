// The mistakes that are kept, and when each is to be tried again. A player's are on the server too.

/** @import { Entry } from "../../lib/schema.js" */
/** @import { Player } from "../../lib/store.js" */
import { askAs, currentPlayer } from "../../lib/players.js";
import { storedByPlayer } from "../../lib/stored.js";

/**
 * @typedef {object} Mistake
 * @property {string} id
 * @property {string} position Its text, as the mover saw it.
 * @property {string[]} names
 * @property {Entry} played
 * @property {number} loss
 * @property {number | null} due In milliseconds since 1970. Null once it is learnt.
 * @property {number | null} streak How often it has been solved since it was missed, if it ever was.
 */

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** How long a missed one stays away, by its streak. After the last, it is learnt. */
const WAITS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];
const MOST_KEPT = 200;
const MOST_SENT = 50;

/** `unsent` has the ids of those that have changed or gone since the server last heard. */
const kept = storedByPlayer(
  "pragt.mistakes",
  /** @type {{version: number, mistakes: Mistake[], unsent?: string[]}} */ ({
    version: 1,
    mistakes: [],
  }),
);
let syncing = Promise.resolve();

/** @param {Player} player */
async function exchange(player) {
  const store = kept(player);
  const { mistakes, unsent = [] } = store.read();
  const sent = unsent.slice(0, MOST_SENT);
  const changed = mistakes.filter(({ id }) => sent.includes(id));
  const forgotten = sent.filter((id) => !changed.some((one) => one.id === id));
  /** @type {{drills: Mistake[]}} */
  const { drills } = await askAs(player, "/drills", { changed, forgotten });
  const now = store.read();
  const differs = (/** @type {string} */ id) =>
    new Set([mistakes, now.mistakes].map((all) => JSON.stringify(all.find((one) => one.id === id))))
      .size > 1;
  const left = (now.unsent ?? []).filter((id) => !sent.includes(id) || differs(id));
  const own = now.mistakes.filter(({ id }) => left.includes(id));
  store.write({
    mistakes: [...own, ...drills.filter(({ id }) => !left.includes(id))],
    unsent: left,
  });
  if (left.length) await exchange(player);
}

/** Swaps news with the server. What cannot be sent now goes the next time. */
export function syncMistakes() {
  const player = currentPlayer();
  if (player) syncing = syncing.then(() => exchange(player)).catch(() => {});
  return syncing;
}

/** @param {Mistake[]} mistakes All that are kept from now on. @param {{id: string}[]} touched */
function keep(mistakes, touched) {
  const unsent = [...new Set([...touched.map(({ id }) => id), ...(kept().read().unsent ?? [])])];
  kept().write(currentPlayer() ? { mistakes, unsent } : { mistakes });
  return syncMistakes();
}

/** When there are too many, the learnt ones go first. @param {Mistake[]} fresh */
function keepFirst(fresh) {
  const all = [...fresh, ...allMistakes().filter(({ id }) => !fresh.some((one) => one.id === id))];
  const byWorth = [...all].sort((one, other) => Number(!one.due) - Number(!other.due));
  const surplus = byWorth.slice(MOST_KEPT);
  return keep(
    all.filter((one) => !surplus.includes(one)),
    [...fresh, ...surplus],
  );
}

export function guestHasMistakes() {
  return kept(null).read().mistakes.length > 0;
}

/** Makes the guests' mistakes the current player's. */
export function takeGuestsMistakes() {
  const saving = keepFirst(kept(null).read().mistakes);
  kept(null).write({ mistakes: [] });
  return saving;
}

/** The latest game's first. */
export function allMistakes() {
  return kept().read().mistakes;
}

/** @param {Mistake} mistake */
export function isDue({ due }) {
  return due !== null && due <= Date.now();
}

/** @param {Pick<Mistake, "id">} mistake */
export function addressOf({ id }) {
  return `/mistakes?id=${encodeURIComponent(id)}`;
}

/** They are due at once. @param {Omit<Mistake, "due" | "streak">[]} found */
export function addMistakes(found) {
  const old = allMistakes();
  const fresh = found.map((one) => ({
    ...one,
    due: Date.now(),
    streak: old.find(({ id }) => id === one.id)?.streak ?? null,
  }));
  keepFirst(fresh);
}

/** Only a first try counts, and a success only when it was due. @param {Mistake} mistake @param {boolean} solved */
export function noteTry(mistake, solved) {
  if (solved && !isDue(mistake)) return;
  const streak = solved ? (mistake.streak ?? WAITS.length) + 1 : 0;
  const due = streak < WAITS.length ? Date.now() + WAITS[streak] : null;
  const changed = { ...mistake, streak, due };
  keep(
    allMistakes().map((one) => (one.id === mistake.id ? changed : one)),
    [mistake],
  );
}

/** @param {Mistake} mistake */
export function forgetMistake({ id }) {
  keep(
    allMistakes().filter((one) => one.id !== id),
    [{ id }],
  );
}
