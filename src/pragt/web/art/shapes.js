// The drawing vocabulary. Every shape is a string of SVG markup.

import { define } from "./sprite.js";

/** @typedef {[x: number, y: number]} Point */

/** @param {number} value */
const round = (value) => Math.round(value * 100) / 100;

/** @param {number} opacity */
const alpha = (opacity) => (opacity < 1 ? ` opacity="${opacity}"` : "");

/** @type {(d: string, fill: string, opacity?: number) => string} */
export const shape = (d, fill, opacity = 1) => `<path d="${d}" fill="${fill}"${alpha(opacity)}/>`;

/** @type {(d: string, stroke: string, width?: number, opacity?: number) => string} */
export const line = (d, stroke, width = 1, opacity = 1) =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}"` +
  ` stroke-linecap="round" stroke-linejoin="round"${alpha(opacity)}/>`;

/** @type {(d: string, fill: string, stroke: string, width?: number) => string} */
export const outlined = (d, fill, stroke, width = 1) =>
  `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"` +
  ` stroke-linejoin="round"/>`;

/** @type {(d: string, stroke: string, width: number, dashes: string, opacity?: number) => string} */
export const dashed = (d, stroke, width, dashes, opacity = 1) =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}"` +
  ` stroke-dasharray="${dashes}"${alpha(opacity)}/>`;

/**
 * Round beads along a path: pearls, rivets, stitches.
 * @type {(d: string, colour: string, size: number, pitch?: number) => string}
 */
export const beads = (d, colour, size, pitch = size * 1.15) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${size}"` +
  ` stroke-linecap="round" stroke-dasharray="0 ${round(pitch)}"/>`;

/** @type {(x: number, y: number, width: number, height: number, fill: string, opacity?: number) => string} */
export const box = (x, y, width, height, fill, opacity = 1) =>
  shape(`M${x} ${y}h${width}v${height}h${-width}z`, fill, opacity);

/**
 * The path of an ellipse or a circle.
 * @type {(x: number, y: number, rx: number, ry?: number) => string}
 */
export const ring = (x, y, rx, ry = rx) =>
  `M${round(x - rx)} ${round(y)}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** @type {(x: number, y: number, radius: number, fill: string, opacity?: number) => string} */
export const disc = (x, y, radius, fill, opacity = 1) => shape(ring(x, y, radius), fill, opacity);

/** @type {(x: number, y: number, rx: number, ry: number, fill: string, opacity?: number) => string} */
export const oval = (x, y, rx, ry, fill, opacity = 1) => shape(ring(x, y, rx, ry), fill, opacity);

/**
 * The path of a round-headed opening whose sill is centred on x, y.
 * @type {(x: number, y: number, width: number, height: number) => string}
 */
export const arch = (x, y, width, height) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}z`;

/** @param {Point[]} points */
export const polygon = (points) =>
  `M${points.map(([x, y]) => `${round(x)} ${round(y)}`).join("L")}z`;

/**
 * The point at a distance from the origin, turned clockwise from straight up.
 * @type {(distance: number, degrees: number) => Point}
 */
export function polar(distance, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [round(distance * Math.sin(angle)), round(-distance * Math.cos(angle))];
}

/** @type {(...parts: string[]) => string} */
export const layers = (...parts) => parts.join("");

/** @type {(count: number, draw: (index: number) => string) => string} */
export const repeat = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/** @type {(transform: string, ...parts: string[]) => string} */
export const moved = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** @type {(x: number, y: number, scale: number, ...parts: string[]) => string} */
export const at = (x, y, scale, ...parts) =>
  moved(`translate(${round(x)} ${round(y)}) scale(${scale})`, ...parts);

/** @type {(...parts: string[]) => string} */
export const flipped = (...parts) => moved("scale(-1 1)", ...parts);

/**
 * The parts and their mirror image about x = 0.
 * @type {(...parts: string[]) => string}
 */
export const mirrored = (...parts) => layers(...parts, flipped(...parts));

/** @type {(count: number, ...parts: string[]) => string} */
export const radiating = (count, ...parts) =>
  repeat(count, (i) => moved(`rotate(${round((i * 360) / count)})`, ...parts));

/** @type {(opacity: number, ...parts: string[]) => string} */
export const faded = (opacity, ...parts) => `<g opacity="${opacity}">${parts.join("")}</g>`;

/** @type {(name: string, d: string, ...parts: string[]) => string} */
export function clipped(name, d, ...parts) {
  const clip = define(`clip-${name}`, (id) => `<clipPath id="${id}"><path d="${d}"/></clipPath>`);
  return `<g clip-path="url(${clip})">${parts.join("")}</g>`;
}

/**
 * A four-pointed glint.
 * @type {(x: number, y: number, radius: number, fill?: string) => string}
 */
export const sparkle = (x, y, radius, fill = "#ffffff") =>
  at(x, y, radius / 10, shape("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10z", fill));

/**
 * @param {string} from "#rrggbb"
 * @param {string} to
 * @param {number} amount 0 gives `from`, 1 gives `to`
 */
export function mix(from, to, amount) {
  const channels = [1, 3, 5].map((start) => {
    const a = parseInt(from.slice(start, start + 2), 16);
    const b = parseInt(to.slice(start, start + 2), 16);
    return Math.round(a + (b - a) * amount);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * An item of a list that wraps around.
 * @template T
 * @param {readonly T[]} items
 * @param {number} index
 */
export const cycle = (items, index) =>
  /** @type {T} */ (items[((index % items.length) + items.length) % items.length]);

/** @type {(name: string, tag: string, geometry: string, colours: string[]) => string} */
function gradient(name, tag, geometry, colours) {
  const stops = colours.map(
    (colour, i) => `<stop offset="${round(i / (colours.length - 1))}" stop-color="${colour}"/>`,
  );
  const markup = (/** @type {string} */ id) =>
    `<${tag} id="${id}" ${geometry}>${stops.join("")}</${tag}>`;
  return `url(${define(name + colours.join("").replaceAll("#", "-"), markup)})`;
}

// Fills that run through evenly spaced colours, each "#rrggbb" or "#rrggbbaa".

/** @type {(...colours: string[]) => string} */
export const downward = (...colours) =>
  gradient("down", "linearGradient", 'x2="0" y2="1"', colours);

/** @type {(...colours: string[]) => string} */
export const across = (...colours) => gradient("across", "linearGradient", "", colours);

/** @type {(...colours: string[]) => string} */
export const slanting = (...colours) => gradient("slant", "linearGradient", 'y2="1"', colours);

/** @type {(...colours: string[]) => string} */
export const outward = (...colours) => gradient("out", "radialGradient", "", colours);

/**
 * A soft pool of light or shade, which costs far less to paint than a blur.
 * @type {(x: number, y: number, rx: number, ry: number, colour: string, opacity?: number) => string}
 */
export const glow = (x, y, rx, ry, colour, opacity = 1) =>
  oval(x, y, rx, ry, outward(colour, `${colour}70`, `${colour}00`), opacity);
