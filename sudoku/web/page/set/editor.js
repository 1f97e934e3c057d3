/** The setter's tools: what a selection or a digit does to the draft. Raises `change` when the tool or the current rule does. */

import { UserError } from "../core/dialogs.js";
import { SYMBOLS } from "../core/digits.js";
import { cellNames, cellsIn, placementOf, startingValues } from "./placements.js";

/** @import { Kind } from "./palette.js" */
/** @import { Design, Rule } from "./draft.js" */

export class Editor extends EventTarget {
  /** @type {Kind | "givens" | "regions"} */
  tool = "givens";
  /** The index of the rule whose fields are shown and typed into; -1 for none. */
  current = -1;
  /** The selections so far, of a rule that takes several. @type {number[][]} */
  strokes = [];
  /** @type {number[]} */
  #typed = [];

  /** @param {import("./draft.js").Draft} draft @param {import("../board/board.js").Board} board @param {Kind[]} kinds */
  constructor(draft, board, kinds) {
    super();
    this.draft = draft;
    this.board = board;
    this.kinds = kinds;
    board.selection.addEventListener("release", () => this.#released());
  }

  /** A rule that is switched off may be one that only a newer server knows. @param {Rule} rule */
  kindOf({ name }) {
    return this.kinds.find((kind) => kind.name === name) ?? { title: name, fields: [] };
  }

  /** A rule for the whole grid needs no drawing, so it is added at once. @param {Editor["tool"]} tool */
  async use(tool) {
    if (typeof tool === "object" && tool.placement === "whole-grid") return this.#add(tool, {});
    this.tool = tool;
    this.strokes = [];
    this.board.selection.retraces = typeof tool === "object" && tool.placement.includes("line");
    this.board.selection.set([]);
    this.pick(-1);
  }

  /** @param {number} at */
  pick(at) {
    this.current = at;
    this.#typed = [];
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} at */
  async remove(at) {
    this.pick(-1);
    await this.draft.edit(({ rules }) => void rules.splice(at, 1));
  }

  /** Make a rule or a region of the selected cells. */
  async place() {
    const { tool, board } = this;
    const cells = board.targets();
    if (tool === "givens") return;
    if (!cells.length) throw new UserError("Select its cells first.");
    board.selection.set([]);
    if (tool === "regions") return this.draft.edit((design) => drawRegion(design, cells));
    if (tool.placement === "each-cell")
      return this.draft.edit((design) => toggleCells(design, tool, cells));
    const { values, strokes = 1 } = placementOf(tool);
    const drawn = [...this.strokes, cells];
    this.strokes = drawn.length < strokes ? drawn : [];
    this.pick(-1);
    if (!this.strokes.length) await this.#add(tool, values(drawn, tool, this.draft.design.size));
  }

  /** A given or, with a rule's tool, the next figure of the current rule's number. @param {number} digit 0 clears a given. */
  async write(digit) {
    const cells = this.board.targets();
    if (this.tool === "givens") {
      return this.draft.edit(({ givens }) => {
        const next = cells.every((cell) => givens[cell] === digit) ? 0 : digit;
        for (const cell of cells) givens[cell] = next;
      });
    }
    const { current } = this;
    const rule = this.draft.design.rules[current];
    const field =
      rule && this.kindOf(rule).fields.find((each) => ["number", "digits"].includes(each.type));
    if (!field) return;
    const longer = [...this.#typed, digit];
    const isTooLong =
      field.type === "digits"
        ? longer.length > (field.max ?? Infinity)
        : Number(longer.join("")) > (field.max ?? Infinity);
    this.#typed = isTooLong ? [digit] : longer;
    const value = this.#typed.join(field.type === "digits" ? " " : "");
    if (field.type === "number" && Number(value) < (field.min ?? 0)) return;
    await this.draft.edit(({ rules }) => {
      rules[current].values[field.name] = value;
    });
  }

  erase() {
    if (this.tool === "givens") return this.write(0);
    return this.current < 0 ? undefined : this.remove(this.current);
  }

  /** A drag draws at once. A tap picks the rule that is there, or starts a selection. */
  #released() {
    const { tool } = this;
    const { cells, wasAdding } = this.board.selection;
    const { rules, size } = this.draft.design;
    if (tool === "givens" || wasAdding || !cells.length) return;
    if (tool === "regions") return cells.length === size ? this.place() : undefined;
    if (cells.length > 1 || tool.placement === "each-cell") return this.place();
    this.pick(
      rules.findLastIndex(
        (rule) => rule.name === tool.name && cellsIn(rule.values, size).includes(cells[0]),
      ),
    );
  }

  /** Drawing a rule where one of its kind is already picks that one. @param {Kind} kind @param {Record<string, any>} drawn */
  async #add(kind, drawn) {
    /** @param {Rule} rule */
    const isSame = ({ name, values }) =>
      name === kind.name &&
      values.side === drawn.side &&
      Object.keys(drawn).every((key) => `${values[key]}` === `${drawn[key]}`);
    const isRepeatable = kind.placement === "whole-grid" && kind.fields.length > 0;
    let at = -1;
    await this.draft.edit(({ rules }) => {
      at = isRepeatable ? -1 : rules.findIndex(isSame);
      if (at < 0)
        at = rules.push({ name: kind.name, values: { ...drawn, ...startingValues(kind) } }) - 1;
    });
    this.pick(at);
  }
}

/** All the marked cells of one kind make one rule. @param {Design} design @param {Kind} kind @param {number[]} cells */
function toggleCells(design, kind, cells) {
  const others = design.rules.filter((rule) => rule.name !== kind.name || rule.off);
  const own = design.rules.filter((rule) => !others.includes(rule));
  const isMarked = (/** @type {number} */ cell) =>
    own.some((rule) => cellsIn(rule.values.cells, design.size).includes(cell));
  const clears = cells.every(isMarked);
  const added = cells.filter((cell) => !isMarked(cell));
  if (!own.length)
    design.rules.push({
      name: kind.name,
      values: { cells: cellNames(added, design.size), ...startingValues(kind) },
    });
  for (const rule of own) {
    const kept = cellsIn(rule.values.cells, design.size).filter(
      (cell) => !clears || !cells.includes(cell),
    );
    rule.values.cells = cellNames(rule === own.at(-1) ? [...kept, ...added] : kept, design.size);
  }
  design.rules = design.rules.filter((rule) => rule.values.cells !== "");
}

/** A jigsaw region. Those that it overlaps go, as they would be left short of cells. @param {Design} design @param {number[]} cells */
function drawRegion(design, cells) {
  const { size } = design;
  if (cells.length !== size)
    throw new UserError(`A region has ${size} cells, and ${cells.length} are selected.`);
  const before = [...(design.regions?.join("") ?? ".".repeat(size * size))];
  const kept = before.map((name) => (cells.some((cell) => before[cell] === name) ? "." : name));
  const free = [...SYMBOLS].find((name) => !kept.includes(name)) ?? ".";
  design.regions =
    kept
      .map((name, cell) => (cells.includes(cell) ? free : name))
      .join("")
      .match(new RegExp(`.{${size}}`, "g")) ?? [];
  design.box = undefined;
}
