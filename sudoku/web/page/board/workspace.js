/** The frame of every screen that has a board. */

import { h } from "../core/dom.js";

/** @import { Child } from "../core/dom.js" */

/** @param {Child | Child[]} board @param {(Child | Child[])[]} side */
export const workspace = (board, ...side) =>
  h(
    "div",
    { class: "workspace" },
    h("div", { class: "stage" }, board),
    h("div", { class: "side" }, ...side),
  );

/** @param {string} title @param {string} subtitle @param {Child} control */
export function titles(title, subtitle, control) {
  const names = [h("h1", {}, title), h("p", { class: "quiet" }, subtitle)];
  return h("div", { class: "titles" }, h("div", { class: "names" }, names), control);
}
