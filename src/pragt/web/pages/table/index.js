// A table's page: the lobby until everyone is seated, then the game.

/** @import { Table } from "../../lib/schema.js" */
/** @import { Visit } from "../../shell/router.js" */
import { loadBoardStyles } from "../../board/board.js";
import { isJoining, joinTable, listGames } from "../../lib/api.js";
import { h, loadStyles, render, sleep } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { loadInfo } from "../../lib/info.js";
import { devicePlayers, syncKeys } from "../../lib/players.js";
import { forgetToken, keepToken, seatToken, tokenFor } from "../../lib/store.js";
import { redrawDialogs, setDialogBanner } from "../../shell/dialog.js";
import { messageOf, toast } from "../../shell/notices.js";
import {
  catchFocus,
  keepTokenInAddress,
  navigate,
  showPage,
  showProblem,
} from "../../shell/router.js";
import { alertTo } from "./alerts.js";
import { banner } from "./banner.js";
import { connect } from "./connection.js";
import { LiveGame } from "./live-game.js";
import { lobby } from "./lobby.js";
import { Pacer } from "./pacer.js";
import { offerToSwitch } from "./switching.js";
import { TableClient } from "./table-client.js";

const REJOIN_MS = 2000;

/**
 * A table opens with its seat also where this browser has no token for it: one of the owner's games,
 * a rematch made while the player was away, or a table where the answer to a join was lost.
 * @param {string} id
 */
async function findToken(id) {
  if (isJoining(id)) await joinTable(id).catch(() => {});
  if (!seatToken(id)) {
    const game = (await listGames().catch(() => [])).find((listed) => listed.id === id);
    if (game) keepToken(id, game.token);
  }
  return tokenFor(id);
}

/** @param {HTMLElement} root @param {Visit} visit */
export async function mount(root, { params: { id }, signal }) {
  const [token] = await Promise.all([
    findToken(id),
    loadBoardStyles(),
    loadStyles(new URL("./table.css", import.meta.url)),
    loadStyles(new URL("./lobby.css", import.meta.url)),
  ]);
  if (signal.aborted) return;
  keepTokenInAddress(id);

  /** @type {LiveGame | null} */
  let game = null;
  /** @type {Table | null} */
  let shown = null;

  function redraw() {
    const waiting = t(client.lostAt === null ? "web.line.connecting" : "web.line.lost");
    if (game) game.board.redraw();
    else if (shown) render(root, lobby(client, shown, redraw));
    else render(root, h("p", { class: "connecting", role: "status" }, waiting));
    redrawDialogs();
  }

  /** @param {Table} table */
  function show(table) {
    const previous = shown;
    shown = table;
    const focused = document.activeElement;
    let travel = 0;
    if (game && table.status === "waiting") {
      // A seat was freed before the first move.
      alertTo(client, previous, table);
      showPage();
      return travel;
    }
    if (table.status === "waiting") redraw();
    else if (game) travel = game.show(table);
    else {
      game = new LiveGame(root, client, table, signal);
      if (isJoining(id)) retryJoin();
    }
    if (!focused?.isConnected) catchFocus();
    if (!previous) offerToSwitch(table);
    alertTo(client, previous, table);
    return travel;
  }

  /** The answer to a join may have been lost, and the lobby's button to ask again is gone. */
  async function retryJoin() {
    while (isJoining(id)) {
      await sleep(REJOIN_MS);
      if (signal.aborted) return;
      if (isJoining(id)) await joinTable(id).catch(() => {});
    }
    if (!signal.aborted && tokenFor(id) !== token) showPage();
  }

  /** The server may have been restarted to let others in, which changes the link to share. */
  async function onReconnected() {
    if (isJoining(id)) return showPage();
    redraw();
    await loadInfo().catch(() => {});
    if (!signal.aborted) redraw();
  }

  /** @param {number} status */
  async function onRefused(status) {
    const isKey = devicePlayers().some(({ key }) => key === token);
    if (isKey && (status === 401 || status === 403)) {
      await syncKeys().catch(() => {});
      // Replaced or banned. The player's page says which, and what to do.
      if (tokenFor(id) !== token) return navigate("/player");
    } else if (status === 401 && token) {
      forgetToken(id, token);
      history.replaceState(null, "", location.pathname);
      toast(t("web.line.token_unknown"), "problem");
      return showPage();
    }
    // The socket's own refusal is in the browser's language, which may not be the page's.
    showProblem(root, await client.ask("").then(() => t("web.line.refused"), messageOf));
  }

  const pacer = new Pacer(show, signal);
  const client = new TableClient(id, token, (table) => signal.aborted || pacer.add(table), redraw);
  // Chat that came while the page was hidden counts as read only once it is in sight.
  document.addEventListener("visibilitychange", redraw, { signal });
  setDialogBanner(() => shown && banner(client, shown), signal);
  redraw();
  connect({
    id,
    token,
    signal,
    onRefused,
    onTable(table, first) {
      const wasLost = client.lostAt !== null;
      client.receive(table, first);
      if (wasLost) onReconnected();
    },
    onLost() {
      client.lostAt ??= Date.now();
      redraw();
    },
  });
}
