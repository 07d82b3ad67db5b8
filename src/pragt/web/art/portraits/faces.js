// Heads, drawn about the bridge of the nose. They look to the left, where the light comes from.

import { gemShape } from "../gems.js";
import { GILT, goldLeaf, IVORY } from "../palette.js";
import {
  across,
  at,
  beads,
  disc,
  glow,
  layers,
  line,
  mix,
  outlined,
  oval,
  ring,
  shape,
} from "../shapes.js";

/** @import { Colour } from "../palette.js" */

/**
 * @typedef {object} Looks
 * @property {string} skin
 * @property {string} brows their colour
 * @property {string} [iris]
 * @property {keyof typeof JAWS} [jaw]
 * @property {boolean} [fine] thin brows, a small nose and fuller lips
 * @property {boolean} [aged]
 */

const JAWS = {
  oval: "C-24 7-21 17-16 26Q-11 35-4 35C6 35 20 25 23 12",
  square: "C-24 6-23 18-19 28Q-15 38-5 38C8 38 22 31 24 14",
  long: "C-25 5-20 16-18 25Q-14 39-5 39C5 39 19 29 23 12",
};

/** @param {string} skin */
const tonesOf = (skin) => ({
  lit: mix(skin, "#fff3df", 0.25),
  shadow: mix(skin, "#6b2f22", 0.34),
  crease: mix(skin, "#34130e", 0.6),
  lips: mix(skin, "#9c2730", 0.55),
});

/** @param {string} skin */
export function neck(skin) {
  const { shadow } = tonesOf(skin);
  return layers(
    shape("M-10 24q2 22-4 28L-44 64l14 40h70l14-40-30-14q-6-10-4-36z", across(skin, skin, shadow)),
    shape("M-10 28v11Q8 46 20 26V12z", shadow),
  );
}

/** @type {(looks: Looks, x: number, width: number) => string} */
function eye({ skin, iris = "#3f2616", fine }, x, width) {
  const { shadow, crease } = tonesOf(skin);
  const lid = "M-5.5 .6Q-1-4.4 5.5 .4";
  const parts = layers(
    oval(0, -2, 7, 4.6, shadow, 0.45),
    shape(`${lid}Q0 4-5.5 .6z`, "#f6eee2"),
    disc(0.3, 0, 2.35, iris),
    disc(0.3, 0, 1.1, "#120a08"),
    disc(-0.6, -0.7, 0.6, "#ffffff"),
    line(lid, "#26130e", fine ? 1.4 : 1.1),
    line("M-5-2.4Q0-6.2 5.5-2", crease, 0.5, 0.6),
  );
  return `<g transform="translate(${x} -1) scale(${width} 1)">${parts}</g>`;
}

/**
 * A head in three-quarter view, without hair.
 * @param {Looks} looks
 */
export function face(looks) {
  const { skin, brows, jaw = "oval", fine, aged } = looks;
  const { lit, shadow, crease, lips } = tonesOf(skin);
  const mouth = fine ? lips : mix(lips, skin, 0.4);
  return layers(
    shape("M21-3q8-6 8 3-1 10-8 13z", shadow),
    shape(
      `M-19-25Q-23-14-22-3${JAWS[jaw]}L25-14C23-40-12-42-19-25z`,
      across(lit, skin, skin, shadow),
    ),
    shape("M24-16Q14-10 17 2q1 14-10 29Q20 25 23 12z", shadow, 0.4),
    glow(9, 12, 11, 9, "#d9544a", fine ? 0.4 : 0.22),
    glow(-17, 12, 5, 7, "#d9544a", 0.25),
    eye(looks, -13.5, 0.82),
    eye(looks, 6.5, 1),
    line("M-20-7.5q5-4 11-.8M0-8.5q7-4 14 .8", brows, fine ? 1.1 : 2.3),
    shape("M-4-6q0 10 5 18l-2 3-7 1q4-8 4-22z", shadow, 0.55),
    line(
      fine ? "M-7 3-9.5 12q1 3 4 2.6M-3 14q2-1 3 0" : "M-7-1-11 12q1 4 5 3.4M-3.5 14.6q3-1 4 0",
      crease,
      0.8,
      0.8,
    ),
    shape(`M-11.5 22q4-3.4 6.5-2 3-1.6 8.5 1.6-7 ${fine ? 8.5 : 6.5}-15 .4z`, mouth),
    line("M-12 21.6q3 1.2 7 1.1t9-1.5", crease, 0.8),
    line("M-8 29q3-1 7 0", shadow, 1.2, 0.6),
    aged
      ? line(
          "M-15-16q10-3 24 0M-13-20q9-2 19 0M3 13q5 4 5 11M-13 14q-3 4-2 9M2 4q5 3 10 0M14-1l4 1",
          crease,
          0.6,
          0.5,
        )
      : "",
  );
}

