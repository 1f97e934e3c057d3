/** Games in the browser's storage, one to a key, so that tabs with different games never collide. */

import { forget, isLike, keysUnder, load, save, watch } from "../core/storage.js";
import { isHistory, isPosition } from "./game.js";

/** Games in which nothing was ever written pile up, so only the latest are kept. */
const MOST_UNTOUCHED = 8;

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {import("../core/types.js").PuzzleDocument} document
 * @property {string} title
 * @property {string} [grade]
 * @property {number[][]} cells
 * @property {import("./game.js").Move[]} past
 * @property {import("./game.js").Move[]} future
 * @property {boolean} solved
 * @property {number} played When, in milliseconds.
 */

/** The same for the same puzzle, so that opening it again resumes it. @param {import("../core/types.js").PuzzleDocument} document */
export function idOf({ title, ...puzzle }) {
  let hash = 0xcbf29ce484222325n; // FNV-1a
  for (const byte of new TextEncoder().encode(JSON.stringify(puzzle))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** @param {string} id @returns {SavedGame | null} */
export function savedGame(id) {
  const sample = { document: { size: 9, puzzle: "" }, title: "", solved: false, played: 0 };
  /** @param {SavedGame} saved */
  const isReadable = (saved) =>
    isLike(saved, sample) &&
    saved.id === id &&
    typeof (saved.grade ?? "") === "string" &&
    isPosition(saved.cells, saved.document.size) &&
    [saved.past, saved.future].every((moves) => isHistory(moves, saved.document.size));
  return load(`game/${id}`, isReadable);
}

/** The latest first. */
export const savedGames = () =>
  keysUnder("game/")
    .flatMap((id) => savedGame(id) ?? [])
    .sort((a, b) => b.played - a.played);

/** @param {string} id */
export function deleteGame(id) {
  forget(`game/${id}`);
  forget(`clock/${id}`);
}

/**
 * Restore a game, save it after each move, and follow the moves that another tab makes.
 * @param {import("./player.js").Player} player @param {{title: string, grade?: string}} about @param {AbortSignal} signal
 */
export function autosave(player, about, signal) {
  const { game, id } = player;
  let isRestoring = false;
  const restore = () => {
    const saved = savedGame(id);
    if (!saved) return;
    isRestoring = true;
    game.restore(saved);
    isRestoring = false;
  };
  const store = () => {
    if (isRestoring) return;
    const { cells, layout } = game;
    const solved = player.isSolved;
    // A finished game needs no history, which is most of its size.
    const { past, future } = solved ? { past: [], future: [] } : game;
    const state = { cells, past, future, solved, played: Date.now() };
    save(`game/${id}`, { id, document: layout.document, ...about, ...state });
  };
  restore();
  store();
  const untouched = savedGames().filter(
    ({ cells, past, future }) => !cells.flat().some(Boolean) && !past.length && !future.length,
  );
  for (const old of untouched.slice(MOST_UNTOUCHED)) deleteGame(old.id);
  game.addEventListener("change", store);
  player.addEventListener("solved", store);
  watch(`game/${id}`, restore, signal);
}
