/** A photo beside its reading, to be corrected before play. */

import { Board } from "../board/board.js";
import { conflictsIn } from "../board/conflicts.js";
import { digitFor, isErase, Keypad } from "../board/keypad.js";
import { ask, newestOnly } from "../core/api.js";
import { busy, openDialog, whileOpen } from "../core/dialogs.js";
import { cellsAt, lineOf, marksOf } from "../core/digits.js";
import { button, h } from "../core/dom.js";
import { counted } from "../core/words.js";

/** @import { Layout, PuzzleDocument } from "../core/types.js" */

/** @type {Record<string, string>} */
const VERDICTS = {
  unique: "As read, it has exactly one solution.",
  multiple: "As read, it has several solutions, so a digit may be missing.",
  none: "As read, it has no solution, so a digit is misread, or an entry is taken for a given.",
};

/** @param {File} photo @param {PuzzleDocument} reading @param {string[]} notes @param {(puzzle: PuzzleDocument) => Promise<unknown>} take */
export async function reviewPhoto(photo, { doubtful = [], ...reading }, notes, take) {
  /** @type {Layout} */
  const layout = await ask("board", { puzzle: reading });
  const { size, symbols, marks } = layout;
  const [givens, entries] = [[...layout.givens], [...layout.entries]];
  const doubts = new Set(cellsAt(doubtful, size));
  const board = new Board(layout);
  const verdict = h("p", { role: "status" });
  const bare = () => ({ ...layout.document, puzzle: lineOf(givens, symbols) });

  /** @param {(cell: number) => void} change */
  function correct(change) {
    for (const cell of board.targets()) {
      change(cell);
      doubts.delete(cell);
    }
    return show();
  }
  /** @param {number} digit */
  const write = (digit) =>
    correct((cell) => {
      (entries[cell] ? entries : givens)[cell] = digit;
    });
  const swap = () =>
    correct((cell) => {
      [givens[cell], entries[cell]] = [entries[cell], givens[cell]];
    });

  async function show() {
    const digits = givens.map((given, cell) => given || entries[cell]);
    const conflicts = conflictsIn(layout, digits);
    board.show((cell) => ({
      digit: digits[cell],
      given: givens[cell] > 0,
      centre: marks[cell],
      states: [doubts.has(cell) && "doubtful", conflicts.has(cell) && "conflict"],
    }));
    const { status } = await ask("solve", { puzzle: bare(), algorithm: "auto" }, fresh());
    const doubt = doubts.size
      ? `${counted(doubts.size, "cell is", "cells are")} doubtful: compare each ? with the photo.`
      : "";
    verdict.textContent = `${VERDICTS[status] ?? ""} ${doubt}`;
  }

  const accept = busy(async () => {
    await take({ ...bare(), entries: lineOf(entries, symbols), marks: marksOf(marks, symbols) });
    dialog.close();
  });
  const image = h("img", { src: URL.createObjectURL(photo), alt: "Your photo" });
  image.addEventListener("error", () =>
    image.replaceWith(h("p", { class: "quiet" }, "This browser cannot show this kind of picture.")),
  );
  const tools = [
    button("Erase", () => write(0), { icon: "erase", kind: "bare framed" }),
    button("Given ↔ entry", swap),
  ];
  const dialog = openDialog(
    "Check the reading",
    h("div", { class: "comparison" }, h("div", { class: "photo" }, image), board.element),
    new Keypad(symbols, write).element,
    verdict,
    h(
      "div",
      { class: "row spread" },
      h("div", { class: "row" }, tools),
      button("Use this", accept, { kind: "primary" }),
    ),
    ...notes.map((note) => h("p", { class: "quiet" }, note)),
  );
  dialog.classList.add("wide");
  dialog.addEventListener("close", () => URL.revokeObjectURL(image.src));
  dialog.addEventListener("keydown", (event) => {
    const digit = digitFor(event, symbols);
    if (digit || isErase(event)) write(digit);
    else if (event.key === "Escape" || !board.takeKey(event)) return;
    event.preventDefault();
  });
  const fresh = newestOnly(whileOpen(dialog));
  if (doubts.size) board.selection.set([Math.min(...doubts)]);
  await show();
}
