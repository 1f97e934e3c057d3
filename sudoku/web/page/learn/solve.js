/** A whole solve, step by step. */

import { Board } from "../board/board.js";
import { Slides } from "../board/slides.js";
import { titles, workspace } from "../board/workspace.js";
import { ask, readLayout } from "../core/api.js";
import { button, fill, h, isTyping } from "../core/dom.js";
import { goTo } from "../core/links.js";
import { counted } from "../core/words.js";

/** @import { Explanation, Layout, PuzzleDocument } from "../core/types.js" */

/** @param {HTMLElement} root @param {PuzzleDocument | string} puzzle @param {AbortSignal} signal */
export async function showSolve(root, puzzle, signal) {
  /** @type {[Layout, Explanation]} */
  const [layout, { steps, slides }] = await Promise.all([
    readLayout(puzzle, signal),
    ask("explain", { puzzle, slides: true }, signal),
  ]);
  const board = new Board(layout);
  board.element.inert = true;
  board.showNumbers(true);

  // The first slide is the puzzle itself, so slide n shows step n, counted from 1.
  const items = slides.map(({ heading }, at) =>
    h("button", { type: "button", class: "item", onclick: () => walk.go(at) }, heading),
  );
  const path = h(
    "ol",
    { class: "list path", "aria-label": "All steps" },
    items.map((item) => h("li", {}, item)),
  );
  const lesson = h("a", {}, "About this technique");
  /** @param {number} at */
  const onGo = (at) => {
    for (const [index, item] of items.entries()) item.ariaCurrent = index === at ? "step" : null;
    path.scrollTop = items[at].offsetTop - path.clientHeight / 2;
    lesson.hidden = !steps[at - 1];
    lesson.href = `#learn?technique=${steps[at - 1]?.technique}`;
  };
  const walk = new Slides(board, slides, {
    headed: true,
    notations: [undefined, ...steps.map((step) => step.notation)],
    onGo,
  });

  const hardest = Math.max(...steps.map((step) => step.rating ?? 0));
  const summary = steps.length
    ? `${counted(steps.length, "step")} · the hardest rated ${hardest.toFixed(1)}`
    : "No steps";
  const jump = button("Hardest step", () =>
    walk.go(steps.findIndex((step) => step.rating === hardest) + 1),
  );
  const play = button("Play it", () => goTo("play", { puzzle: layout.document }), { icon: "play" });
  const card = h(
    "div",
    { class: "card stack" },
    walk.element,
    h("div", { class: "row spread" }, steps.length > 0 && jump, lesson),
  );
  const heading = titles(layout.document.title ?? "Step by step", summary, play);
  fill(root, workspace(board.element, heading, card, path));

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const to = { ArrowLeft: walk.at - 1, ArrowRight: walk.at + 1, Home: 0, End: slides.length }[
      event.key
    ];
    if (to === undefined || event.altKey || isTyping(event)) return;
    event.preventDefault();
    walk.go(to);
  };
  addEventListener("keydown", onKey, { signal });
}
