/** What the draft allows, found anew after each edit. The quickest findings come first. */

import { ask, lookUp, newestOnly } from "../core/api.js";
import { UserError } from "../core/dialogs.js";
import { cellAt, cellName, cellsAt, gridOf, maskOf } from "../core/digits.js";
import { chosenAlgorithm } from "../core/preferences.js";
import { capitalised, counted, listed } from "../core/words.js";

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
    const asked = JSON.stringify([puzzle, chosenAlgorithm("solver")]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    const signal = this.#fresh();
    this.findings = { status: "", verdict: "Searching…", notes: [], isDone: false };
    this.#found({});
    /** @param {string} route @param {object} [more] */
    const askAbout = (route, more) => ask(route, { puzzle, ...more }, signal);
    try {
      const { status, solution, algorithm } = await askAbout("solve", chosenAlgorithm("solver"));
      const possible =
        status === "unique" ? gridOf(solution, symbols).map((digit) => maskOf([digit])) : undefined;
      this.#found({ status, verdict: VERDICTS[status], possible });
      if (status === "unique") await this.#examineUnique(askAbout, puzzle.size);
      else if (status === "multiple") await this.#examineMultiple(askAbout);
      else if (status === "none") await this.#examineUnsolvable(askAbout, puzzle.size, symbols);
      else this.#found({}, `The ${algorithm} solver did not finish.`);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#asked = "";
      this.#found(this.findings.status ? {} : { verdict: VERDICTS.unknown }, error.message);
    }
    this.#found({ isDone: true });
  }

  /** @typedef {(route: string, more?: object) => Promise<any>} AskAbout Asks about the draft. */

  /** @param {AskAbout} askAbout */
  async #examineMultiple(askAbout) {
    const { possible, decisive } = await askAbout("solve", {
      candidates: true,
      ...chosenAlgorithm("solver"),
    });
    const [masks, deciding] = [possible?.map(maskOf), decisive?.map(maskOf)];
    const note = possible
      ? "Each cell shows the digits that it takes in some solution."
      : "The time ran out before the candidates were settled.";
    this.#found(
      { possible: masks, decisive: deciding },
      note,
      deciding?.some(Boolean) && "A ringed digit, as a given, leaves just one.",
    );
    const { count, complete } = await askAbout("count", {
      limit: MOST_COUNTED,
      timeout: 3,
      ...chosenAlgorithm("solver"),
    });
    if (complete) this.#found({ verdict: counted(count, "solution") });
  }

  /** @param {AskAbout} askAbout @param {number} size */
  async #examineUnique(askAbout, size) {
    const { spare, spare_rules, complete } = await askAbout("check");
    const cells = cellsAt(spare, size);
    this.#found(
      { spare: cells },
      cells.length > 0 &&
        `${counted(cells.length, "spare clue")}, in dotted rings: any one could go.`,
      spare_rules.length > 0 && `Spare, one at a time: ${firstFew(spare_rules)}.`,
      complete && !cells.length && !spare_rules.length && "No clue or rule is spare.",
    );
    const { grade, rating, hardest, above, unrated, pearl } = await askAbout("rate", {
      pearl: true,
    });
    /** @type {{results: import("../core/types.js").Lesson[]}} */
    const lessons = await lookUp("lessons");
    const lesson = lessons.results.find((each) => each.technique === hardest);
    const needs = above ? "beyond our techniques" : lesson && `needs ${lesson.title}`;
    const facts = unrated
      ? [`Not rated: ${unrated}.`]
      : [capitalised(grade), `rated ${above ? "above " : ""}${rating.toFixed(1)}`, needs];
    if (pearl) facts.push(`pearl ${pearl.toFixed(1)}`);
    this.#found({ notes: [facts.filter(Boolean).join(" · "), ...this.findings.notes] });
  }

  /** @param {AskAbout} askAbout @param {number} size @param {string} symbols */
  async #examineUnsolvable(askAbout, size, symbols) {
    const { suspects, suspect_rules, repairs } = await askAbout("check");
    const cells = cellsAt(suspects, size);
    const names = cells.map((cell) => cellName(cell, size));
    const changes = repairs.map((/** @type {number[]} */ repair) => {
      const name = cellName(cellAt(repair, size), size);
      return repair[2] ? `${name}=${[...symbols][repair[2] - 1]}` : `clearing ${name}`;
    });
    this.#found(
      { suspects: cells },
      cells.length > 0 && `Look at the clues in ${firstFew(names)}.`,
      changes.length > 0 &&
        `Any one of these leaves one solution: ${firstFew(changes, "disjunction")}.`,
      suspect_rules.length > 0 &&
        `Leaving out one of these makes it solvable: ${firstFew(suspect_rules, "disjunction")}.`,
    );
  }

  /** @param {Partial<Findings>} more @param {(string | false | undefined)[]} notes */
  #found(more, ...notes) {
    Object.assign(this.findings, more).notes.push(...notes.flatMap((note) => note || []));
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {string[]} names @param {Intl.ListFormatType} [type] */
const firstFew = (names, type = "conjunction") =>
  listed(
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`]
      : names,
    type,
  );
