// Level 2: by sea, river and canal.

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
  flipped,
  glow,
  layers,
  line,
  moved,
  outlined,
  oval,
  radiating,
  repeat,
  ring,
  shape,
} from "../shapes.js";
import { canvas, roundWall, timber, wheel } from "./props.js";
import {
  arcade,
  cypress,
  distantTown,
  glass,
  house,
  land,
  lantern,
  mountains,
  pennant,
  sky,
  traveller,
  water,
} from "./scenery.js";
import { LAMP } from "./tints.js";

/** @import { Scene, Tint } from "./tints.js" */

/** @param {Tint} t */
export const ship = (t) =>
  layers(
    line("M0-112-64-36M0-112 46-38M-30-84-40-28M0-76 18-22M0-76 10-22", t.deep, 0.6, 0.7),
    line("M0-20v-92M-30-24v-62M32-32v-52M-42-27-66-37", t.woodShade, 2.2),
    canvas(t, "M46-90Q26-66 18-42l32-2q-8-22-4-46z"),
    canvas(t, "M-14-104h28q-5 10 0 21-16-4-30 0-5-11 2-21z"),
    canvas(t, "M-21-78h43q-10 22 1 45-24-8-46 0-11-24 2-45z"),
    canvas(t, "M-44-76h24q-9 18-2 37-14-5-25 0-8-20 3-37z"),
    line("M-16-104h32M-23-78h47M-46-76h27", t.woodShade, 1.5),
    at(-3, -57, 0.25, gemShape(t.colour)),
    shape(
      "M-50-31h21l4 9h42l4-9h10l2-7h20L43-8q-3 7-9 9h-62Q-42-8-50-31z",
      downward(t.wood, t.woodShade, t.deep),
    ),
    line("M-46-24Q-8-8 49-28M-40-13Q-4-1 45-16", GILT.body, 1.3),
    beads("M-26-13Q4-9 32-16", t.deep, 2.2, 9),
    arcade(37, -30, 3, 5, [2.4, 5], LAMP),
    pennant(t, 0, -110),
    pennant(t, -30, -84),
  );

/** @type {Scene} */
const carrack = (t, seed) =>
  layers(
    sky(t, seed, 190),
    mountains(t, seed, 190, 22),
    water(t, 188),
    oval(134, 216, 52, 7, t.deep, 0.45),
    at(134, 212, 1, ship(t)),
    land("M0 222q20-8 40-2t44-6q14-5 28-1t30 0 30-1 28 2", t.shade, t.deep),
    line("M84 214q14-5 28-1t30 0 30-1", t.pale, 1.6, 0.8),
  );

/** @type {Scene} */
const gondola = (t, seed) =>
  layers(
    sky(t, seed),
    distantTown(t, 176),
    water(t, 174),
    box(0, 176, 44, 8, t.mid),
    cypress(30, 178, 0.8, t.shade),
    cypress(16, 178, 0.6, t.shade),
    house(t, 168, 182, 40, 66),
    shape("M40 184v-24l76-24 76 24v24h-28q-48-56-96 0z", across(t.wallShade, t.wall, t.wall)),
    line("M68 184q48-56 96 0", t.wallShade, 3),
    shape("M52 156v-14l52-17v-5l12-9 12 9v5l52 17v14l-64-20z", t.wall),
    line("M50 142l54-17M101 121l15-11 15 11M128 125l54 17", t.roof, 3.4),
    repeat(4, (i) =>
      shape(
        arch(60 + i * 12, 153 - i * 4, 7, 10) + arch(172 - i * 12, 153 - i * 4, 7, 10),
        glass(t),
      ),
    ),
    shape(arch(116, 137, 11, 17), glass(t)),
    line("M40 160l76-22 76 22", t.wallShade, 1.6),
    oval(134, 219, 48, 4, t.deep, 0.5),
    line("M172 178l-24 46", t.wood, 1.6),
    at(170, 208, 1, flipped(traveller(t, 0, 0, 1.2, t.roof))),
    outlined("M116 210v-12q15-10 30 0v12z", t.roof, GILT.body, 1.2),
    arcade(125, 207, 2, 12, [7, 10], LAMP),
    outlined("M78 190q10 19 36 19h40q24 0 36-17-4 26-36 27h-42q-30-2-34-29z", t.deep, GILT.body, 1),
    lantern(t, 82, 186, 0.8),
  );

