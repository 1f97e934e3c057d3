/** A puzzle or a position as links, documents and pictures. */

import { ask, lookUp } from "../core/api.js";
import { busy, openDialog } from "../core/dialogs.js";
import { button, field, fill, h, select } from "../core/dom.js";
import { copyable, download, fileStem, fromBase64 } from "../core/files.js";
import { addressOf, linkTo } from "../core/links.js";
import { sentence } from "../core/words.js";

/** @import { PuzzleDocument } from "../core/types.js" */

const PICTURES = {
  png: "PNG picture",
  svg: "SVG picture",
  pdf: "PDF",
  html: "Web page to play it",
};
/** @type {Record<string, string>} */
const FORMAT_NAMES = {
  yaml: "Puzzle document (YAML)",
  json: "Puzzle document (JSON)",
  "fpuzzles-link": "f-puzzles link",
  "sudokupad-link": "SudokuPad link",
  "iss-link": "Interactive Sudoku Solver link",
};

/** @param {PuzzleDocument} puzzle @param {import("../play/game.js").Game} [game] */
export async function openSharing(puzzle, game) {
  /** @type {import("../core/choices.js").Choices} */
  const { formats } = await lookUp("choices");
  const names = [...new Set([...Object.keys(FORMAT_NAMES), ...Object.keys(formats)])];
  const format = select(
    [
      ...Object.entries(PICTURES),
      ...names.map((name) => /** @type {[string, string]} */ ([name, FORMAT_NAMES[name] ?? name])),
    ],
    "png",
  );
  const source = game?.document ?? puzzle;

  const outcome = h("div", { class: "stack", role: "status" });

  async function save() {
    fill(outcome);
    const { value, selectedOptions } = format;
    const { base64, text, warnings } = await (value in PICTURES
      ? ask("draw", { puzzle: value === "html" ? puzzle : source, format: value })
      : ask("convert", { source, format: value }));
    const notes = (warnings ?? []).map((/** @type {string} */ note) => h("p", {}, sentence(note)));
    const isLink = value.endsWith("link");
    fill(outcome, isLink && copyable(selectedOptions[0].text, text.trim()), notes);
    const name = fileStem(puzzle.title) + (formats[value] ?? `.${value}`);
    if (!isLink) download(name, text ?? fromBase64(base64));
  }

  openDialog(
    "Share and export",
    copyable("Link to the puzzle", addressOf(await linkTo("play", { puzzle }))),
    game &&
      copyable(
        "Link to this position",
        addressOf(await linkTo("play", { puzzle, cells: game.cells })),
      ),
    h(
      "p",
      { class: "quiet" },
      "These links open here, or when pasted into anyone else’s sudoku-di.",
    ),
    h("hr"),
    h(
      "div",
      { class: "row end" },
      field("Export as", format),
      button("Export", busy(save), { icon: "download", kind: "primary" }),
    ),
    outcome,
  );
}
