import { box, disc } from "./shapes.js";
import { picture } from "./sprite.js";

/** @param {number} id */
export function noblePortrait(id) {
  const draw = () => box(0, 0, 200, 200, "#40302a") + disc(125, 90, 35, "#e0b090");
  return picture({ kind: "noble", variant: id, box: "0 0 200 200", crop: true, draw });
}
