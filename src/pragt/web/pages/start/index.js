// The start page: a game against a bot in one click, other ways to play, and games to resume.

/** @import { IconName } from "../../art/icons.js" */
/** @import { Game } from "./games.js" */
import { botEmblem } from "../../art/emblems.js";
import { hero } from "../../art/hero.js";
import { icon } from "../../art/icons.js";
import { h, loadStyles, render, sleep } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { recall, remember } from "../../lib/store.js";
import { botOptions, chosenRules, offeredBot, rulesChoice } from "../../shell/choices.js";
import { button, dropdown, field } from "../../shell/controls.js";
import { messageOf, toast } from "../../shell/notices.js";
import { allMistakes, isDue, syncMistakes } from "../mistakes/kept.js";
import { gameList, loadGames } from "./games.js";
import { chooseRecord } from "./record.js";
import { openSetup } from "./setup.js";
import { playBot } from "./starting.js";

/** The games may lead the page, which would jump under a finger if it were drawn before them. */
const WAIT_FOR_GAMES_MS = 600;

/** @param {() => void} redraw */
function quickGame(redraw) {
  const bot = offeredBot(recall().bot);
  /** @param {string} chosen */
  const chooseBot = (chosen) => {
    remember({ bot: chosen });
    redraw();
  };
  const play = () => playBot(bot, chosenRules());
  return h(
    "section",
    { class: "quick", "aria-label": t("web.start.play") },
    button(t("web.start.play"), play, { icon: "play", class: "primary grand" }),
    h(
      "div",
      { class: "quick-choices" },
      h(
        "div",
        null,
        field(t("web.start.opponent"), dropdown(botOptions(), bot, chooseBot)),
        h("p", { class: "hint bot-about" }, botEmblem(bot), t(`bot.${bot}.about`)),
      ),
      h("div", null, rulesChoice("rules", 2, redraw)),
    ),
  );
}

/**
 * @param {IconName} picture
 * @param {string} name
 * @param {string | (() => unknown)} goal An address or an action.
 */
function way(picture, name, goal) {
  const words = [
    h("strong", null, t(`web.way.${name}`)),
    " ",
    h("small", null, t(`web.way.${name}.about`)),
  ];
  const content = [icon(picture), h("span", null, words)];
  return typeof goal === "string"
    ? h("a", { class: "way", href: goal }, content)
    : h("button", { class: "way", type: "button", onclick: () => goal() }, content);
}

/** In small print, so that a newcomer has no more to choose from. */
function studyLinks() {
  const mistakes = allMistakes();
  const count = mistakes.filter(isDue).length;
  const label = count ? t("mistakes.waiting", { count }) : t("mistakes.all");
  return [
    mistakes.length > 0 && [h("a", { href: "/mistakes" }, label), " · "],
    h("a", { href: "/analysis" }, t("analysis.title")),
  ];
}

/** @param {HTMLElement} root @param {import("../../shell/router.js").Visit} visit */
export async function mount(root, { signal }) {
  /** @type {Game[]} */
  let games = [];
  const reload = async () => {
    try {
      games = await loadGames();
    } catch (error) {
      toast(messageOf(error), "problem");
    }
  };
  const list = (/** @type {"turn" | "running" | "finished"} */ name) =>
    gameList(name, games, redraw, () => reload().then(redraw));
  /** @returns {void} */
  const redraw = () =>
    render(
      root,
      h(
        "div",
        { class: "start" },
        list("turn"),
        h("div", { class: "hero" }, hero()),
        h(
          "div",
          { class: "welcome" },
          h("h1", null, t("web.start.title")),
          h(
            "p",
            { class: "lead" },
            t("web.start.lead", { target: info.rule_sets[chosenRules()].target }),
          ),
          quickGame(redraw),
        ),
        h(
          "nav",
          { class: "ways", "aria-label": t("web.start.ways") },
          way("hint", "learn", "/learn"),
          way("link", "friends", () => openSetup("friends", redraw)),
          way("people", "here", () => openSetup("here", redraw)),
          way("puzzle", "puzzles", "/puzzles"),
          way("upload", "record", chooseRecord),
        ),
        list("running"),
        list("finished"),
        h("p", { class: "colophon" }, studyLinks(), " · ", t("web.start.unofficial")),
      ),
    );
  const loading = Promise.all([reload(), syncMistakes()]);
  const styles = loadStyles(new URL("./start.css", import.meta.url));
  await Promise.all([styles, Promise.race([loading, sleep(WAIT_FOR_GAMES_MS)])]);
  redraw();
  // A rival may have moved meanwhile. Without a line, the old list stays.
  const refresh = async () => {
    if (!document.hidden) games = await loadGames().catch(() => games);
    redraw();
  };
  document.addEventListener("visibilitychange", refresh, { signal });
  await loading;
  redraw();
}
