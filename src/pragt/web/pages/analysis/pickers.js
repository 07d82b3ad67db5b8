// Finding a card, a noble or a city by its face. A level's cards lie by colour, with the cheapest first.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Card, Entry } from "../../lib/schema.js" */
import { moveFocus } from "../../board/keys.js";
import { cardFace, cityFace, nobleFace } from "../../board/pieces.js";
import { cardLabel, cityLabel, nobleLabel } from "../../board/words.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { byColour, info, oneByOne } from "../../lib/info.js";
import { button, segments } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { announce } from "../../shell/notices.js";

/**
 * @typedef {object} Offer
 * @property {(id: number) => boolean} isFree
 * @property {(id: number) => boolean} [isChosen]
 * @property {(id: number) => void} choose
 */

/** @typedef {keyof typeof PIECES} Kind */
export const PIECES = {
  card: { face: cardFace, label: cardLabel, look: "card" },
  noble: { face: nobleFace, label: nobleLabel, look: "noble" },
  city: { face: cityFace, label: cityLabel, look: "tile city" },
};

export function levels() {
  return [...new Set(Object.values(info.cards).map(({ level }) => level))];
}

/** By colour and points, and then from a cost in one colour to a cost in four. @param {Card} card */
function order({ bonus, points, cost }) {
  return [info.colours.indexOf(bonus), points, byColour(cost).length, oneByOne(cost).length];
}

/** @param {Card} one @param {Card} other */
function compare(one, other) {
  const theirs = order(other);
  return order(one).reduce((found, key, index) => found || key - theirs[index], 0);
}

/**
 * The buttons have no keys, so that the focus stays in its place when the level changes.
 * @param {Kind} kind
 * @param {number[]} ids
 * @param {Offer} offer
 */
function grid(kind, ids, { isFree, isChosen, choose }) {
  const { face, label, look } = PIECES[kind];
  const buttons = ids.map((id) => {
    const usable = isFree(id) || isChosen?.(id);
    return h(
      "button",
      {
        type: "button",
        class: ["piece", look],
        "data-id": id,
        "aria-label": label(id),
        "aria-disabled": !usable,
        "aria-pressed": isChosen && String(isChosen(id)),
        onclick: () => (usable ? choose(id) : announce(t("analysis.pick.in_play"))),
      },
      face(id),
    );
  });
  const perColour = ids.length / (info.colours.length - 1);
  return h("div", { class: `${kind}-grid`, vars: { "--each": perColour }, onkeydown }, buttons);
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  if (moveFocus(/** @type {Element} */ (event.currentTarget), event.key)) event.preventDefault();
}

/** @param {number} level @param {Offer} offer */
export function cardGrid(level, offer) {
  const cards = Object.values(info.cards).filter((card) => card.level === level);
  const ids = cards.sort(compare).map(({ id }) => id);
  return grid("card", ids, offer);
}

/** @param {Offer} offer */
export function nobleGrid(offer) {
  const colours = (/** @type {number} */ id) => byColour(info.nobles[id].demands).length;
  const ids = Object.values(info.nobles).map(({ id }) => id);
  ids.sort((one, other) => colours(one) - colours(other));
  return grid("noble", ids, offer);
}

/** The two sides of a tile lie side by side. @param {Offer} offer */
export function cityGrid(offer) {
  const ids = Object.values(info.cities).map(({ id }) => id);
  return grid("city", ids, offer);
}

/** @param {number} level @param {(level: number) => void} choose */
export function levelChoice(level, choose) {
  return segments({
    name: "level",
    legend: t("analysis.pick.level"),
    options: levels().map((one) => [String(one), t("web.board.level", { level: one })]),
    chosen: String(level),
    choose: (value) => choose(Number(value)),
  });
}

/** What is being asked for, and perhaps a button beside it. @param {string} words @param {Child} [offer] */
export function pickerHead(words, offer) {
  return h("div", { class: "picker-head" }, h("p", { role: "status" }, words), offer);
}

/**
 * Asks which card came from a deck, or which one an unseen card in the hand is.
 * @param {Pick<Entry, "level" | "source">} move
 * @param {number[]} free
 * @returns {Promise<number | null | undefined>} Null if nobody saw it; undefined if dismissed.
 */
export function askForCard({ level = 1, source = "table" }, free) {
  return new Promise((resolve) => {
    /** @param {number | null} card */
    const choose = (card) => {
      resolve(card);
      dialog.close();
    };
    const unseen = { class: "primary", autofocus: true };
    const dialog = openDialog({
      title: t(`analysis.pick.from_${source}`),
      kind: "picker",
      onClose: () => resolve(undefined),
      content: () => [
        pickerHead(
          t("web.board.level", { level }),
          source === "deck" && button(t("analysis.pick.unseen"), () => choose(null), unseen),
        ),
        cardGrid(level, { isFree: (card) => free.includes(card), choose }),
      ],
    });
  });
}
