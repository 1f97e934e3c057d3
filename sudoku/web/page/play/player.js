/** Playing one puzzle. It needs no server: hints and new games are added around it. */

import { Board } from "../board/board.js";
import { conflictsIn } from "../board/conflicts.js";
import { titles, workspace } from "../board/workspace.js";
import { bit, digitsOf, range } from "../core/digits.js";
import { button, fill, h } from "../core/dom.js";
import { preferences } from "../core/preferences.js";
import { clockTime, counted } from "../core/words.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { Game } from "./game.js";
import { listenToKeys } from "./keys.js";

/** @import { Mode } from "./game.js" */
/**
 * @typedef {object} Notice A card beside the grid. It goes at the next move.
 * @property {string} title
 * @property {import("../core/dom.js").Child[]} body
 * @property {string} [kind]
 * @property {number[]} [pointed]
 * @property {number[]} [wrong]
 * @property {() => void} [onConfirm] What Enter does while it is shown.
 *
 * @typedef {(game: Game) => Promise<number[]>} MistakeFinder Gives the cells that have one.
 */

/** Mistakes, by the only solution. @param {Game} game @param {number[]} solution */
export function mistakesAgainst({ cells, digits }, solution) {
  return range(cells.length).filter((cell) => {
    const centre = cells[cell][2];
    return digits[cell]
      ? digits[cell] !== solution[cell]
      : centre && !(centre & bit(solution[cell]));
  });
}

/** Raises `hint` when one is asked for, `notice` when the card changes, and `solved`. */
export class Player extends EventTarget {
  /** @type {Mode} */
  mode = "digit";
  isPaused = false;
  isSolved = false;
  /** What the card of a finished game offers. @type {() => HTMLElement[]} */
  actionsWhenSolved = () => [];

  /** @type {Mode | null} */
  #held = null;
  /** @type {Notice | null} */
  #notice = null;
  /** The digit that is highlighted while no cell is selected. */
  #highlighted = 0;
  #findMistakes;
  #card = h("div", { class: "notice-place", "aria-live": "polite" });

