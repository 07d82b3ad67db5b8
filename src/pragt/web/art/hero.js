import { gemShape } from "./gems.js";
import { picture } from "./sprite.js";

export const hero = () =>
  picture({ kind: "hero", variant: "table", box: "-300 -100 600 200", crop: true, draw: () => gemShape("red") });
