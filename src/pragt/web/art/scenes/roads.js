// Level 2: how the stones travel. Beasts and boats face left, into the card.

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
  mix,
  outlined,
  oval,
  repeat,
  shape,
} from "../shapes.js";
import { wheel } from "./mines.js";
import {
  arcade,
  castShadow,
  cypress,
  distantTown,
  glass,
  house,
  land,
  lantern,
  mountains,
  palm,
  pennant,
  sky,
  traveller,
  water,
} from "./scenery.js";
import { LAMP } from "./tints.js";

/** @import { Scene, Tint } from "./tints.js" */

/** @type {(t: Tint, d: string) => string} */
const canvas = (t, d) => outlined(d, across("#fffaea", t.wall, t.wallShade), t.wallShade, 0.7);

/** @param {Tint} t */
const saddlecloth = (t) =>
  t.colour === "red" ? t.dark : t.colour === "white" ? t.shade : t.stone.deep;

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

/** @type {(t: Tint, hide: string) => string} */
const camel = (t, hide) =>
  layers(
    line("M-10-36-7-18-3-1M20-36l-2 18-6 17", mix(hide, t.deep, 0.45), 3.6),
    line("M-13-38-18-19-21-1h-2M22-38l7 19 1 18h-2", hide, 3.8),
    shape(
      "M-48-68q3-5 11-6l3-3 1 4q3 4 3 13 2 9 11 5Q-8-60-2-68q8-6 15 3 4 6 11 9 7 6 4 17l-3 12-8-7q-14 3-25-1l-7 8-4-11Q-36-39-38-57l-1-8-7 1q-3-1-2-4z",
      hide,
    ),
    line("M27-52q6 6 5 18", hide, 1.4),
    disc(-39, -70, 0.9, t.deep),
  );

/** @type {Scene} */
const caravan = (t, seed) =>
  layers(
    sky(t, seed),
    land("M0 176q36-20 80-4 60-26 120-8", t.far),
    palm(182, 182, 1.25, t.shade),
    land("M0 180q50-8 100 6t100-8", mix(t.soft, t.haze, 0.3), t.shade),
    at(34, 179, 0.32, camel(t, t.shade)),
    at(62, 181, 0.32, camel(t, t.shade)),
    land("M0 204q60 14 110 8t90-4", t.shade, t.deep),
    castShadow(t, 146, 216, 40),
    at(
      142,
      216,
      1.25,
      camel(t, t.wood),
      outlined("M-9-62q14-16 28 2v20H-9z", saddlecloth(t), GILT.body, 1.3),
      beads("M-8-38h27", GILT.bright, 2, 3.8),
      outlined("M-5-68v-9q10-8 20 0v9z", t.roof, t.woodShade),
      line("M0-68v-12M10-68v-12M-5-75h20", GILT.bright, 1.1),
      at(5, -52, 0.17, gemShape(t.colour)),
      line("M-44-71v6Q-42-46-43-27M-38-56l8-2", t.deep, 0.7),
    ),
    at(97, 217, 1, flipped(traveller(t, 0, 0, 1.35, t.roof))),
  );

/** @type {(t: Tint, coat: string) => string} */
const horse = (t, coat) =>
  layers(
    line("M-10-24-8-12-6-1M14-24l1 11-5 12", mix(coat, t.deep, 0.45), 3),
    line("M-13-25-22-18-19-8M17-26l6 13 1 12", coat, 3.2),
    shape(
      "M-34-39l7-12 1-5 3 3q10 1 15 14 10 2 20-1 11 0 10 11l-2 10-8-3q-12 3-21 0-10-1-10-11l-4-9-7 6q-4 1-4-3z",
      coat,
    ),
    line("M-22-53q10 1 14 13M21-36q7 3 6 18", t.deep, 2.6),
    line("M-12-42l-7 11M0-38v16", GILT.body, 2),
    disc(-27, -47, 0.8, t.deep),
  );

/** @type {Scene} */
const wagon = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 172, 40),
    land("M0 170q40-16 90 2t110-6", t.mid, t.shade),
    house(t, 22, 168, 20, 13),
    cypress(50, 168, 0.6, t.dark),
    cypress(188, 190, 1.9, t.dark),
    land("M0 196q60-6 110 2t90-4", t.shade, t.deep),
    shape("M0 198q90 4 200 4v22Q80 222 0 202z", across(t.mid, t.soft), 0.8),
    castShadow(t, 130, 214, 62),
    at(92, 213, 1.02, horse(t, t.night ? t.pale : t.woodShade)),
    line("M84 181l44 9M62 174q30 6 62-4", t.deep, 1.2),
    at(128, 196, 1, flipped(traveller(t, 0, 0, 1.15, t.roof))),
    canvas(t, "M134 180q0-24-6-38 30 4 60-4-3 20-2 42z"),
    line("M147 143q3 18 2 37M174 141q-2 20-1 39", t.wallShade, 0.9),
    at(160, 161, 0.22, gemShape(t.colour)),
    outlined("M120 180h68l-3 16h-61z", downward(t.wood, t.woodShade), t.woodShade),
    line("M122 185h64", GILT.body, 1),
    at(135, 202, 1, wheel(t, 11, 8)),
    at(172, 198, 1, wheel(t, 15, 10)),
  );

/** @type {Scene} */
function elephant(t, seed) {
  const hide = mix("#a59c9c", t.mid, 0.3);
  const shadow = mix(hide, t.deep, 0.45);
  return layers(
    sky(t, seed),
    distantTown(t, 182),
    land("M0 180q100-6 200 0", t.mid, t.shade),
    palm(36, 190, 1, t.shade),
    land("M0 206q80 6 120 4t80-2", t.shade, t.deep),
    castShadow(t, 144, 218, 46),
    at(
      142,
      218,
      1,
      shape("M-10-30h14L3-1h-13zM16-30h14L27-1H14z", shadow),
      shape(
        "M-28-66Q0-76 26-66q16 8 15 28L43 0H29l-3-24q-18 5-36-1L-14 0h-15l2-36z",
        downward(hide, hide, shadow),
      ),
      line("M40-48q7 10 6 24", shadow, 1.6),
      shape(
        "M-22-68q-12-10-24-2-8 7-8 22-1 18-3 24-3 4-7-1l-3 3q7 11 16 3 4-7 6-18 14 3 23-6z",
        hide,
      ),
      shape("M-32-64q18-8 19 10-2 16-12 18-9-10-7-28z", shadow),
      shape("M-42-42q-8 10-21 4 12 1 18-8z", "#fffaea"),
      disc(-43, -56, 1.2, t.deep),
      outlined("M-50-65q7-10 18-7l-15 12z", t.roof, GILT.body),
      outlined("M-9-71q18-3 35 4v35H-9z", saddlecloth(t), GILT.body, 1.8),
      beads("M-8-29h35", GILT.bright, 2.4, 4.2),
      at(8, -50, 0.24, gemShape(t.colour)),
      line("M-6-80v-18M22-80v-18M8-80v-18M8-116v-5", GILT.body, 1.7),
      outlined("M-9-83h34l-3 13H-6z", t.roof, GILT.body, 1.3),
      outlined(
        "M-12-97Q-6-100-4-105 0-112 8-116q8 4 12 11 2 5 8 8z",
        across(GILT.bright, GILT.deep),
        GILT.dark,
        0.7,
      ),
    ),
  );
}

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

export const ROADS = [carrack, caravan, gondola, wagon, lighthouse, elephant];
