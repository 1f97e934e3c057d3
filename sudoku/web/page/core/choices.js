/** The menus that offer what the route `choices` lists. */

import { field, select } from "./dom.js";

/**
 * @typedef {object} Choices The reply of that route.
 * @property {string[]} grades
 * @property {number[]} sizes
 * @property {string[]} variants
 * @property {Record<string, string>} formats The extension of each.
 * @property {number[]} per_page
 * @property {string[]} languages
 * @property {Record<string, string>} printers
 */

/** @param {Choices} choices @param {number} size @param {(size: number) => unknown} onchange */
export function sizeField({ sizes }, size, onchange) {
  const menu = select(
    sizes.map((each) => [each, `${each}×${each}`]),
    size,
    (value) => onchange(Number(value)),
  );
  return field("Size", menu);
}

/** @param {Choices} choices @param {string} variant @param {(variant: string) => unknown} onchange */
export const variantField = ({ variants }, variant, onchange) =>
  field("Variant", select([["", "Classic"], ...variants], variant, onchange));
