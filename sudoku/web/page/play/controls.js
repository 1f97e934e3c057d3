/** The player's buttons: the modes, the keypad, the tools and the menu. */

import { Keypad, leavingFocus } from "../board/keypad.js";
import { Tools } from "../board/tools.js";
import { openDialog } from "../core/dialogs.js";
import { button, h } from "../core/dom.js";
import { preferences } from "../core/preferences.js";
import { capitalised } from "../core/words.js";
import { MODES } from "./game.js";
import { showKeys } from "./keys.js";

/** @typedef {[label: string, action: () => unknown]} MenuItem */

export class Controls {
  #player;
  #modes;
  #keypad;
  #tools;
  /** Further items for the menu. @type {MenuItem[]} */
  menu = [];

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    const { game, board } = player;
    this.#player = player;
    this.#modes = MODES.map((mode, at) =>
      button(capitalised(mode), () => player.setMode(mode), { keys: "ZXCV"[at], kind: "segment" }),
    );
    this.#keypad = new Keypad(game.layout.symbols, (digit) => player.write(digit));
    this.#tools = new Tools(board.selection, {
      undo: () => game.undo(),
      redo: () => game.redo(),
      erase: () => player.erase(),
    });
    this.#tools.element.append(
      button("Fill marks", () => game.fillMarks(), { icon: "fill", kind: "tool" }),
    );
    this.actions = h(
      "div",
      { class: "actions" },
      button("Check", () => player.check(), { icon: "check", keys: "Enter" }),
      button("More", () => this.#openMenu(), { icon: "more" }),
    );
    const modes = h(
      "div",
      { class: "segments", role: "group", "aria-label": "What a digit writes" },
      this.#modes,
    );
    const parts = [modes, this.#keypad.element, this.#tools.element, this.actions];
    this.element = leavingFocus(h("div", { class: "controls" }, parts));
  }

  show() {
    const { game, activeMode } = this.#player;
    for (const [at, each] of this.#modes.entries())
      each.ariaPressed = `${MODES[at] === activeMode}`;
    this.#keypad.show(activeMode, game.digits);
    this.#keypad.element.classList.toggle("flipped", preferences.flipped && game.layout.size === 9);
    this.#tools.show(game);
  }

  #openMenu() {
    const { game, clock } = this.#player;
    const restart = () => {
      game.restart();
      clock.set(0);
    };
    /** @type {MenuItem[]} */
    const items = [
      ["Clean marks", () => game.fillMarks(false)],
      ["Clear all marks", () => game.clearMarks()],
      ["Start again", restart],
      ...this.menu,
      ["Keys and gestures", showKeys],
    ];
    /** @param {MenuItem} item */
    const entry = ([label, action]) =>
      button(label, () => {
        dialog.close();
        return action();
      });
    const dialog = openDialog("This game", h("div", { class: "menu" }, items.map(entry)));
  }
}
