// The light that each gem casts over a scene. The zenith is the theme's `--gem-*`,
// so that `--on-gem-*` reads well at the top of a card.

import { STONES } from "../palette.js";
import { mix } from "../shapes.js";

/** @import { Colour } from "../palette.js" */

export const LAMP = "#ffd877";

/** Skies run from zenith to horizon, and tones from pale to deep. */
// biome-ignore format: a table
const LIGHTS = {
  white: { sky: "#e3e8ee #dde3ec #fdf6e8", tones: "#ffffff #d9dfe8 #aeb9ca #8491a8 #586480 #323b54" },
  blue:  { sky: "#1b4aa8 #4b8fe0 #d5ecf7", tones: "#eaf4fc #9cc4ee #5289d6 #2c58ac #193678 #0c1b45" },
  green: { sky: "#0f7a4d #4cb583 #eaf3bb", tones: "#f1f8d8 #a3d8a0 #47a472 #1f7753 #104c39 #072a21" },
  red:   { sky: "#a3182e #df4f45 #ffd79c", tones: "#ffe9cf #f5a382 #d4524c #a02638 #651329 #360a1a" },
  black: { sky: "#232128 #3f3b45 #968a83", tones: "#e2dacf #9d958f #625c61 #423e46 #28252d #121015" },
};

/** @param {Colour} colour */
export function tintOf(colour) {
  const light = LIGHTS[colour === "gold" ? "red" : colour];
  const [pale = "", soft = "", mid = "", shade = "", dark = "", deep = ""] = light.tones.split(" ");
  const sky = light.sky.split(" ");
  const haze = sky.at(-1) ?? pale;
  /** @param {string} natural */
  const dyed = (natural) => mix(natural, mid, colour === "white" ? 0.35 : 0.22);
  return {
    colour,
    night: colour === "black",
    stone: STONES[colour],
    sky,
    haze,
    pale,
    soft,
    mid,
    shade,
    dark,
    deep,
    far: mix(mid, haze, 0.42),
    wall: mix("#fff1d4", soft, 0.25),
    wallShade: mix("#c9ab8a", shade, 0.45),
    roof: dyed("#c25f36"),
    roofShade: mix("#7a3420", dark, 0.4),
    wood: dyed("#c48c4a"),
    woodShade: mix("#54301a", deep, 0.35),
  };
}

/** @typedef {ReturnType<typeof tintOf>} Tint */

/**
 * A drawing 200 wide and 270 high. Only y from 45 to 225 survives every crop. Numbers cover the
 * top and the lower left, so the subject belongs right of x = 70 and below y = 90.
 * @typedef {(tint: Tint, seed: number) => string} Scene
 */
