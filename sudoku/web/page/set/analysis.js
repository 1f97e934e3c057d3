/** What the draft allows, found anew after each edit. The quickest findings come first. */

import { ask, newestOnly } from "../core/api.js";
import { Trouble } from "../core/dialogs.js";
import { cellAt, cellName, gridOf, maskOf } from "../core/digits.js";
import { chosen } from "../core/settings.js";
import { capitalised, counted, listed, sentence } from "../core/words.js";

const MOST_COUNTED = 1000;
const MOST_NAMED = 6;

/**
 * @typedef {object} Findings
 * @property {string} status none, unique, multiple or unknown; empty before the first answer.
 * @property {string} verdict
 * @property {string[]} notes
 * @property {boolean} isDone
 * @property {number[]} [possible] For each cell, the mask of the digits that it takes in some solution.
 * @property {number[]} [decisive] Likewise, those that leave one solution.
 * @property {number[]} [spare]
 * @property {number[]} [suspects]
 */

/** @type {Record<string, string>} */
const VERDICTS = {
  none: "No solution",
  unique: "One solution",
  multiple: "Many solutions",
  unknown: "Not settled",
};

/** Raises `change` whenever `findings` grow. */
export class Analysis extends EventTarget {
  /** @type {Findings} */
  findings = { status: "", verdict: "Searching…", notes: [], isDone: false };
  #fresh;
  #asked = "";

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super();
    this.#fresh = newestOnly(signal);
  }

  /** Stops the search before. A new title starts none. @param {import("../core/types.js").PuzzleDocument} document @param {string} symbols */
  async start({ title, ...puzzle }, symbols) {
    const asked = JSON.stringify([puzzle, chosen("solver")]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    const signal = this.#fresh();
    this.findings = { status: "", verdict: "Searching…", notes: [], isDone: false };
    this.#found({});
    /** @param {string} route @param {object} [more] */
    const put = (route, more) => ask(route, { puzzle, ...more }, signal);
    try {
      const { status, solution, algorithm } = await put("solve", chosen("solver"));
      const possible =
        status === "unique" ? gridOf(solution, symbols).map((digit) => maskOf([digit])) : undefined;
      this.#found({ status, verdict: VERDICTS[status], possible });
      if (status === "unique") await this.#proper(put, puzzle.size);
      else if (status === "multiple") await this.#loose(put);
      else if (status === "none") await this.#broken(put, puzzle.size);
      else this.#found({}, `The ${algorithm} solver did not finish.`);
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.#asked = "";
      this.#found(this.findings.status ? {} : { verdict: VERDICTS.unknown }, error.message);
    }
    this.#found({ isDone: true });
  }

  /** @typedef {(route: string, more?: object) => Promise<any>} Put */

  /** @param {Put} put */
  async #loose(put) {
    const { possible, decisive } = await put("solve", { candidates: true, ...chosen("solver") });
    const [masks, deciding] = [possible?.map(maskOf), decisive?.map(maskOf)];
    const note = possible
      ? "Each cell shows the digits that it takes in some solution."
      : "The time ran out before the candidates were settled.";
    this.#found(
      { possible: masks, decisive: deciding },
      note,
      deciding?.some(Boolean) && "A ringed digit, as a given, leaves just one.",
    );
    const { count, complete } = await put("count", {
      limit: MOST_COUNTED,
      timeout: 3,
      ...chosen("solver"),
    });
    if (complete) this.#found({ verdict: counted(count, "solution") });
  }

  /** @param {Put} put @param {number} size */
  async #proper(put, size) {
    const { spare, spare_rules, complete } = await put("check");
    const cells = spare.map((/** @type {number[]} */ place) => cellAt(place, size));
    this.#found(
      { spare: cells },
      cells.length > 0 &&
        `${counted(cells.length, "spare clue")}, in dotted rings: any one could go.`,
      spare_rules.length > 0 && `Spare, one at a time: ${some(spare_rules)}.`,
      complete && !cells.length && !spare_rules.length && "No clue or rule is spare.",
    );
    const { grade, rating, hardest, above, unrated } = await put("rate");
    /** @type {{results: import("../learn/screen.js").Lesson[]}} */
    const lessons = await put("lessons", { puzzle: undefined });
    const lesson = lessons.results.find((each) => each.technique === hardest);
    const needs = above ? "beyond our techniques" : lesson && `needs ${lesson.title}`;
    const facts = unrated
      ? [`Not rated: ${unrated}.`]
      : [capitalised(grade), `rated ${above ? "above " : ""}${rating.toFixed(1)}`, needs];
    this.#found({ notes: [facts.filter(Boolean).join(" · "), ...this.findings.notes] });
  }

  /** @param {Put} put @param {number} size */
  async #broken(put, size) {
    const { suspects, suspect_rules } = await put("check");
    const cells = suspects.map((/** @type {number[]} */ place) => cellAt(place, size));
    const names = cells.map((/** @type {number} */ cell) => cellName(cell, size));
    this.#found(
      { suspects: cells },
      cells.length > 0 && `Look at the clues in ${some(names)}.`,
      suspect_rules.length > 0 &&
        sentence(`leaving out one of these makes it solvable: ${some(suspect_rules)}`),
    );
  }

  /** @param {Partial<Findings>} more @param {(string | false | undefined)[]} notes */
  #found(more, ...notes) {
    Object.assign(this.findings, more).notes.push(...notes.flatMap((note) => note || []));
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {string[]} names */
const some = (names) =>
  listed(
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`]
      : names,
  );
