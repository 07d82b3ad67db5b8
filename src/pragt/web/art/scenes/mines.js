// Level 1: digging for the stones.

import { gemShape } from "../gems.js";
import {
  across,
  at,
  disc,
  downward,
  glow,
  layers,
  line,
  mix,
  moved,
  outlined,
  oval,
  repeat,
  shape,
} from "../shapes.js";
import { timber, wheel } from "./props.js";
import {
  boulder,
  castShadow,
  crystals,
  fir,
  land,
  lantern,
  mountains,
  sky,
  traveller,
} from "./scenery.js";
import { LAMP } from "./tints.js";

/** @import { Scene, Tint } from "./tints.js" */

/** @type {Scene} */
const tunnel = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 178),
    shape("M52 215l22-52 14-9 12-36 22-10 20-22 24 12 12-4 22 14v107z", t.shade),
    shape("M52 215l22-52 14-9 12-36 22-10 20-22-4 24-20 14-8 34-16 16-8 41z", t.mid),
    shape("M100 118l22-10 20-22-12 24-20 12-14 30-8 2z", t.soft),
    shape("M166 98l12-4 22 14v107h-20l4-62-14-22z", t.dark, 0.6),
    fir(180, 98, 0.55, t.dark),
    shape("M114 208l4-60h48l4 60z", t.deep),
    glow(142, 188, 32, 38, LAMP, 0.95),
    line("M128 204l2-40h24l2 40M136 200l1-24h10l1 24", t.woodShade, 3),
    land("M0 198q50-4 100 5t100-1", t.shade, t.deep),
    line(
      repeat(6, (i) => `M${131 - i * 9} ${208 + i * i + i * 5}h${22 + i * 7}`),
      t.woodShade,
      3,
    ),
    line("M136 204Q120 232 84 270M148 204q4 30-2 66", t.soft, 1.6),
    timber(t, "M114 208l4-60M170 208l-4-60M118 162l12-13M166 162l-12-13", 5),
    timber(t, "M110 146h64", 7),
    lantern(t, 142, 158, 0.9),
    crystals(t, 180, 220, 0.8),
    boulder(t, 184, 226, 1.1),
    fir(40, 202, 0.9, t.dark),
    fir(22, 204, 1.2, t.dark),
  );

/** @type {Scene} */
const windlass = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 180, 56),
    land("M0 186q40-14 90-4t110-6", t.mid, t.shade),
    fir(30, 184, 0.7, t.shade),
    fir(46, 182, 0.55, t.shade),
    land("M0 218q60-8 90-15t110-1", t.shade, t.deep),
    oval(138, 208, 30, 7, t.deep),
    glow(138, 200, 34, 26, LAMP, 0.8),
    at(138, 138, 1, wheel(t, 19, 8)),
    timber(t, "M104 208l12-90M172 208l-12-90M113 138h50M108 178l12-40M168 178l-12-40", 4),
    shape("M98 122l40-30 40 30-5 4-35-25-35 25z", t.roof),
    shape("M138 92l40 30-5 4-35-25z", t.roofShade),
    line("M138 140v22l-12 22m12-22 12 22", t.deep, 1.2),
    crystals(t, 138, 188, 0.58),
    outlined("M124 184h28l-3 18h-22z", across(t.wood, t.woodShade), t.woodShade),
    line("M125 189h26M127 198h22", t.deep, 1.4),
    outlined("M106 208q32 12 64 0v9q-32 12-64 0z", across(t.soft, t.shade), t.dark),
    line("M118 212v8M132 214v8M146 214v8M160 211v9", t.dark, 0.8),
    traveller(t, 88, 210, 1.1, t.roof),
  );

/** @type {Scene} */
const oreCart = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 176, 70),
    land("M0 178l40 6 50-8 50 6 60-14", t.mid, t.dark),
    repeat(4, (i) => fir(14 + i * 15, 190 + (i % 2) * 3, 0.6 + (i % 3) * 0.15, t.shade)),
    land("M0 222l200-12", t.dark, t.deep),
    line(
      repeat(13, (i) => `M${i * 16} ${223 - i}l-4 5`),
      t.woodShade,
      4,
    ),
    line("M0 221l200-12", t.soft, 2),
    at(
      134,
      211,
      1,
      moved(
        "rotate(-3.5)",
        crystals(t, -18, -42, 0.85),
        crystals(t, 12, -40, 1.35),
        outlined("M-44-48h88l-9 36h-70z", across(t.wood, t.wood, t.woodShade), t.woodShade, 1.5),
        line("M-41-36h82M-38-24h76", t.woodShade, 1),
        line("M-26-48l3 36M26-48l-3 36M-45-48h90", t.deep, 3.5),
        at(0, -30, 0.22, gemShape(t.colour)),
        at(-22, -10, 1, disc(0, 0, 10, t.deep), wheel(t, 10, 6)),
        at(22, -10, 1, disc(0, 0, 10, t.deep), wheel(t, 10, 6)),
      ),
    ),
  );

