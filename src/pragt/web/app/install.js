// Makes the site an app that can be installed, without ever pressing anyone to.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall } from "../lib/store.js";
import { openDialog, redrawDialogs } from "../shell/dialog.js";

/** Chrome's and Edge's offer, which can be taken up once. @type {{prompt(): unknown} | null} */
let offer = null;

export function prepareApp() {
  // Only HTTPS and loopback have workers, and a private window may refuse. Pragt plays without.
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  if (recall().notices) import("./push.js").then((push) => push.keepUpSoon());
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = /** @type {any} */ (event);
  });
}

/** On an iPhone or iPad only the browser's own menu installs. */
export function installsFromShareMenu() {
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
}

export function canInstall() {
  return offer !== null || installsFromShareMenu();
}

export function install() {
  if (!offer) {
    const content = () => h("p", null, t("web.app.install.apple"));
    openDialog({ title: t("web.app.install"), content });
    return;
  }
  offer.prompt();
  offer = null;
  redrawDialogs();
}
