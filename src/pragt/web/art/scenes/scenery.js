// Backdrops and small props that the scenes share. Props stand on their origin.

import {
  arch,
  at,
  box,
  cycle,
  disc,
  downward,
  faded,
  glow,
  layers,
  line,
  mix,
  moved,
  oval,
  polygon,
  repeat,
  shape,
  sparkle,
} from "../shapes.js";
import { LAMP } from "./tints.js";

/** @import { Tint } from "./tints.js" */

/**
 * A number from 0 to 1 that looks random and is the same on every screen.
 * @type {(seed: number, index: number) => number}
 */
export function scatter(seed, index) {
  const mixed = Math.imul(seed * 374761 + index * 668265 + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 22) / 1024;
}

const CLOUD = "M-34 0q5-6 14-5 3-8 13-6 7-9 17-2 8-1 10 6 10 0 16 7z";
const BIRD = "M-5-1q3-2 5 2 2-4 5-3";

/** @type {(t: Tint, seed: number, horizon?: number) => string} */
export function sky(t, seed, horizon = 180) {
  const [x, y] = [cycle([58, 72, 46, 66, 84], seed), horizon - cycle([58, 68, 62], seed)];
  const star = (/** @type {number} */ i) =>
    disc(scatter(seed, i) * 200, 20 + scatter(seed, i + 40) * 110, i % 3 ? 0.6 : 1, t.pale, 0.7);
  return layers(
    box(0, horizon - 1, 200, 40, t.haze),
    box(0, 0, 200, horizon, downward(cycle(t.sky, 0), ...t.sky)),
    t.night ? repeat(22, star) : "",
    glow(x, y, 70, 62, t.colour === "white" ? "#ffeab8" : t.haze, t.night ? 0.5 : 0.8),
    disc(x, y, 13, t.night ? t.pale : "#fffbe9"),
    faded(
      t.night ? 0.14 : t.colour === "white" ? 0.9 : 0.3,
      at(130 + scatter(seed, 1) * 50, 84 + scatter(seed, 2) * 14, 1.1, shape(CLOUD, t.pale)),
      at(x - 24, y + 12, 0.9, shape(CLOUD, t.pale)),
    ),
    t.night
      ? ""
      : repeat(3, (i) =>
          at(x + 18 + i * 11, y - 26 - (i % 2) * 8, 0.75, line(BIRD, t.dark, 1.1, 0.6)),
        ),
  );
}

/**
 * A far range, each peak lit on its left.
 * @type {(t: Tint, seed: number, foot: number, height?: number) => string}
 */
export function mountains(t, seed, foot, height = 46) {
  const peak = (/** @type {number} */ i) =>
    at(
      cycle([20, 130, 190, 75], i) + scatter(seed, i + 5) * 26 - 13,
      foot,
      (height / 50) * (0.7 + scatter(seed, i + 9) * 0.4),
      shape("M-75 0l34-22 9 2L0-50l18 17 9-1L76 0z", downward(mix(t.far, t.shade, 0.3), t.far)),
      shape(
        "M-75 0l34-22 9 2L0-50l-2 15-8 8 5 9-14 18z",
        downward(mix(t.far, t.pale, 0.65), t.far),
      ),
    );
  return repeat(4, peak) + box(0, foot - 0.5, 200, 40, t.far);
}

/**
 * Fills the picture below a skyline, which runs from x = 0 to x = 200.
 * @type {(skyline: string, top: string, bottom?: string) => string}
 */
export const land = (skyline, top, bottom = top) =>
  shape(`${skyline}V270H0z`, top === bottom ? top : downward(top, bottom));

/** @type {(t: Tint, level: number) => string} */
export function water(t, level) {
  const ripple = (/** @type {number} */ i) =>
    `M${Math.round(scatter(3, i) * 190)} ${level + 3 + i * 4}h${8 + (i % 4) * 6}`;
  return layers(
    box(0, level, 200, 270 - level, downward(t.soft, t.shade, t.dark, t.deep)),
    glow(65, level + 7, 50, 8, t.haze, 0.7),
    line(repeat(16, ripple), t.pale, 0.9, 0.35),
  );
}

/** @type {(x: number, y: number, scale: number, fill: string) => string} */
export const cypress = (x, y, scale, fill) =>
  at(x, y, scale, shape("M0-44Q9-22 6-7 5-2 1-2v4h-2v-4Q-5-2-6-7-9-22 0-44z", fill));

/** @type {(x: number, y: number, scale: number, fill: string) => string} */
export const fir = (x, y, scale, fill) =>
  at(x, y, scale, shape("M0-36l6 13-3-1 7 12-4-1 8 11H1v4h-2v-4h-13l8-11-4 1 7-12-3 1z", fill));

/** @type {(x: number, y: number, scale: number, fill: string) => string} */
export function palm(x, y, scale, fill) {
  const fronds =
    "M0 0Q-14-14-27 2-14-5 0 0-18 0-20 18-12 5 0 0 14 5 19 19 21 0 0 0 15-5 28 1 16-15 0 0 6-12 17-17 2-19 0 0-5-11-15-16-1-19 0 0z";
  return at(
    x,
    y,
    scale,
    shape("M-2 0Q-3-28 5-50h2Q2-26 3 0z", fill),
    at(6, -50, 1, shape(fronds, fill)),
  );
}

