// Building elements, and bringing a living tree in line with a freshly built one.

/** @typedef {Node | string | number | null | undefined | false | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, (event: Event) => void>} Handlers */

/** @type {WeakMap<EventTarget, Handlers>} */
const handlersOf = new WeakMap();

/** @param {Event} event */
function dispatch(event) {
  if (event.currentTarget) handlersOf.get(event.currentTarget)?.[event.type]?.(event);
}

/** @param {Element} element @param {Handlers} handlers */
function listen(element, handlers) {
  handlersOf.set(element, handlers);
  for (const type of Object.keys(handlers)) element.addEventListener(type, dispatch);
}

/**
 * An element. `class` may be a list with falsy entries, `vars` sets CSS variables, `on…` listens,
 * and anything else is an attribute, left out when null or false. Strings are only ever text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any> | null} [props]
 * @param {Children} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props, ...children) {
  const element = document.createElement(tag);
  /** @type {Handlers} */
  const handlers = {};
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) handlers[name.slice(2)] = value;
    else if (name === "class") element.className = [value].flat().filter(Boolean).join(" ");
    else if (name === "vars") {
      for (const [key, setting] of Object.entries(value)) element.style.setProperty(key, setting);
    } else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  listen(element, handlers);
  element.append(...nodes(children));
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Element[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === null || child === undefined || child === false) return [];
  return [child instanceof Node ? child : document.createTextNode(String(child))];
}

/** @param {Node} node */
function identity(node) {
  return `${node.nodeName} ${node instanceof Element ? node.getAttribute("data-key") : null}`;
}

/**
 * Makes `children` the content of `parent`, keeping each element that has the same tag and
 * `data-key` as before, so that focus, scrolling, open folds and a screen reader's place survive.
 * @param {Element} parent
 * @param {Children} children
 */
export function render(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const index = spare.findIndex((old) => identity(old) === identity(fresh));
    return index < 0 ? fresh : update(spare.splice(index, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== node) parent.insertBefore(node, occupant);
  });
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (old === fresh) return old;
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  // The reader opens a fold, and its event comes too late for a redraw to go by.
  if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The Content-Security-Policy refuses the style attribute, but not the object model.
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
  listen(old, handlersOf.get(fresh) ?? {});
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  render(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement) old.value = chosen;
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    old.checked = fresh.checked;
    if (fresh.hasAttribute("value") && old.value !== fresh.value) old.value = fresh.value;
  }
  return old;
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** Adds a stylesheet, once. @param {URL | string} url */
export function loadStyles(url) {
  const href = String(url);
  const loading =
    stylesheets.get(href) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        stylesheets.delete(href);
        reject(new Error(`Could not load ${href}`));
      };
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  stylesheets.set(href, loading);
  return loading;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
