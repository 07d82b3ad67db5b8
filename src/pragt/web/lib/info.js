// The game's components and the server's settings, loaded once before any page.

/** @import { Bag, Colour, Info } from "./wire.js" */
import { request } from "./api.js";

export const info = /** @type {Info} */ ({});

export async function loadInfo() {
  Object.assign(info, await request("info"));
}

/** A bag's colours with their counts, in the usual order. @param {Bag} bag */
export function contents(bag) {
  return info.colours.flatMap((colour) => {
    const count = bag[colour];
    return count ? [{ colour, count }] : [];
  });
}

/** A bag's tokens one by one. @param {Bag} bag @returns {Colour[]} */
export function spread(bag) {
  return contents(bag).flatMap(({ colour, count }) => Array(count).fill(colour));
}

/** @param {Colour[]} colours @returns {Bag} */
export function bagOf(colours) {
  /** @type {Bag} */
  const bag = {};
  for (const colour of colours) bag[colour] = (bag[colour] ?? 0) + 1;
  return bag;
}

/** How much gold a game starts with. @param {string} rules @param {number} players */
export function goldIn(rules, players) {
  return info.rule_sets[rules].banks[players].gold ?? 0;
}
