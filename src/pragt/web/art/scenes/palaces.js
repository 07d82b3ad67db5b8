// Level 3: where the stones are worn.

import { gemShape } from "../gems.js";
import { GILT } from "../palette.js";
import {
  across,
  arch,
  at,
  beads,
  box,
  dashed,
  disc,
  downward,
  layers,
  line,
  mirrored,
  mix,
  outlined,
  oval,
  repeat,
  ring,
  shape,
} from "../shapes.js";
import { roundWall } from "./props.js";
import {
  arcade,
  cypress,
  distantTown,
  glass,
  house,
  land,
  mountains,
  pennant,
  sky,
  water,
} from "./scenery.js";
import { LAMP } from "./tints.js";

/** @import { Scene, Tint } from "./tints.js" */

/**
 * A ribbed dome on its drum, about 75 high.
 * @param {Tint} t
 */
export const dome = (t) =>
  layers(
    box(-27, -16, 54, 16, t.wall),
    box(12, -16, 15, 16, t.wallShade),
    repeat(3, (i) => outlined(ring(-19 + i * 19, -7, 3), glass(t), t.wallShade)),
    shape("M-27-17Q-27-48-4-57h8Q27-48 27-17z", across(t.roof, t.roof, t.roofShade)),
    line(
      "M-27-17Q-27-48-4-57M-12-17q0-28 10-40M12-17q0-28-10-40M27-17Q27-48 4-57M-29-16h58",
      t.wall,
      1.6,
    ),
    shape("M-5-56v-10h-1l6-8 6 8H5v10z", roundWall(t)),
    shape(arch(0, -58, 3, 7), glass(t)),
    disc(0, -75, 2, GILT.body),
  );

/** @type {Scene} */
const cupola = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 180, 32),
    distantTown(t, 192),
    land("M0 190h200", t.shade, t.deep),
    at(146, 166, 1, dome(t)),
    box(108, 166, 78, 44, roundWall(t)),
    shape("M104 174l8-8h70l8 8z", t.roof),
    arcade(118, 196, 5, 14, [7, 17], glass(t)),
    box(82, 120, 18, 90, t.wall),
    box(94, 120, 6, 90, t.wallShade),
    shape("M80 120l11-15 11 15z", t.roof),
    line("M81 121h20M82 142h18M82 162h18", t.wallShade, 1.8),
    repeat(3, (i) => arcade(85.5, 137 + i * 20, 2, 5, [3, 11], glass(t))),
    house(t, 64, 222, 36, 26),
    house(t, 146, 226, 44, 20),
    house(t, 104, 230, 38, 20),
    land("M0 210q40-6 76 8t124 2", t.dark, t.deep),
    repeat(9, (i) => oval(58 + i * 17, 217 + Math.min(i * 2, 6), 11, 5 + (i % 3) * 1.5, t.dark)),
    cypress(192, 232, 1.4, t.deep),
    cypress(50, 218, 1, t.dark),
  );

/** @type {Scene} */
function palazzo(t, seed) {
  /** @type {(x: number, y: number, height: number) => string} */
  const ogee = (x, y, height) => `M${x - 4} ${y}v${7 - height}q0-4 4-7 4 3 4 7V${y}z`;
  return layers(
    sky(t, seed, 196),
    distantTown(t, 198),
    water(t, 196),
    box(78, 122, 112, 80, across(t.wall, t.wall, mix(t.wall, t.wallShade, 0.6))),
    box(78, 122, 112, 32, t.roof, 0.4),
    shape(
      repeat(14, (i) => `M${78 + i * 8} 122l4-9 4 9z`),
      t.wall,
    ),
    shape(
      repeat(4, (i) => ogee(92 + i * 28, 147, 17)),
      glass(t),
    ),
    shape(
      repeat(10, (i) => ogee(84.5 + i * 11, 176, 16)),
      glass(t),
    ),
    beads("M90 158h90", t.dark, 3.4, 11),
    dashed("M78 174h112", t.wall, 5, "1.2 1.4"),
    line("M77 122h114M77 154h114M77 178h114", t.wallShade, 1.5),
    arcade(87, 202, 6, 18.8, [13, 20], downward(t.deep, t.night ? LAMP : t.shade)),
    outlined("M125 124h18v24l-9 7-9-7z", t.dark, GILT.body, 1.2),
    at(134, 137, 0.16, gemShape(t.colour)),
    pennant(t, 82, 114),
    pennant(t, 178, 114),
    box(74, 201, 120, 3, t.wallShade),
    line(
      repeat(7, (i) => `M${82 + (i % 3) * 9} ${208 + i * 4}h${96 - i * 9}`),
      t.wall,
      1.6,
      0.3,
    ),
    line("M170 228v-32M182 232v-34", t.wall, 3),
    dashed("M170 228v-32M182 232v-34", t.roofShade, 3, "4 4"),
    shape("M100 212q8 10 28 9 18 0 26-9-4 14-26 14-24 0-28-14z", t.deep),
  );
}

