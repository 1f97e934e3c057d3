/** The player in a file of its own. The puzzle and its solution are in the page, as JSON. */

import { openDialog } from "../core/dialogs.js";
import { preferenceControls } from "../core/preferences.js";
import { positionIn } from "./game.js";
import { mistakesAgainst, Player } from "./player.js";
import { autosave, idOf } from "./saved.js";

/** @type {{layout: import("../core/types.js").Layout, solution: number[]}} */
const { layout, solution } = JSON.parse(document.getElementById("puzzle")?.textContent ?? "");
const { signal } = new AbortController();
const title = layout.document.title ?? "Sudoku";
const subtitle = [`${layout.size}×${layout.size}`, ...layout.variants].join(" · ");
const player = new Player(
  layout,
  { id: idOf(layout.document), title, subtitle },
  async (game) => mistakesAgainst(game, solution),
  signal,
);

player.controls.menu.push(["Settings", () => openDialog("Settings", preferenceControls())]);
autosave(player, { title }, signal);
if (!player.game.cells.flat().some(Boolean)) player.game.replace(positionIn(layout));
document.querySelector("main")?.replaceChildren(player.element);
