// A versioned object under a key of its own in the browser's local storage.

import { currentPlayer } from "./store.js";

/**
 * It is read afresh each time, since other tabs write too. What the browser refuses to store lasts
 * as long as the page, and so do changes made beside a later release's version, which is left alone.
 * @template {{version: number}} Contents
 * @param {string} key
 * @param {Contents} defaults
 */
export function stored(key, defaults) {
  /** @type {Contents | null} */
  let unsaved = null;

  /** @returns {Contents} */
  function load() {
    try {
      return { ...defaults, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
    } catch {
      return defaults;
    }
  }

  function read() {
    const contents = unsaved ?? load();
    return contents.version === defaults.version ? contents : defaults;
  }

  /** @param {Partial<Contents>} changes @returns {boolean} Whether they will outlast the page. */
  function write(changes) {
    unsaved = { ...read(), ...changes };
    if (load().version !== defaults.version) return false;
    try {
      localStorage.setItem(key, JSON.stringify(unsaved));
      unsaved = null;
    } catch {
      // Storage is full or refused.
    }
    return unsaved === null;
  }

  return { key, read, write };
}

/**
 * The same for each of a device's players. The function that it returns gives a player's, by default
 * that of the one who is playing, and with null the guests'.
 * @template {{version: number}} Contents
 * @param {string} key
 * @param {Contents} defaults
 */
export function storedByPlayer(key, defaults) {
  /** @type {Record<string, ReturnType<typeof stored<Contents>>>} */
  const opened = {};
  return (player = currentPlayer()) => {
    const own = player ? `${key}.${player.id}` : key;
    opened[own] ??= stored(own, defaults);
    return opened[own];
  };
}

/** @param {string} id A player's. */
export function forgetStoredOf(id) {
  try {
    const own = Object.keys(localStorage).filter((key) => key.endsWith(`.${id}`));
    for (const key of own) localStorage.removeItem(key);
  } catch {
    // Storage is refused, so it holds nothing.
  }
}
