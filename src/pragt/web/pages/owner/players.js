// The server's players, for its owner: a new link, a ban, or erasing.

/** @import { ListedPlayer, PlayerList } from "../../lib/schema.js" */
import { request } from "../../lib/api.js";
import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { info } from "../../lib/info.js";
import { devicePlayers, syncKeys } from "../../lib/players.js";
import { field, iconButton, valueIn } from "../../shell/controls.js";
import { askFirst } from "../../shell/dialog.js";
import { drawHeader, monogram } from "../../shell/header.js";
import { openMenuOf } from "../../shell/menu.js";
import { guarded, toast } from "../../shell/notices.js";
import { catchFocus } from "../../shell/router.js";
import { Pager } from "../club/pager.js";
import { dateAndTime } from "../games/words.js";
import { openPlayersLink } from "../table/share.js";

/** @param {ListedPlayer} player @param {string} token The owner's. @param {() => Promise<unknown>} reload */
function openPlayersMenu({ id, name, banned }, token, reload) {
  /** The owner may have done it to a player of this device. @param {string} [add] */
  async function changed(add) {
    if (devicePlayers().some((one) => one.id === id)) await syncKeys({ add }).then(drawHeader);
    await reload();
    catchFocus();
  }
  const newLink = guarded(async () => {
    const { key } = await request(`players/${id}/key`, { body: {}, token });
    await changed(key);
    openPlayersLink({ name, key });
  });
  const ban = guarded(async () => {
    await request(`players/${id}/ban`, { body: { banned: !banned }, token });
    await changed();
  });
  const erase = guarded(async () => {
    await request(`players/${id}`, { method: "DELETE", token });
    await changed();
    toast(t("club.erase.done", { name }));
  });
  const askForLink = () =>
    askFirst(t("club.owner.new_link"), t("club.owner.new_link.question", { name }), newLink);
  const askToBan = () => askFirst(t("club.owner.ban"), t("club.owner.ban.question", { name }), ban);
  const askToErase = () => askFirst(t("club.erase"), t("club.erase.question", { name }), erase);
  openMenuOf(() => [
    [true, "link", t("club.owner.new_link"), askForLink],
    [!banned, "lock", t("club.owner.ban"), askToBan],
    [banned, "check", t("club.owner.unban"), ban],
    [true, "trash", t("club.erase"), askToErase],
  ]);
}

/** @param {string} token The owner's. */
export async function playersSection(token) {
  let name = "";
  const found = h("div");
  /** @type {Pager<PlayerList>} */
  const pager = new Pager((after) => {
    return request(`players?${new URLSearchParams({ name, ...(after && { after }) })}`, { token });
  }, redraw);

  /** @param {ListedPlayer} player */
  function row(player) {
    const notes = [
      t("club.count.games", { count: player.games }),
      t("club.owner.since", { when: dateAndTime(player.created) }),
    ];
    return h(
      "li",
      { "data-key": player.id },
      monogram(player),
      h(
        "span",
        { class: "club-row-text" },
        h("bdi", null, player.name),
        player.banned && [" · ", h("b", { class: "problem" }, t("club.trouble.banned"))],
        " ",
        h("small", null, notes.join(" · ")),
      ),
      iconButton("more", `${t("web.menu")}: ${player.name}`, () =>
        openPlayersMenu(player, token, pager.reload),
      ),
    );
  }

  function redraw() {
    const players = pager.page?.players;
    render(
      found,
      players?.length === 0 && h("p", { class: "hint", role: "status" }, t("club.owner.nobody")),
      h("ul", { class: "club-rows" }, players?.map(row)),
      pager.controls(),
    );
  }

  /** @param {Event} event */
  function oninput(event) {
    name = valueIn(event).trim();
    pager.restart();
  }

  await pager.restart();
  const search = { type: "text", autocomplete: "off", maxlength: info.limits.name, oninput };
  return h(
    "section",
    { class: "sheet" },
    h("h2", null, t("club.owner.players")),
    field(t("club.owner.search"), h("input", search)),
    found,
  );
}
