/** The ways to start a game: today's puzzle, a new one, one of your own, or one that was left. */

import { ask, lookUp } from "../core/api.js";
import { sizeField, variantField } from "../core/choices.js";
import { busy, openDialog, whileOpen } from "../core/dialogs.js";
import { button, chips, h } from "../core/dom.js";
import { chosenAlgorithm, prefer, preferences } from "../core/preferences.js";
import { capitalised } from "../core/words.js";
import { openingControls } from "../puzzles/opening.js";
import { deleteGame, savedGames } from "./saved.js";

/** @typedef {import("../core/links.js").Linked & {id?: string, title?: string, grade?: string}} Start */

const DOCUMENT_KEYS = ["version", "size", "box", "regions", "rules", "puzzle"];

/** The puzzle in a reply, without its solution and other findings. @param {Record<string, any>} reply @returns {any} */
const documentIn = (reply) =>
  Object.fromEntries(Object.entries(reply).filter(([key]) => DOCUMENT_KEYS.includes(key)));

/** The same for everyone with the same date, grade and config.yaml. @param {AbortSignal} signal @returns {Promise<Start>} */
export async function todaysPuzzle(signal) {
  const today = new Date();
  const grade = preferences.grade === "any" ? "moderate" : preferences.grade;
  const seed = [today.getFullYear(), today.getMonth() + 1, today.getDate()]
    .map((part) => `${part}`.padStart(2, "0"))
    .join("-");
  const made = await ask("generate", { seed, grade, symmetry: "rotational" }, signal);
  return {
    puzzle: documentIn(made),
    grade,
    title: today.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" }),
  };
}

/** A puzzle of the grade, size and variant that were last chosen. @param {AbortSignal} signal @returns {Promise<Start>} */
export async function freshPuzzle(signal) {
  const { grade, size, variant } = preferences;
  const look = variant ? { variants: [variant] } : { symmetry: size === 9 ? "rotational" : "none" };
  const keys = {
    size,
    ...look,
    grade: grade === "any" ? undefined : grade,
    timeout: 60,
    ...chosenAlgorithm("generator"),
  };
  const made = await ask("generate", keys, signal);
  return { puzzle: documentIn(made), grade: keys.grade };
}

/** @param {(start: Start) => Promise<unknown>} start */
export async function openNewGame(start) {
  /** @type {import("../core/choices.js").Choices} */
  const choices = await lookUp("choices");
  /** @param {Start} game */
  const take = async (game) => {
    await start(game);
    dialog.close();
  };
  const size = sizeField(choices, preferences.size, (size) => prefer({ size }));
  const variant = variantField(choices, preferences.variant, (variant) => prefer({ variant }));
  const dialog = openDialog(
    "New game",
    chips("Grade", [...choices.grades, "any"], preferences.grade, (grade) => prefer({ grade })),
    h("div", { class: "row" }, size, variant),
    h(
      "div",
      { class: "row" },
      button(
        "Start",
        busy(async () => take(await freshPuzzle(signal))),
        { icon: "play", kind: "primary" },
      ),
      button(
        "Today’s puzzle",
        busy(async () => take(await todaysPuzzle(signal))),
      ),
    ),
    h("hr"),
    openingControls(take, () => signal),
    ...resumable(take),
  );
  const signal = whileOpen(dialog);
}

/** @param {(start: Start) => Promise<unknown>} take */
function resumable(take) {
  const rows = savedGames().map(({ id, document, title, grade, cells, solved, played }) => {
    const open = [...document.puzzle].filter((symbol) => symbol === ".").length;
    const progress = solved
      ? "solved"
      : `${cells.filter(([entry]) => entry).length} of ${open} filled`;
    const day = new Date(played).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
    const details = [
      grade && capitalised(grade),
      `${document.size}×${document.size}`,
      progress,
      day,
    ].filter(Boolean);
    const onclick = busy(() => take({ id, puzzle: document }));
    const resume = h(
      "button",
      { type: "button", class: "item", onclick },
      h("b", {}, title),
      h("span", { class: "quiet" }, details.join(" · ")),
    );
    const remove = () => {
      deleteGame(id);
      row.remove();
    };
    const row = h(
      "li",
      {},
      resume,
      button(`Delete ${title}`, remove, { icon: "trash", kind: "bare" }),
    );
    return row;
  });
  return rows.length ? [h("hr"), h("h3", {}, "Your games"), h("ul", { class: "list" }, rows)] : [];
}
