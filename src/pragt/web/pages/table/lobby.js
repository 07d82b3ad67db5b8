// A table with open seats: who has come, the link to share, and a way to sit down.

/** @import { Table } from "../../lib/schema.js" */
/** @import { TableClient } from "./table-client.js" */
import { noticesOffer } from "../../app/offers.js";
import { icon } from "../../art/index.js";
import { optionsAt } from "../../board/options.js";
import { nameTag } from "../../board/pieces.js";
import { nameOf, seatNote } from "../../board/words.js";
import { joinTable } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { currentPlayer, recall, remember } from "../../lib/store.js";
import { botOptions, goldLine } from "../../shell/choices.js";
import { button, field, form, inGroups, valueIn } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { guarded } from "../../shell/notices.js";
import { showPage } from "../../shell/router.js";
import { banner } from "./banner.js";
import { chat, markRead } from "./chat.js";
import { reading } from "./clock.js";
import { lostSeatButton } from "./lost-seat.js";
import { askToCallOff, askToFreeSeat, seatsToFree } from "./questions.js";
import { openHandover, shareBox } from "./share.js";
import { switchPlayer } from "./switching.js";
import { pendingVote } from "./votes.js";

const join = guarded(async (/** @type {TableClient} */ { id, latest }) => {
  if (latest?.rated) {
    const { askForPlayer } = await import("../club/ask.js");
    if (!(await askForPlayer(t("rated.needs_player")))) return;
  }
  await joinTable(id);
  if (location.pathname === `/t/${id}`) await showPage();
});

/** @param {TableClient} client */
function joinForm(client) {
  const player = currentPlayer();
  if (player) {
    return form(
      "join",
      () => join(client),
      h("p", null, t("club.welcome", { name: player.name })),
      button(t("club.device.someone_else"), switchPlayer),
      h("button", { class: "button primary" }, t("web.lobby.sit")),
    );
  }
  const name = h("input", {
    type: "text",
    value: recall().name,
    maxlength: info.limits.name,
    autocomplete: "nickname",
    oninput: (/** @type {Event} */ event) => remember({ name: valueIn(event) }),
  });
  return form(
    "join",
    () => join(client),
    field(t("web.lobby.your_name"), name),
    h("button", { class: "button primary" }, t("web.lobby.sit")),
  );
}

/** @param {TableClient} client @param {number} seat */
function chooseBot(client, seat) {
  openDialog({
    title: t("web.lobby.seat_bot"),
    kind: "menu",
    content: ({ close }) =>
      inGroups(botOptions()).map(({ name: group, members }) => [
        h("h3", null, group),
        members.map(([bot, name]) =>
          button(
            h("span", null, name, h("small", null, t(`bot.${bot}.about`))),
            () => {
              close();
              client.act("seat_bot", { seat, bot });
            },
            { icon: "bot", class: "quiet" },
          ),
        ),
      ]),
  });
}

/** @param {TableClient} client @param {Table} table @param {number} seat */
function seatLine(client, table, seat) {
  const { kind } = table.seats[seat];
  const note = table.yours.includes(seat) ? t("web.lobby.you") : seatNote(table, seat);
  return h(
    "li",
    { class: kind },
    nameTag(seat, nameOf(table, seat)),
    h("span", { class: "soft" }, kind === "bot" ? t("web.setup.bot") : note),
    kind === "open" &&
      table.can.seat_bot &&
      button(t("web.lobby.seat_bot"), () => chooseBot(client, seat), { icon: "bot" }),
    seatsToFree(table).includes(seat) &&
      button(t("web.lobby.free"), () => askToFreeSeat(client, table, seat), {
        "aria-label": `${t("web.lobby.free")}: ${nameOf(table, seat)}`,
      }),
  );
}

/** @param {Table} table */
function terms({ view, seats, clock }) {
  const times = clock && { time: reading(clock.seconds), increment: reading(clock.increment) };
  return h(
    "p",
    { class: "soft" },
    `${t(`web.rules.${view.rules}`)}: ${goldLine(view.rules, seats.length)}`,
    times && [" ", icon("clock"), " ", t("web.lobby.clock", times)],
  );
}

/** @param {TableClient} client @param {Table} table @param {() => void} redraw */
export function lobby(client, table, redraw) {
  const { can, seats, yours } = table;
  const count = seats.filter(({ kind }) => kind === "open").length;
  const seated = yours.length > 0;
  const options = optionsAt(table);
  markRead(client, table);
  return h(
    "div",
    { class: "lobby", "data-key": "lobby" },
    banner(client, table),
    h(
      "section",
      { class: "sheet" },
      h("h1", null, t(seated || table.host || !can.join ? "web.lobby.title" : "web.lobby.invited")),
      h("p", null, t("web.lobby.waiting", { count })),
      table.removed && h("p", { class: "note" }, t("order.removed")),
      can.join && !seated && joinForm(client),
      h(
        "ol",
        { class: "lobby-seats" },
        seats.map((_, seat) => seatLine(client, table, seat)),
      ),
      terms(table),
      table.rated && h("p", { class: "note" }, icon("trophy"), " ", t("rated.about")),
      pendingVote(client, table) ?? lostSeatButton(client, table),
      options && h("p", { class: "soft" }, options),
      seated &&
        h(
          "div",
          { class: "buttons" },
          button(t("web.menu.handover"), () => openHandover(client), { icon: "link" }),
          noticesOffer(redraw),
          can.leave && button(t("web.lobby.stand"), () => client.act("leave")),
          can.call_off && button(t("web.menu.call_off"), () => askToCallOff(client, table)),
        ),
    ),
    h(
      "section",
      { class: "sheet" },
      h("h2", null, t("web.lobby.invite")),
      shareBox(`/t/${table.id}`, redraw),
    ),
    (seated || table.chat.length > 0) &&
      h("section", { class: "sheet" }, h("h2", null, t("web.chat")), chat(client, table)),
  );
}
