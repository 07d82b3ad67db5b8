// A tournament's page: joining it, its standings and tables, and the organiser's controls.

/** @import { RoundTable, TournamentState } from "../../lib/schema.js" */
/** @import { Visit } from "../../shell/router.js" */
import { icon } from "../../art/icons.js";
import { send } from "../../lib/api.js";
import { h, loadStyles, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { currentPlayer, seatToken } from "../../lib/store.js";
import { button, dropdown } from "../../shell/controls.js";
import { guarded } from "../../shell/notices.js";
import { loadClubStyles } from "../club/frame.js";
import { saveAs } from "../table/saving.js";
import { shareBox } from "../table/share.js";
import { entrySheet } from "./entry.js";
import { askPulse, Following } from "./following.js";
import { awaitNextTables, goToNewTable, keepPart, mayBeSeated } from "./next-table.js";
import { Organiser } from "./organiser.js";
import { standingsTable } from "./standings.js";
import { byeLine, tableCard } from "./tables.js";
import { champions, duration, format, namer, progress } from "./words.js";

const exportStandings = guarded(async (/** @type {TournamentState} */ { id, name }) => {
  const response = await send(`tournaments/${id}/standings.csv`);
  saveAs(`${name}.csv`, await response.blob());
});

/** @param {Following} following */
function heading({ state, timeLeft, lost }) {
  const winners = champions(state);
  return h(
    "header",
    { class: "tournament-head" },
    h("h1", null, state.name),
    h("p", { class: "soft" }, format(state)),
    h(
      "p",
      { class: "tournament-progress" },
      h("span", { role: "status" }, winners ? [icon("crown"), " ", winners] : progress(state)),
      timeLeft && h("b", { class: "round-clock", role: "timer" }, timeLeft),
    ),
    lost && h("p", { class: "problem", role: "alert" }, t("web.line.lost")),
  );
}

/** @param {TournamentState} state @param {Organiser | null} organiser */
function standingsSheet(state, organiser) {
  const begun = state.rounds.length > 0;
  const control = organiser?.playerControl.bind(organiser);
  const screen = { class: "button", href: `/tournaments/${state.id}/screen`, target: "_blank" };
  return h(
    "section",
    { class: "sheet", "data-key": "standings" },
    h("h2", null, t(begun ? "tournament.standings" : "tournament.entrants")),
    state.standings.length > 0
      ? standingsTable(state, { you: currentPlayer()?.id, control })
      : h("p", { class: "soft" }, t("tournament.nobody_yet")),
    h(
      "div",
      { class: "buttons" },
      h("a", screen, icon("eye"), t("tournament.screen")),
      begun && button(t("tournament.export"), () => exportStandings(state), { icon: "download" }),
    ),
  );
}

/**
 * @param {TournamentState} state
 * @param {Organiser | null} organiser
 * @param {number} round
 * @param {(round: number) => void} choose
 */
function roundSheet(state, organiser, round, choose) {
  const [name, you] = [namer(state), currentPlayer()?.id ?? ""];
  const { tables, byes } = state.rounds[round - 1];
  /** @param {RoundTable} table */
  const card = (table) => {
    // With the token, the organiser keeps order at a table as its host.
    const hosting = organiser?.token && !table.result && !table.players.includes(you);
    const href = `/t/${table.id}${hosting ? `#token=${organiser.token}` : ""}`;
    const label = `${t("tournament.watch")}: ${t("tournament.table", { number: table.number })}`;
    const controls = [
      table.id && h("a", { class: "button", href, "aria-label": label }, t("tournament.watch")),
      organiser?.resultControl(round, table),
    ];
    return tableCard(table, name, { you, controls: controls.some(Boolean) && controls });
  };
  const rounds = dropdown(
    state.rounds.map((_, n) => [`${n + 1}`, t("tournament.round", { round: n + 1 })]),
    String(round),
    (chosen) => choose(Number(chosen)),
    { "aria-label": t("tournament.which_round") },
  );
  return h(
    "section",
    { class: "sheet", "data-key": "round" },
    h("div", { class: "sheet-head" }, h("h2", null, t("tournament.tables")), rounds),
    h("ul", { class: "round-tables" }, tables.map(card)),
    byeLine(byes, name),
  );
}

/** @param {TournamentState} state */
function rulesSheet({
  table_size: size,
  real_tables: real,
  patience,
  round_seconds: limit,
  rated,
}) {
  const lines = [
    t(`tournament.rules.points.${size}`),
    t("tournament.rules.ties"),
    !real && t("tournament.rules.no_show", { time: duration(patience) }),
    limit && t("tournament.rules.limit", { time: duration(limit) }),
    limit && !real && t("tournament.rules.time_up"),
    rated && t("tournament.rules.rated"),
  ];
  return h(
    "section",
    { class: "sheet", "data-key": "rules" },
    h("h2", null, t("tournament.rules")),
    h(
      "ul",
      { class: "tournament-rules" },
      lines.map((line) => (line ? h("li", null, line) : null)),
    ),
  );
}

/** @param {HTMLElement} root @param {Visit} visit */
export async function mount(root, { params: { id }, signal }) {
  const [kept, player] = [seatToken(id), currentPlayer()];
  const [following, token] = await Promise.all([
    Following.begin(id, player?.key),
    kept && askPulse(id, kept).then(({ organiser }) => (organiser ? kept : null)),
    loadClubStyles(),
    loadStyles(new URL("./ranking.css", import.meta.url)),
    loadStyles(new URL("./tournament.css", import.meta.url)),
  ]);
  if (signal.aborted) return;
  const organises = token || following.pulse.organiser;
  const organiser = organises ? new Organiser(following, token || null, redraw) : null;
  /** An earlier round that is being looked at. Otherwise the page follows the latest. */
  let earlier = 0;

  /** @param {number} round */
  function choose(round) {
    earlier = round < following.state.rounds.length ? round : 0;
    redraw();
  }

  function redraw() {
    if (signal.aborted) return;
    const { state, pulse } = following;
    const round = earlier || state.rounds.length;
    const sheets = [
      standingsSheet(state, organiser),
      round > 0 && roundSheet(state, organiser, round, choose),
    ];
    // Results are entered from the tables, which a long list of players would push out of sight.
    const tablesFirst = organiser && state.status === "playing";
    const invitation =
      state.status !== "over" &&
      h(
        "section",
        { class: "sheet", "data-key": "invite" },
        h("h2", null, t("tournament.invite")),
        shareBox(`/tournaments/${id}`, redraw),
      );
    // Until the first round, the organiser's work is to get the link to the players.
    const inviting = organiser && state.status === "waiting";
    render(
      root,
      h(
        "div",
        { class: "club tournament" },
        heading(following),
        h(
          "div",
          { class: "club-content tournament-doing" },
          organiser?.sheet(),
          entrySheet(following, redraw),
        ),
        h(
          "div",
          { class: "club-content tournament-results" },
          inviting && invitation,
          tablesFirst ? sheets.reverse() : sheets,
        ),
        h(
          "div",
          { class: "club-content tournament-about" },
          !inviting && invitation,
          rulesSheet(state),
        ),
      ),
    );
    document.title = `${state.name} · Pragt`;
    if (mayBeSeated(pulse) && !state.real_tables) keepPart(id);
    awaitNextTables();
    if (player) goToNewTable(pulse, player);
  }

  redraw();
  following.keepUp(redraw, signal);
}
