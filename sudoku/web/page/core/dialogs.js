/** Dialogs, and messages at the foot and the head of the window. */

import { button, h } from "./dom.js";

/** A failure whose message is written for the user. */
export class UserError extends Error {}

/** Open a modal dialog, which is removed when it closes. @param {string} title @param {import("./dom.js").Child[]} content */
export function openDialog(title, ...content) {
  const close = button("Close", () => dialog.close(), { icon: "close", kind: "bare" });
  const heading = h(
    "div",
    { class: "heading" },
    h("h2", { tabindex: -1, autofocus: true }, title),
    close,
  );
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "sheet" }, heading, content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A problem stays until it is dismissed; other news goes by itself. @param {string} text */
export function tell(text, isProblem = false) {
  document.querySelector(".toast")?.remove();
  const dismiss = button("Dismiss", () => toast.remove(), { icon: "close", kind: "bare" });
  const toast = h(
    "div",
    { class: `toast ${isProblem ? "problem" : ""}`, role: "alert" },
    h("p", {}, text),
    dismiss,
  );
  // A modal dialog makes everything outside it inert.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(toast);
  if (!isProblem) setTimeout(() => toast.remove(), 5000);
}

/**
 * News that no other message may push away. It stays until it is dismissed.
 * @param {string} topic It replaces only an older banner on the same.
 * @param {string} text @param {HTMLElement[]} actions
 */
export function banner(topic, text, ...actions) {
  document.getElementById(`banner-${topic}`)?.remove();
  const dismiss = button("Dismiss", () => element.remove(), { icon: "close", kind: "bare" });
  const element = h(
    "div",
    { id: `banner-${topic}`, class: "banner row", role: "alert" },
    h("p", {}, text),
    actions,
    dismiss,
  );
  document.body.prepend(element);
  return element;
}

/** Show an error that is meant for the user. False for any other, which is a fault of ours. @param {unknown} error */
export function report(error) {
  if (error instanceof UserError) tell(error.message, true);
  return (
    error instanceof UserError || (error instanceof DOMException && error.name === "AbortError")
  );
}

/**
 * A listener during whose work the control that was used looks busy, and ignores clicks.
 * @param {() => Promise<unknown>} work
 */
export function busy(work) {
  return async (/** @type {Event} */ event) => {
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    try {
      await work();
    } finally {
      control.ariaBusy = null;
    }
  };
}

/** A signal that is aborted when a dialog closes. @param {HTMLDialogElement} dialog */
export function whileOpen(dialog) {
  const closing = new AbortController();
  dialog.addEventListener("close", () => closing.abort());
  return closing.signal;
}
