/** The Set screen: draw a puzzle, and see after each edit what it allows. */

import { Board } from "../board/board.js";
import { conflictsIn } from "../board/conflicts.js";
import { digitFor, historyKey, isErase } from "../board/keypad.js";
import { Tools } from "../board/tools.js";
import { workspace } from "../board/workspace.js";
import { lookUp, readLayout } from "../core/api.js";
import { sizeField } from "../core/choices.js";
import { busy, openDialog, whileOpen } from "../core/dialogs.js";
import { digitsOf } from "../core/digits.js";
import { button, fill, h, isTyping, toggle } from "../core/dom.js";
import { acceptDrops } from "../core/files.js";
import { goTo, linkedIn } from "../core/links.js";
import { openingControls, openSource } from "../puzzles/opening.js";
import { openSharing } from "../puzzles/sharing.js";
import { Analysis } from "./analysis.js";
import { blankDesign, Draft, designOf, documentOf } from "./draft.js";
import { Editor } from "./editor.js";
import { kindsFor } from "./palette.js";
import { cellsIn } from "./placements.js";
import { showRules } from "./rule-list.js";
import { ToolPanel } from "./tool-panel.js";
import { verdictCard } from "./verdict.js";

/** @type {import("../core/types.js").Screen} */
export async function setScreen(root, query, signal) {
  const draft = await Draft.open(signal);
  const board = new Board(draft.layout);
  const editor = new Editor(draft, board, await kindsFor(draft.design.size));
  const analysis = new Analysis(signal);
  const panel = new ToolPanel(editor);
  const list = h("ul", { class: "list rule-list", "aria-label": "Rules of this puzzle" });
  const retitle = () =>
    draft.edit((design) => {
      design.title = title.value.trim() || undefined;
    });
  const title = h("input", {
    class: "title",
    placeholder: "Untitled puzzle",
    "aria-label": "Title",
    maxlength: 200,
    onchange: retitle,
  });
  const tools = new Tools(board.selection, {
    undo: () => undoOrRedo(editor, "undo"),
    redo: () => undoOrRedo(editor, "redo"),
    erase: () => editor.erase(),
  });
  let showsCandidates = true;

  /** Undo brings back the draft that this replaces. @type {import("../puzzles/opening.js").Taker} */
  const take = async (linked) => {
    const design = designOf(await readLayout(linked.puzzle, signal), editor.kinds);
    await editor.use("givens");
    await draft.edit(() => design);
  };

  function showBoard() {
    const { givens, rules, size } = draft.design;
    const { possible, decisive, spare, suspects } = analysis.findings;
    const conflicts = conflictsIn(draft.layout, givens);
    const pointed = [
      ...editor.strokes.flat(),
      ...cellsIn(rules[editor.current]?.values ?? {}, size),
    ];
    board.show((cell) => {
      const mask = showsCandidates && !givens[cell] ? (possible?.[cell] ?? 0) : 0;
      const [first = 0, second] = digitsOf(mask);
      return {
        digit: givens[cell] || (second ? 0 : first),
        given: givens[cell] > 0,
        centre: mask,
        fixed: true,
        lit: decisive?.[cell],
        states: [
          !givens[cell] && !second && "forced",
          (conflicts.has(cell) || suspects?.includes(cell)) && "conflict",
          spare?.includes(cell) && "spare",
          pointed.includes(cell) && "pointed",
        ],
      };
    });
  }

  function showEditor() {
    panel.show();
    showRules(list, editor);
    tools.show(draft);
    showBoard();
  }

  async function showDraft() {
    board.load(draft.layout);
    title.value = draft.design.title ?? "";
    analysis.start(draft.document, draft.layout.symbols);
    showEditor();
    editor.kinds = await kindsFor(draft.design.size);
  }

  const candidates = toggle("Show what the solutions allow", true, (isOn) => {
    showsCandidates = isOn;
    showBoard();
  });
  const actions = [
    button("Play-test", () => goTo("play", { puzzle: draft.document }), {
      icon: "play",
      kind: "primary",
    }),
    button("Logical path", () => goTo("learn", { puzzle: draft.document })),
    button("Export", () => openSharing(draft.document), { icon: "share" }),
  ];
  const heading = h(
    "div",
    { class: "titles" },
    h("h1", { class: "unseen" }, "Set a puzzle"),
    title,
    button("New", () => openNew(take), { icon: "plus" }),
  );
  const screen = workspace(
    board.element,
    heading,
    verdictCard(analysis, draft),
    panel.element,
    tools.element,
    h("div", { class: "actions" }, actions),
    candidates,
    list,
  );

  draft.addEventListener("change", showDraft);
  editor.addEventListener("change", showEditor);
  analysis.addEventListener("change", showBoard);
  addEventListener("preferences", () => analysis.start(draft.document, draft.layout.symbols), {
    signal,
  });
  addEventListener(
    "keydown",
    (event) => !isTyping(event) && takeKey(editor, event) && event.preventDefault(),
    { signal },
  );
  acceptDrops((source) => openSource(source, take, signal), signal);
  const linked = await linkedIn(query);
  if (linked) await take(linked);
  history.replaceState(null, "", "#set");
  await showDraft();
  fill(root, screen);
}

/** @param {Editor} editor @param {"undo" | "redo"} way */
function undoOrRedo(editor, way) {
  editor.pick(-1);
  return editor.draft[way]();
}

/** @param {Editor} editor @param {KeyboardEvent} event */
function takeKey(editor, event) {
  const { board, draft, tool } = editor;
  const isOnControl = event.target instanceof Element && event.target.closest("a, button, input");
  const isPlain = !event.ctrlKey && !event.metaKey;
  const way = historyKey(event);
  const digit = isPlain && digitFor(event, draft.layout.symbols);
  const figure = isPlain && tool !== "givens" && /^(?:Digit|Numpad)(\d)$/.exec(event.code);
  if (way) undoOrRedo(editor, way);
  else if (figure) editor.write(Number(figure[1]));
  else if (digit) editor.write(digit);
  else if (isErase(event)) editor.erase();
  else if (event.key === "Enter" && !isOnControl) editor.place();
  else if (event.key === " " && !isOnControl) board.selection.toggle();
  else return board.takeKey(event);
  return true;
}

/** @param {import("../puzzles/opening.js").Taker} take */
async function openNew(take) {
  let size = 9;
  const sizes = sizeField(await lookUp("choices"), size, (chosen) => {
    size = chosen;
  });
  /** @type {typeof take} */
  const taken = async (linked) => {
    await take(linked);
    dialog.close();
  };
  const start = button(
    "Start empty",
    busy(async () => taken({ puzzle: documentOf(blankDesign(size)) })),
    { kind: "primary" },
  );
  const dialog = openDialog(
    "New or import",
    h("div", { class: "row end" }, sizes, start),
    h("hr"),
    openingControls(taken, () => signal),
  );
  const signal = whileOpen(dialog);
}
