// The board's menu: what to do with this line, and the ways to another position.

/** @import { SeatRequest } from "../../lib/schema.js" */
/** @import { AnalysisPage } from "./analysis-page.js" */
/** @import { Study } from "./studies.js" */
import { openShortcuts } from "../../board/keys.js";
import { request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { language, listed, t } from "../../lib/i18n.js";
import { recall } from "../../lib/store.js";
import { button, form, iconButton } from "../../shell/controls.js";
import { askFirst, openDialog } from "../../shell/dialog.js";
import { openMenuOf } from "../../shell/menu.js";
import { guarded } from "../../shell/notices.js";
import { navigate } from "../../shell/router.js";
import { openSettings } from "../../shell/settings.js";
import { seatList } from "../start/record.js";
import { seatRequest } from "../start/setup.js";
import { showRecord, startTable } from "../start/starting.js";
import { saveFile } from "../table/saving.js";
import { draftOf } from "./draft.js";
import { positionOf } from "./positions.js";
import { openPasting } from "./sharing.js";
import { forgetStudy, newStudy, openStudy, randomSeed, shelf } from "./studies.js";
import { childrenOf, endOf, isOnMainLine, nodeAt, pathTo, ROOT } from "./tree.js";

/** The record of the line that the arrows follow, to its end. @param {AnalysisPage} page */
async function recordOfLine({ study, line }) {
  return (await positionOf(study, line[line.length - 1])).record;
}

export const reviewLine = guarded(async (/** @type {AnalysisPage} */ page) => {
  const record = await recordOfLine(page);
  if (!page.signal.aborted) await showRecord(record, "/review");
});

const saveLine = guarded(async (/** @type {AnalysisPage} */ page) =>
  saveFile(await recordOfLine(page)),
);

const dealAnew = guarded(async (/** @type {AnalysisPage} */ { position, signal }) => {
  const { rules, players, options } = position.table.view;
  const body = { rules, players: players.length, options };
  const start = await request("analysis/start", { body });
  if (!signal.aborted) await openStudy(newStudy(start));
});

/** @param {AnalysisPage} page */
function openPlayOn({ study, position: { table }, signal }) {
  /** @type {SeatRequest[]} */
  const seats = table.seats.map((_, seat) => ({
    kind: seat === table.view.turn ? "human" : "bot",
    name: study.names[seat] || recall().name,
    bot: recall().bot,
  }));
  const start = guarded(async () => {
    // Exploring has shown the order of the decks.
    const { record } = await positionOf({ ...study, seed: randomSeed(), decks: null }, study.at);
    if (!signal.aborted) await startTable({ record, seats: seats.map(seatRequest) });
  });
  openDialog({
    title: t("analysis.play_on"),
    content: ({ redraw }) =>
      form(
        "setup",
        start,
        h("p", null, t("analysis.play_on.about")),
        seatList(seats, redraw),
        h("button", { class: "button primary" }, t("web.record.play_on")),
      ),
  });
}

/** @param {Study} study @param {() => void} redraw */
function studyRow(study, redraw) {
  const count = pathTo(study, endOf(study, ROOT)).filter(({ entry }) => entry).length;
  const kind = t(study.following ? "analysis.following" : "analysis.title");
  const title = listed(study.names.filter(Boolean)) || kind;
  const when = new Date(study.used).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const about = h("small", null, `${t("analysis.move_count", { count })} · ${when}`);
  const forget = () =>
    askFirst(t("analysis.forget"), t("analysis.forget.question"), () => {
      forgetStudy(study);
      redraw();
    });
  return h(
    "div",
    { class: "kept-study", "data-key": study.seed },
    button(h("span", null, h("bdi", null, title), " ", about), () => openStudy(study), {
      icon: study.following ? "eye" : "chart",
      class: "quiet",
    }),
    iconButton("trash", `${t("analysis.forget")}: ${title}, ${when}`, forget),
  );
}

/** @param {AnalysisPage} page */
function otherStudies({ study }) {
  return shelf.read().studies.filter(({ seed }) => seed !== study.seed);
}

/** @param {AnalysisPage} page */
function openKept(page) {
  openDialog({
    title: t("analysis.kept"),
    kind: "menu",
    isStale: () => !otherStudies(page).length,
    content: ({ redraw }) => otherStudies(page).map((study) => studyRow(study, redraw)),
  });
}

/** @param {AnalysisPage} page */
function askToDelete({ study, deleteMove }) {
  if (!childrenOf(study, study.at).length) return deleteMove();
  askFirst(t("analysis.delete"), t("analysis.delete.question"), deleteMove);
}

/** @param {AnalysisPage} page */
function edit({ study, position }) {
  shelf.write({ draft: draftOf(position.table.view, position.assumed, study.names) });
  navigate("/analysis/editor");
}

/** @param {AnalysisPage} page */
export function openMenu(page) {
  const { study, position, line } = page;
  const node = nodeAt(study, study.at);
  const isOver = position.table.result !== null;
  const hasMoves = line.length > 1;
  const toggle = t(study.following ? "analysis.follow.stop" : "analysis.follow.here");
  openMenuOf(() => [
    [node && "drawn" in node.step, "card", t("analysis.change_drawn"), page.changeDrawn],
    [!isOnMainLine(study, study.at), "branch", t("analysis.promote"), () => page.makeMainLine()],
    [node, "trash", t("analysis.delete"), () => askToDelete(page)],
    [!isOver, "play", t("analysis.play_on"), () => openPlayOn(page)],
    [hasMoves, "chart", t("coach.review.open_game"), () => reviewLine(page)],
    [hasMoves, "download", t("web.menu.save"), () => saveLine(page)],
    [true, "edit", t("analysis.edit"), () => edit(page)],
    [!isOver, "eye", toggle, () => page.setFollowing(!study.following)],
    [true, "cards", t("analysis.set_up"), () => navigate("/analysis/editor")],
    [true, "people", t("analysis.follow"), () => navigate("/analysis/editor?follow")],
    [true, "copy", t("analysis.paste"), openPasting],
    [true, "refresh", t("analysis.deal"), () => dealAnew(page)],
    [otherStudies(page).length, "clock", t("analysis.kept"), () => openKept(page)],
    [true, "settings", t("web.settings"), openSettings],
    [true, "keyboard", t("web.keys.title"), () => openShortcuts(t("analysis.keys"))],
  ]);
}
