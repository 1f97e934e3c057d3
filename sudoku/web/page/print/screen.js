/** The Print screen: a form, a sample that follows it, and the PDF. */

import { ask, lookUp, newestOnly } from "../core/api.js";
import { UserError } from "../core/dialogs.js";
import { button, fill, h } from "../core/dom.js";
import { download, fileStem, fromBase64 } from "../core/files.js";
import { chosenAlgorithm } from "../core/preferences.js";
import { counted, sentence } from "../core/words.js";
import { FileChoice } from "./file-choice.js";
import { BookForm } from "./form.js";

/**
 * @typedef {object} Book The reply of the route `book`. Files and pictures are in Base64.
 * @property {string} pdf
 * @property {string | null} answer_key
 * @property {string | null} cover
 * @property {string} [saved_puzzles] As text.
 * @property {number} puzzles
 * @property {number} pages
 * @property {{page: number, png: string}[]} previews
 * @property {string | null} cover_preview
 * @property {string[]} [warnings]
 */

const SAMPLE = 4;
const TYPING_PAUSE = 400;

/** @type {import("../core/types.js").Screen} */
export async function printScreen(root, _query, signal) {
  const [choices, lessons] = await Promise.all([lookUp("choices"), lookUp("lessons")]);
  const fresh = newestOnly(signal);
  const status = h("div", { class: "stack outcome", role: "status" });
  const pages = h("div", { class: "pages" });
  const own = new FileChoice("Use my puzzles", "Using", () => {
    form.element.classList.toggle("own-puzzles", own.files.length > 0);
    make(true);
  });
  const earlier = new FileChoice("Avoid earlier puzzles", "Avoiding", () => make(true));
  let waiting = 0;

  const form = new BookForm(choices, lessons.results, () => {
    fresh();
    clearTimeout(waiting);
    waiting = setTimeout(() => make(true), TYPING_PAUSE);
  });

  /** @param {boolean} isSample */
  async function make(isSample) {
    clearTimeout(waiting);
    const making = fresh();
    const bar = h("progress", { "aria-label": "Progress" });
    const stage = h("p", {}, isSample ? "Making a sample…" : "Starting…");
    fill(
      status,
      h("div", { class: "row spread" }, stage, !isSample && button("Cancel", () => make(true))),
      bar,
    );
    pages.classList.add("stale");
    try {
      const [puzzles, exclude] =
        form.values.kind === "lesson"
          ? []
          : await Promise.all([own.contents(), earlier.contents()]);
      const keys = {
        ...form.keys(isSample ? SAMPLE : Infinity),
        ...(puzzles && { puzzles, sections: null }),
        exclude,
        preview: true,
        ...chosenAlgorithm("generator"),
      };
      /** @type {Book} */
      const book = await ask("book", keys, making, ({ stage: name, done, total }) => {
        Object.assign(bar, { max: total || 1, value: done });
        if (!isSample) stage.textContent = `${name}: ${done} of ${total}`;
      });
      show(book, isSample);
      if (!isSample) status.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      fill(status, h("p", { class: "card notice bad" }, error.message));
    }
  }

  /** @param {Book} book @param {boolean} isSample */
  function show(book, isSample) {
    for (const image of pages.querySelectorAll("img")) URL.revokeObjectURL(image.src);
    fill(
      pages,
      book.cover_preview && figure(book.cover_preview, "Cover"),
      book.previews.map(({ page, png }) => figure(png, `Page ${page}`)),
    );
    pages.classList.remove("stale");
    if (isSample)
      return fill(
        status,
        h("h2", {}, "Preview"),
        h("p", { class: "quiet" }, `A sample of ${counted(book.puzzles, "puzzle")}.`),
      );
    const stem = fileStem(form.values.title);
    /** @param {string} label @param {string} ending @param {() => BlobPart} contents */
    const file = (label, ending, contents) =>
      button(label, () => download(stem + ending, contents()), {
        icon: "download",
        kind: ending === ".pdf" ? "primary" : "",
      });
    const { pdf, answer_key, cover, saved_puzzles } = book;
    const files = [
      file("Download the PDF", ".pdf", () => fromBase64(pdf)),
      answer_key && file("Answer key", "-answers.pdf", () => fromBase64(answer_key)),
      cover && file("Cover", "-cover.pdf", () => fromBase64(cover)),
      saved_puzzles && file("Its puzzles", ".jsonl", () => saved_puzzles),
    ];
    const summary = h(
      "h2",
      {},
      `${counted(book.puzzles, "puzzle")} on ${counted(book.pages, "page")}`,
    );
    const notes = (book.warnings ?? [])
      .slice(0, 5)
      .map((note) => h("p", { class: "quiet" }, sentence(note)));
    fill(
      status,
      h("div", { class: "row spread" }, summary, h("div", { class: "row" }, files)),
      notes,
    );
  }

  const sheet = h(
    "div",
    { class: "card stack" },
    h("h1", {}, "Books and worksheets"),
    form.element,
    h("div", { class: "row files" }, own.element, earlier.element),
    button("Make the PDF", () => make(false), { kind: "primary" }),
  );
  fill(
    root,
    h(
      "div",
      { class: "printing" },
      sheet,
      h("section", { class: "stack", "aria-label": "Preview" }, status, pages),
    ),
  );
  make(true);
}

/** @param {string} png @param {string} name */
function figure(png, name) {
  const src = URL.createObjectURL(new Blob([fromBase64(png)], { type: "image/png" }));
  const caption = h("figcaption", { "aria-hidden": "true" }, name);
  return h("figure", {}, h("img", { src, alt: name }), caption);
}
