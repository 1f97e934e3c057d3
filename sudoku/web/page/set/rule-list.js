/** The draft's rules: each can be switched off, changed or removed. */

import { UserError } from "../core/dialogs.js";
import { button, field, h, refill, select } from "../core/dom.js";
import { capitalised } from "../core/words.js";

/** @import { Field, Kind } from "./palette.js" */
/** @import { Rule } from "./draft.js" */

/** @param {HTMLElement} list @param {import("./editor.js").Editor} editor */
export function showRules(list, editor) {
  const { draft } = editor;
  const rows = draft.design.rules.map((rule, at) => {
    const title = editor.kindOf(rule).title;
    const onchange = () =>
      draft.edit(({ rules }) => {
        rules[at].off = !rules[at].off;
      });
    const name = `${title} ${summaryOf(rule)}`.trim();
    const power = h("input", {
      type: "checkbox",
      role: "switch",
      id: `power-${at}`,
      checked: !rule.off,
      "aria-label": name,
      onchange,
    });
    const pick = h(
      "button",
      { type: "button", class: "item", id: `rule-${at}`, onclick: () => editor.pick(at) },
      h("b", {}, title),
      h("span", { class: "quiet" }, summaryOf(rule)),
    );
    pick.ariaCurrent = at === editor.current ? "true" : null;
    const remove = button(`Remove ${name}`, () => editor.remove(at), {
      icon: "trash",
      kind: "bare",
    });
    return h("li", { class: Boolean(rule.off) && "off" }, power, pick, remove);
  });
  refill(list, [draft.design.rules, editor.current], () => rows);
}

/** A control for each field of the current rule. @param {import("./editor.js").Editor} editor */
export function fieldControls(editor) {
  const { draft, current } = editor;
  const rule = draft.design.rules[current];
  if (!rule) return [];
  const isCells = (/** @type {Field} */ each) => Number(each.type === "cells");
  return editor
    .kindOf(rule)
    .fields.toSorted((a, b) => isCells(a) - isCells(b))
    .map((each) => {
      /** @param {unknown} value */
      const change = (value) =>
        draft.edit(({ rules }) => {
          rules[current].values[each.name] = value;
        });
      const control = controlFor(each, rule.values[each.name], change);
      control.id = `value-${each.name}`;
      return field(capitalised(each.name), control);
    });
}

/** @param {Field} of @param {any} value @param {(value: unknown) => unknown} change */
function controlFor({ type, choices, required, min, max, example, default: usual }, value, change) {
  if (choices) {
    /** @type {[string, string][]} */
    const options = choices.map((choice) => [`${choice.value}`, choice.label]);
    return select(
      required || usual !== null ? options : [["", "The usual"], ...options],
      value ?? usual ?? "",
      (chosen) => change(chosen || undefined),
    );
  }
  if (type === "rules") {
    return h(
      "textarea",
      {
        rows: 3,
        spellcheck: "false",
        onchange: async (event) => change(parsed(event.target.value)),
      },
      JSON.stringify(value),
    );
  }
  const attributes =
    type === "number"
      ? { type, min, max: max ?? undefined }
      : { class: "long", spellcheck: "false", autocapitalize: "off" };
  const shown = Array.isArray(value) ? value.join(type === "groups" ? "; " : " ") : value;
  return h("input", {
    ...attributes,
    value: shown,
    placeholder: usual ?? example ?? undefined,
    onchange: (event) => change(event.target.value.trim() || (type === "digits" ? "" : undefined)),
  });
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError('Write the rules as JSON, such as [{"odd": "r1c1"}, {"even": "r1c2"}].');
  }
}

/** @param {Rule} rule */
const summaryOf = ({ values }) => partsOf(values).join(" · ");

/** Each value in few words, after its name unless it speaks for itself. @param {object} values */
function partsOf(values) {
  return Object.entries(values).flatMap(([name, value]) => {
    const text = shortly(value);
    if (!text) return [];
    if (["cells", "groups", "options"].includes(name)) return text;
    return text.includes(", or ") ? `${name} (${text})` : `${name} ${text}`;
  });
}

/** A list of rules is one of options, and a list within it holds together. @param {unknown} value @returns {string} */
function shortly(value) {
  if (Array.isArray(value) && typeof value[0] === "object")
    return value.map((option) => [option].flat().map(shortly).join(" and ")).join(", or ");
  if (Array.isArray(value)) return value.map(shortly).join("; ");
  if (value && typeof value === "object") return partsOf(value).join(" ");
  const text = `${value ?? ""}`;
  const cells = /^(r\d+c\d+ ?){3,}$/.test(text) ? text.split(" ") : null;
  return cells ? `${cells[0]}…${cells.at(-1)}` : text;
}
