// The chances, and the best moves with the play that is expected after each.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Account, AnalysedLine } from "../../lib/schema.js" */
/** @import { AnalysisPage } from "./analysis-page.js" */
import { icon, seatEmblem } from "../../art/index.js";
import { cardChip, tokenChips } from "../../board/pieces.js";
import { verdict } from "../../board/standings.js";
import { cityName, nameOf } from "../../board/words.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { countsOf, oneByOne } from "../../lib/info.js";
import { button, iconButton } from "../../shell/controls.js";
import { closeDialogs, openDialog } from "../../shell/dialog.js";
import { percent } from "../review/marks.js";
import { reviewLine } from "./menu.js";

/** Kept free while the search runs, so that nothing shifts and the focus stays. */
const LEAST_ROWS = 3;

/** A move as a verb and a picture. @param {Account} account @returns {Child} */
function shortWords({ kind, gained = {}, paid = {}, name, level = 1, city }) {
  if (kind === "take") return tokenChips(gained);
  if (kind === "gem") return ["+ ", tokenChips(gained)];
  if (city) return [icon("crown"), " ", cityName(city)];
  if (kind === "return") return [icon("undo"), " ", tokenChips(paid)];
  if (kind === "noble") return [icon("crown"), " ", t("analysis.noble")];
  if (kind === "pass") return t("web.tray.pass");
  const card = name ? [cardChip(name), h("small", null, "•".repeat(level))] : null;
  return [t(`web.tray.${kind}`), " ", card ?? t("analysis.deck", { level })];
}

/** With a turn's returns as one. @param {Account[]} accounts */
function joinReturns(accounts) {
  /** @type {Account[]} */
  const joined = [];
  for (const account of accounts) {
    const earlier = account.kind === "return" && joined.at(-1)?.kind === "return" && joined.pop();
    const tokens = [earlier, account].flatMap((one) => (one ? oneByOne(one.paid ?? {}) : []));
    joined.push({ ...account, paid: countsOf(tokens) });
  }
  return joined;
}

/** @param {Account[]} accounts */
function continuation(accounts) {
  return accounts.map((account, index) => {
    const isNewTurn = account.seat !== accounts[index - 1]?.seat;
    return [h("span", null, isNewTurn && seatEmblem(account.seat), " ", shortWords(account)), " "];
  });
}

/** @param {AnalysisPage} page @param {AnalysedLine} line */
function lineButton(page, line) {
  const { moves, accounts, replies, text, chance } = line;
  const point = () => page.board.suggest(accounts);
  const play = () => {
    closeDialogs();
    page.playTurn(moves);
  };
  return h(
    "button",
    {
      type: "button",
      class: "line",
      "aria-label": t("analysis.play_move", { move: text, chance: percent(chance) }),
      "data-seat": accounts[0].seat,
      onclick: play,
      onmouseenter: point,
      onmouseleave: () => page.redraw(),
    },
    h("b", null, percent(chance)),
    h(
      "span",
      { class: "turn" },
      joinReturns(accounts).map((account) => h("span", null, shortWords(account))),
    ),
    h("span", { class: "replies" }, continuation(joinReturns(replies))),
  );
}

/** Folded away until it is asked for. @param {AnalysisPage} page @param {AnalysedLine} line */
function explanation(page, { text, reasons, plans, line, replies }) {
  const isOpen = page.explained === text;
  const sentences = [...reasons, ...plans.map((plan) => plan.text)];
  const toggle = () => {
    page.explained = isOpen ? "" : text;
    page.redraw();
  };
  const layOut = () => {
    closeDialogs();
    page.layOut(line);
  };
  if (!sentences.length && !replies.length) return null;
  return [
    iconButton(isOpen ? "chevron-up" : "chevron-down", t("analysis.why", { move: text }), toggle, {
      "aria-expanded": String(isOpen),
      "data-key": "why",
    }),
    isOpen &&
      h(
        "div",
        { class: "why" },
        h("p", null, sentences.join(" ")),
        replies.length > 0 && button(t("analysis.play_line"), layOut, { icon: "play" }),
      ),
  ];
}

/** @param {AnalysisPage} page */
function lineList(page) {
  const lines = page.search.found?.lines;
  const waiting = { type: "button", class: "line", "aria-disabled": true };
  const rows =
    lines?.map((line) => [lineButton(page, line), explanation(page, line)]) ??
    Array.from({ length: LEAST_ROWS }, (_, index) =>
      h(
        "button",
        waiting,
        h("span", { class: index && "visually-hidden" }, t("coach.hints.thinking")),
      ),
    );
  return h(
    "ol",
    null,
    rows.map((row) => h("li", null, row)),
  );
}

/** Each seat's share of a bar. @param {AnalysisPage} page */
function chanceBar({ search, position: { table } }) {
  const chances = search.found?.lines[0]?.chances ?? [];
  const words = chances.map((chance, seat) => `${nameOf(table, seat)} ${percent(chance)}`);
  const label = `${t("analysis.chances")}: ${words.join(", ")}`;
  const parts = chances.map((chance, seat) =>
    h(
      "span",
      { "data-seat": seat, vars: { "--chance": chance } },
      seatEmblem(seat),
      percent(chance),
    ),
  );
  const props = { role: "img", "aria-label": label, title: label };
  return h("div", { class: ["chances", search.isThinking && "thinking"], ...props }, parts);
}

/** @param {AnalysisPage} page */
function searchControls(page) {
  const { found, isThinking } = page.search;
  const count = found?.simulations.toLocaleString(language());
  const mayDeepen = found && !isThinking && found.depth < found.deepest;
  return h(
    "div",
    { class: "search-controls" },
    h("p", null, count && t("analysis.simulations", { number: count }), isThinking && " …"),
    button(t("analysis.deeper"), () => mayDeepen && page.search.deepen(), {
      class: "quiet",
      "aria-disabled": !mayDeepen,
      "data-key": "deeper",
    }),
    button(t("analysis.hide"), () => page.setSearching(false), { class: "quiet" }),
  );
}

/** @param {Child} words @param {Child} offer */
function notice(words, offer) {
  return h("div", { class: "no-lines" }, h("p", { role: "status" }, words), offer);
}

/** @param {AnalysisPage} page */
function content(page) {
  const { search } = page;
  const { table } = page.board;
  if (table.result) {
    const review = button(t("coach.review.open_game"), () => reviewLine(page), { icon: "chart" });
    return notice(verdict(table), table.log.length > 0 && review);
  }
  if (!search.isOn) {
    const show = button(t("analysis.show"), () => page.setSearching(true), { icon: "hint" });
    return notice(null, show);
  }
  if (search.problem && !search.found) {
    const retry = button(t("web.error.again"), () => search.retry(), { icon: "refresh" });
    return notice(search.problem, retry);
  }
  return [
    chanceBar(page),
    searchControls(page),
    search.problem && h("p", { class: "problem" }, search.problem),
    lineList(page),
  ];
}

/** @param {AnalysisPage} page */
export function linesPanel(page) {
  const props = { class: "lines", "data-key": "lines", "aria-label": t("coach.hints.title") };
  return h("section", props, content(page));
}

/** For screens with room for only the first few, and none for their reasons. @param {AnalysisPage} page */
export function openLines(page) {
  page.explained ||= page.search.found?.lines[0].text ?? "";
  openDialog({
    title: t("coach.hints.title"),
    kind: "all-lines",
    onClose: () => page.redraw(),
    content: () => h("div", { class: "lines dark" }, content(page)),
  });
}
