// Enamelled chips with a gem set in the face, singly and in piles.

import { gemOutline, gemShape } from "./gems.js";
import { GILT, goldLeaf, IVORY, SOOT, STONES } from "./palette.js";
import {
  across,
  at,
  beads,
  cycle,
  dashed,
  disc,
  glow,
  layers,
  line,
  mix,
  moved,
  outlined,
  outward,
  oval,
  repeat,
  ring,
  slanting,
} from "./shapes.js";
import { picture, reuse } from "./sprite.js";

/** @import { Colour } from "./palette.js" */

/** @type {Record<Colour, { enamel: string, inlay: string }>} */
const CHIPS = {
  white: { enamel: "#ebe9e4", inlay: "#a9bbd0" },
  blue: { enamel: "#2059c4", inlay: IVORY },
  green: { enamel: "#17985f", inlay: IVORY },
  red: { enamel: "#b81a32", inlay: IVORY },
  black: { enamel: "#302d36", inlay: IVORY },
  gold: { enamel: "#e9b53a", inlay: "#7b4a12" },
};

const TALLEST_PILE = 7;
const PILE = { rx: 43, ry: 33, floor: 65, thickness: 4.4 };
/** How far each chip of a pile lies off centre, as no hand stacks them straight. */
const SLIPS = [0, 1.2, -0.9, 0.8, -1.3, 0.5, -0.4];

/** @param {Colour} colour */
function drawFace(colour) {
  const { enamel, inlay } = CHIPS[colour];
  const { edge } = STONES[colour];
  const lit = mix(enamel, "#ffffff", 0.3);
  return layers(
    outlined(ring(0, 0, 48.5), slanting(lit, enamel, mix(enamel, edge, 0.35)), edge, 1.5),
    line(ring(0, 0, 46.6), mix(enamel, "#ffffff", 0.55), 1.3, 0.8),
    beads(
      ring(0, 0, 42.5),
      colour === "white" || colour === "gold" ? GILT.deep : GILT.bright,
      3,
      11.126,
    ),
    outlined(ring(0, 0, 38.5), goldLeaf(), mix(enamel, edge, 0.6), 1),
    disc(
      0,
      0,
      36.5,
      outward(mix(inlay, "#ffffff", 0.2), inlay, inlay, mix(inlay, GILT.dark, 0.25)),
    ),
  );
}

/** @param {Colour} colour */
const face = (colour) => reuse(`chip-face-${colour}`, () => drawFace(colour));

/** @type {(colour: Colour, scale: number) => string} */
const setGem = (colour, scale) =>
  at(
    0,
    { white: 3.5, red: -6, gold: -2, blue: 0, green: 0, black: 0 }[colour],
    scale,
    gemShape(colour),
  );

/** @param {Colour} colour */
function drawRim(colour) {
  const { rx, ry, thickness } = PILE;
  const { enamel } = CHIPS[colour];
  const { edge } = STONES[colour];
  const front = `M${-rx} 0a${rx} ${ry} 0 0 0 ${2 * rx} 0`;
  const side = `${front}v${thickness}a${rx} ${ry} 0 0 1 ${-2 * rx} 0z`;
  const dark = mix(enamel, edge, 0.55);
  return layers(
    oval(0, 0, rx, ry, dark),
    outlined(side, across(dark, mix(enamel, "#ffffff", 0.15), enamel, dark), edge, 1),
    at(0, 1, 1, line(front, mix(enamel, "#ffffff", 0.6), 0.8, 0.6)),
  );
}

/**
 * A pile as part of a larger drawing, with the middle of its foot at the origin.
 * @type {(colour: Colour, count: number) => string}
 */
export function pileShape(colour, count) {
  const { rx, ry, thickness } = PILE;
  const rim = reuse(`chip-rim-${colour}`, () => drawRim(colour));
  return layers(
    glow(1, 4, rx + 6, ry - 2, SOOT),
    repeat(count, (i) => at(cycle(SLIPS, i), -(i + 1) * thickness, 1, rim)),
    at(
      cycle(SLIPS, count - 1),
      -count * thickness,
      1,
      moved(`scale(${rx / 48.5} ${ry / 48.5})`, face(colour)),
      moved("scale(1 .9)", setGem(colour, 0.55)),
    ),
  );
}

/** @param {Colour} colour */
function drawHollow(colour) {
  const { rx, ry } = PILE;
  const { rim } = STONES[colour];
  return layers(
    oval(0, -3, rx, ry, SOOT, 0.35),
    dashed(ring(0, -3, rx - 1, ry - 1), rim, 1.5, "4 4", 0.45),
    at(0, -3, 0.45, outlined(gemOutline(colour), `${STONES[colour].body}50`, `${rim}a0`, 4)),
  );
}

/** @param {Colour} colour */
export function token(colour) {
  const draw = () => face(colour) + setGem(colour, 0.7);
  return picture({ kind: "token", variant: colour, box: "-50 -50 100 100", draw });
}

/**
 * @param {Colour} colour
 * @param {number} count
 */
export function tokenStack(colour, count) {
  const shown = Math.min(count, TALLEST_PILE);
  // A low pile is lifted, so that every pile sits near the middle of its box.
  const floor = PILE.floor - (TALLEST_PILE - shown) * 1.2;
  const draw = () => at(50, floor, 1, shown > 0 ? pileShape(colour, shown) : drawHollow(colour));
  return picture({ kind: "stack", variant: `${colour}-${shown}`, box: "0 0 100 100", draw });
}
