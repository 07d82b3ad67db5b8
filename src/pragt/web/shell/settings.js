// Language, sound, pace and shortcuts, and the ways to what only some devices can do.

import { canInstall, install } from "../app/install.js";
import { isAtOwnersMachine, openHomeNetwork, openNotices } from "../app/offers.js";
import { h } from "../lib/dom.js";
import { LANGUAGES, language, loadLanguage, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/store.js";
import { playSound, setSoundOn, soundIsOn } from "../sound.js";
import { button, segments } from "./controls.js";
import { openDialog } from "./dialog.js";
import { guarded } from "./notices.js";
import { showPage } from "./router.js";

/**
 * How long pieces travel and bots wait, as a multiple of the normal.
 * @type {Record<string, number>}
 */
const PACES = { calm: 1.6, normal: 1, brisk: 0.5, instant: 0 };

export function pace() {
  return PACES[recall().pace] ?? PACES.normal;
}

export const switchLanguage = guarded(async (/** @type {string} */ chosen) => {
  remember({ language: chosen });
  await loadLanguage();
  await showPage();
});

export function openSettings() {
  openDialog({ title: t("web.settings"), kind: "settings", content: settings });
}

/**
 * @param {string} name
 * @param {string} legend
 * @param {boolean} on
 * @param {(on: boolean) => void} set
 */
function toggle(name, legend, on, set) {
  return segments({
    name,
    legend,
    options: [
      ["on", t("web.settings.on")],
      ["off", t("web.settings.off")],
    ],
    chosen: on ? "on" : "off",
    choose: (value) => set(value === "on"),
  });
}

function settings() {
  return [
    segments({
      name: "language",
      legend: t("web.settings.language"),
      options: LANGUAGES.map((code) => [code, t(`web.language.${code}`)]),
      chosen: language(),
      choose: switchLanguage,
    }),
    toggle("sound", t("web.settings.sound"), soundIsOn(), (on) => {
      setSoundOn(on);
      playSound("take");
    }),
    segments({
      name: "pace",
      legend: t("web.settings.pace"),
      options: Object.keys(PACES).map((key) => [key, t(`web.pace.${key}`)]),
      chosen: recall().pace,
      choose: (key) => remember({ pace: key }),
    }),
    toggle("shortcuts", t("web.settings.shortcuts"), recall().shortcuts, (shortcuts) =>
      remember({ shortcuts }),
    ),
    h(
      "div",
      { class: "buttons" },
      button(t("web.push"), openNotices, { icon: "bell" }),
      canInstall() && button(t("web.app.install"), install, { icon: "device" }),
      isAtOwnersMachine() && button(t("web.network"), openHomeNetwork, { icon: "network" }),
    ),
  ];
}
