// The puzzles: the whole collection, or with `?id=` one to solve.

/** @import { Puzzle } from "../../lib/schema.js" */
/** @import { Visit } from "../../shell/router.js" */
import { icon } from "../../art/index.js";
import { request } from "../../lib/api.js";
import { h, loadStyles, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { segments } from "../../shell/controls.js";
import { ANY, addressOf, chosen, keep, nextPuzzle, progress, syncPuzzles } from "./progress.js";
import { aimOf } from "./words.js";

const PICTURES = /** @type {const} */ ({ solved: "check", shown: "eye", tried: "refresh" });

/** @param {Puzzle} puzzle @param {number} number @param {import("./progress.js").Result} [result] */
function tile(puzzle, number, result) {
  const name = t("coach.puzzles.number", { number });
  const words = [name, aimOf(puzzle)];
  if (result) words.push(t(`coach.puzzles.result.${result}`));
  const props = { href: addressOf(puzzle), class: result, "aria-label": words.join(", ") };
  return h(
    "li",
    { "data-key": puzzle.id },
    h("a", props, number, result && icon(PICTURES[result])),
  );
}

/** A shelf for each grade, and one for the longest puzzles. @param {Puzzle} puzzle */
function shelfTitle(puzzle) {
  return puzzle.turns > 2 ? aimOf(puzzle) : t(`coach.puzzles.grade.${puzzle.grade}`);
}

/** @param {Puzzle[]} puzzles @param {string} title */
function shelf(puzzles, title) {
  const { results } = progress();
  const shown = chosen(puzzles).filter((puzzle) => shelfTitle(puzzle) === title);
  const solved = shown.filter(({ id }) => results[id] === "solved").length;
  const stars = Array.from({ length: shown[0].grade }, () => icon("star"));
  return h(
    "section",
    { class: "shelf", "data-key": title },
    h(
      "h2",
      null,
      title,
      h("span", { class: "stars" }, stars),
      h("small", null, t("coach.puzzles.solved", { solved, total: shown.length })),
    ),
    h(
      "ol",
      null,
      shown.map((puzzle) => tile(puzzle, puzzles.indexOf(puzzle) + 1, results[puzzle.id])),
    ),
  );
}

/** @param {() => void} redraw */
function filters(redraw) {
  /** @param {"rules" | "aim"} name @param {string} legend @param {[string, string][]} options */
  const choice = (name, legend, options) =>
    segments({
      name,
      legend,
      options: [[ANY, t("coach.puzzles.any")], ...options],
      chosen: progress()[name],
      choose(value) {
        keep({ [name]: value });
        redraw();
      },
    });
  const ruleSets = Object.keys(info.rule_sets);
  return [
    choice("aim", t("coach.puzzles.kind"), [
      ["win", t("coach.puzzles.short.win")],
      ["stop", t("coach.puzzles.short.stop")],
    ]),
    choice(
      "rules",
      t("web.rules.set"),
      ruleSets.map((rules) => [rules, t(`web.rules.${rules}`)]),
    ),
  ];
}

/** @param {HTMLElement} root @param {Puzzle[]} puzzles */
function drawCollection(root, puzzles) {
  const next = nextPuzzle(puzzles);
  const begun = Object.keys(progress().results).length > 0;
  const label = t(begun ? "coach.puzzles.continue" : "coach.puzzles.begin");
  render(
    root,
    h(
      "div",
      { class: "collection" },
      h(
        "div",
        { class: "sheet" },
        h("h1", null, t("web.way.puzzles")),
        h("p", null, t("coach.puzzles.about")),
        h(
          "div",
          { class: "collection-choices" },
          filters(() => drawCollection(root, puzzles)),
          next
            ? h("a", { class: "button primary", href: addressOf(next) }, icon("play"), label)
            : h("p", { class: "all-done" }, icon("trophy"), " ", t("coach.puzzles.all_done")),
        ),
      ),
      [...new Set(chosen(puzzles).map(shelfTitle))].map((title) => shelf(puzzles, title)),
    ),
  );
}

/** @param {HTMLElement} root @param {Visit} visit */
export async function mount(root, { signal }) {
  const styles = loadStyles(new URL("./puzzles.css", import.meta.url));
  /** @type {[{puzzles: Puzzle[]}, unknown, unknown]} */
  const [{ puzzles }] = await Promise.all([request("puzzles"), styles, syncPuzzles()]);
  if (signal.aborted) return;
  document.title = `${t("web.way.puzzles")} · Pragt`;
  const id = new URLSearchParams(location.search).get("id");
  if (!id) return drawCollection(root, puzzles);
  const { solve } = await import("./solving.js");
  await solve(root, id, puzzles, signal);
}
