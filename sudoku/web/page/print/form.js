/** The form for a book, worksheets or a lesson. The browser keeps what was filled in. */

import { chips, field, fill, h, select, toggle } from "../core/dom.js";
import { loadOver, save } from "../core/storage.js";
import { sectionControls } from "./sections.js";

/** @import { Choices } from "../core/choices.js" */

/** @type {Parameters<typeof select>[0]} */
const PAPERS = [
  "A4",
  "A5",
  "Letter",
  ["6x9in", "6×9 in"],
  ["7x10in", "7×10 in"],
  ["8x10in", "8×10 in"],
];

/** What choosing each kind of thing sets. @type {Record<string, {page: string, sections?: import("./sections.js").Section[]}>} */
const KINDS = {
  book: {
    page: "A5",
    sections: ["gentle", "moderate", "tough"].map((level) => ({
      level,
      count: 12,
      size: 9,
      variant: "",
    })),
  },
  worksheets: { page: "A4", sections: [{ level: "any", count: 8, size: 4, variant: "" }] },
  lesson: { page: "A4" },
};

export class BookForm {
  values = loadOver("book", {
    kind: "book",
    title: "",
    subtitle: "",
    author: "",
    page: KINDS.book.page,
    sections: structuredClone(KINDS.book.sections) ?? [],
    imprint: "",
    preface: "",
    blurb: "",
    spine: "",
    first_number: "",
    per_page: "",
    symbols: "",
    language: "en",
    printer: "",
    lesson: "x-wing",
    positions: "6",
    large_print: false,
    allow_disguises: false,
    seed: Math.random().toString(36).slice(2, 8),
  });
  element = h("div", { class: "stack" });
  #choices;
  #lessons;
  #onChange;

  /** @param {Choices} choices @param {import("../core/types.js").Lesson[]} lessons @param {() => void} onChange */
  constructor(choices, lessons, onChange) {
    this.#choices = choices;
    this.#lessons = lessons;
    this.#onChange = onChange;
    this.#show();
  }

  /** The keys for the route `book`. @param {number} [most] Puzzles in a section, for a sample. */
  keys(most = Infinity) {
    const { values } = this;
    /** @param {(keyof BookForm["values"])[]} names */
    const filled = (...names) =>
      Object.fromEntries(
        names.flatMap((name) => (`${values[name]}`.trim() ? [[name, values[name]]] : [])),
      );
    const common = filled("title", "subtitle", "author", "page", "language", "large_print", "seed");
    if (values.kind === "lesson")
      return { ...common, lesson: values.lesson, count: Math.min(Number(values.positions), most) };
    // A sample is too thin to bind.
    const isBound = values.kind === "book" && values.printer !== "" && most === Infinity;
    return {
      ...common,
      ...filled("symbols", "allow_disguises"),
      ...(values.kind === "book" && filled("imprint", "preface")),
      ...(isBound && { ...filled("printer", "blurb", "spine"), cover: true }),
      sections: values.sections.map(({ count, variant, level, size }) => ({
        level,
        size,
        count: Math.min(count, most),
        variants: variant ? [variant] : [],
      })),
      by_grade: true,
      worksheet: values.kind === "worksheets",
      per_page: Number(values.per_page) || null,
      first_number: values.first_number ? Number(values.first_number) : null,
      save_puzzles: true,
    };
  }

  /** @param {Partial<BookForm["values"]>} changes */
  #set(changes) {
    save("book", Object.assign(this.values, changes));
    this.#showKind();
    this.#onChange();
  }

  /** The style sheet hides the fields that do not apply. */
  #showKind() {
    Object.assign(this.element.dataset, { kind: this.values.kind, printer: this.values.printer });
  }

  /** @param {string} kind */
  #changeKind(kind) {
    this.#set({ kind, ...structuredClone(KINDS[kind]) });
    this.#show();
    /** @type {HTMLElement} */ (this.element.querySelector("input:checked")).focus();
  }

  #show() {
    const { values } = this;
    const { per_page, languages, printers } = this.#choices;
    /**
     * @param {string} label @param {keyof BookForm["values"]} key
     * @param {Record<string, string | number>} [attributes] With `rows`, it takes several lines.
     */
    const text = (label, key, attributes = { maxlength: 200 }) => {
      const control = h(attributes.rows ? "textarea" : "input", {
        ...attributes,
        oninput: (event) => this.#set({ [key]: event.target.value }),
      });
      control.value = `${values[key]}`;
      return field(label, control);
    };
    /** @param {string} label @param {keyof BookForm["values"]} key @param {Parameters<typeof select>[0]} options */
    const choice = (label, key, options) =>
      field(
        label,
        select(options, `${values[key]}`, (value) => this.#set({ [key]: value })),
      );
    /** @param {import("../core/dom.js").Child[]} fields */
    const row = (...fields) => h("div", { class: "row" }, fields);

    const [isBook, isLesson] = [values.kind === "book", values.kind === "lesson"];
    const names = new Intl.DisplayNames("en", { type: "language" });
    const contents = isLesson
      ? row(
          choice(
            "Technique",
            "lesson",
            this.#lessons.map((each) => [each.technique, each.title]),
          ),
          choice("Positions", "positions", [2, 4, 6, 8, 12, 20]),
        )
      : sectionControls(values.sections, this.#choices, () => this.#set({}));
    const more = h(
      "div",
      { class: "stack" },
      row(
        !isLesson && choice("Symbols", "symbols", [["", "Digits"], "letters", "shapes"]),
        !isLesson &&
          text("First number", "first_number", { type: "number", min: 1, placeholder: 1 }),
        text("Seed", "seed"),
      ),
      isBook && text("Imprint", "imprint", { placeholder: "The copyright line, the ISBN" }),
      isBook && text("Preface", "preface", { rows: 2, placeholder: "A heading, then paragraphs" }),
      isBook &&
        choice("Printer, with cover", "printer", [["", "None"], ...Object.entries(printers)]),
      isBook &&
        h(
          "div",
          { class: "stack for-cover" },
          text("Back of the cover", "blurb", { rows: 2 }),
          text("Spine", "spine", { placeholder: "The printer’s usual, or such as 0.45in" }),
        ),
      toggle("Large print", values.large_print, (large_print) => this.#set({ large_print })),
      !isLesson &&
        toggle("Allow turned or relabelled copies", values.allow_disguises, (allow_disguises) =>
          this.#set({ allow_disguises }),
        ),
    );
    fill(
      this.element,
      chips("What to make", Object.keys(KINDS), values.kind, (kind) => this.#changeKind(kind)),
      text("Title", "title"),
      row(text("Subtitle", "subtitle"), text("Author", "author")),
      contents,
      row(
        choice("Paper", "page", PAPERS),
        !isLesson && choice("To a page", "per_page", [["", "As fits"], ...per_page]),
        choice(
          "Language",
          "language",
          languages.map((code) => [code, names.of(code) ?? code]),
        ),
      ),
      h("details", {}, h("summary", {}, "More options"), more),
    );
    this.#showKind();
  }
}
