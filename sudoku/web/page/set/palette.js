/** Every rule of the server's catalogue, to choose from. No rule is named here. */

import { lookUp } from "../core/api.js";
import { openDialog } from "../core/dialogs.js";
import { fill, h } from "../core/dom.js";
import { placementOf } from "./placements.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} type
 * @property {boolean} required
 * @property {any} [default]
 * @property {any} [example]
 * @property {number} [min]
 * @property {number | null} [max]
 * @property {{value: any, label: string}[]} [choices]
 *
 * @typedef {object} Kind An item of the route `rules`.
 * @property {string} name
 * @property {string} title
 * @property {string[]} other_names
 * @property {string} placement
 * @property {string} wording
 * @property {Field[]} fields
 * @property {{colour: string, width: number} | null} line_style
 */

/** The catalogue, with its limits and examples for a size of grid. @param {number} size @returns {Promise<Kind[]>} */
export const kindsFor = async (size) => (await lookUp("rules", { size })).results;

/** @param {Kind[]} kinds @param {(kind: Kind) => unknown} pick */
export function openPalette(kinds, pick) {
  const groups = h("div", { class: "families" });
  /** @param {Kind} kind */
  const card = (kind) => {
    const onclick = () => {
      dialog.close();
      return pick(kind);
    };
    const title = h("b", {}, kind.title, swatchOf(kind));
    return h(
      "li",
      {},
      h(
        "button",
        { type: "button", class: "card lesson", onclick },
        title,
        h("span", { class: "quiet" }, kind.wording),
      ),
    );
  };
  /** @param {string} wanted */
  const list = (wanted) => {
    const found = kinds.filter((kind) =>
      [kind.title, ...kind.other_names, kind.wording]
        .join(" ")
        .toLowerCase()
        .includes(wanted.trim().toLowerCase()),
    );
    // Rules that are drawn come first, as they are what most setters look for.
    const headings = [
      ...new Set(
        found
          .toSorted(
            (a, b) => Number(a.placement === "whole-grid") - Number(b.placement === "whole-grid"),
          )
          .map((kind) => placementOf(kind).heading),
      ),
    ];
    const section = (/** @type {string} */ heading) =>
      h(
        "section",
        {},
        h("h3", {}, heading),
        h("ul", {}, found.filter((kind) => placementOf(kind).heading === heading).map(card)),
      );
    fill(groups, headings.map(section), !found.length && "No rule has that name.");
  };
  const search = h("input", {
    type: "search",
    placeholder: "Find a rule",
    "aria-label": "Find a rule",
    oninput: (event) => list(event.target.value),
  });
  list("");
  const dialog = openDialog("Choose a rule", search, groups);
  dialog.classList.add("wide", "tall");
}

/** @param {Kind} kind */
function swatchOf({ line_style }) {
  if (!line_style) return null;
  const swatch = h("span", { class: "line-swatch" });
  swatch.style.background = line_style.colour;
  swatch.style.height = `${Math.max(2, line_style.width * 28)}px`;
  return swatch;
}
