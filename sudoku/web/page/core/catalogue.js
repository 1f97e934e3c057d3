/** Cards under headings, with a box to search them: the techniques, and the rules. */

import { fill, h } from "./dom.js";

/**
 * @typedef {object} Item
 * @property {string} heading
 * @property {string} [background] What goes under the heading.
 * @property {string} words What a search looks through.
 * @property {HTMLElement} card
 */

/** @param {string} noun What an item is. @param {Item[]} items */
export function catalogue(noun, items) {
  const list = h("div", { class: "catalogue" });
  /** @param {string} wanted */
  const show = (wanted) => {
    const found = items.filter((item) => item.words.toLowerCase().includes(wanted));
    const sections = [...new Set(found.map((item) => item.heading))].map((heading) => {
      const members = found.filter((item) => item.heading === heading);
      const { background } = members[0];
      const cards = members.map((item) => h("li", {}, item.card));
      const introduction = background && h("p", { class: "quiet" }, background);
      return h("section", {}, h("h2", {}, heading), introduction, h("ul", {}, cards));
    });
    fill(list, sections, !found.length && `No ${noun} has that name.`);
  };
  const search = h("input", {
    type: "search",
    placeholder: `Find a ${noun}`,
    "aria-label": `Find a ${noun}`,
    oninput: (event) => show(event.target.value.trim().toLowerCase()),
  });
  show("");
  return { search, list };
}
