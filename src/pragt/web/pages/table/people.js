// Keeping order: anyone mutes another, and the host removes a person or deletes a line.

/** @import { Table } from "../../lib/schema.js" */
/** @import { Speaker } from "./muting.js" */
/** @import { TableClient } from "./table-client.js" */
import { nameTag } from "../../board/pieces.js";
import { heldSeats } from "../../board/words.js";
import { h, loadStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, iconButton } from "../../shell/controls.js";
import { askFirst, openDialog } from "../../shell/dialog.js";
import { isMuted, setMuted } from "./muting.js";

/** The other people, and those who spoke before they left. @param {Table} table @returns {Speaker[]} */
function others(table) {
  const seated = table.seats.map(({ name }, seat) => ({ seat, name }));
  const people = seated.filter(
    ({ seat }) => table.seats[seat].kind === "human" || table.seats[seat].replaced,
  );
  const byName = new Map([...table.chat, ...people].map((one) => [one.name, one]));
  for (const seat of heldSeats(table)) byName.delete(table.seats[seat].name);
  return [...byName.values()].sort((a, b) => a.seat - b.seat);
}

/** @param {TableClient} client @param {Table} table @param {Speaker} person */
function askToRemove(client, table, { seat, name }) {
  const opens = table.can.free_seat;
  const plays = table.status === "playing" && table.seats[seat].kind === "human";
  const then = opens ? "opens" : plays ? "bot" : "only";
  askFirst(
    t("web.order.remove"),
    t(`web.order.remove.${then}`, { name: name ?? "" }),
    () => client.act("remove", { seat, revision: client.latest?.revision }),
    () => client.latest?.seats[seat].name !== name,
  );
}

/** @param {TableClient} client @param {Table} table @param {Speaker} person */
function personRow(client, table, person) {
  const { seat } = person;
  const name = person.name ?? "";
  const muted = isMuted(table, person);
  const switchMute = () => {
    setMuted(table, person, !muted);
    client.redraw();
  };
  const mute = t(muted ? "web.order.unmute" : "web.order.mute");
  return h(
    "li",
    { "data-key": name },
    h("span", null, nameTag(seat, name)),
    button(mute, switchMute, {
      icon: muted ? "sound-off" : "sound-on",
      "aria-label": `${mute}: ${name}`,
    }),
    table.removable.includes(seat) &&
      table.seats[seat].name === name &&
      button(t("web.order.remove"), () => askToRemove(client, table, person), {
        "aria-label": `${t("web.order.remove")}: ${name}`,
      }),
  );
}

/** @param {TableClient} client @param {Table} table */
function lineRows(client, table) {
  return table.chat.map(({ id, seat, name, text }) => {
    const label = t("web.order.delete", { name, text });
    const erase = async () => {
      await client.act("delete_chat", { line: id });
      // The button that had the focus is gone.
      /** @type {HTMLElement | null} */ (document.querySelector(".people .dialog-body"))?.focus();
    };
    return h(
      "li",
      { "data-key": id },
      h("span", null, nameTag(seat, name), " ", h("bdi", null, text)),
      iconButton("trash", label, erase),
    );
  });
}

/** @param {TableClient} client */
export async function open(client) {
  await loadStyles(new URL("./people.css", import.meta.url));
  openDialog({
    title: t("web.order"),
    kind: "people",
    content() {
      const table = /** @type {Table} */ (client.latest);
      const rows = others(table).map((person) => personRow(client, table, person));
      return [
        rows.length ? h("ul", null, rows) : h("p", null, t("web.order.nobody")),
        h("p", { class: "hint" }, t("web.order.about")),
        table.host &&
          table.chat.length > 0 && [
            h("h3", null, t("web.order.lines")),
            h("ol", null, lineRows(client, table).reverse()),
          ],
      ];
    },
  });
}
