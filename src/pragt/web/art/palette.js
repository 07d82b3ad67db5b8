// The pigments of the drawings. The page's own colours are in theme.css.

import { slanting } from "./shapes.js";

/** @typedef {"white" | "blue" | "green" | "red" | "black" | "gold"} Colour */

/**
 * @typedef {object} Stone
 * @property {string} glint the facet that catches the light
 * @property {string} light
 * @property {string} body
 * @property {string} deep
 * @property {string} edge the dark outline, for light ground
 * @property {string} rim the light outline, for dark ground
 */

/** @type {Record<Colour, Stone>} */
// biome-ignore format: a table
export const STONES = {
  white: { glint: "#ffffff", light: "#ffffff", body: "#dfeaf3", deep: "#8fa6c0", edge: "#2c3a4e", rim: "#ffffff" },
  blue:  { glint: "#dcefff", light: "#6fb2ff", body: "#2468e0", deep: "#11308c", edge: "#091845", rim: "#c4dfff" },
  green: { glint: "#e0ffee", light: "#72eab0", body: "#19b06e", deep: "#07643f", edge: "#032d1c", rim: "#bff7db" },
  red:   { glint: "#ffdcd8", light: "#ff6f6c", body: "#d81c38", deep: "#7c0a22", edge: "#3d0411", rim: "#ffc4bf" },
  black: { glint: "#b9b6c6", light: "#6a6777", body: "#27252e", deep: "#0b0a0e", edge: "#050407", rim: "#dedbe6" },
  gold:  { glint: "#fffbe0", light: "#ffe587", body: "#f2b72c", deep: "#a8690c", edge: "#4a2b04", rim: "#fff0b3" },
};

export const GILT = { bright: "#fbe9ad", body: "#dfb75c", deep: "#a3762a", dark: "#543912" };
export const IVORY = "#f8f0dc";
export const SOOT = "#0b0807";

export const goldLeaf = () => slanting(GILT.bright, GILT.body, GILT.deep, GILT.body);
