// The owner's switches for the ladder and the lobby.

/** @import { Visibility } from "../../lib/schema.js" */
import { request } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { checkbox } from "../../shell/controls.js";
import { messageOf, toast } from "../../shell/notices.js";

/** @param {string} token The owner key. */
export async function visibilitySection(token) {
  const sheet = h("section", { class: "sheet" });
  /** @type {Visibility} */
  let shown = await request("visibility");

  /** @param {Partial<Visibility>} body */
  async function change(body) {
    try {
      shown = await request("visibility", { body, token });
    } catch (error) {
      toast(messageOf(error), "problem");
    }
    redraw();
  }

  function redraw() {
    render(
      sheet,
      h("h2", null, t("rated.title")),
      h("p", null, t("rated.switches")),
      checkbox(t("rated.switch.ladder"), shown.ladder, (ladder) => change({ ladder })),
      checkbox(t("rated.switch.lobby"), shown.lobby, (lobby) => change({ lobby })),
    );
  }

  redraw();
  return sheet;
}
