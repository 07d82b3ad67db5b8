// The start page's still life: a jeweller's table in a loggia above a harbour at dusk.
// It is 900 wide, centred on x = 0. Only x from -260 to 260 and y from 50 to 350 survive every crop.

import { gemShape } from "./gems.js";
import { GILT, goldLeaf, IVORY, SOOT } from "./palette.js";
import { brooch, pearls } from "./portraits/faces.js";
import { dome } from "./scenes/palaces.js";
import { arcade, cypress, house } from "./scenes/scenery.js";
import { LAMP, tintOf } from "./scenes/tints.js";
import { ship } from "./scenes/waters.js";
import { scales } from "./scenes/workshops.js";
import {
  across,
  arch,
  at,
  box,
  clipped,
  dashed,
  disc,
  downward,
  faded,
  glow,
  layers,
  line,
  mirrored,
  moved,
  outlined,
  radiating,
  repeat,
  shape,
  sparkle,
} from "./shapes.js";
import { picture } from "./sprite.js";
import { pileShape } from "./tokens.js";

/** @import { Colour } from "./palette.js" */

const TABLE_DEEP = "#091b1a";
const ARCHES = arch(0, 262, 250, 228) + arch(-262, 262, 210, 200) + arch(262, 262, 210, 200);

function harbour() {
  const dusk = { ...tintOf("red"), wall: "#f7cf9c", wallShade: "#a9666a", dark: "#4a2c47" };
  const ripples = repeat(
    26,
    (i) => `M${((i * 137) % 520) - 250} ${204 + i * 2}h${14 + (i % 4) * 9}`,
  );
  return layers(
    box(-400, 20, 800, 184, downward("#17425c", "#3f7489", "#d99a84", "#ffd58f")),
    glow(-56, 160, 220, 130, "#ffe9b0", 0.9),
    disc(-56, 136, 22, "#fffbe6"),
    faded(
      0.45,
      shape(
        "M-130 118q20-12 44-8 16-14 40-4 24-2 40 12zM20 92q18-10 36-7 16-12 34-2 22 0 34 9z",
        "#ffd9b8",
      ),
      shape(
        "M-350 130q24-12 50-8 20-12 44-2 30 0 50 10zM200 112q24-10 44-7 20-10 40 0 24 0 40 7z",
        "#ffd9b8",
      ),
    ),
    line(
      "M44 120q4-3 7 2 3-5 7-4M66 110q3-2 5 2 2-4 6-3M-96 84q3-2 5 2 2-4 6-3",
      dusk.dark,
      1.2,
      0.7,
    ),
    shape(
      "M-400 202v-40l60-16 70 26 50-8 90 38zM10 202l70-30 40 8 80-36 70 20 60-14 70 20v32z",
      "#a87886",
    ),
    box(-400, 200, 800, 70, downward("#f5bd8c", "#5f7f8c", "#24505e")),
    line(ripples, "#fff0c8", 1.2, 0.5),
    at(-246, 228, 0.92, ship(dusk)),
    at(240, 180, 1, dome(dusk)),
    box(206, 180, 70, 50, dusk.wall),
    arcade(214, 204, 5, 13, [6, 16], dusk.dark),
    house(dusk, 184, 230, 17, 96),
    repeat(7, (i) => house(dusk, 150 + i * 32, 238 + (i % 2) * 6, 34, 26 + ((i * 7) % 3) * 9)),
    shape("M130 246q14-12 40-8 60 4 110-2t120 0v34H130z", "#263c40"),
    cypress(300, 250, 2, "#263c40"),
    cypress(166, 250, 1.3, "#263c40"),
  );
}

function loggia() {
  const stone = across("#5a4a38", "#c9ab7c", "#7d6648", "#33291f");
  return layers(
    box(-450, 0, 900, 400, "#12302d"),
    clipped("loggia", ARCHES, harbour()),
    line(ARCHES, "#33291f", 17),
    dashed(ARCHES, "#a58a60", 13, "25 1.5"),
    mirrored(
      box(127, 166, 28, 96, stone),
      outlined("M119 152h44v6l-8 12h-28l-8-12zM122 248h38v14h-38z", stone, "#33291f"),
      line("M134 174v70M141 174v70M148 174v70", "#33291f", 1, 0.4),
      at(141, 72, 1, radiating(8, outlined("M0 0q-8-10 0-15 8 5 0 15z", "#a58a60", "#33291f"))),
      shape(
        "M450 0H296q12 120 84 176-26 40-22 110h92z",
        across("#8f1b2e", "#4d0d1b", "#a02236", "#400a16", "#7a1628", "#2a0710"),
      ),
      line("M296 0q12 120 84 176-26 40-22 110M378 178q30 10 70-2", GILT.deep, 4),
    ),
  );
}

