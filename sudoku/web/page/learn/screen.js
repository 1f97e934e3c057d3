/** The Learn screen: the list of techniques, one technique's lesson, or a whole solve. */

import { lookUp } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { button, fill, h } from "../core/dom.js";
import { acceptDrops } from "../core/files.js";
import { goTo, linkedIn } from "../core/links.js";
import { savedGames } from "../play/saved.js";
import { openingControls, openSource } from "../puzzles/opening.js";
import { showLesson } from "./lesson.js";
import { showSolve } from "./solve.js";

/** @import { Lesson } from "../core/types.js" */

/** @type {import("../core/types.js").Screen} */
export async function learnScreen(root, query, signal) {
  /** @type {import("../puzzles/opening.js").Taker} */
  const walk = ({ puzzle }) => goTo("learn", { puzzle });
  acceptDrops((source) => openSource(source, walk, signal), signal);
  const linked = await linkedIn(query);
  if (linked) return showSolve(root, linked.puzzle, signal);
  if (query.has("technique")) return showLesson(root, query, signal);

  /** @type {{results: Lesson[]}} */
  const { results } = await lookUp("lessons");
  const [latest] = savedGames();
  const { search, list } = catalogue("technique", results.map(itemFor));
  const solve = h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Step through a solve"),
    h(
      "p",
      { class: "quiet" },
      "Every deduction from the first digit to the last, forwards and back.",
    ),
    latest &&
      button(`Your game: ${latest.title}`, () => walk({ puzzle: latest.document }), {
        icon: "play",
        kind: "primary",
      }),
    openingControls(walk, () => signal),
  );
  const heading = h(
    "div",
    { class: "row spread" },
    h(
      "div",
      {},
      h("h1", {}, "Techniques"),
      h("p", { class: "quiet" }, "A worked example of each, and positions to practise on."),
    ),
    search,
  );
  fill(root, h("div", { class: "library" }, solve, h("div", { class: "stack" }, heading, list)));
}

/** @param {Lesson} lesson */
function itemFor({ technique, title, family, summary, background }) {
  const card = h(
    "a",
    { class: "card entry", href: `#learn?technique=${technique}` },
    h("b", {}, title),
    h("span", { class: "quiet" }, summary),
  );
  return { heading: family, background, words: `${title} ${family}`, card };
}
