// The fold of the set-up that holds the house rules and the expansions.

/** @import { Options } from "../../lib/schema.js" */
import { seatEmblem } from "../../art/emblems.js";
import { optionPhrases } from "../../board/options.js";
import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { goldIn, info } from "../../lib/info.js";
import { chosenRules } from "../../shell/choices.js";
import { dropdown, field } from "../../shell/controls.js";

/** @typedef {{seats: unknown[], options?: Options, rules?: string}} Setup By default, the remembered rules. */

const usualTarget = () => info.rule_sets[chosenRules()].target;

/** Cities has neither a target nor nobles. @param {Options} options */
const hasHouseRules = ({ expansion }) => expansion !== "cities";

/**
 * The options to ask for. The form also keeps choices that do not apply just now.
 * @param {Setup} setup
 * @returns {Options}
 */
export function chosenOptions({ seats, options = {} }) {
  const { expansion, head_start: starts } = options;
  const { target, extra_nobles: nobles } = hasHouseRules(options) ? options : {};
  return {
    expansion,
    target: target !== usualTarget() ? target : undefined,
    extra_nobles: nobles || undefined,
    head_start: seats.map((_, seat) => starts?.[seat] ?? 0),
  };
}

/** @param {Options} options @param {Setup} setup @param {(changes: Options) => void} change */
function expansionChoice({ expansion }, { seats, rules = chosenRules() }, change) {
  const { expansions } = info.options;
  const choice = dropdown(
    ["none", ...expansions].map((name) => [name, t(`web.expansion.${name}`)]),
    expansion ?? "none",
    (chosen) => change({ expansion: expansions.find((name) => name === chosen) }),
  );
  const about = expansion && t(`web.expansion.${expansion}.about`);
  const idle = expansion === "trading_posts" && !goldIn(rules, seats.length);
  return h(
    "div",
    null,
    field(t("web.options.expansion"), choice),
    h("p", { class: "hint", "aria-live": "polite" }, about, idle && ` ${t("web.post.no_gold")}`),
  );
}

/** @param {Options} options @param {(changes: Options) => void} change */
function houseRules({ target = usualTarget(), extra_nobles: nobles }, change) {
  const targets = dropdown(
    info.options.targets.map((count) => [String(count), t("web.words.points", { count })]),
    String(target),
    (points) => change({ target: Number(points) }),
  );
  const extra = dropdown(
    [
      ["", t("web.options.nobles.usual")],
      ["extra", t("web.options.nobles.extra")],
    ],
    nobles ? "extra" : "",
    (choice) => change({ extra_nobles: Boolean(choice) }),
  );
  const fields = [field(t("web.options.target"), targets), field(t("web.board.nobles"), extra)];
  return h(
    "div",
    { "data-key": "house" },
    h("div", { class: "pair" }, fields),
    nobles && h("p", { class: "hint" }, t("rulebook.extra_nobles")),
  );
}

/** @param {Options} options @param {string[]} names @param {(changes: Options) => void} change */
function headStarts({ head_start: starts = [] }, names, change) {
  /** @param {number} points @param {number} seat */
  const line = (points, seat) =>
    h(
      "label",
      null,
      seatEmblem(seat),
      h("bdi", null, names[seat]),
      dropdown(
        info.options.head_starts.map((count) => [String(count), t("web.words.points", { count })]),
        String(points),
        (chosen) =>
          change({ head_start: starts.map((old, at) => (at === seat ? Number(chosen) : old)) }),
        { "aria-label": t("web.options.head_start_for", { name: names[seat] }) },
      ),
    );
  return h(
    "fieldset",
    { class: "field head-starts" },
    h("legend", { class: "field-name" }, t("web.options.head_start")),
    starts.map(line),
  );
}

/**
 * Its heading names what is chosen, so that no remembered option is played unawares.
 * @param {Setup} setup
 * @param {string[]} names By seat.
 * @param {(changes: {options: Options}) => void} changeSetup
 */
export function optionsFold(setup, names, changeSetup) {
  const options = chosenOptions(setup);
  const chosen = listed(optionPhrases(options, names));
  const change = (/** @type {Options} */ changes) =>
    changeSetup({ options: { ...setup.options, ...changes } });
  return h(
    "details",
    { class: "options-fold" },
    h("summary", null, t("web.options.title"), chosen && h("small", null, chosen)),
    h(
      "div",
      { class: "setup" },
      expansionChoice(options, setup, change),
      hasHouseRules(options) && houseRules(options, change),
      headStarts(options, names, change),
    ),
  );
}