/** @param {Tint} t */
const miner = (t) =>
  layers(
    castShadow(t, 0, 0, 26),
    line("M-4-36-10-19-19-3h6M2-36l13 12-2 21h7", t.deep, 7.5),
    shape("M-6-66q9-5 15 1L9-44l4 15q-14 5-28-3l6-13z", across(t.wall, t.wallShade)),
    shape("M-9-47l18 1v4l-19-1q-1 12-9 18-1-14 10-22z", t.woodShade),
    shape("M1-78h9l1 4 2 3-2 1v4H1z", "#e3b089"),
    shape("M11-70q1 7-3 9l-6-5 1-6q3 4 8 2z", t.woodShade),
    disc(8.4, -74.5, 0.8, t.deep),
    shape("M12-77Q6-87-13-78q9 1 9 9l-5 8 13-2-1-8q0-6 9-6z", t.roof),
    timber(t, "M9-43 36-84", 2.2),
    outlined("M20-92Q42-94 52-70 38-87 20-92z", t.pale, t.deep, 1.2),
    line("M0-59l3 10 10-1M8-61l12-1", t.wallShade, 6),
    line("M0-59l3 10 10-1", t.wall, 4.8),
    disc(14, -50.5, 2.8, "#e3b089"),
    disc(21.5, -62, 2.8, "#e3b089"),
  );

/** @type {Scene} */
const vein = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 184),
    land("M0 194q40-12 90-2t110 0", t.mid, t.shade),
    shape("M138 220l12-42-4-26 14-24 2-24 20-16 18 2v130z", t.shade),
    shape("M138 220l12-42-4-26 14-24 2-24 20-16-10 22-2 24-12 20 4 26-8 40z", t.mid),
    shape("M200 120l-14 20 4 30-12 50h22z", t.dark),
    at(174, 180, 1, moved("rotate(-42)", crystals(t, 0, 0, 1.15))),
    moved("rotate(-42 174 180)", boulder(t, 174, 188, 0.9)),
    land("M0 222q70-14 120-9t80 1", t.dark, t.deep),
    at(102, 215, 1.08, miner(t)),
    crystals(t, 160, 222, 0.5),
  );

/** @type {Scene} */
function quarry(t, seed) {
  /** @type {(x: number, y: number, tone: number) => string} */
  const terrace = (x, y, tone) =>
    layers(
      shape(`M${x} ${y}H200v40H${x - 5}z`, downward(mix(t.soft, t.shade, tone), t.shade)),
      shape(`M${x} ${y}l7-4H200v4z`, mix(t.pale, t.mid, tone)),
      line(
        repeat(6, (i) => `M${x + 14 + i * 21} ${y + 1}v${8 + (i % 3) * 5}`),
        t.dark,
        0.8,
        0.5,
      ),
    );
  return layers(
    sky(t, seed),
    mountains(t, seed, 182),
    terrace(150, 132, 0.1),
    terrace(126, 158, 0.25),
    terrace(70, 186, 0.4),
    land("M0 206q60 2 100 8t100-2", t.dark, t.deep),
    line("M172 92 96 104M172 92l22 36M98 104v30l-13 20m13-20 13 20", t.deep, 1),
    timber(t, "M172 129V92M171 124 96 104", 3.4),
    crystals(t, 98, 158, 0.75),
    timber(t, "M82 157h32", 3.4),
    line(
      `M150 184l6-31M159 184l6-31${repeat(5, (i) => `M${151 + i} ${180 - i * 6}h9`)}`,
      t.woodShade,
      1.6,
    ),
    traveller(t, 124, 184, 0.75, t.roof),
    crystals(t, 168, 220, 0.75),
    boulder(t, 170, 226, 1.1),
  );
}

export const MINES = [tunnel, windlass, oreCart, vein, quarry];
