// Six cuts with six silhouettes, so that colour is never the only clue.
// Each is drawn about the origin, within 50 units of it, and lit from the upper left.

import { STONES } from "./palette.js";
import { cycle, layers, line, mix, outlined, polar, polygon, slanting, sparkle } from "./shapes.js";
import { picture, reuse } from "./sprite.js";

/** @import { Colour, Stone } from "./palette.js" */
/** @import { Point } from "./shapes.js" */
/** @typedef {{ corners: Point[], light: number }} Facet `light` runs from -1 to 1 */
/** @typedef {{ outline: Point[], facets: Facet[], table?: Point[], glint: Point }} Cut */

/** @type {(points: Point[], factor: number, centreY?: number) => Point[]} */
const shrink = (points, factor, centreY = 0) =>
  points.map(([x, y]) => [x * factor, centreY + (y - centreY) * factor]);

/**
 * How much light falls on the slope above an edge that runs clockwise.
 * @type {(from: Point, to: Point) => number}
 */
function lightOn([x1, y1], [x2, y2]) {
  return (0.8 * (x2 - x1) - 0.6 * (y2 - y1)) / Math.hypot(x2 - x1, y2 - y1);
}

/**
 * A ring of four-sided facets between two outlines.
 * @type {(outer: Point[], inner: Point[], strength: number) => Facet[]}
 */
function steps(outer, inner, strength) {
  return outer.map((corner, i) => ({
    corners: [corner, cycle(outer, i + 1), cycle(inner, i + 1), cycle(inner, i)],
    light: strength * lightOn(corner, cycle(outer, i + 1)),
  }));
}

/**
 * A ring of triangles. Each inner point lies behind the middle of an outer edge.
 * @type {(outer: Point[], inner: Point[]) => Facet[]}
 */
function brilliants(outer, inner) {
  return outer.flatMap((corner, i) => {
    const [next, behind, before] = [cycle(outer, i + 1), cycle(inner, i), cycle(inner, i - 1)];
    return [
      { corners: [corner, next, behind], light: 0.65 * lightOn(corner, next) - 0.25 },
      { corners: [corner, behind, before], light: 0.65 * lightOn(before, behind) + 0.3 },
    ];
  });
}

/** @type {(...coordinates: number[]) => Point[]} */
const points = (...coordinates) =>
  coordinates.flatMap((x, i) => (i % 2 ? [] : [[x, cycle(coordinates, i + 1)]]));

/** @type {(count: number, distance: number, turn?: number) => Point[]} */
const regular = (count, distance, turn = 0) =>
  Array.from({ length: count }, (_, i) => polar(distance, ((i + turn) * 360) / count));

/** @returns {Cut} */
function brilliantInProfile() {
  /** @type {(light: number, ...coordinates: number[]) => Facet} */
  const facet = (light, ...coordinates) => ({ corners: points(...coordinates), light });
  return {
    outline: points(-26, -35, 26, -35, 45, -11, 0, 43, -45, -11),
    facets: [
      facet(0.5, -26, -35, -19, -11, -45, -11),
      facet(-0.25, -26, -35, 0, -35, -19, -11),
      facet(1, 0, -35, 19, -11, -19, -11),
      facet(-0.05, 0, -35, 26, -35, 19, -11),
      facet(-0.55, 26, -35, 45, -11, 19, -11),
      facet(-0.35, -45, -11, -19, -11, 0, 43),
      facet(0.6, -19, -11, 0, -11, 0, 43),
      facet(0, 0, -11, 19, -11, 0, 43),
      facet(-0.95, 19, -11, 45, -11, 0, 43),
    ],
    glint: [-24, -27],
  };
}

/** @returns {Cut} */
function roundBrilliant() {
  const [outline, table] = [regular(12, 42), regular(12, 24, 0.5)];
  return { outline, table, facets: brilliants(outline, table), glint: [-17, -19] };
}

/** @returns {Cut} */
function stepCut() {
  const outline = points(-19, -45, 19, -45, 27, -37, 27, 37, 19, 45, -19, 45, -27, 37, -27, -37);
  const step = points(-14, -36, 14, -36, 19, -31, 19, 31, 14, 36, -14, 36, -19, 31, -19, -31);
  const table = points(-9, -28, 9, -28, 12, -25, 12, 25, 9, 28, -9, 28, -12, 25, -12, -25);
  const facets = [...steps(outline, step, 0.85), ...steps(step, table, -0.45)];
  return { outline, table, facets, glint: [-12, -29] };
}

/** @returns {Cut} */
function trillion() {
  const outline = points(0, -43, 27, -7, 45, 35, 0, 40, -45, 35, -27, -7);
  const table = points(7, -11, 20, 14, 13, 23, -13, 23, -20, 14, -7, -11);
  return { outline, table, facets: brilliants(outline, table), glint: [-9, -12] };
}

/** @returns {Cut} */
function tableCut() {
  const outline = points(0, -45, 42, 0, 0, 45, -42, 0);
  const table = shrink(outline, 0.52);
  return { outline, table, facets: steps(outline, table, 0.7), glint: [-11, -13] };
}

/** @returns {Cut} */
function starCut() {
  /** @type {Point} */
  const centre = [0, 4];
  /** @type {Point[]} */
  const outline = regular(10, 1).map((_, i) => {
    const [x, y] = polar(i % 2 ? 26 : 47, i * 36);
    return [x, y + centre[1]];
  });
  return { outline, facets: steps(outline, shrink(outline, 0, centre[1]), 0.85), glint: [-9, -12] };
}

/** @type {Record<Colour, () => Cut>} */
const CUTS = {
  white: brilliantInProfile,
  blue: roundBrilliant,
  green: stepCut,
  red: trillion,
  black: tableCut,
  gold: starCut,
};

/** @type {(stone: Stone, light: number) => string} */
function shade(stone, light) {
  if (light < 0) return mix(stone.body, stone.deep, -light);
  if (light < 0.65) return mix(stone.body, stone.light, light / 0.65);
  return mix(stone.light, stone.glint, (light - 0.65) / 0.35);
}

/** @param {Colour} colour */
export const gemOutline = (colour) => polygon(CUTS[colour]().outline);

/** @param {Colour} colour */
function drawGem(colour) {
  const stone = STONES[colour];
  const { outline, facets, table, glint } = CUTS[colour]();
  const face = slanting(shade(stone, -0.45), stone.body, shade(stone, 0.6));
  return layers(
    line(polygon(outline), stone.edge, 10),
    ...facets.map(({ corners, light }) =>
      outlined(polygon(corners), shade(stone, light), shade(stone, light), 0.6),
    ),
    table ? outlined(polygon(table), face, `${stone.rim}90`, 1.2) : "",
    line(polygon(outline), stone.rim, colour === "white" ? 2.4 : 4),
    sparkle(...glint, 11),
  );
}

/**
 * A gem as part of a larger drawing.
 * @param {Colour} colour
 */
export const gemShape = (colour) => reuse(`gem-${colour}`, () => drawGem(colour));

/** @param {Colour} colour */
export const gem = (colour) =>
  picture({ kind: "gem", variant: colour, box: "-51 -51 102 102", draw: () => drawGem(colour) });
