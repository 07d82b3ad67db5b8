import { STONES } from "./palette.js";
import { box, downward } from "./shapes.js";
import { picture } from "./sprite.js";

/** @type {(level: number, colour: import("./palette.js").Colour, id: number) => SVGSVGElement} */
export function cardScene(level, colour, id) {
  const draw = () => box(0, 0, 200, 270, downward(STONES[colour].body, STONES[colour].edge));
  return picture({ kind: "scene", variant: `${level}-${colour}-${id}`, box: "0 0 200 270", crop: true, draw });
}
