// Each drawing is parsed once, into one hidden sprite, and shown through <use>.

const SVG = "http://www.w3.org/2000/svg";

/** @type {Element | undefined} */
let definitions;
/** @type {Set<string>} */
const defined = new Set();

/**
 * Puts an element in the sprite, unless it is there already.
 * @param {string} name
 * @param {(id: string) => string} markup our own SVG, never a player's text
 * @returns {string} the element's address, "#…"
 */
export function define(name, markup) {
  const id = `art-${name}`;
  if (!defined.has(id)) {
    const source = `<svg xmlns="${SVG}">${markup(id)}</svg>`;
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    definitions ??= createSprite();
    definitions.append(...parsed.documentElement.children);
    defined.add(id);
  }
  return `#${id}`;
}

function createSprite() {
  const sprite = document.createElementNS(SVG, "svg");
  sprite.setAttribute("class", "art-sprite");
  sprite.setAttribute("aria-hidden", "true");
  document.body.append(sprite);
  return sprite.appendChild(document.createElementNS(SVG, "defs"));
}

/**
 * Markup that shows a drawing inside another one.
 * @param {string} name
 * @param {() => string} draw
 */
export function reuse(name, draw) {
  return `<use href="${define(name, (id) => `<g id="${id}">${draw()}</g>`)}"/>`;
}

/**
 * A decorative picture. Whoever places it gives it an accessible name.
 * @param {object} drawing
 * @param {string} drawing.kind names the CSS class, `art-<kind>`
 * @param {string | number} drawing.variant tells drawings of one kind apart
 * @param {string} drawing.box the viewBox
 * @param {boolean} [drawing.crop] fill the element and crop, rather than fit inside it
 * @param {() => string} drawing.draw
 * @returns {SVGSVGElement}
 */
export function picture({ kind, variant, box, crop = false, draw }) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", `art art-${kind}`);
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("viewBox", box);
  if (crop) svg.setAttribute("preserveAspectRatio", "xMidYMid slice");
  const address = define(`${kind}-${variant}`, (id) => `<g id="${id}">${draw()}</g>`);
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", address);
  return svg;
}