  /**
   * @param {import("../core/types.js").Layout} layout
   * @param {{id: string, title: string, subtitle: string}} about
   * @param {MistakeFinder} findMistakes
   * @param {AbortSignal} signal
   */
  constructor(layout, { id, title, subtitle }, findMistakes, signal) {
    super();
    this.#findMistakes = findMistakes;
    this.id = id;
    this.game = new Game(layout);
    this.board = new Board(layout);
    this.clock = new Clock(this.id, () => this.pause(!this.isPaused), signal);
    this.controls = new Controls(this);
    this.heading = titles(title, subtitle, this.clock.element);
    const resume = button("Resume", () => this.pause(false), { icon: "play", kind: "primary" });
    const stage = [this.board.element, h("div", { class: "pause-cover" }, resume)];
    const rules = h(
      "section",
      { class: "rules" },
      h("h2", {}, "Rules"),
      layout.wording.map((each) => h("p", {}, each)),
    );
    this.element = workspace(stage, this.heading, this.#card, this.controls.element, rules);

    this.game.addEventListener("change", () => this.#changed());
    this.board.selection.addEventListener("change", () => this.#highlight(0));
    this.board.selection.addEventListener("alike", () => this.#selectAlike());
    addEventListener("preferences", () => this.#show(), { signal });
    listenToKeys(this, signal);
    this.#show();
  }

  get activeMode() {
    return this.#held ?? this.mode;
  }

  get hasNotice() {
    return this.#notice !== null;
  }

  /** @param {Mode} mode */
  setMode(mode) {
    this.mode = mode;
    this.controls.show();
  }

  /** @param {Mode | null} mode The one that a held key stands for. */
  hold(mode) {
    this.#held = mode;
    this.controls.show();
  }

  /** With no cell selected, a digit is highlighted instead. @param {number} digit */
  write(digit) {
    const targets = this.board.targets();
    if (!targets.length) this.#highlight(digit === this.#highlighted ? 0 : digit);
    else if (this.activeMode !== "colour" || digit <= 9)
      this.game.write(targets, this.activeMode, digit, preferences.cleaning);
  }

  erase() {
    this.game.erase(this.board.targets(), this.activeMode);
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    this.isPaused = isPaused;
    this.element.classList.toggle("paused", isPaused);
    this.board.element.inert = this.controls.element.inert = isPaused;
    this.#show();
    if (!isPaused) this.board.focus();
  }

  /** @param {Notice | null} notice */
  notify(notice) {
    const hadFocus = this.#card.contains(document.activeElement);
    this.#notice = notice;
    const close = button("Close", () => this.notify(null), {
      icon: "close",
      kind: "bare",
      keys: "Esc",
    });
    const heading = h("div", { class: "heading" }, h("h2", {}, notice?.title), close);
    fill(
      this.#card,
      notice && h("div", { class: `card notice ${notice.kind ?? ""}` }, heading, notice.body),
    );
    this.board.showPicture(null);
    this.board.showNumbers(notice?.kind === "hint");
    this.#show();
    if (hadFocus) this.board.focus();
    this.dispatchEvent(new Event("notice"));
  }

  confirm() {
    return (this.#notice?.onConfirm ?? (() => this.check()))();
  }

  /** Show the mistakes, and none of the answers. */
  async check() {
    const wrong = await this.#mistakes();
    if (!wrong) return;
    const left = this.game.digits.filter((digit) => !digit).length;
    if (wrong.length) this.showMistakes(wrong);
    else if (!left) this.#finish();
    else
      this.notify({
        title: "No mistakes so far",
        kind: "good",
        body: [h("p", {}, `${counted(left, "cell")} to go.`)],
      });
  }

  /** @param {number[]} wrong */
  showMistakes(wrong) {
    const { digits } = this.game;
    const entries = wrong.filter((cell) => digits[cell]).length;
    const marks = wrong.length - entries;
    const body = [
      entries > 0 && h("p", {}, `${counted(entries, "entry is", "entries are")} wrong.`),
      marks > 0 &&
        h("p", {}, `In ${counted(marks, "cell")} the centre marks leave out the right digit.`),
      h(
        "div",
        { class: "row" },
        button("Rub out", () => this.game.rubOut(wrong), { icon: "erase" }),
      ),
    ];
    this.notify({ title: counted(wrong.length, "mistake"), kind: "bad", wrong, body });
  }

  /** Null if the player has moved on before they are known. */
  async #mistakes() {
    const asked = `${this.game.cells}`;
    const wrong = await this.#findMistakes(this.game);
    return asked === `${this.game.cells}` ? wrong : null;
  }

  #changed() {
    this.isSolved = false;
    this.notify(null);
    if (this.game.digits.every(Boolean)) this.#judgeFullGrid();
  }

  /** Where the mistakes are is told only to a player who asks. */
  async #judgeFullGrid() {
    const wrong = await this.#mistakes();
    if (!wrong) return;
    if (!wrong.length) return this.#finish();
    this.notify({
      title: "Not quite",
      kind: "bad",
      body: [h("p", {}, "The grid is full, but something is wrong. Check shows where.")],
    });
  }

  #finish() {
    this.isSolved = true;
    this.board.selection.set([]);
    const time = preferences.timer
      ? `You finished in ${clockTime(this.clock.seconds)}.`
      : "Every digit is right.";
    this.notify({
      title: "Solved!",
      kind: "good finish",
      body: [h("p", {}, time), h("div", { class: "row" }, this.actionsWhenSolved())],
    });
    this.dispatchEvent(new Event("solved"));
  }

  /** @param {number} digit */
  #highlight(digit) {
    this.#highlighted = digit;
    this.#show();
  }

  /** Select the cells with the same digit, or else the same marks, or else the same colours. */
  #selectAlike() {
    const { cells, digits } = this.game;
    const { cursor } = this.board.selection;
    const contents = cells.map(([, corner, centre, colours], cell) =>
      digits[cell] ? [digits[cell], 0, 0, colours] : [0, centre, corner, colours],
    );
    const part =
      this.activeMode === "colour" && contents[cursor][3] ? 3 : contents[cursor].findIndex(Boolean);
    if (part < 0) return;
    const wanted = contents[cursor][part];
    const isAlike = (/** @type {number} */ cell) =>
      part ? (contents[cell][part] & wanted) === wanted : digits[cell] === wanted;
    this.board.selection.set(range(cells.length).filter(isAlike), cursor);
  }

  #show() {
    const { game, board } = this;
    const { digits, layout } = game;
    const selected = board.selection.cells;
    const only = selected.length === 1 ? selected[0] : -1;
    const highlighted = this.#highlighted || (preferences.matching ? (digits[only] ?? 0) : 0);
    const conflicts = preferences.conflicts ? conflictsIn(layout, digits) : new Set();
    board.show((cell) => {
      const [, corner, centre, colours] = game.cells[cell];
      const limit = layout.candidates?.[cell] ?? 0;
      return {
        digit: digits[cell],
        given: layout.givens[cell] > 0,
        corner,
        centre: centre || (digitsOf(limit).length < layout.size ? limit : 0),
        colours,
        lit: bit(highlighted),
        fixed: preferences.fixedMarks,
        states: [
          conflicts.has(cell) && "conflict",
          this.#notice?.wrong?.includes(cell) && "wrong",
          this.#notice?.pointed?.includes(cell) && "pointed",
          highlighted > 0 && digits[cell] === highlighted && "matching",
          preferences.matching && game.peers[only]?.has(cell) && "seen",
        ],
      };
    });
    this.controls.show();
    this.clock.isRunning = !this.isPaused && !this.isSolved;
    this.clock.element.hidden = !preferences.timer;
    this.element.classList.toggle("solved", this.isSolved);
  }
}
