/** The card that says how many solutions the draft has, and offers to finish it. */

import { ask, lookUp } from "../core/api.js";
import { busy, openDialog, tell, whileOpen } from "../core/dialogs.js";
import { gridOf } from "../core/digits.js";
import { button, chips, fill, h, refill } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { counted } from "../core/words.js";

/** @type {Record<string, import("../core/icons.js").IconName>} */
const ICONS = { unique: "check", none: "close", multiple: "warning" };

/** @param {import("./analysis.js").Analysis} analysis @param {import("./draft.js").Draft} draft */
export function verdictCard(analysis, draft) {
  const addGivens = button("Add givens", () => openFinishing(draft), { icon: "plus" });
  const title = h("h2");
  const spoken = h("p", { class: "unseen", role: "status" });
  const details = h("div", {
    class: "notes",
    tabindex: 0,
    role: "group",
    "aria-label": "Findings",
  });
  const card = h("div", {}, h("div", { class: "heading" }, title, addGivens), details, spoken);

  analysis.addEventListener("change", () => {
    const { status, verdict, notes, isDone } = analysis.findings;
    card.className = `card verdict ${status} ${isDone ? "" : "working"}`;
    addGivens.hidden = !["multiple", "unique"].includes(status);
    spoken.textContent = isDone ? verdict : "";
    fill(title, ICONS[status] && icon(ICONS[status]), verdict);
    refill(details, notes, () => notes.map((note) => h("p", {}, note)));
  });
  return card;
}

/** @param {import("./draft.js").Draft} draft */
async function openFinishing(draft) {
  /** @type {import("../core/choices.js").Choices} */
  const { grades } = await lookUp("choices");
  let grade = "any";
  const finish = async () => {
    const keys = { draft: draft.document, grade: grade === "any" ? null : grade, timeout: 60 };
    const { puzzle, added, warnings = [] } = await ask("generate", keys, signal);
    await draft.edit((design) => {
      design.givens = gridOf(puzzle, draft.layout.symbols);
    });
    dialog.close();
    const news = added.length ? `Added ${counted(added.length, "given")}.` : "It needs no more.";
    tell([news, ...warnings].join(" "));
  };
  const dialog = openDialog(
    "Add givens",
    h("p", {}, "A few more givens leave one solution. Your own givens and rules stay."),
    chips("Grade", ["any", ...grades], grade, (chosen) => {
      grade = chosen;
    }),
    h("div", { class: "row" }, button("Add them", busy(finish), { kind: "primary" })),
  );
  const signal = whileOpen(dialog);
}
