// Timber, sailcloth and masonry, for scenes of every level.

import { across, layers, line, outlined, radiating, ring } from "../shapes.js";

/** @import { Tint } from "./tints.js" */

/** @type {(t: Tint, d: string, width: number) => string} */
export const timber = (t, d, width) => line(d, t.woodShade, width + 1.6) + line(d, t.wood, width);

/** @type {(t: Tint, radius: number, spokes: number) => string} */
export const wheel = (t, radius, spokes) =>
  layers(
    radiating(spokes, line(`M0 0V${-radius}`, t.wood, 1 + radius / 24)),
    timber(t, ring(0, 0, radius), 1.5 + radius / 14),
    outlined(ring(0, 0, 1.5 + radius / 10), t.wood, t.woodShade),
  );

/** @type {(t: Tint, d: string) => string} */
export const canvas = (t, d) =>
  outlined(d, across("#fffaea", t.wall, t.wallShade), t.wallShade, 0.7);

/** @param {Tint} t */
export const roundWall = (t) => across(t.wall, t.wall, t.wallShade);
