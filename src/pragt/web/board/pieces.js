// The faces of cards and nobles, and the small chips that stand for them in a sentence.

/** @import { Bag, Colour } from "../lib/wire.js" */
import { cardScene, deckBack, gem, icon, noblePortrait, seatEmblem } from "../art/index.js";
import { h } from "../lib/dom.js";
import { contents, info } from "../lib/info.js";
import { cardName, cardWords, tokenWords } from "./words.js";

/**
 * A count beside its gem: round for tokens, square for cards.
 * @param {"tokens" | "cards"} kind
 * @param {Colour} colour
 * @param {number} count
 */
export function chip(kind, colour, count) {
  return h("span", { class: ["chip", `of-${kind}`], "data-colour": colour }, count, gem(colour));
}

/** @param {"tokens" | "cards"} kind @param {Bag} bag */
function chipsOf(kind, bag) {
  return contents(bag).map(({ colour, count }) => chip(kind, colour, count));
}

/** @param {Bag} bag */
export function tokenChips(bag) {
  const props = { class: "chips", role: "img", "aria-label": tokenWords(bag) };
  return h("span", props, chipsOf("tokens", bag));
}

/** @param {Bag} bag */
export function cardChips(bag) {
  const props = { class: "chips", role: "img", "aria-label": cardWords(bag) };
  return h("span", props, chipsOf("cards", bag));
}

/** A card the size of a word. @param {number} id */
export function cardChip(id) {
  const { bonus, points } = info.cards[id];
  return h(
    "span",
    { class: "card-chip", "data-colour": bonus, role: "img", "aria-label": cardName(id) },
    gem(bonus),
    points > 0 && h("span", null, points, icon("star")),
  );
}

/** Fills its parent, which gives it its size. @param {number} id */
export function cardFace(id) {
  const { level, bonus, points, cost } = info.cards[id];
  return h(
    "span",
    { class: "face card-face", "data-colour": bonus, "data-key": id },
    cardScene(level, bonus, id),
    h(
      "span",
      { class: "face-band" },
      h("span", { class: "face-points" }, points || ""),
      gem(bonus),
    ),
    h("span", { class: "face-cost" }, chipsOf("tokens", cost)),
  );
}

/** @param {number} level @param {number} [count] How many are left in the deck. */
export function cardBack(level, count) {
  return h(
    "span",
    { class: "face card-back", "data-key": "back" },
    deckBack(level),
    count !== undefined && h("span", { class: "deck-count" }, count),
  );
}

/** @param {number} id */
export function nobleFace(id) {
  const { points, demands } = info.nobles[id];
  return h(
    "span",
    { class: "face noble-face" },
    noblePortrait(id),
    h("span", { class: "face-points" }, points),
    h("span", { class: "face-cost" }, chipsOf("cards", demands)),
  );
}

/** A name in its seat's colour, after its shield. @param {number} seat @param {string} name */
export function nameTag(seat, name) {
  return h(
    "span",
    { class: "name-tag", "data-seat": seat },
    seatEmblem(seat),
    h("bdi", null, name),
  );
}
