/** Files and text, into the page and out of it. */

import { tell, UserError } from "./dialogs.js";
import { button, field, h, isTyping } from "./dom.js";
import { icon } from "./icons.js";

/** In Base64 it then fits the server's limit on a body. */
const LARGEST_MEGABYTES = 23;

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192)
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

/** @param {string} text */
export const fromBase64 = (text) =>
  Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** A file or text as the API takes it. @param {File | string} source */
export async function contentsOf(source) {
  if (typeof source === "string") return source;
  if (source.size > LARGEST_MEGABYTES * 2 ** 20)
    throw new UserError(`${source.name} is over ${LARGEST_MEGABYTES} MB.`);
  return { base64: toBase64(new Uint8Array(await source.arrayBuffer())) };
}

/** @param {string} name @param {BlobPart} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A title as the start of a file's name. @param {string | undefined} title */
export const fileStem = (title) =>
  (title ?? "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase() || "sudoku";

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} onFile
 * @param {boolean} [isPhoto] On a phone, this offers the camera.
 */
export function fileButton(label, onFile, isPhoto = false) {
  const input = h("input", { type: "file", class: "unseen", accept: isPhoto && "image/*" });
  const element = h("label", { class: "button" }, icon(isPhoto ? "camera" : "file"), label, input);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    element.ariaBusy = "true";
    try {
      if (file) await onFile(file);
    } finally {
      element.ariaBusy = null;
      input.value = "";
    }
  });
  return element;
}

/** Take whatever is dropped on the page or pasted into it. @param {(source: File | string) => unknown} take @param {AbortSignal} signal */
export function acceptDrops(take, signal) {
  /** @param {Event} event @param {DataTransfer | null} data */
  const receive = (event, data) => {
    const source = data?.files[0] ?? (isTyping(event) ? "" : data?.getData("text").trim());
    if (!source) return;
    event.preventDefault();
    take(source);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
}

/** Text to copy. It is also shown, since a page on plain HTTP may not use the clipboard. @param {string} label @param {string} text */
export function copyable(label, text) {
  const box = h("input", {
    readonly: true,
    value: text,
    onfocus: (event) => event.target.select(),
  });
  const copy = async () => {
    box.focus();
    try {
      await navigator.clipboard.writeText(text);
      tell("Copied.");
    } catch {
      tell("The text is selected: copy it from the box.");
    }
  };
  return h("div", { class: "row end" }, field(label, box), button("Copy", copy));
}
