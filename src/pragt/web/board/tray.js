// The tray says what a selection means or what is asked of you, and holds the buttons to confirm.

/** @import { Board } from "./board.js" */
/** @import { Prompt } from "./prompts.js" */
import { icon } from "../art/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { choosingNoble, passing, returning } from "./duties.js";
import { buying, courting, drawing, taking, uncovering } from "./prompts.js";
import { sentence } from "./story.js";
import { turnWords } from "./words.js";

/** @param {Board} board @returns {Prompt} */
function resting(board) {
  const { table, options } = board;
  const { legal_moves: legal, phase } = table.view;
  if (legal.length && phase === "return") return returning(board);
  if (legal.length && phase === "noble") return choosingNoble(board);
  if (legal.includes("pass")) return passing(board);
  const lastTurn = board.turns.at(-1);
  const cue = h(
    "p",
    { class: ["cue", legal.length > 0 && "yours"] },
    h("strong", null, turnWords(table)),
    legal.length > 0 && h("span", null, " ", t("web.tray.invite")),
  );
  return {
    says: lastTurn ? sentence(table, lastTurn) : t("web.tray.goal", { target: table.target }),
    offers: options.offers?.() || [cue, options.help?.()],
  };
}

/** @param {Board} board @returns {Prompt} */
function prompt(board) {
  const { selection, table } = board;
  switch (selection.kind) {
    case "gems":
      return taking(board, selection.colours);
    case "card":
      return buying(board, selection.card);
    case "deck":
      return drawing(board, selection.level);
    case "covered":
      return uncovering(board, selection.card);
    case "noble":
      return table.view.legal_moves.includes(`noble ${selection.noble}`)
        ? choosingNoble(board)
        : courting(board, selection.noble);
    default:
      return resting(board);
  }
}

/** @param {Board} board */
export function tray(board) {
  const { says, warning, offers, urgent } = prompt(board);
  const { refusal } = board;
  const words = refusal
    ? h("p", { class: "refusal" }, icon("info"), refusal)
    : [
        says && h("p", null, says),
        warning && h("p", { class: "warning" }, icon("warning"), warning),
      ];
  const label = t("web.board.tray");
  return h(
    "section",
    { class: "tray-slot", "data-key": "tray", "aria-label": label },
    h(
      "div",
      {
        class: ["tray", urgent && "urgent", board.table.view.legal_moves.length > 0 && "active"],
        "data-selection": board.selection.kind,
      },
      h("div", { class: "tray-words" }, words),
      h("div", { class: "tray-offers" }, offers),
    ),
  );
}
