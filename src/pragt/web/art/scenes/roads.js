// Level 2: over land. The beasts face left, into the card.

import { gemShape } from "../gems.js";
import { GILT } from "../palette.js";
import {
  across,
  arch,
  at,
  beads,
  dashed,
  disc,
  downward,
  flipped,
  layers,
  line,
  mix,
  outlined,
  repeat,
  shape,
} from "../shapes.js";
import { canvas, wheel } from "./props.js";
import {
  castShadow,
  cypress,
  distantTown,
  fir,
  house,
  land,
  mountains,
  palm,
  sky,
  traveller,
  water,
} from "./scenery.js";
import { LAMP } from "./tints.js";

/** @import { Scene, Tint } from "./tints.js" */

/** @param {Tint} t */
const saddlecloth = (t) =>
  t.colour === "red" ? t.dark : t.colour === "white" ? t.shade : t.stone.deep;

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
const courier = (t, seed) =>
  layers(
    sky(t, seed),
    mountains(t, seed, 180, 44),
    land("M0 184q50-14 100-2t100-6", t.mid, t.shade),
    cypress(24, 184, 0.8, t.shade),
    cypress(38, 182, 0.6, t.shade),
    land("M0 216q70-4 110-6t90 2", t.shade, t.deep),
    castShadow(t, 138, 216, 44),
    at(
      142,
      216,
      1.5,
      horse(t, t.colour === "white" ? t.woodShade : t.wall),
      outlined("M-8-39q14 1 26-3l1 22H-7z", saddlecloth(t), GILT.body, 0.9),
      at(10, -30, 0.13, gemShape(t.colour)),
      line("M4-38v-42", t.woodShade, 1),
      outlined("M4-80q8-3 14 0t13 0l-5 5 5 5q-7 3-13 0t-14 0z", LAMP, GILT.deep, 0.4),
      shape("M-1-57q12 3 19 15-10 2-17 1z", t.roofShade),
      line("M0-41l-7 7 2 10h-3", t.deep, 3.2),
      shape("M-4-57h5l3 17h-9z", t.roof),
      line("M-2-54l-4 6-6 1", t.roof, 2.6),
      line("M-12-47q-8 8-19 7", t.deep, 0.5),
      disc(-2.5, -60, 3, "#e3b089"),
      shape("M-8-61.5q2-5 7-4.5l4 5z", t.deep),
      line("M0-65q4-4 7 0", t.pale, 1.4),
    ),
  );

/** @type {Scene} */
function viaduct(t, seed) {
  /** @param {number} x */
  const mule = (x) =>
    at(
      x,
      156,
      0.62,
      horse(t, t.night ? t.soft : t.woodShade),
      outlined("M-7-50h24v24H-7z", t.roof, t.woodShade),
      at(5, -38, 0.2, gemShape(t.colour)),
    );
  const spans = repeat(4, (i) => arch(32 + i * 50, 250, 36, 78));
  return layers(
    sky(t, seed, 200),
    mountains(t, seed, 204, 84),
    water(t, 220),
    mule(124),
    mule(168),
    at(92, 156, 1, flipped(traveller(t, 0, 0, 0.95, t.roof))),
    shape(`M0 156v94h200v-94z${spans}`, downward(t.wall, t.wallShade, t.dark)),
    dashed(spans, t.dark, 4, "0.7 4", 0.4),
    line("M0 157h200M0 164h200", t.wallShade, 1.6),
    land("M0 150q26 4 40 34t50 52q60 6 110-10", t.shade, t.deep),
    fir(12, 156, 0.9, t.dark),
  );
}

export const ROADS = [caravan, wagon, elephant, courier, viaduct];