/**
 * A head in profile, without hair.
 * @param {Looks} looks
 */
export function profile({ skin, brows, iris = "#3f2616", fine, aged }) {
  const { lit, shadow, crease, lips } = tonesOf(skin);
  const nose = fine ? "Q-22-3-24 2L-29 11q0 3 6 4" : "Q-21-4-24-1Q-31 6-32 14q3 2 9 1";
  return layers(
    shape("M-6 28q3 16-4 26l-16 16 6 34h60l6-36-20-18q-6-16 0-40z", across(skin, skin, shadow)),
    shape("M-8 33l3 7Q10 36 16 18z", shadow),
    shape(
      `M-10-34Q-23-26-23-8${nose}l-1.5 5 2 2-1.5 3q3 2 1.5 5-1 7 8 6Q6 33 14 18L28-6Q26-42-10-34z`,
      across(lit, skin, skin, shadow),
    ),
    glow(-7, 12, 12, 10, "#d9544a", fine ? 0.42 : 0.2),
    oval(-13, -3, 6, 4, shadow, 0.45),
    shape("M-17-3.5q4-1 8 2.5-4 2.5-7.5 2z", "#f6eee2"),
    oval(-15.3, -1.2, 1.5, 2.3, iris),
    line("M-18-3.6q5-1 9.5 2.6", "#26130e", 1.2),
    line("M-21-9q7-3 14 1.5", brows, fine ? 1 : 2.2),
    line("M-24.5 12.5q3-2 5 0", crease, 0.8, 0.8),
    shape("M-24.3 19q3 1 7 3.2-4 3.5-6.8 3.3l1.3-3.5-1.8-1.5z", fine ? lips : shadow),
    line("M-23 22q4 .8 6.5-.3", crease, 0.8),
    outlined("M9 0q7-6 8 2 0 8-7 11z", skin, shadow),
    aged
      ? line(
          "M-20-15q7-1 12 1M-18-20l9 1M-18 12q6 4 6 13M-15 4q5 2 9-1M-6-1l4 1M-2 12q1 9-5 16",
          crease,
          0.6,
          0.55,
        )
      : "",
  );
}

/**
 * A strand of pearls.
 * @type {(d: string, size?: number) => string}
 */
export const pearls = (d, size = 3.6) =>
  beads(d, "#8f826c", size + 0.9, size * 1.15) + beads(d, IVORY, size, size * 1.15);

/** @type {(d: string, size?: number) => string} */
export const chain = (d, size = 5) =>
  layers(
    line(d, GILT.dark, size * 0.8),
    beads(d, GILT.body, size),
    beads(d, GILT.dark, size * 0.35, size * 1.15),
  );

/** @type {(x: number, y: number, radius: number, colour: Colour) => string} */
export const brooch = (x, y, radius, colour) =>
  at(
    x,
    y,
    radius / 10,
    outlined(ring(0, 0, 10), goldLeaf(), GILT.dark),
    at(0, 0, 0.15, gemShape(colour)),
  );

/** @type {(x: number, y: number) => string} */
export const earring = (x, y) =>
  layers(line(`M${x} ${y}v5`, GILT.body, 1.6), oval(x, y + 8, 2.6, 3.6, IVORY));

/**
 * A fill for cloth or hair that turns from the light into shadow.
 * @param {string} colour
 */
export const draped = (colour) =>
  across(mix(colour, "#ffffff", 0.14), colour, mix(colour, "#0b0608", 0.45));
