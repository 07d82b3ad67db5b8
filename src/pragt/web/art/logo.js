// The mark, a diamond in a jeweller's setting, and the name in Roman capitals.

import { gemShape } from "./gems.js";
import { GILT, goldLeaf, IVORY } from "./palette.js";
import {
  at,
  beads,
  disc,
  downward,
  layers,
  moved,
  outlined,
  radiating,
  ring,
  shape,
} from "./shapes.js";
import { picture } from "./sprite.js";

/** Each letter is 100 high. @type {[left: number, outline: string][]} */
const LETTERS = [
  [
    0,
    "M0 0H37C60 0 71 11 71 27 71 48 53 59 31 55l-1-4C47 53 55 43 55 28 55 12 46 5 34 5H26V87q0 9 13 10v3H0v-3q11-1 11-10V13Q11 4 0 3z",
  ],
  [
    80,
    "M0 0H37C58 0 69 9 69 24 69 37 60 46 49 50 60 62 72 92 93 98v3C62 103 52 78 34 53H26V87q0 9 12 10v3H0v-3q11-1 11-10V13Q11 4 0 3zM26 5V48h7C46 48 53 40 53 26S46 5 33 5z",
  ],
  [
    172,
    "M48-3h4L87 86q4 10 13 11v3H61v-3q13-1 10-10L63 66H29l-7 19q-4 11 10 12v3H0v-3q10-1 15-13zM46 22 31 61H61z",
  ],
  [
    268,
    "M85 5l1 24h-3C79 11 68 3 53 3 30 3 17 22 17 49 17 79 32 97 54 97q12 0 19-5V68q0-9-13-10v-3H97v3q-9 1-9 10V93Q71 102 51 102C20 102 0 81 0 51 0 20 22-2 53-2q17 0 32 7z",
  ],
  [
    368,
    "M2-2q4 2 10 2H76q6 0 10-2l2 26h-3Q81 6 66 6H51.5V87q0 9 14 10v3h-43v-3q14-1 14-10V6H22Q7 6 3 24H0z",
  ],
];

function drawWordmark() {
  const leaf = downward("#fff6d2", GILT.bright, GILT.body, "#b9893a");
  /** @param {string} fill */
  const word = (fill) =>
    LETTERS.map(([left, d]) =>
      at(left, 0, 1, `<path d="${d}" fill="${fill}" fill-rule="evenodd"/>`),
    );
  return layers(at(1.5, 3, 1, ...word("#00000090")), ...word(leaf));
}

export const wordmark = () =>
  picture({ kind: "wordmark", variant: "gilt", box: "-3 -6 464 114", draw: drawWordmark });

function drawMark() {
  return layers(
    radiating(4, outlined("M0-49Q6-41 16-34H-16Q-6-41 0-49z", GILT.body, GILT.dark, 1.5)),
    moved("rotate(45)", radiating(4, outlined(ring(0, -42, 6), IVORY, GILT.dark, 1.5))),
    outlined(ring(0, 0, 38), goldLeaf(), GILT.dark, 1.5),
    beads(ring(0, 0, 34.5), GILT.dark, 1.8, 6.02),
    disc(0, 0, 31, "#7a1225"),
    shape("M-31 0a31 31 0 0 1 62 0Q0-14-31 0z", "#ffffff", 0.12),
    at(0, 2, 0.53, gemShape("white")),
  );
}

export const logo = () =>
  picture({ kind: "logo", variant: "mark", box: "-50 -50 100 100", draw: drawMark });
