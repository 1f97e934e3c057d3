/** Every rule of the server's catalogue, to choose from. No rule is named here. */

import { lookUp } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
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
  /** @param {Kind} kind */
  const itemFor = (kind) => {
    const onclick = () => {
      dialog.close();
      return pick(kind);
    };
    const card = h(
      "button",
      { type: "button", class: "card entry", onclick },
      h("b", {}, kind.title, swatchOf(kind)),
      h("span", { class: "quiet" }, kind.wording),
    );
    const words = [kind.title, kind.name, ...kind.other_names, kind.wording].join(" ");
    return {
      heading: placementOf(kind).heading,
      words: `${words} ${words.replaceAll("-", " ")}`,
      card,
    };
  };
  // Rules that are drawn come first, as they are what most setters look for.
  const isUndrawn = (/** @type {Kind} */ kind) => Number(kind.placement === "whole-grid");
  const items = kinds.toSorted((a, b) => isUndrawn(a) - isUndrawn(b)).map(itemFor);
  const { search, list } = catalogue("rule", items);
  const dialog = openDialog("Choose a rule", search, list);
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
