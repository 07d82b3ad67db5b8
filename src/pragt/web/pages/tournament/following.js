// Keeps up with a tournament.

/** @import { Pulse, TournamentState } from "../../lib/schema.js" */
import { request } from "../../lib/api.js";
import { sleep } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { reading } from "../table/clock.js";

export const PULSE_MS = 2000;

/** A tournament as a page last heard of it. */
export class Following {
  /** @type {TournamentState} */
  state;
  /** @type {Pulse} */
  pulse;
  /** Whether the latest question went unanswered. */
  lost = false;
  #pulsedAt = Date.now();

  /** @param {TournamentState} state @param {Pulse} pulse @param {string | undefined} key */
  constructor(state, pulse, key) {
    this.state = state;
    this.pulse = pulse;
    this.key = key;
  }

  /** @param {string} id @param {string} [key] The key of the player who is looking. */
  static async begin(id, key) {
    const [state, pulse] = await Promise.all([request(`tournaments/${id}`), askPulse(id, key)]);
    return new Following(state, pulse, key);
  }

  /** The time left of the round, or null if it has no limit. */
  get timeLeft() {
    const { ends_in: left } = this.pulse;
    if (left === null) return null;
    const seconds = Math.ceil(left - (Date.now() - this.#pulsedAt) / 1000);
    return seconds > 0 ? reading(seconds) : t("tournament.time_up");
  }

  async refresh() {
    const { id } = this.state;
    const pulse = await askPulse(id, this.key);
    if (pulse.serial !== this.state.serial) this.state = await request(`tournaments/${id}`);
    this.pulse = pulse;
    this.#pulsedAt = Date.now();
  }

  /** @param {() => void} redraw Called at each change. @param {AbortSignal} signal */
  async keepUp(redraw, signal) {
    const ticking = setInterval(() => {
      const face = document.querySelector(".round-clock");
      if (face) face.textContent = this.timeLeft;
    }, 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
    for (await sleep(PULSE_MS); !signal.aborted; await sleep(PULSE_MS)) {
      const before = this.#summary();
      this.lost = await this.refresh().then(
        () => false,
        () => true,
      );
      if (!signal.aborted && this.#summary() !== before) redraw();
    }
  }

  #summary() {
    return [this.state.serial, this.pulse.serial, this.lost].join();
  }
}

/** @param {string} id @param {string} [token] @returns {Promise<Pulse>} */
export function askPulse(id, token) {
  return request(`tournaments/${id}/pulse`, { token });
}
