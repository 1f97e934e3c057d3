/** From pasted text, a file or a photo to one puzzle. Play, Learn and Set all open puzzles so. */

import { ask } from "../core/api.js";
import { busy, openDialog, tell } from "../core/dialogs.js";
import { button, field, h, select } from "../core/dom.js";
import { contentsOf, fileButton } from "../core/files.js";
import { linkedInText } from "../core/links.js";
import { counted, sentence } from "../core/words.js";
import { reviewPhoto } from "./photo.js";

/** @import { PuzzleDocument } from "../core/types.js" */
/** @typedef {(linked: import("../core/links.js").Linked) => unknown} Taker */

/** @param {File | string} source @param {Taker} take @param {AbortSignal} signal */
export async function openSource(source, take, signal) {
  const linked = await linkedInText(source);
  if (linked) return take(linked);
  /** @type {{results: PuzzleDocument[], more: boolean, warnings?: string[]}} */
  const {
    results,
    more,
    warnings = [],
  } = await ask("read", { source: await contentsOf(source) }, signal);
  const notes = warnings.map(sentence);
  /** @param {PuzzleDocument} puzzle */
  const taken = async (puzzle) => take({ puzzle });
  /** @param {PuzzleDocument} puzzle */
  const open = (puzzle) =>
    puzzle.doubtful && source instanceof File
      ? reviewPhoto(source, puzzle, notes, taken)
      : taken(puzzle);
  // The review of a photo shows the notes itself.
  const isChoice = results.length > 1 || (notes.length > 0 && !results[0].doubtful);
  return isChoice ? choose(results, more, notes, open) : open(results[0]);
}

/** The controls that take a puzzle from the user. @param {Taker} take @param {() => AbortSignal} signal */
export function openingControls(take, signal) {
  const placeholder =
    "A line of digits, a grid, a puzzle document, or a link from f-puzzles, SudokuPad or ISS";
  const text = h("textarea", { rows: 3, placeholder, spellcheck: "false", autocapitalize: "off" });
  const open = (/** @type {File | string} */ source) => openSource(source, take, signal());
  const openText = busy(async () =>
    text.value.trim() ? open(text.value) : tell("Paste a puzzle into the box first."),
  );
  const ways = [
    button("Open", openText),
    fileButton("File", open),
    fileButton("Photo", open, true),
  ];
  return h(
    "div",
    { class: "stack" },
    field("Paste a puzzle", text),
    h("div", { class: "row" }, ways),
  );
}

/** Let the user pick one of several, and read what the reader doubted. @param {PuzzleDocument[]} puzzles @param {boolean} more @param {string[]} notes @param {(puzzle: PuzzleDocument) => Promise<unknown>} take */
function choose(puzzles, more, notes, take) {
  /** @type {[number, string][]} */
  const names = puzzles.map(({ title, puzzle }, at) => [
    at,
    `${at + 1}. ${title ?? `${puzzle.slice(0, 27)}…`}`,
  ]);
  const list = select(names, 0);
  const open = busy(async () => {
    await take(puzzles[list.selectedIndex]);
    dialog.close();
  });
  const dialog = openDialog(
    puzzles[1]
      ? `${more ? "The first " : ""}${counted(puzzles.length, "puzzle")}`
      : "Before you start",
    ...notes.slice(0, 5).map((note) => h("p", {}, note)),
    puzzles[1] && field("Which one?", list),
    h("div", { class: "row" }, button("Open it", open, { kind: "primary" })),
  );
}
