// The socket to a table. It finds out when the line is dead, and comes back by itself.

/** @import { Frame, Table, TableChange } from "../../lib/schema.js" */

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 8000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
/** The server closes with 4000 plus an HTTP status. These will not pass with time. */
const FINAL_CLOSES = [4401, 4403, 4404, 4410];

/** @param {Table} table @param {TableChange} change @returns {Table} */
function changed(table, change) {
  const log = [...table.log.slice(0, change.log_kept), ...change.log];
  return { ...table, ...change.changed, log };
}

/**
 * @param {object} line
 * @param {string} line.id
 * @param {string | null} line.token
 * @param {AbortSignal} line.signal
 * @param {(table: Table, first: boolean) => void} line.onTable `first` on this socket.
 * @param {() => void} line.onLost
 * @param {(status: number) => void} line.onRefused
 */
export function connect({ id, token, signal, onTable, onLost, onRefused }) {
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let refused = false;
  /** The one thing being waited for: the next ping, an answer, or the next attempt. */
  let timer = 0;

  /** @param {() => void} action @param {number} milliseconds */
  function schedule(action, milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function retry() {
    hangUp();
    onLost();
    // Scattered, so that a restarted server is not met by everyone at once.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
    schedule(open, wait * (0.5 + Math.random() / 2));
  }

  function ping() {
    socket?.send(JSON.stringify({ type: "ping" }));
    schedule(retry, ANSWER_WITHIN_MS);
  }

  /** Notices are for those who are not looking, on this device or another. */
  function tellVisibility() {
    if (!token || socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ type: "visibility", hidden: document.hidden }));
  }

  function open() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    /** The latest from this socket, which its next change builds on. @type {Table | null} */
    let table = null;
    socket = new WebSocket(`${scheme}://${location.host}/api/tables/${id}/events`);
    schedule(retry, ANSWER_WITHIN_MS * 2);
    socket.onopen = () => {
      socket?.send(JSON.stringify({ token, compact: true }));
      if (document.hidden) tellVisibility();
    };
    socket.onmessage = ({ data }) => {
      schedule(ping, PING_EVERY_MS);
      /** @type {Frame} */
      const frame = JSON.parse(data);
      const first = !table;
      if (frame.type === "table") table = frame;
      else if (frame.type === "change" && table) table = changed(table, frame);
      else return;
      failures = 0;
      onTable(table, first);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CLOSES.includes(code)) return retry();
      refused = true;
      hangUp();
      onRefused(code - 4000);
    };
  }

  /** A phone that has slept may hold a socket that only looks open. */
  function wake() {
    if (document.hidden || refused) return;
    if (!socket) open();
    else if (socket.readyState === WebSocket.OPEN) ping();
  }

  document.addEventListener("visibilitychange", wake, { signal });
  document.addEventListener("visibilitychange", tellVisibility, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("offline", wake, { signal });
  signal.addEventListener("abort", hangUp);
  open();
}
