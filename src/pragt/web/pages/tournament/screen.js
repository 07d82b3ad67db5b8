// A tournament for a projector: it fills the screen, never scrolls, and turns its own pages.

/** @import { Child } from "../../lib/dom.js" */
/** @import { TournamentState } from "../../lib/schema.js" */
/** @import { Visit } from "../../shell/router.js" */
import { icon, logo } from "../../art/index.js";
import { h, loadStyles, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadInfo } from "../../lib/info.js";
import { iconButton } from "../../shell/controls.js";
import { publicOrigin, qrCode } from "../table/share.js";
import { Following } from "./following.js";
import { standingsTable } from "./standings.js";
import { byeLine, tableCard } from "./tables.js";
import { champions, namer, progress } from "./words.js";

const PAGE_MS = 8000;
const ROWS_A_PAGE = 12;
const NAMES_A_PAGE = 36;
/** By the size of a table. @type {Record<number, number>} */
const TABLES_A_PAGE = { 2: 8, 3: 6, 4: 6 };

/**
 * A panel with the part of a list whose turn it is.
 * @template Item
 * @param {string} title
 * @param {Item[]} items
 * @param {{size: number, turn: number}} paging
 * @param {(shown: Item[]) => Child} draw
 */
function panel(title, items, { size, turn }, draw) {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = turn % pages;
  return h(
    "section",
    { "data-key": title },
    h("h2", null, title, " ", pages > 1 && h("small", null, `${page + 1} / ${pages}`)),
    draw(items.slice(page * size, (page + 1) * size)),
  );
}

/** @param {TournamentState} state @param {number} turn */
function playersPanel(state, turn) {
  const name = namer(state);
  if (state.rounds.length) {
    const paging = { size: ROWS_A_PAGE, turn };
    return panel(t("tournament.standings"), state.standings, paging, (rows) =>
      standingsTable(state, { rows }),
    );
  }
  return panel(t("tournament.entrants"), state.standings, { size: NAMES_A_PAGE, turn }, (rows) =>
    h(
      "ul",
      { class: "screen-names" },
      rows.map(({ player }) => h("li", null, name(player))),
    ),
  );
}

/** @param {TournamentState} state @param {number} turn @param {() => void} redraw */
function sidePanel(state, turn, redraw) {
  const [name, round, winners] = [namer(state), state.rounds.at(-1), champions(state)];
  if (winners)
    return h("section", { class: "screen-poster" }, icon("trophy"), h("h2", null, winners));
  const link = publicOrigin() && `${publicOrigin()}/tournaments/${state.id}`;
  // Between rounds, every other page is the code, for those who come late.
  const inviting = link && state.status === "between" && state.system === "swiss";
  if (round && !(inviting && turn % 2)) {
    const paging = { size: TABLES_A_PAGE[state.table_size], turn: inviting ? turn / 2 : turn };
    return panel(t("tournament.tables"), round.tables, paging, (tables) => [
      h(
        "ul",
        { class: "round-tables" },
        tables.map((table) => tableCard(table, name)),
      ),
      byeLine(round.byes, name),
    ]);
  }
  return h(
    "section",
    { class: "screen-poster" },
    h("h2", null, t("tournament.scan")),
    link ? [qrCode(link, redraw), h("p", null, link)] : h("p", null, t("tournament.unreachable")),
  );
}

/** @param {HTMLElement} root @param {Visit} visit */
export async function mount(root, { params: { id }, signal }) {
  const [following] = await Promise.all([
    Following.begin(id),
    loadStyles(new URL("./ranking.css", import.meta.url)),
    loadStyles(new URL("./tournament.css", import.meta.url)),
    loadStyles(new URL("./screen.css", import.meta.url)),
  ]);
  if (signal.aborted) return;
  let [turn, paused] = [0, false];

  function togglePause() {
    paused = !paused;
    redraw();
  }

  function redraw() {
    const { state, timeLeft, lost } = following;
    const back = { class: "brand", href: `/tournaments/${id}`, "aria-label": t("tournament.back") };
    const head = h(
      "header",
      null,
      h("a", back, logo()),
      h("h1", null, state.name),
      h(
        "p",
        { role: "status", class: lost && "problem" },
        lost ? t("web.line.lost") : progress(state),
      ),
      timeLeft && h("b", { class: "round-clock", role: "timer" }, timeLeft),
      iconButton(
        paused ? "play" : "pause",
        t(paused ? "tournament.turn_pages" : "tournament.hold_page"),
        togglePause,
        {
          "data-key": "pause",
        },
      ),
    );
    render(
      root,
      h(
        "div",
        { class: "screen" },
        head,
        playersPanel(state, turn),
        sidePanel(state, turn, redraw),
      ),
    );
  }

  const turning = setInterval(() => {
    if (!paused) turn++;
    // The owner may open the home network from another tab.
    if (!publicOrigin()) loadInfo().then(redraw, () => {});
    redraw();
  }, PAGE_MS);
  signal.addEventListener("abort", () => clearInterval(turning));
  document.title = `${following.state.name} · Pragt`;
  redraw();
  following.keepUp(redraw, signal);
}
