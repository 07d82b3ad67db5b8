// Level 3: where the stones are weighed, set and sold.

import { gemShape } from "../gems.js";
import { GILT, goldLeaf, IVORY } from "../palette.js";
import {
  across,
  arch,
  at,
  beads,
  box,
  cycle,
  dashed,
  disc,
  downward,
  flipped,
  glow,
  layers,
  line,
  mirrored,
  moved,
  outlined,
  oval,
  repeat,
  ring,
  shape,
  sparkle,
} from "../shapes.js";
import { roundWall, timber } from "./props.js";
import { distantTown, glass, land, lantern, sky, traveller } from "./scenery.js";
import { LAMP } from "./tints.js";

/** @import { Scene, Tint } from "./tints.js" */

/**
 * A room whose shell-headed niche sets off what stands before it.
 * @param {Tint} t
 */
function chamber(t) {
  const niche = arch(132, 200, 108, 116);
  const ceiling = cycle(t.sky, 0);
  return layers(
    box(0, 0, 200, 270, downward(ceiling, ceiling, t.shade, t.dark, t.deep)),
    line(
      repeat(8, (i) => `M0 ${76 + i * 16}h200M${20 + (i % 2) * 26} ${76 + i * 16}v16`),
      t.deep,
      1,
      0.12,
    ),
    shape(niche, downward(t.deep, t.dark)),
    at(
      132,
      138,
      1,
      repeat(9, (i) => moved(`rotate(${i * 20 - 80})`, shape("M0 0-7-46q7-8 14 0z", t.shade, 0.7))),
    ),
    glow(132, 164, 56, 50, t.night ? LAMP : t.soft, 0.5),
    line(niche, t.wallShade, 7),
    dashed(niche, t.wall, 5, "13 1"),
  );
}

/** @param {Tint} t */
const bench = (t) =>
  box(0, 194, 200, 76, downward(t.wood, t.woodShade, t.deep)) +
  line("M0 194h200M0 206h200M0 224h200", t.woodShade, 0.9);

/** @param {Tint} t */
export const scales = (t) =>
  layers(
    oval(2, 1, 26, 4, t.deep, 0.45),
    outlined("M-16 0q12-4 14-14v-66l2-8 2 8v66q2 10 14 14z", goldLeaf(), GILT.dark, 0.8),
    line("M-32-68 32-78", GILT.dark, 4),
    line("M-32-68 32-78", GILT.body, 2.4),
    line("M-47-26l15-42 15 42M17-40l15-38 15 38", GILT.dark, 0.9),
    at(-32, -37, 0.3, gemShape(t.colour)),
    outlined("M26-40v-8h4v-3h4v3h4v8z", GILT.deep, GILT.dark, 0.8),
    outlined("M-49-26h34q-17 15-34 0zM15-40h34q-17 15-34 0z", goldLeaf(), GILT.dark, 0.8),
    outlined(ring(0, -73, 4), GILT.bright, GILT.dark, 0.8),
  );

/** @type {Scene} */
const workshop = (t) =>
  layers(
    chamber(t),
    bench(t),
    at(132, 208, 1.1, flipped(scales(t))),
    at(166, 211, 0.2, gemShape(t.colour)),
    at(182, 206, 0.13, gemShape(t.colour)),
    line("M96 214l30 3-29 2", t.pale, 1.3),
    line("M44 104h14v16M44 114q8-2 10-10", t.deep, 1.4),
    lantern(t, 58, 130, 1.3),
  );

/** @type {Scene} */
const treasury = (t) =>
  layers(
    chamber(t),
    box(0, 198, 200, 72, downward(t.dark, t.deep)),
    at(
      134,
      200,
      1,
      outlined(
        "M-50-8Q0-20 50-8q-5 10 2 22Q0 24-52 14q7-12 2-22z",
        downward(t.mid, t.dark),
        t.deep,
      ),
      line("M-51 9Q0 20 51 9", GILT.body, 1.4),
      shape("M-30-20q-6-36 30-38 36 2 30 38z", downward(t.shade, t.deep)),
      mirrored(
        shape("M-53 11l-4 14h8z", GILT.body),
        line("M0-56q-8-10-22-6-14 6-10 24", GILT.deep, 4),
        beads("M0-58q-8-9-22-5-14 6-11 22", IVORY, 3.2, 4),
        disc(40, -46, 3, IVORY),
      ),
      outlined(
        "M-33-4-40-43l13 16 8-17 9 14L0-54l10 24 9-14 8 17 13-16L33-4Q0 5-33-4z",
        across(GILT.deep, GILT.bright, GILT.body, GILT.deep),
        GILT.dark,
      ),
      line("M-35-14Q0-5 35-14", GILT.dark, 0.9),
      beads("M-31-8Q0 0 32-8", IVORY, 3.4, 5.3),
      outlined("M0-76l4 7-4 5-4-5z", GILT.bright, GILT.dark, 0.6),
      outlined(ring(0, -60, 4.5), goldLeaf(), GILT.dark, 0.6),
      at(0, -24, 0.26, gemShape(t.colour)),
      mirrored(at(21, -21, 0.13, gemShape(t.colour))),
      sparkle(-27, -50, 6),
    ),
  );

