/** The rows of a book's sections. */

import { sizeField, variantField } from "../core/choices.js";
import { button, field, fill, h, select } from "../core/dom.js";

/** @typedef {{level: string, count: number, size: number, variant: string}} Section */

/**
 * @param {Section[]} sections Changed in place.
 * @param {import("../core/choices.js").Choices} choices
 * @param {() => void} onChange
 */
export function sectionControls(sections, choices, onChange) {
  const rows = h("div", { class: "stack" });

  /** @param {number} at @param {number} removed @param {Section[]} added */
  function splice(at, removed, ...added) {
    sections.splice(at, removed, ...added);
    fill(rows, sections.map(row));
    add.focus();
    onChange();
  }

  /** @param {Section} section @param {number} at */
  function row(section, at) {
    /** @param {Partial<Section>} changes */
    const change = (changes) => {
      Object.assign(section, changes);
      onChange();
    };
    const count = h("input", {
      type: "number",
      min: 1,
      max: 1000,
      value: section.count,
      oninput: (event) => change({ count: event.target.valueAsNumber || 1 }),
    });
    return h(
      "div",
      { class: "section", role: "group", "aria-label": `Section ${at + 1}` },
      field("Puzzles", count),
      field(
        "Grade",
        select([...choices.grades, "any"], section.level, (level) => change({ level })),
      ),
      sizeField(choices, section.size, (size) => change({ size })),
      variantField(choices, section.variant, (variant) => change({ variant })),
      sections.length > 1 &&
        button(`Remove section ${at + 1}`, () => splice(at, 1), { icon: "trash", kind: "bare" }),
    );
  }

  const add = button(
    "Add a section",
    () => splice(sections.length, 0, { ...sections[sections.length - 1] }),
    { icon: "plus" },
  );
  fill(rows, sections.map(row));
  return h(
    "div",
    { class: "stack sections" },
    h("div", { class: "row spread" }, h("h2", {}, "Sections"), add),
    rows,
  );
}
