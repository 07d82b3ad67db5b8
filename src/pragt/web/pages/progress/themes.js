// The kinds of error that have cost the most, each with the player's own positions to try again.

/** @import { CostlyTheme, Positions, Progress } from "../../lib/schema.js" */
/** @import { Player } from "../../lib/store.js" */
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { askAs } from "../../lib/players.js";
import { button } from "../../shell/controls.js";
import { guarded } from "../../shell/notices.js";
import { navigate, pageSignal } from "../../shell/router.js";
import { addMistakes, addressOf } from "../mistakes/kept.js";

const practise = guarded(async (/** @type {Player} */ player, /** @type {string} */ theme) => {
  const signal = pageSignal();
  /** @type {Positions} */
  const { positions } = await askAs(player, `/themes/${theme}`);
  addMistakes(positions);
  if (!signal.aborted) await navigate(positions.length ? addressOf(positions[0]) : "/mistakes");
});

/** @param {Player} player @param {CostlyTheme} theme @param {number} games */
function card(player, { id, count, loss, positions }, games) {
  const name = t(`coach.theme.${id}.name`);
  const points = ((100 * loss) / games).toLocaleString(language(), { maximumFractionDigits: 1 });
  const label = t("club.theme.practise", { count: positions });
  return h(
    "li",
    null,
    h("h3", null, name),
    h("p", { class: "hint" }, t("club.theme.cost", { count, loss: points })),
    h("p", null, t(`coach.theme.${id}.advice`)),
    button(label, () => practise(player, id), { icon: "play", "aria-label": `${label}: ${name}` }),
  );
}

/** @param {Player} player @param {Progress} progress */
export function themeSection(player, { themes, theme_games: count }) {
  return (
    themes.length > 0 &&
    h(
      "section",
      { class: "sheet" },
      h("h2", null, t("club.progress.themes")),
      h("p", { class: "soft" }, t("club.progress.themes.about", { count })),
      h(
        "ol",
        { class: "themes" },
        themes.map((theme) => card(player, theme, count)),
      ),
    )
  );
}
