// A list that comes from the server a page at a time.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../shell/controls.js";
import { messageOf } from "../../shell/notices.js";

/** @template {{next: string | null}} Page */
export class Pager {
  /** Null until the first has come. @type {Page | null} */
  page = null;
  /** Why the latest could not be had. */
  problem = "";
  /** Where each page so far began, after the first. @type {string[]} */
  #trail = [];
  #asked = 0;

  /** @param {(after?: string) => Promise<Page>} fetchPage @param {() => void} redraw */
  constructor(fetchPage, redraw) {
    this.fetchPage = fetchPage;
    this.redraw = redraw;
  }

  /** Only the answer to the latest question is shown. @param {string[]} trail */
  async #show(trail) {
    const asked = ++this.#asked;
    const answer = await this.fetchPage(trail.at(-1)).catch(messageOf);
    if (asked !== this.#asked) return;
    this.problem = typeof answer === "string" ? answer : "";
    if (typeof answer !== "string") [this.page, this.#trail] = [answer, trail];
    this.redraw();
  }

  restart = () => this.#show([]);

  reload = () => this.#show(this.#trail);

  /** The problem, if there is one, and the buttons to other pages. */
  controls() {
    const [trail, next] = [this.#trail, this.page?.next];
    /** @param {"chevron-left" | "chevron-right"} icon @param {string} label @param {string[] | null} to */
    const step = (icon, label, to) =>
      button(label, () => to && this.#show(to), { icon, "aria-disabled": !to });
    return [
      this.problem && h("p", { class: "problem", role: "alert" }, this.problem),
      (next || trail.length > 0) &&
        h(
          "nav",
          { class: "pager", "aria-label": t("club.pages") },
          step("chevron-left", t("club.pages.previous"), trail.length ? trail.slice(0, -1) : null),
          h("span", { role: "status" }, t("club.pages.number", { number: trail.length + 1 })),
          step("chevron-right", t("club.pages.next"), next ? [...trail, next] : null),
        ),
    ];
  }
}
