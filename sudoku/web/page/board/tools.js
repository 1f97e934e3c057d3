/** The row of tools that playing and setting share. */

import { button, h } from "../core/dom.js";
import { leavingFocus } from "./keypad.js";

export class Tools {
  #undo;
  #redo;

  /**
   * @param {import("./selection.js").Selection} selection
   * @param {Record<"undo" | "redo" | "erase", () => unknown>} actions
   */
  constructor(selection, { undo, redo, erase }) {
    this.#undo = button("Undo", undo, { icon: "undo", kind: "tool", keys: "Ctrl+Z" });
    this.#redo = button("Redo", redo, { icon: "redo", kind: "tool", keys: "Ctrl+Y" });
    const toggleAdding = () => {
      selection.isAdding = !selection.isAdding;
      several.ariaPressed = `${selection.isAdding}`;
    };
    const several = button("Several", toggleAdding, { icon: "select", kind: "tool" });
    several.ariaPressed = "false";
    const eraser = button("Erase", erase, { icon: "erase", kind: "tool", keys: "Delete" });
    this.element = leavingFocus(
      h("div", { class: "tools" }, this.#undo, this.#redo, eraser, several),
    );
  }

  /** @param {{past: unknown[], future: unknown[]}} history */
  show({ past, future }) {
    this.#undo.ariaDisabled = `${!past.length}`;
    this.#redo.ariaDisabled = `${!future.length}`;
  }
}
