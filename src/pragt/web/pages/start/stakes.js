// Whether a new table is rated or listed. Neither is remembered, and a newcomer is not asked.

import { request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { currentPlayer } from "../../lib/store.js";
import { checkbox } from "../../shell/controls.js";

export class StakeChoices {
  #rated = false;
  #listed;
  #lobbyShown;

  /** @param {boolean} fromLobby @param {() => void} redraw */
  constructor(fromLobby, redraw) {
    this.#listed = this.#lobbyShown = fromLobby;
    this.redraw = redraw;
    if (!fromLobby && currentPlayer()) this.#askForLobby();
  }

  async #askForLobby() {
    this.#lobbyShown = Boolean((await request("visibility").catch(() => null))?.lobby);
    this.redraw();
  }

  /** The choices that these seats allow. @param {{kind: string}[]} seats */
  #offered(seats) {
    const people = seats.filter(({ kind }) => kind === "human").length;
    return {
      rated: people === 1 && Boolean(currentPlayer()),
      listed: this.#lobbyShown && seats.some(({ kind }) => kind === "open"),
    };
  }

  /** @param {{kind: string}[]} seats */
  chosen(seats) {
    const { rated, listed } = this.#offered(seats);
    return { rated: rated && this.#rated, listed: listed && this.#listed };
  }

  /** @param {{kind: string}[]} seats */
  fields(seats) {
    const { rated, listed } = this.#offered(seats);
    /** @param {boolean} on */
    const rate = (on) => {
      this.#rated = on;
      this.redraw();
    };
    return (
      (rated || listed) &&
      h(
        "div",
        { "data-key": "stakes" },
        rated && checkbox(t("rated.label"), this.#rated, rate),
        rated && this.#rated && h("p", { class: "hint" }, t("rated.about")),
        listed && checkbox(t("rated.setup.listed"), this.#listed, (on) => (this.#listed = on)),
      )
    );
  }
}