function table() {
  return layers(
    box(-450, 250, 900, 150, downward("#5a3520", "#2c1a11", "#160c08")),
    line("M-450 251h900", "#b98852", 1.5, 0.8),
    shape("M-300 256h600l110 144h-820z", downward("#1f6153", "#123832")),
    mirrored(line("M0 261h294l104 139", GILT.body, 1.6, 0.8)),
    glow(0, 306, 300, 64, "#ffdf9a", 0.3),
  );
}

function casket() {
  const wood = downward("#7a3f20", "#3a1b0f");
  return layers(
    glow(0, 0, 110, 18, SOOT),
    outlined("M-66-52l-6-54q72-22 144 0l-6 54z", wood, GILT.body, 3),
    shape("M-57-54l-5-45q62-18 124 0l-5 45z", downward("#5e0c1d", "#b3233a")),
    glow(0, -62, 84, 54, LAMP, 0.85),
    repeat(15, (i) =>
      outlined(
        `M${i * 8.5 - 70} ${-50 - ((i * 5) % 3) * 4}a10 6 0 1 1 0 .1z`,
        goldLeaf(),
        GILT.dark,
        0.7,
      ),
    ),
    at(-42, -66, 1, moved("rotate(-20) scale(.36)", gemShape("blue"))),
    at(44, -68, 1, moved("rotate(22) scale(.38)", gemShape("green"))),
    at(0, -80, 0.66, gemShape("white")),
    outlined("M-76-50H76v48H-76z", wood, GILT.body, 3),
    mirrored(
      outlined("M22-41h44v30H22z", "#2b130a", GILT.deep, 1.5),
      shape("M44-37l14 11-14 11-14-11z", GILT.body),
      outlined("M60-1h18l3 7H62z", GILT.deep, GILT.dark),
    ),
    brooch(0, -27, 14, "blue"),
    pearls("M-60-53q-16 4-12 26T-52 12q24 14 56 4", 6),
    sparkle(-22, -104, 11),
    sparkle(32, -92, 6),
  );
}

function candle() {
  return layers(
    glow(0, 0, 36, 8, SOOT),
    glow(0, -108, 60, 66, LAMP, 0.6),
    box(-5, -96, 10, 46, across(IVORY, "#c9b48a")),
    shape("M0-122q10 18 0 25-10-7 0-25z", downward("#ffb347", "#fffbe6")),
    outlined(
      "M-22 0q18-4 19-16-7-6 0-12v-14l-10-6v-4h26v4L3-42v14q7 6 0 12Q4-4 22 0z",
      goldLeaf(),
      GILT.dark,
    ),
  );
}

/** @type {(colour: Colour, x: number, y: number, scale: number, turn: number) => string} */
const looseGem = (colour, x, y, scale, turn) =>
  at(x, y, scale, glow(6, 40, 64, 18, SOOT), moved(`rotate(${turn})`, gemShape(colour)));

function drawHero() {
  const clear = `${TABLE_DEEP}00`;
  return layers(
    loggia(),
    table(),
    at(-168, 282, 1, candle()),
    at(176, 286, 1.3, scales(tintOf("red"))),
    at(0, 296, 1.08, casket()),
    at(-238, 306, 0.58, pileShape("black", 6)),
    at(-132, 310, 0.6, pileShape("blue", 7)),
    at(-190, 330, 0.64, pileShape("red", 4)),
    at(128, 312, 0.6, pileShape("gold", 6)),
    at(240, 312, 0.58, pileShape("white", 5)),
    at(184, 332, 0.64, pileShape("green", 3)),
    looseGem("green", -84, 332, 0.38, -58),
    looseGem("red", 30, 330, 0.46, 8),
    looseGem("blue", 80, 338, 0.34, 0),
    looseGem("black", -26, 340, 0.3, 14),
    mirrored(box(290, 0, 161, 400, across(clear, TABLE_DEEP))),
    box(-450, 0, 900, 60, downward(TABLE_DEEP, clear)),
    box(-450, 345, 900, 56, downward(clear, TABLE_DEEP)),
  );
}

export const hero = () =>
  picture({ kind: "hero", variant: "loggia", box: "-450 0 900 400", crop: true, draw: drawHero });
