/** Steps, one at a time: each is drawn on a board and told beside it. */

import { button, fill, h } from "../core/dom.js";
import { drawing } from "./drawing.js";

/** The words and the key of one slide. @param {import("../core/types.js").Slide} slide @param {string} [notation] */
export function slideText({ text, key }, notation) {
  const signs = key.map(({ sign, meaning }) => h("li", {}, drawing(sign, "inked"), meaning));
  // A chain's text opens with its notation, which has a box of its own here.
  const lines = text
    .replace(notation ?? "", "")
    .split("\n")
    .filter((line) => line.trim());
  return [
    h(
      "div",
      { class: "step-text" },
      lines.map((line) => h("p", {}, line)),
    ),
    notation && h("p", { class: "notation" }, notation),
    signs.length > 0 && h("ul", { class: "legend", "aria-label": "Key to the picture" }, signs),
  ];
}

export class Slides {
  at = 0;
  #board;
  #slides;
  #notations;
  #isHeaded;
  #onGo;
  #words = h("div", { class: "stack", "aria-live": "polite" });
  #slider;
  #back = button("Previous step", () => this.go(this.at - 1), {
    icon: "back",
    kind: "bare framed",
    keys: "←",
  });
  #next = button("Next step", () => this.go(this.at + 1), {
    icon: "next",
    kind: "bare framed",
    keys: "→",
  });
  #count = h("span", { class: "quiet count" });

  /**
   * @param {import("./board.js").Board} board
   * @param {import("../core/types.js").Slide[]} slides
   * @param {{headed?: boolean, notations?: (string | undefined)[], onGo?: (at: number) => void}} [options]
   */
  constructor(board, slides, { headed = false, notations = [], onGo } = {}) {
    this.#board = board;
    this.#slides = slides;
    this.#notations = notations;
    this.#isHeaded = headed;
    this.#onGo = onGo;
    const oninput = (/** @type {any} */ event) => this.go(event.target.valueAsNumber);
    this.#slider = h("input", {
      type: "range",
      min: 0,
      max: slides.length - 1,
      "aria-label": "Step",
      oninput,
    });
    const controls = h(
      "div",
      { class: "stepper" },
      this.#back,
      this.#slider,
      this.#count,
      this.#next,
    );
    this.element = h("div", { class: "stack" }, slides.length > 1 && controls, this.#words);
    this.go(0);
  }

  /** @param {number} at */
  go(at) {
    const last = this.#slides.length - 1;
    this.at = Math.max(0, Math.min(last, at));
    const slide = this.#slides[this.at];
    this.#board.showPicture(slide.layers);
    fill(
      this.#words,
      this.#isHeaded && h("h2", {}, slide.heading),
      slideText(slide, this.#notations[this.at]),
    );
    this.#slider.value = `${this.at}`;
    this.#slider.ariaValueText = slide.heading;
    this.#count.textContent = this.#isHeaded ? "" : `${this.at + 1} of ${last + 1}`;
    this.#back.ariaDisabled = `${this.at === 0}`;
    this.#next.ariaDisabled = `${this.at === last}`;
    this.#onGo?.(this.at);
  }
}
