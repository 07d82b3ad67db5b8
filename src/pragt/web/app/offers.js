// What every page may offer. The code behind an offer is loaded when it is taken up.

import { recall } from "../lib/store.js";
import { guarded } from "../shell/notices.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

export function isOnLoopback() {
  return LOOPBACK.test(location.hostname);
}

export function isAtOwnersMachine() {
  return isOnLoopback() && recall().owner !== null;
}

export const openHomeNetwork = guarded(async () => (await import("./home-network.js")).open());

export const letNetworkIn = guarded(async (/** @type {() => void} */ redraw) => {
  await (await import("./home-network.js")).letIn();
  redraw();
});
