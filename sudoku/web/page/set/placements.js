/** From the cells that a setter has picked, in order, to a rule's fields. The catalogue names each rule's placement. */

import { UserError } from "../core/dialogs.js";
import { cellAt, cellName, range } from "../core/digits.js";

/** @import { Kind } from "./palette.js" */
/**
 * @typedef {object} Placement
 * @property {string} heading In the palette.
 * @property {string} advice
 * @property {number} [strokes] How many selections make one rule, if not one.
 * @property {(strokes: number[][], kind: Kind, size: number) => Record<string, any>} values
 */

/** @param {number[]} cells @param {number} size */
export const cellNames = (cells, size) => cells.map((cell) => cellName(cell, size)).join(" ");

/** The cells that a rule's fields name. @param {unknown} values @param {number} size */
export const cellsIn = (values, size) =>
  [...JSON.stringify(values).matchAll(/r(\d+)c(\d+)/gi)].map(([, row, column]) =>
    cellAt([Number(row), Number(column)], size),
  );

/** @param {Kind} kind */
const listsOf = (kind) =>
  kind.fields.filter((field) => field.type === "cells").map((field) => field.name);

/** @param {number} cell @param {number} size */
const placeOf = (cell, size) => [Math.floor(cell / size), cell % size];

/** Each selection fills the next list of cells. @type {Placement["values"]} */
const inOrder = (strokes, kind, size) =>
  Object.fromEntries(strokes.map((cells, at) => [listsOf(kind)[at], cellNames(cells, size)]));

/** Where a drag from the edge starts, and which way it goes. @param {number[]} cells @param {number} size */
function inwards([first, second = first], size) {
  const [[row, column], [nextRow, nextColumn]] = [placeOf(first, size), placeOf(second, size)];
  const [down, right] = [Math.sign(nextRow - row), Math.sign(nextColumn - column)];
  if (isOnGrid(row - down, column - right, size))
    throw new UserError("Start in a cell at the edge of the grid, and drag inwards.");
  return { row, column, down, right };
}

/** @param {number} row @param {number} column @param {number} size */
const isOnGrid = (row, column, size) => Math.min(row, column) >= 0 && Math.max(row, column) < size;

/** @type {Record<string, Placement>} */
const PLACEMENTS = {
  "whole-grid": { heading: "The whole grid", advice: "", values: () => ({}) },
  line: { heading: "Lines", advice: "Drag along the line, from its start.", values: inOrder },
  "circle-and-line": {
    heading: "Lines",
    advice: "Drag from the circle along the line.",
    values: ([[circle, ...line]], kind, size) => inOrder([line, [circle]], kind, size),
  },
  cells: { heading: "Cages and areas", advice: "Drag over its cells.", values: inOrder },
  "each-cell": {
    heading: "Single cells",
    advice: "Tap a cell to mark it, and again to clear it.",
    values: inOrder,
  },
  border: {
    heading: "Borders and corners",
    advice: "Drag across the border, from one cell into the next.",
    values: inOrder,
  },
  corner: {
    heading: "Borders and corners",
    advice: "Drag across the corner, from one cell to the one diagonally opposite.",
    values([cells], kind, size) {
      const [rows, columns] = [0, 1].map((way) =>
        [...new Set(cells.map((cell) => placeOf(cell, size)[way]))].sort((a, b) => a - b),
      );
      return inOrder(
        [rows.flatMap((row) => columns.map((column) => row * size + column))],
        kind,
        size,
      );
    },
  },
  "two-groups": {
    heading: "Cages and areas",
    advice: "Drag over the first area, and then over the second in the same order.",
    strokes: 2,
    values: inOrder,
  },
  groups: {
    heading: "Cages and areas",
    advice: "Drag over the first group, and then over the second. Type any more into its list.",
    strokes: 2,
    values: (strokes, kind, size) => ({
      [kind.fields.find((field) => field.type === "groups")?.name ?? ""]: strokes.map((cells) =>
        cellNames(cells, size),
      ),
    }),
  },
  "outside-diagonal": {
    heading: "Outside the grid",
    advice: "Drag from the edge inwards, along the diagonal.",
    values([cells], kind, size) {
      const { row, column, down, right } = inwards(cells, size);
      if (!down || !right) throw new UserError("Drag along a diagonal.");
      const steps = range(size).filter((step) =>
        isOnGrid(row + step * down, column + step * right, size),
      );
      return inOrder(
        [steps.map((step) => (row + step * down) * size + column + step * right)],
        kind,
        size,
      );
    },
  },
  "outside-row-or-column": {
    heading: "Outside the grid",
    advice: "Drag from the edge inwards, along the row or the column.",
    values([cells], kind, size) {
      const { row, column, down, right } = inwards(cells, size);
      if (down && right) throw new UserError("Drag along a row or a column.");
      const farSide = (right < 0 && "right") || (down < 0 && "bottom");
      const side =
        farSide && kind.fields.some((field) => field.name === "side") ? { side: farSide } : {};
      return { ...(right ? { row: row + 1 } : { column: column + 1 }), ...side };
    },
  },
};

/** A placement that this file does not know takes one selection for each list of cells. @param {Kind} kind @returns {Placement} */
export const placementOf = (kind) =>
  PLACEMENTS[kind.placement] ?? {
    heading: "Others",
    advice: "Drag over its cells.",
    strokes: listsOf(kind).length,
    values: inOrder,
  };

/** Values for the fields that a new rule cannot go without. @param {Kind} kind */
export function startingValues(kind) {
  const needed = kind.fields.filter(
    (field) => field.required && !["cells", "groups"].includes(field.type),
  );
  return Object.fromEntries(
    needed.map((field) => [
      field.name,
      field.example ??
        field.choices?.[0].value ??
        (field.type === "number" ? Math.max(field.min ?? 0, 0) : ""),
    ]),
  );
}
