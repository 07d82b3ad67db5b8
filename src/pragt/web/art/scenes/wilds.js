// Level 1: searching for the stones in caves, streams and mountains.

import {
  across,
  arch,
  at,
  box,
  cycle,
  dashed,
  downward,
  flipped,
  glow,
  layers,
  line,
  outlined,
  oval,
  radiating,
  ring,
  shape,
  sparkle,
} from "../shapes.js";
import { timber, wheel } from "./props.js";
import {
  boulder,
  crystals,
  fir,
  glass,
  land,
  lantern,
  mountains,
  sky,
  traveller,
  water,
} from "./scenery.js";
import { LAMP } from "./tints.js";

/** @import { Scene } from "./tints.js" */

/** @type {Scene} */
const grotto = (t) =>
  layers(
    box(0, 0, 200, 270, downward(cycle(t.sky, 0), cycle(t.sky, 0), t.shade, t.dark, t.deep)),
    outlined(
      "M34 212l8-52 12-26 5 16 7-34 16-16 6 22 7-28 22-8 5 20 7-22 26 6 5 26 7-20 18 18 15 30v70z",
      t.deep,
      t.mid,
      1.5,
    ),
    shape("M60 210l10-52 10 8 8-34 16-8 6 16 8-22 32-2 8 18 6-10 18 24 10 62z", t.dark),
    glow(138, 176, 72, 64, t.night ? LAMP : t.soft, 0.75),
    line("M20 150l14-30 18-10M74 88l26-12 24 2M160 78l22 12 10 16", t.deep, 1, 0.25),
    land("M0 204l40-8 12-20 9 20 60-4 79 8", t.shade, t.deep),
    oval(118, 224, 62, 9, t.soft, 0.35),
    crystals(t, 142, 204, 2.05),
    boulder(t, 124, 213, 1.1),
    boulder(t, 160, 216, 1.5),
    traveller(t, 78, 206, 1.15, t.roof),
    lantern(t, 91, 188, 0.8),
    sparkle(104, 132, 4),
    sparkle(178, 146, 3),
  );

/** @type {Scene} */
const waterfall = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 180),
    shape("M60 210l12-62 12-10 4-24 34-6 40-8 38 4v106z", t.shade),
    shape("M60 210l12-62 12-10 4-24 14-2-6 40-12 14-4 44z", t.mid),
    fir(92, 114, 0.6, t.dark),
    fir(172, 102, 0.7, t.dark),
    fir(188, 104, 0.5, t.dark),
    water(t, 204),
    shape("M104 111l22-4q-4 40 0 100H98q0-62 6-96z", downward(t.pale, t.soft, t.pale)),
    line("M109 116q-4 30-4 56M116 112v30M120 140v44M111 160v36", "#ffffff", 1.3, 0.8),
    box(146, 152, 48, 54, across(t.wall, t.wallShade)),
    shape("M146 152l24-20 24 20z", t.wall),
    line("M146 153h48M170 134v72M146 178h48M170 178l23-25M193 153v52", t.woodShade, 1.8),
    line("M143 154l27-23 27 23", t.roof, 4.5),
    shape(arch(182, 202, 9, 17), glass(t)),
    at(142, 180, 1, radiating(14, box(-1.5, -33, 3, 9, t.woodShade)), wheel(t, 25, 8)),
    glow(116, 208, 44, 13, "#ffffff", 0.9),
    crystals(t, 176, 224, 0.65),
    boulder(t, 178, 230, 1.3),
    land("M0 208q30-6 56 10t50 52", t.dark, t.deep),
  );

/** @type {Scene} */
const camp = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 180, 64),
    land("M0 184q50-10 100 0t100-6", t.mid, t.shade),
    fir(184, 190, 2.1, t.dark),
    fir(30, 186, 0.7, t.shade),
    land("M0 206q70-10 120-6t80-2", t.shade, t.deep),
    shape("M122 128l40 6 28 64-38 6z", t.wallShade),
    shape("M122 128Q108 176 86 202l68 2q-20-30-32-76z", t.wall),
    shape("M121 146q-4 36-17 56l32 1q-12-22-15-57z", downward(t.woodShade, LAMP)),
    timber(t, "M118 120l6 12M126 120l-6 12", 1.8),
    line("M122 130 72 204", t.pale, 0.7, 0.7),
    crystals(t, 162, 204, 0.95),
    outlined("M140 200h44l-4 20h-36z", across(t.wood, t.woodShade), t.woodShade),
    line("M141 207h42M143 214h38M152 200l1 20M172 200l-1 20", t.woodShade, 0.9),
    glow(96, 212, 24, 20, LAMP, 0.8),
    shape("M90 218q-3-7 4-16 1 5 4 6l1-3q7 8 2 13z", downward("#ff9a3c", "#fff2b8")),
    line("M86 218l20 4m0-4-20 4", t.woodShade, 2.6),
  );

/** @type {Scene} */
const gorge = (t, seed) =>
  layers(
    sky(t, seed, 200),
    mountains(t, seed, 204, 60),
    land("M0 214l70-8 40 14 40-10 50 4", t.mid, t.deep),
    shape("M146 270l6-62-6-40 12-8 2-38 18-20 22-4v172z", downward(t.shade, t.dark, t.deep)),
    shape("M146 168l12-8 2-38 18-20-8 24-1 38zM146 168l16 4-10 36z", t.mid),
    shape(arch(182, 166, 22, 32), t.deep),
    glow(182, 156, 16, 18, LAMP),
    timber(t, "M171 166v-30h22v30", 2.6),
    shape("M0 166l46 4 16 8-8 28 10 64H0z", downward(t.shade, t.deep)),
    fir(18, 168, 0.9, t.dark),
    dashed("M54 175Q104 200 152 167", t.wood, 4.5, "3 1"),
    line(
      "M54 159Q104 184 152 151M72 167v15M90 171v15M108 170v15M124 166v15M138 160v15",
      t.woodShade,
      1,
    ),
    timber(t, "M54 176v-20M152 168v-20", 2.4),
    crystals(t, 116, 162, 0.5),
    outlined("M109 160h16l-3 13h-10z", t.wood, t.woodShade),
    at(105, 186, 1, flipped(traveller(t, 0, 0, 1.15, t.roof))),
    crystals(t, 176, 212, 0.7),
    boulder(t, 177, 218, 1),
  );

/** @type {Scene} */
const panning = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 176, 54),
    water(t, 176),
    shape("M200 168q-50 2-84 14 40 4 84 16zM0 172q30 0 54 8-30 4-54 14z", t.shade),
    fir(160, 178, 1.3, t.dark),
    fir(184, 184, 2, t.dark),
    fir(18, 180, 0.7, t.dark),
    line(ring(132, 214, 40, 6) + ring(132, 214, 54, 10), t.pale, 0.9, 0.5),
    timber(t, "M104 212l10-26M160 212l-10-26M110 200h44", 3),
    crystals(t, 120, 182, 0.65),
    crystals(t, 140, 183, 1.05),
    outlined(
      "M98 178q34 10 68 0l-5 12q-29 9-58 0z",
      across(t.wood, t.wood, t.woodShade),
      t.woodShade,
    ),
    dashed("M102 184q30 9 60 0", t.woodShade, 5, "1 3"),
    line("M122 197v12M131 198v7M140 197v14", t.pale, 1.2, 0.8),
    traveller(t, 86, 212, 1.55, t.roof),
    boulder(t, 84, 220, 1),
    boulder(t, 180, 222, 1.1),
  );

export const WILDS = [grotto, waterfall, camp, gorge, panning];
