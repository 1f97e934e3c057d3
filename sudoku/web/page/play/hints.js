/** A hint in three stages: where to look, the technique, and the deduction drawn on the grid. */

import { Slides } from "../board/slides.js";
import { ask, newestOnly } from "../core/api.js";
import { UserError } from "../core/dialogs.js";
import { cellName, cellsAt } from "../core/digits.js";
import { button, h } from "../core/dom.js";
import { preferences } from "../core/preferences.js";

/** @import { Explanation } from "../core/types.js" */
/** @typedef {{cell?: string, all?: boolean, reveal?: boolean}} HintKeys The keys of the route `hint`. */

const STAGES = ["where to look", "the technique", "the deduction"];

/** @param {import("./player.js").Player} player @param {AbortSignal} signal */
export function addHints(player, signal) {
  const { game, board, controls } = player;
  const { size } = game.layout;
  const fresh = newestOnly(signal);
  const control = button("Hint", next, { icon: "hint", kind: "primary", keys: "?" });
  /** The hint in view; its level is 0 if there is none. @type {HintKeys & {level: number}} */
  let shown = { level: 0 };

  async function next() {
    if (shown.level < STAGES.length) await fetchHint({ ...shown, level: shown.level + 1 });
  }

  /** @param {typeof shown} keys */
  async function fetchHint(keys) {
    if (control.ariaBusy || player.isSolved) return;
    control.ariaBusy = "true";
    try {
      show(await ask("hint", { puzzle: game.document, ...keys, slides: true }, fresh()), keys);
    } finally {
      control.ariaBusy = null;
    }
  }

  /** @param {Explanation} hint @param {typeof shown} keys */
  function show(hint, keys) {
    const { mistakes, steps, slides, closing } = hint;
    if (mistakes.length) return player.showMistakes(cellsAt(mistakes, size));
    if (!steps.length)
      return player.notify({ title: "No hint", body: [h("p", { class: "step-text" }, closing)] });
    const staged = `Hint ${keys.level} of ${STAGES.length}: ${STAGES[keys.level - 1]}`;
    const title = keys.all ? "Every step here" : keys.reveal ? "A digit" : staged;
    board.selection.set([]);
    if (keys.level < STAGES.length) {
      const more = button(keys.level === 1 ? "Name the technique" : "Show the deduction", next, {
        keys: "?",
      });
      const body = [
        h("p", { class: "step-text" }, slides[0].text),
        h("div", { class: "row" }, more),
      ];
      player.notify({ title, kind: "hint", pointed: cellsAt(steps[0].cells ?? [], size), body });
    } else {
      showDeduction(title, hint, keys);
    }
    shown = keys;
  }

  /** @param {string} title @param {Explanation} hint @param {HintKeys} keys */
  function showDeduction(title, { steps, slides }, { all, reveal }) {
    const lesson = h("a", { hidden: reveal }, "About this technique");
    /** @param {number} at */
    const onGo = (at) => lesson.setAttribute("href", `#learn?technique=${steps[at].technique}`);
    const walk = new Slides(board, slides, { notations: steps.map((step) => step.notation), onGo });
    // The steps of one hint rest on each other, while those of a list stand alone.
    const onConfirm = () => game.apply(all ? [steps[walk.at]] : steps, preferences.cleaning);
    const label = steps[1] && !all ? `Apply all ${steps.length}` : "Apply";
    const apply = button(label, onConfirm, { icon: "check", kind: "primary", keys: "Enter" });
    const body = [h("div", { class: "row spread" }, apply, lesson), walk.element];
    player.notify({ title, kind: "hint", onConfirm, body });
    walk.go(0);
  }

  function selectedCell() {
    const [cell, another] = board.selection.cells;
    if (cell === undefined || another !== undefined) throw new UserError("Select one cell first.");
    return cellName(cell, size);
  }

  controls.actions.prepend(control);
  controls.menu.push(
    ["Hint for the selected cell", async () => fetchHint({ level: 1, cell: selectedCell() })],
    [
      "Reveal the selected cell",
      async () => fetchHint({ level: 3, cell: selectedCell(), reveal: true }),
    ],
    ["Show every step here", () => fetchHint({ level: 3, all: true })],
  );
  player.addEventListener("hint", next);
  // A move closes the card, and so also drops a hint for the position before it.
  player.addEventListener("notice", () => {
    shown = { level: 0 };
    fresh();
  });
}