/** @type {Scene} */
const lighthouse = (t, seed) =>
  layers(
    sky(t, seed, 186),
    mountains(t, seed, 186, 26),
    water(t, 184),
    glow(166, 108, 44, 36, LAMP, 0.9),
    shape("M153 186l4-68h18l4 68z", across(t.wall, t.wall, t.wallShade, t.wallShade)),
    dashed("M153 117h26M151 152h30", t.wallShade, 5, "4 1.5"),
    box(160, 102, 12, 13, "#fff6d0"),
    line("M160 102v13M166 102v13M172 102v13", t.woodShade, 1),
    shape("M156 103l10-12 10 12z", t.roof),
    shape(arch(164, 140, 4, 9) + arch(164, 182, 7, 14), glass(t)),
    shape("M130 200l14-15 26-4 30 3v20z", t.dark),
    shape("M130 200l14-15 20-3-12 8-4 11z", t.mid),
    oval(114, 218, 42, 5, t.deep, 0.5),
    line("M112 206v-80", t.woodShade, 2),
    canvas(t, "M138 108Q96 140 76 192q30-6 62 6-14-44 0-90z"),
    line("M140 105Q96 140 74 195", t.woodShade, 1.6),
    at(113, 168, 0.24, gemShape(t.colour)),
    shape("M70 198q30 10 62 6l4-6h20q-4 16-16 20H94q-14-4-24-20z", downward(t.wood, t.woodShade)),
    line("M78 204q36 10 74 0", GILT.bright, 1.1),
    line(
      repeat(5, (i) => `M${98 + i * 9} 211l7 13`),
      t.wood,
      1.2,
    ),
  );

/** @type {Scene} */
const barge = (t, seed) =>
  layers(
    sky(t, seed, 186),
    distantTown(t, 186),
    water(t, 184),
    shape("M84 190q40-14 116-12v20q-70 0-116-8z", t.shade),
    shape("M132 186l8-48h20l8 48z", roundWall(t)),
    shape("M137 139q1-16 13-18 12 2 13 18z", across(t.roof, t.roofShade)),
    shape(arch(149, 186, 8, 14) + arch(149, 162, 4, 8), glass(t)),
    at(
      148,
      133,
      1,
      moved(
        "rotate(35)",
        radiating(
          4,
          canvas(t, "M0-10v-34h11v34z"),
          line("M0 0v-46M0-18h11M0-27h11M0-36h11", t.woodShade, 1.1),
        ),
      ),
      disc(0, 0, 2.6, t.woodShade),
    ),
    oval(128, 223, 52, 4, t.deep, 0.5),
    outlined("M98 212v-16h20v16zM120 212v-22h26v22z", t.wood, t.woodShade),
    line("M98 196l20 16m0-16-20 16", t.woodShade, 0.9),
    at(133, 200, 0.18, gemShape(t.colour)),
    line("M152 184l14 44", t.wood, 1.4),
    at(162, 213, 1, flipped(traveller(t, 0, 0, 1, t.roof))),
    outlined(
      "M76 204q14 7 30 7h56l18-5q-4 15-18 16H98q-16-2-22-18z",
      downward(t.woodShade, t.deep),
      GILT.deep,
    ),
  );

/** @type {Scene} */
function wharf(t, seed) {
  /** @type {(x: number, top: number, fill: string) => string} */
  const warehouse = (x, top, fill) =>
    layers(
      shape(`M${x} 200V${top + 21}h4v-7h4v-7h4v-7h8v7h4v7h4v7h4V200z`, fill),
      repeat(3, (i) => arcade(x + 8, top + 33 + i * 14, 3, 8, [4, 8], glass(t))),
      shape(arch(x + 16, top + 18, 4, 8) + arch(x + 16, 200, 11, 14), glass(t)),
    );
  return layers(
    sky(t, seed, 192),
    mountains(t, seed, 192, 22),
    water(t, 190),
    warehouse(168, 114, t.wallShade),
    warehouse(136, 102, t.wall),
    box(112, 198, 88, 14, downward(t.wallShade, t.dark)),
    line("M124 126 88 138v24l-12 12m12-12 12 12", t.deep, 1),
    timber(t, "M124 198v-72M124 176 88 138", 3.6),
    at(126, 183, 1, wheel(t, 14, 8)),
    outlined("M75 174h26v22H75z", t.wood, t.woodShade),
    line("M75 178h26M75 192h26", t.woodShade, 1),
    at(88, 185, 0.15, gemShape(t.colour)),
    outlined(
      "M58 206q34 10 72 2-4 14-16 15H76q-14-3-18-17z",
      downward(t.woodShade, t.deep),
      GILT.deep,
    ),
    repeat(2, (i) => outlined(ring(176 + i * 12, 200, 5.5, 8), t.wood, t.woodShade)),
  );
}

export const WATERS = [carrack, gondola, lighthouse, barge, wharf];
