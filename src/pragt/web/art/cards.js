// A card's illustration: a scene of its level, in the light of its gem.

import { MINES } from "./scenes/mines.js";
import { PALACES } from "./scenes/palaces.js";
import { ROADS } from "./scenes/roads.js";
import { tintOf } from "./scenes/tints.js";
import { WATERS } from "./scenes/waters.js";
import { WILDS } from "./scenes/wilds.js";
import { WORKSHOPS } from "./scenes/workshops.js";
import { cycle, glow } from "./shapes.js";
import { picture } from "./sprite.js";

/** @import { Colour } from "./palette.js" */

/** Ten scenes a level, of two kinds in turn. Cards of a colour have neighbouring ids. */
const SCENES_BY_LEVEL = [
  [MINES, WILDS],
  [ROADS, WATERS],
  [PALACES, WORKSHOPS],
];

/**
 * @param {number} level 1 to 3
 * @param {Colour} colour the card's bonus
 * @param {number} id picks the scene, and varies its sky and mountains
 */
export function cardScene(level, colour, id) {
  const draw = () => {
    const tint = tintOf(colour);
    const kind = cycle(cycle(SCENES_BY_LEVEL, level - 1), id);
    const scene = cycle(kind, Math.floor(id / 2));
    const shadeForCosts = glow(0, 250, 120, 130, tint.deep, 0.6);
    return scene(tint, id) + shadeForCosts;
  };
  const variant = `${level}-${colour}-${id}`;
  return picture({ kind: "scene", variant, box: "0 0 200 270", crop: true, draw });
}
