// A guest whose browser no longer knows their seat asks the others for it.

/** @import { Table } from "../../lib/schema.js" */
/** @import { TableClient } from "./table-client.js" */
import { heldSeats, nameOf } from "../../board/words.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { forgetToken, keepSeen, keepToken, seenAt } from "../../lib/store.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { guarded, toast } from "../../shell/notices.js";
import { showPage } from "../../shell/router.js";

const ask = guarded(async (/** @type {TableClient} */ client, /** @type {number} */ seat) => {
  const { token, vote } = await client.ask("/recover", { seat });
  keepToken(client.id, token);
  keepSeen(client.id, { asked: vote });
  if (location.pathname === `/t/${client.id}`) await showPage();
});

/** @param {TableClient} client */
function chooseSeat(client) {
  openDialog({
    title: t("web.lost_seat"),
    isStale: () => !client.latest?.recoverable.length,
    content() {
      const table = /** @type {Table} */ (client.latest);
      const seats = table.recoverable.map((seat) =>
        button(t("web.lost_seat.i_am", { name: nameOf(table, seat) }), () => ask(client, seat), {
          icon: "person",
          "data-key": seat,
        }),
      );
      return [h("p", null, t("web.lost_seat.about")), h("div", { class: "buttons" }, seats)];
    },
  });
}

/** @param {TableClient} client @param {Table} table */
export function lostSeatButton(client, { recoverable, host }) {
  const look = /** @type {const} */ ({ icon: "person", "data-key": "lost-seat" });
  return (
    recoverable.length > 0 && !host && button(t("web.lost_seat"), () => chooseSeat(client), look)
  );
}

/** Once the others have answered, the page opens again: in the seat, or without the token. @param {TableClient} client @param {Table} table */
export function followRequest({ id, token }, table) {
  const { asked } = seenAt(id);
  if (asked === undefined || table.vote?.id === asked || table.serial < asked || !token) return;
  const ended = table.last_vote?.id === asked ? table.last_vote : null;
  keepSeen(id, { asked: undefined });
  if (heldSeats(table).length || ended?.outcome === "agreed") toast(t("web.lost_seat.back"));
  else if (ended) forgetToken(id, token);
  if (!heldSeats(table).length) showPage();
}
