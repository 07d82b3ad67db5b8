// Starts the client: the catalogue, the components, and then the page at this address.

import { prepareApp } from "./app/install.js";
import { h, sleep } from "./lib/dom.js";
import { loadLanguage, t } from "./lib/i18n.js";
import { loadInfo } from "./lib/info.js";
import { devicePlayers, syncKeys } from "./lib/players.js";
import { recall } from "./lib/store.js";
import { ignoreDoubleTaps } from "./shell/double-tap.js";
import { drawHeader } from "./shell/header.js";
import { toast } from "./shell/notices.js";
import { startRouter } from "./shell/router.js";

const RETRY_MS = 2000;

/** @type {import("./shell/router.js").Route[]} */
const ROUTES = [
  { path: /^\/$/, load: () => import("./pages/start/index.js") },
  { path: /^\/t\/(?<id>[^/]+)$/, load: () => import("./pages/table/index.js") },
  { path: /^\/t\/(?<id>[^/]+)\/review$/, load: () => import("./pages/review/index.js") },
  { path: /^\/puzzles$/, load: () => import("./pages/puzzles/index.js") },
  { path: /^\/analysis$/, load: () => import("./pages/analysis/index.js") },
  { path: /^\/analysis\/editor$/, load: () => import("./pages/analysis/editor.js") },
  { path: /^\/mistakes$/, load: () => import("./pages/mistakes/index.js") },
  { path: /^\/games$/, load: () => import("./pages/games/index.js") },
  { path: /^\/progress$/, load: () => import("./pages/progress/index.js") },
  { path: /^\/player$/, load: () => import("./pages/player/index.js") },
  { path: /^\/owner$/, load: () => import("./pages/owner/index.js") },
  { path: /^\/ladder$/, load: () => import("./pages/ladder/index.js") },
  { path: /^\/tournaments$/, load: () => import("./pages/tournaments/index.js") },
  { path: /^\/tournaments\/(?<id>[^/]+)$/, load: () => import("./pages/tournament/index.js") },
  {
    path: /^\/tournaments\/(?<id>[^/]+)\/screen$/,
    load: () => import("./pages/tournament/screen.js"),
  },
  { path: /^\/learn$/, load: () => import("./pages/learn/index.js") },
  { path: /^\/rules$/, load: () => import("./pages/rules/index.js") },
];

/** Or a player would find themselves a guest, with their games gone, and not know why. */
function warnOfUselessKey() {
  const { name, trouble } = devicePlayers().find(({ id }) => id === recall().player) ?? {};
  if (trouble) toast([h("bdi", null, name), ": ", t(`club.trouble.${trouble}`)], "problem");
}

async function loadEssentials() {
  for (;;) {
    const results = await Promise.allSettled([loadLanguage(), loadInfo()]);
    if (results.every(({ status }) => status === "fulfilled")) return;
    document.getElementById("unreachable")?.removeAttribute("hidden");
    await sleep(RETRY_MS);
  }
}

if (document.getElementById("too-old")?.hidden) {
  prepareApp();
  await Promise.all([loadEssentials(), syncKeys().catch(() => {})]);
  ignoreDoubleTaps();
  startRouter(ROUTES, drawHeader);
  warnOfUselessKey();
  if (recall().awaited?.length)
    import("./pages/tournament/next-table.js").then((one) => one.awaitNextTables());
  addEventListener("keyrefused", () => syncKeys().then(drawHeader, () => {}));
}
