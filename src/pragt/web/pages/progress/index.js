// Whether a player is improving, against whom they do well, and what to work on.

/** @import { Progress } from "../../lib/schema.js" */
/** @import { Player } from "../../lib/store.js" */
/** @import { Visit } from "../../shell/router.js" */
import { h, loadStyles, render, sleep } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { askAs, currentPlayer } from "../../lib/players.js";
import { figures } from "../club/figures.js";
import { clubFrame } from "../club/frame.js";
import { invitation } from "../club/invitation.js";
import { recordSections } from "./records.js";
import { themeSection } from "./themes.js";
import { errorSection, meanErrorRates, percentOf, ratingSection } from "./trends.js";

const ASK_AGAIN_MS = 5000;

/** @param {HTMLElement} content @param {Player} player @param {Progress} progress */
function draw(content, player, progress) {
  const rate = meanErrorRates(progress).at(-1);
  const errors = rate === undefined ? "–" : percentOf(rate);
  // Not `render`, as a plot redraws its own element.
  content.replaceChildren();
  render(
    content,
    h("div", { class: "sheet" }, figures(progress, [t("club.figure.error_rate"), errors])),
    h("div", { class: "club-columns" }, ratingSection(progress), errorSection(progress)),
    themeSection(player, progress),
    h("div", { class: "club-columns" }, recordSections(progress)),
  );
}

/** @param {HTMLElement} root @param {Visit} visit */
export async function mount(root, { signal }) {
  const styles = loadStyles(new URL("./progress.css", import.meta.url));
  const [content] = await Promise.all([clubFrame(root, "progress"), styles]);
  const player = currentPlayer();
  if (!player) return render(content, invitation());
  /** @type {Progress} */
  let shown = await askAs(player, "/progress");
  draw(content, player, shown);

  const followReviews = async () => {
    while (shown.unreviewed) {
      await sleep(ASK_AGAIN_MS);
      if (signal.aborted) return;
      // A redraw would take the focus from under the reader.
      if (document.hidden || content.contains(document.activeElement)) continue;
      /** @type {Progress} */
      const progress = await askAs(player, "/progress").catch(() => shown);
      if (progress.unreviewed !== shown.unreviewed) draw(content, player, progress);
      shown = progress;
    }
  };
  followReviews();
}
