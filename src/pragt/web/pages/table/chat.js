// The table's chat.

/** @import { Table } from "../../lib/schema.js" */
/** @import { TableClient } from "./table-client.js" */
import { icon } from "../../art/index.js";
import { nameTag } from "../../board/pieces.js";
import { heldSeats } from "../../board/words.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { keepSeen, seenAt } from "../../lib/store.js";
import { form, iconButton } from "../../shell/controls.js";
import { guarded } from "../../shell/notices.js";
import { heardLines } from "./muting.js";

export const openPeople = guarded(async (/** @type {TableClient} */ client) =>
  (await import("./people.js")).open(client),
);

/**
 * A list that shows its end, and keeps doing so as it grows.
 * @param {string} label
 * @param {HTMLElement[]} lines
 * @param {string} empty
 */
export function scroll(label, lines, empty) {
  return h(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": label },
    lines.length ? h("ol", null, lines) : h("p", { class: "soft" }, empty),
  );
}

/** @param {TableClient} client @param {Table} table */
export function markRead({ id }, table) {
  if (!document.hidden) keepSeen(id, { line: table.chat.at(-1)?.id });
}

/** What came before a player's own latest line was read, if on another device. @param {TableClient} client @param {Table} table */
export function unreadLines({ id }, table) {
  const lines = heardLines(table);
  const own = lines.findLastIndex(({ seat }) => heldSeats(table).includes(seat));
  const read = seenAt(id).line ?? -1;
  return lines.slice(own + 1).filter((line) => line.id > read);
}

/** What was typed stays in the field unless the server has it. */
const send = guarded(
  async (/** @type {TableClient} */ client, /** @type {HTMLFormElement} */ box) => {
    const input = /** @type {HTMLInputElement} */ (box.querySelector("input"));
    const text = input.value;
    if (!text.trim()) return;
    await client.say(text);
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
  },
);

/** @param {TableClient} client @param {Table} table */
export function chat(client, table) {
  const lines = heardLines(table).map(({ id, seat, name, text }) =>
    h("li", { "data-key": id }, nameTag(seat, name), " ", h("bdi", null, text)),
  );
  const sendLabel = { "aria-label": t("web.chat.send"), title: t("web.chat.send") };
  return h(
    "div",
    { class: "chat", "data-key": "chat" },
    scroll(t("web.chat"), lines, t("web.chat.empty")),
    h(
      "div",
      { class: "chat-foot" },
      iconButton("people", t("web.order"), () => openPeople(client)),
      table.can.chat &&
        form(
          "chat-form",
          (box) => send(client, box),
          h("input", {
            type: "text",
            maxlength: info.limits.chat,
            autocomplete: "off",
            enterkeyhint: "send",
            placeholder: t("web.chat.write"),
            "aria-label": t("web.chat.write"),
          }),
          h("button", { class: "button icon-only", ...sendLabel }, icon("send")),
        ),
    ),
  );
}
