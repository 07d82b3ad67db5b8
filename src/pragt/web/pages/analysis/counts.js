// A player's twelve numbers in the editor, and the pad that fills them in with a tap each.

/** @import { Colour } from "../../lib/info.js" */
/** @import { Editor } from "./editor.js" */
import { gem, icon } from "../../art/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { optionsIn } from "./draft.js";

/**
 * The pad's rows of six reach past the scores of a game under way, which options can make higher.
 * @param {Editor} editor
 */
function keyCount({ draft }) {
  const { target, expansion } = optionsIn(draft);
  return target || expansion ? 30 : 24;
}

/**
 * @typedef {object} Count
 * @property {"bonus" | "score" | "token"} kind
 * @property {Colour} [colour]
 * @property {string} label
 * @property {number} value
 * @property {number} most
 * @property {(value: number) => void} set
 */

/** Cards by colour and the score, and under them the tokens. @param {Editor} editor @param {number} seat @returns {Count[]} */
function countsOf(editor, seat) {
  const { draft } = editor;
  const player = draft.players[seat];
  const bank = info.rule_sets[draft.rules].banks[draft.count];
  const cards = Object.values(info.cards);
  /** @type {(colour: Colour) => Count} */
  const bonus = (colour) => ({
    kind: "bonus",
    colour,
    label: t("analysis.editor.bonuses", { gem: t(`gem.${colour}`) }),
    value: player.bonuses[colour] ?? 0,
    most: cards.filter((card) => card.bonus === colour).length,
    set: (value) =>
      Object.assign(player, { cards: [], bonuses: { ...player.bonuses, [colour]: value } }),
  });
  /** @type {Count} */
  const score = {
    kind: "score",
    label: t("analysis.editor.score"),
    value: player.points,
    most: keyCount(editor) - 1,
    set: (points) => Object.assign(player, { cards: [], points }),
  };
  /** @type {(colour: Colour) => Count} */
  const token = (colour) => ({
    kind: "token",
    colour,
    label: t("analysis.editor.tokens", { gem: t(`gem.${colour}`) }),
    value: player.tokens[colour] ?? 0,
    most: bank[colour] ?? 0,
    set: (value) => (player.tokens[colour] = value),
  });
  const gems = info.colours.filter((colour) => colour !== "gold");
  return [...gems.map(bonus), score, ...info.colours.filter((colour) => bank[colour]).map(token)];
}

/**
 * @param {Editor} editor
 * @param {number} seat
 * @param {(index: number) => void} tap
 * @param {number} [current]
 */
export function countGrid(editor, seat, tap, current) {
  const cells = countsOf(editor, seat).map(({ kind, colour, label, value }, index) =>
    h(
      "button",
      {
        type: "button",
        class: kind,
        "data-colour": colour,
        "aria-label": `${label}: ${value}`,
        "aria-current": index === current,
        onclick: () => tap(index),
      },
      h("b", null, value),
      colour ? gem(colour) : icon("star"),
    ),
  );
  return h("div", { class: "counts" }, cells);
}

/** @param {Editor} editor @param {number} seat @param {number} first */
export function openPad(editor, seat, first) {
  let at = first;

  /** @param {number} index */
  function moveTo(index) {
    at = index;
    dialog.redraw();
  }

  /** @param {number} number */
  function enter(number) {
    const { value, most, set } = countsOf(editor, seat)[at];
    if (number > most) return;
    if (number !== value) editor.change(() => set(number));
    moveTo(at + 1);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, repeat }) {
    if (/^\d$/.test(key) && !repeat) enter(Number(key));
    else if (key === "Backspace") moveTo(Math.max(at - 1, 0));
  }

  function keys() {
    const { most } = countsOf(editor, seat)[at];
    return Array.from({ length: keyCount(editor) }, (_, number) =>
      button(number, () => enter(number), { "aria-disabled": number > most, autofocus: !number }),
    );
  }

  const dialog = openDialog({
    title: editor.nameOf(seat),
    kind: "pad",
    isStale: () => at >= countsOf(editor, seat).length,
    content: ({ close }) =>
      h(
        "div",
        { onkeydown },
        countGrid(editor, seat, moveTo, at),
        h("p", { role: "status" }, countsOf(editor, seat)[at].label),
        h("div", { class: "pad-keys", "data-repeats": true }, keys()),
        h("div", { class: "buttons" }, button(t("analysis.editor.done"), close)),
      ),
  });
}
