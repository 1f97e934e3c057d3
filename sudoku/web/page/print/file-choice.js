/** A button that takes files of puzzles, with one for each file to take it away again. */

import { button, fill, h } from "../core/dom.js";
import { contentsOf, fileButton } from "../core/files.js";

export class FileChoice {
  /** @type {File[]} */
  files = [];
  element = h("div", { class: "row" });

  /** @param {string} label @param {string} verb Goes before a file's name. @param {() => void} onChange */
  constructor(label, verb, onChange) {
    /** @param {File[]} files */
    const set = (files) => {
      this.files = files;
      const without = (/** @type {File} */ file) => set(files.filter((each) => each !== file));
      const taken = files.map((file) =>
        button(`${verb} ${file.name}`, () => without(file), { icon: "close" }),
      );
      fill(this.element, add, taken);
      onChange();
    };
    const add = fileButton(label, (file) => set([...this.files, file]));
    fill(this.element, add);
  }

  /** The files as the API takes them, or null for none. */
  async contents() {
    return this.files.length ? Promise.all(this.files.map(contentsOf)) : null;
  }
}
