// Shows the page that the address names, and follows links without reloading.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keepsTokens, keepToken, remember, seatToken } from "../lib/store.js";
import { closeDialogs } from "./dialog.js";
import { messageOf, prepareNotices } from "./notices.js";

/** @typedef {{params: Record<string, string>, signal: AbortSignal}} Visit */
/** @typedef {{mount(root: HTMLElement, visit: Visit): void | Promise<void>}} Page */
/** @typedef {{path: RegExp, load(): Promise<Page>}} Route */

/** @type {Route[]} */
let routes = [];
let drawFrame = () => {};
let visit = new AbortController();
let shownAddress = "";

/** @param {Route[]} known @param {() => void} frame Draws what surrounds every page. */
export function startRouter(known, frame) {
  routes = known;
  drawFrame = frame;
  prepareNotices(document.body);
  addEventListener("popstate", () => {
    // A link to a heading of the same page is the browser's business.
    if (address() !== shownAddress || location.hash.includes("=")) showPage();
  });
  addEventListener("click", followLink);
  showPage();
}

/** @param {string} url */
export async function navigate(url) {
  history.pushState(null, "", url);
  scrollTo(0, 0);
  await showPage();
}

/** For a page that keeps its state in the address. @param {string} url */
export function replaceAddress(url) {
  history.replaceState(null, "", url);
  shownAddress = address();
}

/** Tells a screen reader that the page has changed, unless the page has placed the focus. */
export function catchFocus() {
  if (document.activeElement === document.body) {
    document.querySelector("main")?.focus({ preventScroll: true });
  }
}

/** Aborts when the page now shown is left, so that slow work can tell that it comes too late. */
export function pageSignal() {
  return visit.signal;
}

/** Mounts the current address afresh, as after a change of language. */
export async function showPage() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const isFirst = !shownAddress;
  shownAddress = address();
  closeDialogs();
  drawFrame();
  document.title = "Pragt";
  // A new element, so that a page which is still loading cannot draw over its successor.
  const root = h("main", { tabindex: -1 });
  document.querySelector("main")?.replaceWith(root);
  const route = routes.find(({ path }) => path.test(location.pathname));
  const params = { ...route?.path.exec(location.pathname)?.groups };
  takeSecrets(params.id);
  try {
    const page = await route?.load();
    if (!page) showProblem(root, t("web.error.no_page"));
    else if (!signal.aborted) await page.mount(root, { params, signal });
  } catch (error) {
    showProblem(root, messageOf(error));
  }
  if (!isFirst) catchFocus();
}

/**
 * Replaces a page by what went wrong, and the ways on.
 * @param {HTMLElement} root
 * @param {string} message
 */
export function showProblem(root, message) {
  const again = { class: "button", type: "button", onclick: () => location.reload() };
  root.replaceChildren(
    h(
      "section",
      { class: "sheet narrow" },
      h("h1", null, t("web.error.title")),
      h("p", { role: "alert" }, message),
      h(
        "div",
        { class: "buttons" },
        h("button", again, t("web.error.again")),
        h("a", { class: "button primary", href: "/" }, t("web.home")),
      ),
    ),
  );
}

function address() {
  return location.pathname + location.search;
}

/**
 * Moves keys from the fragment to storage, so that the address is safe to share.
 * @param {string} [id]
 */
function takeSecrets(id) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  // Anything else could not travel in a header, and is a link that got mangled on its way.
  const [owner, token] = ["owner", "token"].map(
    (name) => fragment.get(name)?.match(/^[\w-]+/)?.[0],
  );
  if (owner) remember({ owner });
  if (token && id) keepToken(id, token);
  if ((owner || token) && keepsTokens()) history.replaceState(null, "", address());
}

/** Where storage is refused, only the address can take a token past a reload. @param {string} id */
export function keepTokenInAddress(id) {
  const token = seatToken(id);
  if (!token || keepsTokens()) return;
  const fragment = new URLSearchParams(location.hash.slice(1));
  fragment.set("token", token);
  history.replaceState(null, "", `#${fragment}`);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.button);
  if (!link || !plain || event.defaultPrevented || link.target || link.download) return;
  if (!link.getAttribute("href")?.startsWith("/")) return;
  event.preventDefault();
  navigate(link.href);
}
