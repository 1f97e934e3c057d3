/** What a player has written on a puzzle, with its history. Every change raises `change`. */

import { candidatesIn, peersOf } from "../board/conflicts.js";
import { bit, cellAt, lineOf, marksOf } from "../core/digits.js";

/** @import { Layout, Step } from "../core/types.js" */
/** @typedef {"digit" | "corner" | "centre" | "colour"} Mode */
/** @typedef {number[]} Writing A cell's entry, then the masks of its corner marks, centre marks and colours. */
/** @typedef {[cell: number, before: Writing, after: Writing][]} Move */

/** @type {Mode[]} */
export const MODES = ["digit", "corner", "centre", "colour"];
const [ENTRY, CORNER, CENTRE, COLOUR] = [0, 1, 2, 3];
const MOST_MOVES = 300;

/** @param {any} writing @param {number} size */
function isWriting(writing, size) {
  const most = [size, 2 ** size - 1, 2 ** size - 1, 2 ** 9 - 1];
  return (
    writing?.length === most.length &&
    most.every(
      (limit, at) => Number.isInteger(writing[at]) && writing[at] >= 0 && writing[at] <= limit,
    )
  );
}

/** Whether something from storage or from a link can be a game's cells. @param {unknown} cells @param {number} size */
export const isPosition = (cells, size) =>
  Array.isArray(cells) &&
  cells.length === size ** 2 &&
  cells.every((each) => isWriting(each, size));

/** Likewise, its past or its future. @param {Move[]} moves @param {number} size */
export const isHistory = (moves, size) =>
  moves.every((move) =>
    move.every(
      ([cell, before, after]) =>
        Number.isInteger(cell) &&
        cell >= 0 &&
        cell < size ** 2 &&
        isWriting(before, size) &&
        isWriting(after, size),
    ),
  );

/** The entries and marks that came with a puzzle, as from a photo. @param {Layout} layout @returns {Writing[]} */
export const positionIn = ({ entries, marks }) =>
  entries.map((entry, cell) => [entry, 0, marks[cell], 0]);

export class Game extends EventTarget {
  /** @type {Move[]} */
  past = [];
  /** @type {Move[]} */
  future = [];

  /** @param {Layout} layout */
  constructor(layout) {
    super();
    this.layout = layout;
    this.peers = peersOf(layout);
    /** @type {Writing[]} */
    this.cells = layout.givens.map(() => [0, 0, 0, 0]);
  }

  get digits() {
    return this.cells.map(([entry], cell) => this.layout.givens[cell] || entry);
  }

  /** The game as a document. Corner marks say where a digit may go, so they are never a cell's candidates. */
  get document() {
    const { document, symbols } = this.layout;
    const { digits } = this;
    const marks = this.cells.map((writing, cell) => (digits[cell] ? 0 : writing[CENTRE]));
    const entries = lineOf(
      this.cells.map(([entry]) => entry),
      symbols,
    );
    return { ...document, entries, ...(marks.some(Boolean) && { marks: marksOf(marks, symbols) }) };
  }

