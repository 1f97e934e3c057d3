/** The puzzle being set. An edit is kept only if the server can read the result. */

import { ask, Refusal } from "../core/api.js";
import { lineOf, SYMBOLS } from "../core/digits.js";
import { isLike, load, save, setAside, watch } from "../core/storage.js";

/** @import { Layout, PuzzleDocument } from "../core/types.js" */
/**
 * @typedef {{name: string, values: Record<string, any>, off?: boolean}} Rule
 * @typedef {Omit<PuzzleDocument, "puzzle" | "rules"> & {givens: number[], rules: Rule[]}} Design
 */

const MOST_EDITS = 200;
/** So many of the latest edits can still be undone after a play-test or a reload. */
const MOST_KEPT = 20;

/** @param {number} size @returns {Design} */
export const blankDesign = (size) => ({ size, givens: Array(size * size).fill(0), rules: [] });

/** @param {unknown} value */
const isDesign = (value) =>
  isLike(value, { size: 9, givens: [0], rules: [{ name: "", values: {} }] }) &&
  hasItsGivens(/** @type {Design} */ (value));

/** @param {Design} design */
const hasItsGivens = ({ size, givens }) =>
  givens.length === size ** 2 &&
  givens.every((digit) => Number.isInteger(digit) && digit >= 0 && digit <= size);

/** @param {Layout} layout @param {import("./palette.js").Kind[]} kinds @returns {Design} */
export function designOf({ document: { puzzle, rules = [], ...rest }, givens }, kinds) {
  /** @param {import("../core/types.js").RuleEntry} entry */
  const ruleOf = (entry) => {
    const [[name, given]] = typeof entry === "string" ? [[entry, {}]] : Object.entries(entry);
    const first = kinds.find((kind) => kind.name === name)?.fields[0]?.name ?? "cells";
    // In a document, a rule's first field may follow its name without a key.
    return { name, values: isLike(given, {}) ? given : { [first]: given } };
  };
  return { ...rest, givens, rules: rules.map(ruleOf) };
}

/** The document, without the rules that are switched off. @param {Design} design @returns {PuzzleDocument} */
export function documentOf({ givens, rules, ...rest }) {
  const entries = rules.filter((rule) => !rule.off).map(({ name, values }) => ({ [name]: values }));
  return { version: 1, ...rest, puzzle: lineOf(givens, rest.symbols ?? SYMBOLS), rules: entries };
}

/** Raises `change` once `design` and `layout` are new. */
export class Draft extends EventTarget {
  /** @type {Design[]} */
  past = load("edits", (designs) => designs.every(isDesign)) ?? [];
  /** @type {Design[]} */
  future = [];
  /** Edits wait for each other, so that each starts from the one before. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #signal;

  /** The draft that the browser has kept, or an empty one. @param {AbortSignal} signal */
  static async open(signal) {
    /** @param {Design} design */
    const opened = async (design) =>
      new Draft(design, await ask("board", { puzzle: documentOf(design) }, signal), signal);
    const kept = load("draft", isDesign);
    try {
      if (kept) return await opened(kept);
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind !== "bad_request") throw error;
      setAside("draft");
    }
    return opened(blankDesign(9));
  }

  /** @param {Design} design @param {Layout} layout @param {AbortSignal} signal */
  constructor(design, layout, signal) {
    super();
    this.design = design;
    this.layout = layout;
    this.#signal = signal;
    watch("draft", () => this.edit(() => load("draft", isDesign)), signal);
  }

  get document() {
    return documentOf(this.design);
  }

  /** @param {(design: Design) => Design | void} change Changes a copy, or returns another design. */
  edit(change) {
    return this.#inTurn(async () => {
      const [before, copy] = [this.design, structuredClone(this.design)];
      const next = change(copy) ?? copy;
      if (JSON.stringify(next) === JSON.stringify(before)) return;
      await this.#become(next, () => {
        this.past = [...this.past, before].slice(-MOST_EDITS);
        this.future = [];
      });
    });
  }

  undo() {
    return this.#inTurn(() => this.#travel(this.past, this.future));
  }

  redo() {
    return this.#inTurn(() => this.#travel(this.future, this.past));
  }

  /** @param {Design[]} from @param {Design[]} to */
  async #travel(from, to) {
    const [design, present] = [from.at(-1), this.design];
    if (!design) return;
    await this.#become(design, () => {
      from.pop();
      to.push(present);
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Design} design @param {() => void} record Notes the step in the history. */
  async #become(design, record) {
    const rulesOf = (/** @type {Design} */ each) =>
      JSON.stringify({ ...each, givens: null, title: null });
    // Givens and the title cannot make a document unreadable, nor change the drawing of its rules.
    if (rulesOf(design) !== rulesOf(this.design))
      this.layout = await ask("board", { puzzle: documentOf(design) }, this.#signal);
    record();
    this.design = design;
    save("draft", design);
    save("edits", this.past.slice(-MOST_KEPT));
    this.dispatchEvent(new Event("change"));
  }
}
