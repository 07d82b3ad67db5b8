// The table's art. Each function returns a new, decorative <svg>, to be sized with CSS.

/** @typedef {import("./palette.js").Colour} Colour */
/** @typedef {import("./icons.js").IconName} IconName */

export { cardScene } from "./cards.js";
export { deckBack } from "./decks.js";
export { botEmblem, seatEmblem } from "./emblems.js";
export { gem } from "./gems.js";
export { icon } from "./icons.js";
export { logo, wordmark } from "./logo.js";
export { noblePortrait } from "./nobles.js";
export { token, tokenStack } from "./tokens.js";
