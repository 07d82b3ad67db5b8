// The search of a player's games. It lives in the address, so that Back and a reload keep it.

/** @import { Options } from "../../shell/controls.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { dropdown, field, form, valueIn } from "../../shell/controls.js";
import { replaceAddress } from "../../shell/router.js";

const RESULTS = ["running", "turn", "won", "lost", "called_off"];
const FOLDED = ["rules", "result", "from", "to", "hidden"];

/** The start of a day where the reader is. @param {string} date @param {number} later In days. */
function midnight(date, later) {
  const time = new Date(`${date}T00:00`);
  return String(time.setDate(time.getDate() + later) / 1000);
}

/** The address's search as the server takes it. */
export function searchQuery() {
  const query = new URLSearchParams(location.search);
  const [from, to] = [query.get("from"), query.get("to")];
  if (from) query.set("since", midnight(from, 0));
  if (to) query.set("before", midnight(to, 1));
  return query;
}

/** @param {() => void} changed */
export function searchForm(changed) {
  const search = new URLSearchParams(location.search);

  /** @param {string} name @param {string} value */
  function set(name, value) {
    if (value) search.set(name, value);
    else search.delete(name);
    replaceAddress(`/games${String(search) && `?${search}`}`);
    changed();
  }

  /** @param {string} name @param {string} label @param {object} attributes */
  const typed = (name, label, attributes) =>
    field(
      label,
      h("input", {
        value: search.get(name),
        oninput: (/** @type {Event} */ event) => set(name, valueIn(event).trim()),
        ...attributes,
      }),
    );
  /** @param {string} name @param {string} label @param {Options} options */
  const chosen = (name, label, options) =>
    field(
      label,
      dropdown(options, search.get(name) ?? "", (value) => set(name, value)),
    );
  /** @type {Options[0]} */
  const any = ["", t("club.search.any")];
  /** @type {Options} */
  const results = RESULTS.map((result) => [result, t(`club.search.result.${result}`)]);
  /** @type {Options} */
  const rules = Object.keys(info.rule_sets).map((name) => [name, t(`web.rules.${name}`)]);
  const date = { type: "date", max: "9999-12-31" };
  const open = FOLDED.some((name) => search.has(name)) || matchMedia("(min-width: 700px)").matches;
  return form(
    "search",
    changed,
    typed("rival", t("club.search.rival"), {
      type: "text",
      maxlength: info.limits.name,
      autocomplete: "off",
      enterkeyhint: "search",
      placeholder: t("club.search.rival.hint"),
    }),
    h(
      "details",
      { open },
      h("summary", null, t("club.search.more")),
      h(
        "div",
        { class: "search-fields" },
        chosen("result", t("club.search.result"), [any, ...results]),
        chosen("rules", t("web.rules.set"), [any, ...rules]),
        typed("from", t("club.search.from"), date),
        typed("to", t("club.search.to"), date),
        chosen("hidden", t("club.search.hidden"), [
          ["", t("club.search.hidden.no")],
          ["true", t("club.search.hidden.only")],
        ]),
      ),
    ),
  );
}