/** @type {Scene} */
function castle(t, seed) {
  /** @type {(x: number, top: number, width: number) => string} */
  const turret = (x, top, width) =>
    layers(
      box(x - width / 2, top, width, 196 - top, roundWall(t)),
      dashed(`M${x - width / 2} ${top + 3}h${width}`, t.wallShade, 4, "2 1.5"),
      shape(
        `M${x - width / 2 - 3} ${top}q${width / 3} ${-width / 3} ${width / 2 + 3} ${-width * 1.4}` +
          `q${width / 6 + 3} ${width * 1.07} ${width / 2 + 3} ${width * 1.4}z`,
        across(t.roof, t.roofShade),
      ),
      shape(arch(x - 1, top + 18, 4, 9) + arch(x - 1, top + 34, 4, 9), glass(t)),
      pennant(t, x, top - width * 1.4 + 2),
    );
  return layers(
    sky(t, seed),
    mountains(t, seed, 186, 58),
    turret(146, 122, 20),
    house(t, 108, 190, 66, 46),
    turret(116, 132, 13),
    box(96, 170, 80, 26, t.wall),
    dashed("M96 168h80", t.wall, 5, "4 3"),
    outlined(arch(135, 196, 15, 20), downward(t.deep, LAMP), t.wallShade, 2),
    turret(94, 154, 19),
    turret(177, 150, 19),
    land("M0 212q44-2 74-16t126-2", t.shade, t.deep),
    shape(
      "M128 193h14q2 10-14 17-22 12 10 60H80q-8-46 34-61 14-6 14-16z",
      downward(t.soft, t.dark),
      0.8,
    ),
    cypress(164, 218, 0.9, t.deep),
    cypress(180, 224, 1.2, t.deep),
    cypress(66, 206, 0.7, t.dark),
  );
}

/** @type {Scene} */
const villa = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 178, 30),
    land("M0 176h200", t.mid, t.deep),
    at(
      132,
      182,
      1,
      shape("M-20-56q2-22 20-23 18 1 20 23z", across(t.roof, t.roofShade)),
      shape("M-2-78v-6l2-4 2 4v6zM-21-57h42v10h-42z", roundWall(t)),
      box(-54, -38, 108, 38, roundWall(t)),
      shape("M-58-38l14-10h88l14 10z", t.roof),
      box(-26, -38, 52, 34, downward(t.deep, t.night ? LAMP : t.shade)),
      outlined("M-31-36v-4L0-56l31 16v4z", t.wall, t.wallShade),
      at(0, -45, 0.12, gemShape(t.colour)),
      mirrored(
        repeat(3, (i) => box(3 + i * 10, -36, 4, 32, t.wall)),
        arcade(36, -20, 2, 11, [5, 12], glass(t)),
        arcade(36, -6, 2, 11, [5, 7], glass(t)),
        repeat(3, (i) => box(-1, -4 + i * 3, 30 + i * 3, 3, i % 2 ? t.wallShade : t.wall)),
        shape("M-.3 5H16l44 83H-.3z", downward(t.soft, t.dark)),
        cypress(62, 8, 1.4, t.dark),
        shape("M24 14q0-6 6-6h40v12H30zM36 34q0-8 8-8h40v15H42z", t.dark),
        line("M0 6q10-8 15 14M0 14q20-6 22 20", t.pale, 1, 0.85),
      ),
      outlined("M-28 34q28 8 56 0v6q-28 9-56 0z", roundWall(t), t.wallShade),
      outlined(ring(0, 34, 28, 5), t.soft, t.wall, 1.6),
      shape("M-12 20h24q-2 5-10 6l2 9h-8l2-9q-8-1-10-6zM-1 20V7h2v13z", roundWall(t)),
    ),
    cypress(40, 186, 1.1, t.shade),
  );

/** @type {Scene} */
function manor(t, seed) {
  const copper = across(mix("#9fdcc3", t.soft, 0.3), mix("#2f7d6c", t.shade, 0.3));
  /** @type {(x: number, top: number, scale: number) => string} */
  const tower = (x, top, scale) =>
    layers(
      box(x - 10 * scale, top, 20 * scale, 200 - top, across(t.roof, t.roof, t.roofShade)),
      repeat(Math.floor((200 - top) / 18), (i) =>
        layers(
          box(x - 10 * scale, top + i * 18, 20 * scale, 1.6, t.wall),
          outlined(arch(x, top + 14 + i * 18, 5, 9), glass(t), t.wall),
        ),
      ),
      at(
        x,
        top,
        scale,
        mirrored(shape("M-.2 0H12Q12-10 4-13v-7h3Q7-26 2-28L-.2-50z", copper)),
        disc(0, -50, 1.5, GILT.body),
      ),
    );
  return layers(
    sky(t, seed, 196),
    distantTown(t, 198),
    water(t, 198),
    shape("M84 164l10-20h86l8 20z", copper),
    box(84, 164, 104, 36, t.roof),
    line("M84 164h104M84 182h104", t.wall, 1.5),
    repeat(2, (i) =>
      outlined(
        repeat(8, (n) => arch(90 + n * 13, 178 + i * 18, 5, 10)),
        glass(t),
        t.wall,
      ),
    ),
    tower(96, 146, 0.8),
    tower(174, 146, 0.8),
    tower(135, 128, 1),
    box(78, 199, 116, 5, t.wallShade),
    line(
      repeat(6, (i) => `M${88 + (i % 3) * 9} ${209 + i * 4}h${88 - i * 10}`),
      t.roof,
      1.8,
      0.5,
    ),
    cypress(70, 202, 0.9, t.dark),
    shape("M150 214q3-2 3 2t-2 6q6-4 13-3-2 7-12 7-6-1-3-7l1-3h-3z", "#ffffff"),
  );
}

export const PALACES = [cupola, palazzo, castle, villa, manor];