/** @type {Scene} */
const signet = (t) =>
  layers(
    chamber(t),
    bench(t),
    at(
      132,
      208,
      1,
      oval(0, 2, 36, 6, t.deep, 0.5),
      line(ring(0, -27, 25), GILT.dark, 9),
      line(ring(0, -27, 25), goldLeaf(), 7),
      mirrored(
        outlined("M0-48Q14-48 24-38 22-54 16-62H0z", goldLeaf(), GILT.dark, 0.8),
        disc(23, -51, 4, IVORY),
      ),
      outlined(ring(0, -70, 23), goldLeaf(), GILT.dark),
      beads(ring(0, -70, 20.5), IVORY, 3.4, 4.6),
      at(0, -70, 0.36, gemShape(t.colour)),
    ),
    timber(t, "M154 220l30-10", 2),
    line("M181 203l5 14", t.soft, 4.5),
  );

/** @type {Scene} */
const chalice = (t) =>
  layers(
    chamber(t),
    bench(t),
    at(
      132,
      208,
      1,
      oval(2, 1, 30, 5, t.deep, 0.5),
      outlined(
        "M-24 0Q-6-6-4-20q-9-6 0-12v-8Q-28-46-29-86H29Q28-46 4-40v8q9 6 0 12Q6-6 24 0 0 5-24 0z",
        across(GILT.deep, GILT.bright, GILT.body, GILT.deep),
        GILT.dark,
      ),
      outlined(ring(0, -86, 29, 5), GILT.dark, GILT.bright, 1.4),
      beads("M-26-76Q0-70 27-76M-18-2Q0 1 19-2", IVORY, 3, 4.4),
      at(0, -58, 0.24, gemShape(t.colour)),
      mirrored(at(18, -63, 0.1, gemShape(t.colour))),
      sparkle(-25, -86, 7),
    ),
    beads("M156 208q20-8 26 2t-14 10q-16 0-26-3", IVORY, 4, 4.6),
  );

/** @type {Scene} */
const shop = (t, seed) =>
  layers(
    sky(t, seed, 196),
    distantTown(t, 200),
    land("M0 198h200", t.shade, t.deep),
    shape("M104 214v-92l43-32 43 32v92z", roundWall(t)),
    line(
      "M104 124h86M104 156h86M105 124v90M189 124v90M147 92v32M105 156l14-32M189 156l-14-32",
      t.woodShade,
      2.2,
    ),
    line("M99 125l48-36 48 36", t.roof, 5.5),
    outlined(arch(135, 150, 13, 20) + arch(159, 150, 13, 20), glass(t), t.woodShade, 1.6),
    outlined("M112 170h44v30h-44z", downward(GILT.deep, "#fff2b8"), t.woodShade, 2),
    repeat(3, (i) => at(121 + i * 13, 192, 0.13, gemShape(t.colour))),
    timber(t, "M109 201h50", 2.4),
    repeat(7, (i) =>
      shape(
        `M${111 + i * 6.6} 162h6.6l${(i - 2.5) * 0.8} 13q-3.7 6-7.4 0z`,
        i % 2 ? "#fffaea" : t.shade,
      ),
    ),
    outlined(arch(174, 214, 17, 38), t.woodShade, t.wallShade, 1.5),
    line("M104 126H76M104 138q-4-10-16-12M86 126v6", t.deep, 1.5),
    line(ring(86, 146, 7), GILT.body, 2.6),
    at(86, 136, 0.12, gemShape(t.colour)),
    glow(134, 218, 44, 9, LAMP, 0.5),
    traveller(t, 94, 218, 1.2, t.roof),
  );

export const WORKSHOPS = [workshop, treasury, signet, chalice, shop];
