/** The Play screen: the player, with the server's hints, new games and sharing around it. */

import { ask, newestOnly, Refusal, readLayout } from "../core/api.js";
import { busy, report, tell, UserError } from "../core/dialogs.js";
import { cellsAt, gridOf } from "../core/digits.js";
import { button } from "../core/dom.js";
import { acceptDrops } from "../core/files.js";
import { DAMAGED_LINK, goTo, linkedIn } from "../core/links.js";
import { setAside } from "../core/storage.js";
import { capitalised } from "../core/words.js";
import { openSource } from "../puzzles/opening.js";
import { openSharing } from "../puzzles/sharing.js";
import { isPosition, positionIn } from "./game.js";
import { addHints } from "./hints.js";
import { freshPuzzle, openNewGame, todaysPuzzle } from "./new-game.js";
import { mistakesAgainst, Player } from "./player.js";
import { autosave, idOf, savedGame, savedGames } from "./saved.js";

/** @import { Layout } from "../core/types.js" */

/** @type {import("../core/types.js").Screen} */
export async function playScreen(root, query, signal) {
  const fresh = newestOnly(signal);

  /** The game in view stays until the next one has been read. @param {import("./new-game.js").Start} game */
  async function start({ puzzle, cells, ...about }) {
    const layout = await readLayout(puzzle, signal);
    if (cells && !isPosition(cells, layout.size)) throw new UserError(DAMAGED_LINK);
    const playing = fresh();
    // A game that is resumed keeps its id, however the server now spells its document.
    const id = about.id ?? idOf(layout.document);
    const saved = savedGame(id);
    const kind = layout.variants.length > 2 ? "Variant" : layout.variants.join(", ") || "Classic";
    const title = layout.document.title ?? about.title ?? saved?.title ?? `${kind} sudoku`;
    const grade = about.grade ?? saved?.grade;
    const subtitle = [
      grade && capitalised(grade),
      `${layout.size}×${layout.size}`,
      !title.startsWith(kind) && kind,
    ];
    const heading = { id, title, subtitle: subtitle.filter(Boolean).join(" · ") };
    const player = new Player(layout, heading, mistakeFinder(layout, playing), playing);
    addServerActions(player, playing);
    autosave(player, { title, grade }, playing);
    const written = cells ?? positionIn(layout);
    if (written.flat().some(Boolean)) player.game.replace(written);
    history.replaceState(null, "", `#play?game=${id}`);
    root.replaceChildren(player.element);
  }

  /** @param {Player} player @param {AbortSignal} playing */
  function addServerActions(player, playing) {
    const { game, controls } = player;
    const puzzle = game.layout.document;
    addHints(player, playing);
    player.heading.append(button("New", () => openNewGame(start), { icon: "plus" }));
    player.actionsWhenSolved = () => [
      button(
        "Another",
        busy(async () => start(await freshPuzzle(playing))),
        { icon: "play", kind: "primary" },
      ),
      button("See the logic", () => goTo("learn", { puzzle })),
    ];
    controls.menu.push(
      ["Share and export", () => openSharing(puzzle, game)],
      ["Step through the solve from here", () => goTo("learn", { puzzle: game.document })],
      ["Edit in Set", () => goTo("set", { puzzle })],
    );
  }

  acceptDrops((source) => openSource(source, start, signal), signal);
  const linked = await linkedIn(query);
  if (linked) return start(linked);
  const last = savedGame(query.get("game") ?? "") ?? savedGames()[0];
  try {
    if (last) return await start({ id: last.id, puzzle: last.document });
  } catch (error) {
    if (!(error instanceof Refusal) || error.kind !== "bad_request") throw error;
    setAside(`game/${last.id}`);
  }
  await start(await firstPuzzle(signal));
}

/** Today's, or any if the generator in force cannot make that. @param {AbortSignal} signal */
async function firstPuzzle(signal) {
  try {
    return await todaysPuzzle(signal);
  } catch (error) {
    report(error);
    return { puzzle: (await ask("generate", {}, signal)).puzzle };
  }
}

/**
 * The solution is fetched once, so that checking and finishing work even if the server stops.
 * @param {Layout} layout @param {AbortSignal} signal @returns {import("./player.js").MistakeFinder}
 */
function mistakeFinder({ document, symbols, size }, signal) {
  const solving = ask("solve", { puzzle: document, algorithm: "auto" }, signal).catch(() => ({}));
  solving.then(({ status }) => {
    if (status === "none")
      tell("This puzzle has no solution. “Edit in Set”, under More, shows why.", true);
    if (status === "multiple") tell("This puzzle has several solutions. Any of them will count.");
  });
  return async (game) => {
    const { status, solution } = await solving;
    if (status === "unique") return mistakesAgainst(game, gridOf(solution, symbols));
    /** @type {{status: string, mistakes: number[][], complete: boolean}} */
    const found = await ask("check", { puzzle: game.document }, signal);
    if (found.status === "none")
      throw new UserError("This puzzle has no solution, so there is nothing to check against.");
    if (!found.complete && !found.mistakes.length)
      throw new UserError("The time ran out before the check was done.");
    return cellsAt(found.mistakes, size);
  };
}