  /** Take up a game where it was left. @param {{cells: Writing[], past: Move[], future: Move[]}} saved */
  restore({ cells, past, future }) {
    Object.assign(this, { cells, past, future });
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Put a digit into cells, or take it out if all of them have it.
   * @param {number[]} targets @param {Mode} mode @param {number} digit
   * @param {boolean} cleans Whether an entry is rubbed out of its peers' marks.
   */
  write(targets, mode, digit, cleans) {
    const part = MODES.indexOf(mode);
    const taken = part === ENTRY ? this.layout.givens : this.digits;
    const open = targets.filter((cell) => part === COLOUR || !taken[cell]);
    this.#edit((cells) => {
      const hasIt = open.every((cell) =>
        part === ENTRY ? cells[cell][part] === digit : cells[cell][part] & bit(digit),
      );
      for (const cell of open) {
        if (part === ENTRY) this.#place(cells, cell, hasIt ? 0 : digit, cleans);
        else
          cells[cell][part] = hasIt
            ? cells[cell][part] & ~bit(digit)
            : cells[cell][part] | bit(digit);
      }
    });
  }

  /** Rub out what the mode writes or, if the cells show none of that, the topmost thing in them. @param {number[]} targets @param {Mode} mode */
  erase(targets, mode) {
    /** @param {number} part */
    const showing = (part) =>
      targets.filter(
        (cell) =>
          this.cells[cell][part] && (part === ENTRY || part === COLOUR || !this.cells[cell][ENTRY]),
      );
    const part = [MODES.indexOf(mode), ENTRY, CENTRE, CORNER, COLOUR].find(
      (each) => showing(each).length,
    );
    if (part === undefined) return;
    this.#edit((cells) => {
      for (const cell of showing(part)) cells[cell][part] = 0;
    });
  }

  /** Pencil the candidates into cells without centre marks, and clean the marks of the others. */
  fillMarks(fills = true) {
    const { digits } = this;
    const candidates = candidatesIn(this.layout, digits);
    this.#edit((cells) => {
      for (const [cell, writing] of cells.entries()) {
        if (digits[cell]) continue;
        writing[CORNER] &= candidates[cell];
        writing[CENTRE] = (writing[CENTRE] || (fills ? -1 : 0)) & candidates[cell];
      }
    });
  }

  clearMarks() {
    this.replace(this.cells.map(([entry, , , colours]) => [entry, 0, 0, colours]));
  }

  /** The player's own word that the corner marks of these cells are all their candidates. @param {number[]} targets */
  cornersToCentre(targets) {
    this.#edit((cells) => {
      for (const cell of targets.filter((each) => cells[each][CORNER])) {
        cells[cell] = [cells[cell][ENTRY], 0, cells[cell][CORNER], cells[cell][COLOUR]];
      }
    });
  }

  /** Rub out wrong entries, and centre marks that lack the right digit. @param {number[]} mistakes */
  rubOut(mistakes) {
    this.#edit((cells) => {
      for (const cell of mistakes) cells[cell][cells[cell][ENTRY] ? ENTRY : CENTRE] = 0;
    });
  }

  /** Write down what a hint found, as one move. @param {Step[]} steps @param {boolean} cleans */
  apply(steps, cleans) {
    const { size } = this.layout;
    const placements = steps.flatMap((step) => step.placements ?? []);
    const candidates = candidatesIn(this.layout, this.digits);
    this.#edit((cells) => {
      for (const each of steps.flatMap((step) => step.eliminations ?? [])) {
        const cell = cellAt(each, size);
        // A hint that places nothing would leave no trace in a cell without marks.
        if (!placements.length) cells[cell][CENTRE] ||= candidates[cell];
        for (const part of [CORNER, CENTRE]) cells[cell][part] &= ~bit(each[2]);
      }
      for (const each of placements) this.#place(cells, cellAt(each, size), each[2], cleans);
    });
  }

  /** Go to another position, as a move that can be undone. @param {Writing[]} position */
  replace(position) {
    this.#edit((cells) => {
      for (const [cell, [entry, ...rest]] of position.entries())
        cells[cell] = [this.layout.givens[cell] ? 0 : entry, ...rest];
    });
  }

  restart() {
    this.replace(this.cells.map(() => [0, 0, 0, 0]));
  }

  undo() {
    this.#travel(this.past, this.future, 1);
  }

  redo() {
    this.#travel(this.future, this.past, 2);
  }

  /** @param {Move[]} from @param {Move[]} to @param {1 | 2} side */
  #travel(from, to, side) {
    const move = from.pop();
    if (!move) return;
    to.push(move);
    for (const change of move) this.cells[change[0]] = change[side];
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Writing[]} cells @param {number} cell @param {number} digit @param {boolean} cleans */
  #place(cells, cell, digit, cleans) {
    cells[cell][ENTRY] = digit;
    for (const peer of cleans ? this.peers[cell] : []) {
      for (const part of [CORNER, CENTRE]) cells[peer][part] &= ~bit(digit);
    }
  }

  /** @param {(cells: Writing[]) => void} change */
  #edit(change) {
    const cells = this.cells.map((writing) => [...writing]);
    change(cells);
    /** @type {Move} */
    const move = cells.flatMap((after, cell) =>
      `${after}` === `${this.cells[cell]}` ? [] : [[cell, this.cells[cell], after]],
    );
    if (!move.length) return;
    this.cells = cells;
    this.past = [...this.past, move].slice(-MOST_MOVES);
    this.future = [];
    this.dispatchEvent(new Event("change"));
  }
}
