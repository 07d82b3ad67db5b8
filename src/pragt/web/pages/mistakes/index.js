// Learning from your mistakes: the list of those that are kept, or with `?id=` one to try again.

/** @import { Visit } from "../../shell/router.js" */
/** @import { Mistake } from "./kept.js" */
import { icon } from "../../art/index.js";
import { loadBoardStyles } from "../../board/board.js";
import { nameTag } from "../../board/pieces.js";
import { actionWords } from "../../board/story.js";
import { h, loadStyles, render } from "../../lib/dom.js";
import { language, listed, t } from "../../lib/i18n.js";
import { iconButton } from "../../shell/controls.js";
import { askFirst } from "../../shell/dialog.js";
import { addressOf, allMistakes, forgetMistake, isDue, syncMistakes } from "./kept.js";
import { retry } from "./retrying.js";

const SHEETS = ["./mistakes.css", "../puzzles/puzzles.css"];

/** @param {Mistake} mistake */
function dueWords(mistake) {
  if (mistake.due === null) return t("mistakes.learnt");
  const when = new Date(mistake.due).toLocaleString(language(), {
    weekday: "long",
    hour: "2-digit",
    minute: "2-digit",
  });
  return isDue(mistake) ? t("mistakes.due") : t("mistakes.comes_back", { when });
}

/** @param {Mistake} mistake @param {() => void} redraw */
function row(mistake, redraw) {
  const { played, names } = mistake;
  const number = t("coach.review.move", { number: played.ply + 1 });
  const forget = () =>
    askFirst(t("mistakes.forget"), t("mistakes.forget.question"), () => {
      forgetMistake(mistake);
      redraw();
    });
  return h(
    "li",
    { "data-key": mistake.id },
    h(
      "a",
      { href: addressOf(mistake) },
      h("span", null, nameTag(played.seat, names[played.seat]), " ", actionWords([played], true)),
      " ",
      h(
        "small",
        null,
        h("bdi", null, listed(names)),
        ` · ${number} · `,
        h("b", null, dueWords(mistake)),
      ),
    ),
    iconButton("trash", `${t("mistakes.forget")}: ${number}`, forget),
  );
}

/** @param {HTMLElement} root */
function drawList(root) {
  const mistakes = allMistakes();
  const due = mistakes.filter(isDue);
  const begin = { class: "button primary", href: due[0] && addressOf(due[0]) };
  render(
    root,
    h(
      "section",
      { class: "sheet mistakes" },
      h("h1", null, t("mistakes.title")),
      h("p", null, t("mistakes.about")),
      due.length
        ? h("a", begin, icon("play"), t("mistakes.begin", { count: due.length }))
        : h("p", { class: "note" }, t(mistakes.length ? "mistakes.none_due" : "mistakes.none")),
      h(
        "ul",
        null,
        mistakes.map((mistake) => row(mistake, () => drawList(root))),
      ),
    ),
  );
}

/** @param {HTMLElement} root @param {Visit} visit */
export async function mount(root, { signal }) {
  const styles = SHEETS.map((name) => loadStyles(new URL(name, import.meta.url)));
  await Promise.all([loadBoardStyles(), ...styles, syncMistakes()]);
  if (signal.aborted) return;
  document.title = `${t("mistakes.title")} · Pragt`;
  const wanted = new URLSearchParams(location.search).get("id");
  const mistake = allMistakes().find(({ id }) => id === wanted);
  if (mistake) await retry(root, mistake, signal);
  else drawList(root);
}
