/** The choice of tool, with what the chosen one needs: a keypad, or advice and the current rule's fields. */

import { Keypad, leavingFocus } from "../board/keypad.js";
import { button, h, refill } from "../core/dom.js";
import { isLike, load, save } from "../core/storage.js";
import { openPalette } from "./palette.js";
import { placementOf } from "./placements.js";
import { fieldControls } from "./rule-list.js";

const MOST_RECENT = 3;

export class ToolPanel {
  #editor;
  #tools = h("div", { class: "chips", role: "group", "aria-label": "Tools" });
  #details = h("div", { class: "stack" });
  #fields = h("div", { class: "row fields" });
  /** The names of the rules that were last used. @type {string[]} */
  #recent = load("tools", (names) => isLike(names, [""])) ?? ["killer", "thermometer", "arrow"];
  element = h("section", { class: "stack" }, this.#tools, this.#details, this.#fields);

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  show() {
    const editor = this.#editor;
    const { tool, kinds } = editor;
    if (typeof tool === "object" && !this.#recent.includes(tool.name)) {
      this.#recent = [tool.name, ...this.#recent].slice(0, MOST_RECENT);
      save("tools", this.#recent);
    }
    /** @param {string} label @param {typeof tool} each */
    const chip = (label, each) => {
      const isInUse =
        typeof each === "object" && typeof tool === "object"
          ? each.name === tool.name
          : each === tool;
      return h(
        "button",
        {
          type: "button",
          class: "chip",
          id: `tool-${label}`,
          "aria-pressed": `${isInUse}`,
          onclick: () => editor.use(each),
        },
        label,
      );
    };
    const recent = this.#recent.flatMap((name) => kinds.find((kind) => kind.name === name) ?? []);
    const all = h(
      "button",
      {
        type: "button",
        class: "chip all",
        id: "all-rules",
        onclick: () => openPalette(kinds, (kind) => editor.use(kind)),
      },
      `All ${kinds.length} rules…`,
    );
    const { design, layout } = editor.draft;
    refill(this.#tools, [tool, this.#recent], () => [
      chip("Givens", "givens"),
      chip("Regions", "regions"),
      ...recent.map((kind) => chip(kind.title, kind)),
      all,
    ]);
    refill(this.#details, [tool, editor.strokes, layout.symbols, !design.regions], () =>
      tool === "givens" ? [this.#keypad()] : this.#drawing(tool),
    );
    refill(this.#fields, [editor.current, design.rules[editor.current]], () =>
      fieldControls(editor),
    );
  }

  #keypad() {
    const editor = this.#editor;
    return new Keypad(editor.draft.layout.symbols, (digit) => editor.write(digit)).element;
  }

  /** @param {import("./palette.js").Kind | "regions"} tool */
  #drawing(tool) {
    const editor = this.#editor;
    const { design } = editor.draft;
    const add = button("Put on selected cells", () => editor.place(), {
      icon: "plus",
      keys: "Enter",
    });
    const boxes = () =>
      editor.draft.edit((copy) => {
        copy.regions = undefined;
      });
    const advice =
      tool === "regions"
        ? `Drag over ${design.size} cells to make them a jigsaw region. Regions stand in for the boxes.`
        : `${tool.wording} ${editor.strokes.length ? "Now select the next cells." : placementOf(tool).advice}`;
    return [
      h("p", { class: "advice" }, advice),
      leavingFocus(
        h(
          "div",
          { class: "row" },
          add,
          tool === "regions" && design.regions && button("Back to boxes", boxes),
        ),
      ),
    ];
  }
}
