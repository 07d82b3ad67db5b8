// The lobby: the open tables that asked to be listed.

/** @import { Lobby, LobbyTable } from "../../lib/schema.js" */
import { optionPhrases } from "../../board/options.js";
import { request } from "../../lib/api.js";
import { h, loadStyles, sleep } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { button } from "../../shell/controls.js";
import { guarded } from "../../shell/notices.js";
import { openSetup } from "../start/setup.js";
import { timeControl } from "../table/clock.js";
import { duration } from "../tournament/words.js";
import { ratingText } from "./words.js";

const REFRESH_MS = 4000;
const DAY = 86_400;
const USUAL_PATIENCE = 300;

const openTable = guarded(async () => {
  await loadStyles(new URL("../start/start.css", import.meta.url));
  openSetup("friends", () => {}, true);
});

/** @param {LobbyTable} table */
function line({ id, seats, rules, options, rated, clock, patience, created }) {
  const seated = seats.filter(({ kind }) => kind !== "open");
  const names = seated.map(({ name, rating }) =>
    rating ? `${name} (${ratingText(rating)})` : name,
  );
  const title = names.join(", ") || t("rated.lobby.nobody");
  const notes = [
    t("rated.lobby.seats", { taken: seated.length, seats: seats.length }),
    t(`web.rules.${rules}`),
    ...optionPhrases(
      options,
      seats.map(({ name }, seat) => name ?? t("web.options.open_seat", { number: seat + 1 })),
    ),
    rated && t("rated.label"),
    clock ? timeControl(clock) : t(patience >= DAY ? "web.time.days_free" : "web.time.none"),
    patience < USUAL_PATIENCE && t("rated.lobby.impatient", { time: duration(patience) }),
    t("rated.lobby.since", {
      time: new Date(1000 * created).toLocaleTimeString(language(), { timeStyle: "short" }),
    }),
  ];
  const label = t("rated.lobby.go");
  return h(
    "li",
    { "data-key": id },
    h(
      "span",
      { class: "club-row-text" },
      h("strong", null, title),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ),
    h("a", { class: "button", href: `/t/${id}`, "aria-label": `${label}: ${title}` }, label),
  );
}

export class OpenTables {
  /** @type {Lobby | null} */
  #lobby = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** While the server is away, the last list stands. */
  async refresh() {
    this.#lobby = await request("lobby").catch(() => this.#lobby);
  }

  /** @param {AbortSignal} signal */
  async keepUp(signal) {
    for (await sleep(REFRESH_MS); !signal.aborted; await sleep(REFRESH_MS)) {
      if (document.hidden) continue;
      await this.refresh();
      this.redraw();
    }
  }

  sheet() {
    if (!this.#lobby?.shown) return null;
    const { tables } = this.#lobby;
    return h(
      "section",
      { class: "sheet", "data-key": "lobby" },
      h("h2", null, t("rated.lobby")),
      tables.length > 0
        ? h("ul", { class: "club-rows" }, tables.map(line))
        : h("p", { class: "soft" }, t("rated.lobby.empty")),
      h("div", { class: "buttons" }, button(t("rated.lobby.open"), openTable, { icon: "plus" })),
    );
  }
}
