// A number, game by game. The pointer or the arrow keys pick a game, which the caption links to.

import { h, render, svg } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";

const FEWEST_TICKS = 3;
/** The least room between two guides, as a share of the height. */
const GUIDES_APART = 0.1;
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {{time: number, value: number, href: string | null}[]} points Oldest first.
 * @property {number[]} line A value for each point.
 * @property {[number, number][]} [band] How low and high each may really be.
 * @property {[number, number]} span What the scale must include besides.
 * @property {[name: string, value: number][]} guides
 * @property {(value: number) => string} format
 */

/** Round numbers, evenly spaced, that enclose the values. @param {number[]} values */
function ticksFor(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const most = (high - low) / FEWEST_TICKS;
  const power = 10 ** Math.floor(Math.log10(most));
  const step = power * ([5, 2].find((factor) => factor * power <= most) ?? 1);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/** @param {number} time */
function day(time) {
  return new Date(time * 1000).toLocaleDateString(language(), { dateStyle: "medium" });
}

/** @param {Series} series */
export function plot({ label, points, line, band, span, guides, format }) {
  const ticks = ticksFor([...span, ...points.map(({ value }) => value)]);
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const last = points.length - 1;
  const x = (/** @type {number} */ index) => (index + 0.5) / points.length;
  const y = (/** @type {number} */ value) => (high - value) / (high - low);
  const along = (/** @type {number[]} */ values) => values.map((one, n) => `${x(n)},${y(one)}`);

  /** @type {typeof guides} */
  const shown = [];
  for (const guide of guides.filter(([, value]) => value >= low && value <= high)) {
    if (shown.every(([, value]) => Math.abs(y(value) - y(guide[1])) >= GUIDES_APART)) {
      shown.push(guide);
    }
  }
  /** @param {string} kind @param {string} text @param {number} value */
  const rule = (kind, text, value) =>
    h("span", { class: kind, vars: { "--y": y(value) } }, h("span", null, text));
  const edges = band && [along(band.map(([a]) => a)), along(band.map(([, b]) => b)).reverse()];
  const drawing = () => [
    ticks.map((value) => rule("plot-tick", format(value), value)),
    shown.map(([name, value]) => rule("plot-guide", name, value)),
    svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      svg("polygon", { points: edges?.flat().join(" ") ?? "" }),
      // A line of no length with round ends is a dot, which stays round in a stretched picture.
      svg("path", {
        d: along(points.map(({ value }) => value))
          .map((at) => `M${at}h0`)
          .join(""),
      }),
      svg("polyline", { points: along(line).join(" ") }),
    ),
  ];

  const figure = h("figure", { class: "plot" });
  let picked = last;

  /** @param {number} index */
  function pick(index) {
    picked = Math.max(0, Math.min(last, index));
    const { time, value, href } = points[picked];
    const told = `${day(time)}: ${format(value)}`;
    const slider = {
      class: "plot-area",
      role: "slider",
      tabindex: 0,
      "aria-label": label,
      "aria-valuemin": 1,
      "aria-valuemax": points.length,
      "aria-valuenow": picked + 1,
      "aria-valuetext": told,
      onpointerdown: point,
      onpointermove: point,
      onkeydown: step,
    };
    const cursor = h("i", { class: "plot-cursor", vars: { "--x": x(picked), "--y": y(value) } });
    const dates = [points[0], points[last]].map((one) => h("span", null, day(one.time)));
    render(
      figure,
      h("div", slider, h("div", { "aria-hidden": true }, drawing(), cursor)),
      h("div", { class: "plot-dates", "aria-hidden": true }, dates),
      h("figcaption", null, h("b", null, told), " ", href && h("a", { href }, t("club.plot.open"))),
    );
  }

  /** @param {PointerEvent} event */
  function point(event) {
    if (!event.buttons) return;
    const { left, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    pick(Math.floor(((event.clientX - left) / width) * points.length));
  }

  /** @param {KeyboardEvent} event */
  function step(event) {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    pick(picked + by);
  }

  pick(last);
  return figure;
}
