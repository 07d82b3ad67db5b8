// What every page may offer. The code behind an offer is loaded when it is taken up.

import { t } from "../lib/i18n.js";
import { info } from "../lib/info.js";
import { recall } from "../lib/store.js";
import { button } from "../shell/controls.js";
import { guarded } from "../shell/notices.js";
import { catchFocus } from "../shell/router.js";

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
  catchFocus(); // the button is gone
});

export const openNotices = guarded(async (/** @type {() => void} */ onClose = () => {}) =>
  (await import("./push.js")).open(onClose),
);

/** For one who is about to wait, and could have notices. @param {() => void} redraw */
export function noticesOffer(redraw) {
  const look = /** @type {const} */ ({ icon: "bell", "data-key": "notices" });
  const wanted = info.push && isSecureContext && !recall().notices;
  return wanted && button(t("web.push.offer"), () => openNotices(redraw), look);
}
