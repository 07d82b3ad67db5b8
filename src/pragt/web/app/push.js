// Notices by Web Push: the dialog that turns them on, and keeping the server told whose they are.

import { icon } from "../art/index.js";
import { Refusal, request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { info } from "../lib/info.js";
import { memoryEvents, recall, remember } from "../lib/store.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { guarded } from "../shell/notices.js";
import { install, installsFromShareMenu } from "./install.js";

const MOST_TABLES = 200;
const MOST_PLAYERS = 20;
/** Several things are stored in a row, and a new language has to load. */
const SETTLING_MS = 500;

/** What the server was last told. */
let told = "";
let timer = 0;

/** Why this browser can have no notices, as a key of the catalogue. */
function obstacle() {
  if (!info.push) return "push.off";
  if (!isSecureContext) return "web.push.needs_https";
  if (installsFromShareMenu()) return "web.push.needs_app";
  if (!("PushManager" in window && navigator.serviceWorker)) return "web.push.unsupported";
  return Notification.permission === "denied" ? "web.push.blocked" : null;
}

async function pushManager() {
  await navigator.serviceWorker.register("/service-worker.js"); // fails where `ready` would hang
  return (await navigator.serviceWorker.ready).pushManager;
}

/** The browser's subscription, made anew if it has lapsed or the server has another key. */
async function subscription() {
  const manager = await pushManager();
  const { key } = await request("push");
  const subscribe = () => manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  try {
    return await subscribe().catch(async (error) => {
      if (error.name !== "InvalidStateError") throw error;
      await (await manager.getSubscription())?.unsubscribe();
      return subscribe();
    });
  } catch {
    throw new Refusal(t("web.push.no_service"));
  }
}

/** Tells the server of this browser's seats and players, unless it knows them all. */
async function tellServer() {
  const { tables, players = [], language: chosen } = recall();
  const following = {
    tables: tables.slice(0, MOST_TABLES),
    player_keys: players.slice(0, MOST_PLAYERS).map(({ key }) => key),
  };
  const telling = JSON.stringify([following, chosen, language()]);
  if (telling === told) return;
  await request("push/subscribe", { body: { ...(await subscription()).toJSON(), ...following } });
  told = telling;
}

async function keepUp() {
  if (!recall().notices) return;
  if (Notification.permission !== "granted") return remember({ notices: false });
  await tellServer();
  // What a notice says about the page in sight is old news.
  const registration = await navigator.serviceWorker.ready;
  const shown = await registration.getNotifications({ tag: location.pathname });
  if (!document.hidden) for (const notice of shown) notice.close();
}

/** What fails is tried again at the next change or visit. */
export function keepUpSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => keepUp().catch(() => {}), SETTLING_MS);
}

memoryEvents.addEventListener("change", keepUpSoon);
document.addEventListener("visibilitychange", keepUpSoon);

async function turnOn() {
  // Asked first, as Safari allows it only straight after a tap.
  if ((await Notification.requestPermission()) !== "granted") return;
  told = "";
  await tellServer();
  remember({ notices: true });
}

async function turnOff() {
  remember({ notices: false });
  const ended = await (await pushManager()).getSubscription();
  await ended?.unsubscribe();
  // If this is lost, the push service tells the server.
  if (ended)
    await request("push/unsubscribe", { body: { endpoint: ended.endpoint } }).catch(() => {});
}

/** @param {() => void} [onClose] */
export function open(onClose) {
  const change = guarded(async () => {
    await (recall().notices ? turnOff() : turnOn());
    dialog.redraw();
  });

  function action() {
    if (obstacle() === "web.push.needs_app") {
      return button(t("web.app.install"), install, { icon: "device", class: "primary" });
    }
    if (obstacle()) return null;
    return recall().notices
      ? button(t("web.push.turn_off"), change)
      : button(t("web.push.turn_on"), change, { icon: "bell", class: "primary" });
  }

  const dialog = openDialog({
    title: t("web.push"),
    onClose,
    content: () => {
      const state = obstacle() ?? (recall().notices ? "web.push.on" : "web.push.off");
      const mark = state === "web.push.on" ? "check" : "info";
      return [
        h("p", null, t("web.push.about")),
        h("p", { class: "note", role: "status" }, icon(mark), " ", t(state)),
        h("p", { class: "hint" }, t("web.push.privacy")),
        h("div", { class: "buttons" }, action()),
      ];
    },
  });
}
