// The backs of the three decks: tooled leather with a gilt badge and the level in pips.

import { GILT, goldLeaf, SOOT } from "./palette.js";
import {
  at,
  beads,
  box,
  cycle,
  disc,
  glow,
  layers,
  line,
  mirrored,
  mix,
  moved,
  outlined,
  radiating,
  repeat,
  ring,
  shape,
} from "./shapes.js";
import { picture } from "./sprite.js";

function crossedPicks() {
  return mirrored(
    moved(
      "rotate(40)",
      outlined("M-2.2-25h4.4l.8 54h-6z", GILT.body, GILT.dark),
      outlined("M-20-15Q0-33 20-15 0-23-20-15z", GILT.bright, GILT.bright, 1.5),
    ),
  );
}

function sailingShip() {
  return layers(
    line("M0-30V12", GILT.body, 2),
    shape("M0-30l13 3-13 4z", GILT.body),
    shape("M-14-20h27q9 13 2 26-14-5-29 0 7-13 0-26z", GILT.bright),
    shape("M-27 5l10 5h32l13-7q-3 15-14 18h-28Q-25 17-27 5z", goldLeaf()),
    line("M-18 26q4.5-3 9 0t9 0 9 0 9 0", GILT.body, 1.8),
  );
}

function domedPalace() {
  return mirrored(
    shape("M0-32l2.5 6v4Q14-18 14-4H0z", GILT.bright),
    shape("M0-2h17v3l8 4v2H0zM0 21h23v4H0z", GILT.body),
    shape("M0 9h2v10H0zM8 9h4v10H8zM17 9h4v10h-4z", GILT.bright),
    line("M2-21q5 6 5 17", GILT.deep, 1),
  );
}

const BACKS = [
  { leather: "#6a3f22", badge: crossedPicks },
  { leather: "#1c4f63", badge: sailingShip },
  { leather: "#54245c", badge: domedPalace },
];

/** @param {number} level */
function drawBack(level) {
  const { leather, badge } = cycle(BACKS, level - 1);
  const dark = mix(leather, SOOT, 0.6);
  const trellis = repeat(33, (i) => `M${i * 28 - 672}-224l448 448`);
  const pip = outlined("M0-12 9.5 0 0 12-9.5 0z", GILT.bright, dark, 2);
  return layers(
    // The leather runs past the viewBox, so it fills a box of any shape and the badge stays whole.
    box(-224, -224, 448, 448, mix(leather, SOOT, 0.35)),
    glow(0, -20, 150, 190, mix(leather, "#ffffff", 0.14)),
    mirrored(line(trellis, GILT.body, 0.8, 0.2)),
    at(
      0,
      -28,
      1,
      glow(0, 3, 82, 82, SOOT, 0.7),
      radiating(8, shape("M0-69q3 8 11 14h-22q8-6 11-14z", GILT.body)),
      moved("rotate(22.5)", radiating(8, disc(0, -61, 2.6, GILT.body))),
      outlined(ring(0, 0, 55), goldLeaf(), GILT.dark),
      beads(ring(0, 0, 51.5), GILT.dark, 2, 6.74),
      outlined(ring(0, 0, 48), dark, GILT.dark),
      glow(0, 0, 48, 48, leather),
      at(0, 0, 1.25, badge()),
    ),
    repeat(level, (i) => at((i - (level - 1) / 2) * 26, 54, 1, pip)),
  );
}

/** @param {number} level 1 to 3 */
export function deckBack(level) {
  const draw = () => drawBack(level);
  return picture({ kind: "deck", variant: level, box: "-78 -108 156 216", draw });
}
