/** The time that a game has taken. It runs only while the game is in view and unsolved. */

import { button, h } from "../core/dom.js";
import { load, save, watch } from "../core/storage.js";
import { clockTime } from "../core/words.js";

export class Clock {
  isRunning = true;
  #key;
  #time = h("span", { role: "timer", "aria-label": "Time" });

  /** @param {string} id The game's. @param {() => void} onPause @param {AbortSignal} signal */
  constructor(id, onPause, signal) {
    this.#key = `clock/${id}`;
    this.seconds = this.#saved();
    this.element = h(
      "div",
      { class: "clock" },
      this.#time,
      button("Pause", onPause, { icon: "pause", kind: "bare", keys: "P" }),
    );
    this.#show(this.seconds);
    const ticking = setInterval(
      () => this.isRunning && !document.hidden && this.set(this.seconds + 1),
      1000,
    );
    signal.addEventListener("abort", () => clearInterval(ticking));
    // Two windows side by side both tick, so neither adds the other's second to its own.
    const follow = () => Math.abs(this.#saved() - this.seconds) > 1 && this.#show(this.#saved());
    watch(this.#key, follow, signal);
  }

  /** @param {number} seconds */
  set(seconds) {
    this.#show(seconds);
    save(this.#key, seconds);
  }

  /** @returns {number} */
  #saved() {
    return load(this.#key, (seconds) => Number.isInteger(seconds) && seconds >= 0) ?? 0;
  }

  /** @param {number} seconds */
  #show(seconds) {
    this.seconds = seconds;
    this.#time.textContent = clockTime(seconds);
  }
}
