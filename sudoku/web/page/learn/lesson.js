/** One technique: its worked example, or a position in which it is the next move. */

import { Board } from "../board/board.js";
import { digitFor, Keypad } from "../board/keypad.js";
import { slideText } from "../board/slides.js";
import { titles, workspace } from "../board/workspace.js";
import { ask } from "../core/api.js";
import { bit, cellAt, cellName, cellsAt, gridOf } from "../core/digits.js";
import { button, fill, h, isTyping } from "../core/dom.js";
import { icon } from "../core/icons.js";

/** @import { Layout, Lesson, PuzzleDocument, Slide, Step } from "../core/types.js" */
/** @typedef {Lesson & {position: PuzzleDocument, answer: Step, slide: Slide, is_next_move: boolean}} Exercise */

/** @param {HTMLElement} root @param {URLSearchParams} query @param {AbortSignal} signal */
export async function showLesson(root, query, signal) {
  const [technique, seed] = [query.get("technique"), query.get("practice")];
  /** @type {Exercise} */
  const exercise = await ask("lesson", { technique, seed }, signal);
  /** @type {Layout} */
  const layout = await ask("board", { puzzle: exercise.position }, signal);
  const board = new Board(layout);
  const card = h("div", { class: "card stack" });
  const example = `#learn?technique=${exercise.technique}`;
  const practise = () => {
    location.hash = `${example}&practice=${Math.random().toString(36).slice(2, 8)}`;
  };
  const another = button(seed ? "Another position" : "Practise", practise, {
    icon: "play",
    kind: "primary",
  });

  /** @param {string} title @param {Slide} slide @param {Step} step */
  const explain = (title, slide, step) => {
    board.showPicture(slide.layers);
    board.element.inert = true;
    const ways = h(
      "div",
      { class: "row spread" },
      another,
      seed && h("a", { href: example }, "The worked example"),
    );
    fill(card, h("h2", { role: "status" }, title), slideText(slide, step.notation), ways);
    if (seed) another.focus({ preventScroll: true });
  };
  if (seed) await setExercise(exercise, layout, board, card, explain, signal);
  else explain("Worked example", exercise.slide, exercise.answer);

  board.showNumbers(true);
  const all = h("a", { class: "button", href: "#learn" }, icon("back"), "All techniques");
  const summary = h(
    "div",
    { class: "summary stack" },
    h("p", {}, exercise.summary),
    exercise.background &&
      h("details", {}, h("summary", {}, `Background: ${exercise.family}`), exercise.background),
  );
  const heading = titles(exercise.title, exercise.family, all);
  fill(root, workspace(board.element, heading, seed ? [card, summary] : [summary, card]));
}

/**
 * The learner names one thing that the technique proves. Any instance of it in the position counts.
 * @param {Exercise} exercise @param {Layout} layout @param {Board} board @param {HTMLElement} card
 * @param {(title: string, slide: Slide, step: Step) => void} explain @param {AbortSignal} signal
 */
async function setExercise(
  { technique, title, position, answer, slide, is_next_move },
  layout,
  board,
  card,
  explain,
  signal,
) {
  const { size, symbols, givens, entries, marks } = layout;
  /** @type {[{solution: string}, import("../core/types.js").Explanation]} */
  const [{ solution }, others] = await Promise.all([
    ask("solve", { puzzle: position, algorithm: "auto" }, signal),
    ask(
      "hint",
      { puzzle: position, techniques: [technique], all: true, level: 3, slides: true, timeout: 5 },
      signal,
    ),
  ]);
  const [steps, slides] = [
    [answer, ...others.steps],
    [slide, ...others.slides],
  ];
  const places = Boolean(answer.placements?.length);
  const feedback = h("p", { role: "status", class: "feedback" });
  /** @type {number[]} */
  let pointed = [];
  let lit = 0;

  const show = () =>
    board.show((cell) => ({
      digit: givens[cell] || entries[cell],
      given: givens[cell] > 0,
      centre: marks[cell],
      fixed: true,
      lit,
      states: [pointed.includes(cell) && "pointed"],
    }));

  /** @param {number} cell @param {number} digit */
  function objection(cell, digit) {
    const [name, symbol] = [cellName(cell, size), symbols[digit - 1]];
    if (givens[cell] || entries[cell] || !(marks[cell] & bit(digit)))
      return `${name} has no candidate ${symbol}.`;
    if ((gridOf(solution, symbols)[cell] === digit) === places)
      return `That is true, but this ${title} does not prove it.`;
    return places
      ? `No: ${name} is not ${symbol}.`
      : `No: ${symbol} cannot be ruled out of ${name}.`;
  }

  /** With no cell selected, a digit's candidates light up. @param {number} digit */
  function attempt(digit) {
    const [cell] = board.targets();
    if (cell === undefined) {
      lit = lit === bit(digit) ? 0 : bit(digit);
      return show();
    }
    const isMove = (/** @type {number[]} */ move) =>
      cellAt(move, size) === cell && move[2] === digit;
    const found = steps.findIndex((step) =>
      (places ? step.placements : step.eliminations)?.some(isMove),
    );
    if (found >= 0) return explain("Right!", slides[found], steps[found]);
    feedback.textContent = objection(cell, digit);
    board.selection.set([]);
  }

  const point = () => {
    pointed = cellsAt(answer.evidence?.cells ?? [], size);
    show();
  };
  const task = places
    ? "Select the cell that it solves, and give its digit."
    : "Select a cell, and give a candidate that it removes.";
  const ways = [
    button("Show where", point, { icon: "hint" }),
    button("Show the answer", () => explain("The answer", slide, answer)),
  ];
  const tip = h(
    "p",
    { class: "quiet" },
    "With no cell selected, a digit lights up its candidates.",
  );
  fill(
    card,
    h("h2", {}, `Find the ${title}`),
    h("p", {}, task, !is_next_move && " An easier step may be there too."),
    new Keypad(symbols, attempt).element,
    feedback,
    tip,
    h("div", { class: "row" }, ways),
  );
  show();

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (isTyping(event) || board.element.inert) return;
    const digit = event.ctrlKey || event.metaKey ? 0 : digitFor(event, symbols);
    if (digit) attempt(digit);
    if (digit || board.takeKey(event)) event.preventDefault();
  };
  addEventListener("keydown", onKey, { signal });
}