/**
 * A cluster of rough crystals of the card's gem, about 40 high.
 * @type {(t: Tint, x: number, y: number, scale: number) => string}
 */
export function crystals(t, x, y, scale) {
  const { glint, light, body, deep, rim, edge } = t.stone;
  /** @type {(angle: number, length: number) => string} */
  const prism = (angle, length) =>
    moved(
      `rotate(${angle}) scale(${length / 40})`,
      line("M-4 0-7-30 0-40 7-30 4 0", edge, 1.6, 0.7),
      shape("M-4 0-7-30 0-40 7-30 4 0z", downward(light, body, deep)),
      shape("M2 0 3-28l4-2L4 0z", deep),
      shape("M-4 0-7-30l4 2 1 28z", light),
      shape("M-7-30 0-40l3 12h-6z", glint, 0.85),
      line("M-4 0-7-30 0-40 7-30", rim, 0.6),
    );
  return at(
    x,
    y,
    scale,
    glow(0, -16, 38, 34, t.night ? LAMP : rim, 0.55),
    prism(-30, 30),
    prism(32, 32),
    prism(4, 43),
    prism(-60, 20),
    prism(62, 19),
    prism(-12, 20),
    sparkle(-1, -36, 5),
  );
}

/** @type {(t: Tint, x: number, y: number, scale: number) => string} */
export const boulder = (t, x, y, scale) =>
  at(
    x,
    y,
    scale,
    shape("M-16 0l4-10 11-5 12 5 6 10z", t.dark),
    shape("M-16 0l4-10 11-5 3 6-8 3-3 6z", t.shade),
  );

/** @type {(t: Tint, x: number, y: number, scale?: number) => string} */
export const lantern = (t, x, y, scale = 1) =>
  at(
    x,
    y,
    scale,
    glow(0, 0, 20, 20, LAMP, 0.8),
    shape("M-3-4h6l1 8h-8z", "#fff6d0"),
    shape("M-4-4 0-8l4 4zM-4 4h8v1.5h-8z", t.deep),
  );

/**
 * A traveller in a broad hat, about 34 high, who faces right.
 * @type {(t: Tint, x: number, y: number, scale: number, cloak: string) => string}
 */
export const traveller = (t, x, y, scale, cloak) =>
  at(
    x,
    y,
    scale,
    line("M-1-11-4-1h2M2-11 4-1h2", t.deep, 2.6),
    shape("M-2-27h4q4 7 4 17H-8q2-11 6-17z", cloak),
    disc(1.5, -29.5, 3, "#e3b089"),
    shape("M-5-30q3-2 3-4 3-3 7 0 0 2 3 2.5z", t.woodShade),
    line("M-5-17h10", t.woodShade, 1.4),
    line("M1-24l4 5 5-2", cloak, 2.6),
  );

/**
 * A row of round-headed openings, the first sill centred on x, y.
 * @type {(x: number, y: number, count: number, pitch: number, size: [number, number], fill: string) => string}
 */
export const arcade = (x, y, count, pitch, [width, height], fill) =>
  shape(
    repeat(count, (i) => arch(x + i * pitch, y, width, height)),
    fill,
  );

/** @type {(t: Tint, x: number, y: number, width: number, height: number) => string} */
export function house(t, x, y, width, height) {
  const [top, side] = [y - height, Math.round(width * 0.3)];
  const windows = Math.floor((width - side) / 7);
  const pitch = (width - side) / windows;
  return layers(
    box(x, top, width, height, t.wall),
    box(x + width - side, top, side, height, t.wallShade),
    box(x, top, width, 2, t.dark, 0.3),
    shape(
      polygon([
        [x - 2, top],
        [x + 5, top - 7],
        [x + width - 5, top - 7],
        [x + width + 2, top],
      ]),
      t.roof,
    ),
    repeat(Math.floor(height / 12), (row) =>
      arcade(x + pitch / 2, top + 10 + row * 11, windows, pitch, [3, 6], glass(t)),
    ),
  );
}

/** @param {Tint} t */
export const glass = (t) => (t.night ? LAMP : t.dark);

/** @type {(t: Tint, x: number, y: number) => string} */
export const pennant = (t, x, y) =>
  at(x, y, 1, line("M0 0v-11", t.deep, 0.9), shape("M0-11q5-2 8 1t8 0q-4 5-8 3t-8 1z", LAMP));

/** @type {(t: Tint, foot: number) => string} */
export const distantTown = (t, foot) =>
  at(
    0,
    foot,
    1,
    shape(
      "M0 0v-14h12v-6l8-4 8 4v5h5v-23l4-9 4 9v25h9v-7q0-11 9-13v-5h2v5q9 2 9 13v5h12v-7h14v9h30v-6h40v-9h16v9h18V0z",
      mix(t.far, t.mid, 0.55),
    ),
  );

/** @type {(t: Tint, x: number, y: number, width: number) => string} */
export const castShadow = (t, x, y, width) => oval(x, y, width, 3, t.deep, 0.4);
