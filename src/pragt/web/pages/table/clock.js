// Clock faces. The server keeps the time; between its frames they only count down from its word.

/** @import { Table } from "../../lib/schema.js" */
/** @import { TableClient } from "./table-client.js" */
import { icon } from "../../art/index.js";
import { nameOf } from "../../board/words.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { announce } from "../../shell/notices.js";

const TICK_MS = 250;
const LOW_SECONDS = 30;
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** @param {number} seconds */
export function reading(seconds) {
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (days) return t("web.clock.days", { days, hours });
  if (hours) return t("web.clock.hours", { hours, minutes });
  return `${minutes}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/** As "10:00 + 0:10". @param {{seconds: number, increment: number}} clock */
export function timeControl({ seconds, increment }) {
  return [seconds, increment].map((time) => reading(Math.ceil(time))).join(" + ");
}

/** Whole seconds left of what the server last said. @param {number} left @param {number} spent In ms. */
export function less(left, spent) {
  return Math.max(0, Math.ceil(left - Math.max(0, spent) / 1000));
}

/**
 * Null for a seat without a clock. The server goes on charging a player who has lost the line,
 * except in a game that pauses.
 * @param {TableClient} client
 * @param {number} seat
 */
function secondsLeft({ latest, receivedAt, lostAt }, seat) {
  const clock = latest?.clock;
  const left = clock?.remaining[seat] ?? null;
  if (!clock || left === null) return null;
  const until = clock.pauses && lostAt !== null ? lostAt : Date.now();
  return less(left, clock.running === seat ? until - receivedAt : 0);
}

/** @param {TableClient} client */
function voteReading({ latest, receivedAt }) {
  const left = latest?.vote?.ends_in ?? null;
  return left === null ? "" : reading(less(left, Date.now() - receivedAt));
}

/** The time until the vote is settled, if it has a limit. @param {TableClient} client */
export function countdown(client) {
  const time = voteReading(client);
  return time && h("b", { class: "countdown" }, time);
}

/** Why the mover's clock stands still. @param {Table} table @param {number} seat */
function standstill({ clock, view }, seat) {
  if (view.turn !== seat) return "";
  if (clock?.paused) return t("web.clock.paused");
  return clock?.started[seat] ? "" : t("web.clock.not_started");
}

/** @param {TableClient} client @param {number} seat */
export function clockFace(client, seat) {
  const { latest } = client;
  const left = secondsLeft(client, seat);
  if (left === null || !latest) return null;
  const note = standstill(latest, seat);
  const label = t("web.clock.label", { name: nameOf(latest, seat) });
  const props = {
    class: ["clock", latest.clock?.running === seat && "running", left <= LOW_SECONDS && "low"],
    role: "timer",
    "aria-label": note ? `${label} (${note})` : label,
    "data-clock": seat,
    "data-note": note || null,
  };
  return h("span", props, note && icon("pause"), reading(left));
}

/** @param {TableClient} client @param {Element} root */
function tickClock(client, root) {
  const seat = client.latest?.clock?.running ?? null;
  const face = root.querySelector(`.running[data-clock="${seat}"]`);
  const left = seat === null ? null : secondsLeft(client, seat);
  if (!face || left === null || face.textContent === reading(left)) return;
  face.textContent = reading(left);
  face.classList.toggle("low", left <= LOW_SECONDS);
  if (left === LOW_SECONDS && client.latest?.can.move) announce(t("web.clock.low", { left }));
}

/** @param {TableClient} client @param {Element} root @param {AbortSignal} signal */
export function runClocks(client, root, signal) {
  const timer = setInterval(() => {
    tickClock(client, root);
    const time = voteReading(client);
    for (const face of time ? document.querySelectorAll(".countdown") : []) face.textContent = time;
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
