/** Links that hold a puzzle or a position. All of it follows the #, so it reaches no server. */

import { UserError } from "./dialogs.js";
import { fromBase64, toBase64 } from "./files.js";

const VERSION = 1;
const MOST_BYTES = 2 ** 20;
export const DAMAGED_LINK = "This link is damaged. It may have been cut short when it was copied.";

/** @typedef {{puzzle: import("./types.js").PuzzleDocument | string, cells?: number[][]}} Linked */

/** The part of an address from its #. @param {string} screen @param {Linked} linked */
export async function linkTo(screen, linked) {
  const stream = new Blob([JSON.stringify({ version: VERSION, ...linked })]).stream();
  const packed = await new Response(
    stream.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const text = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_");
  return `#${screen}?link=${text.replaceAll("=", "")}`;
}

/** @param {string} screen @param {Linked} linked */
export async function goTo(screen, linked) {
  location.hash = await linkTo(screen, linked);
}

/** An address to pass on. It leaves out the server's token. @param {string} hash */
export const addressOf = (hash) => location.origin + location.pathname + hash;

/** What a link holds, if anything. `puzzle=` takes any text that is read. @param {URLSearchParams} query @returns {Promise<Linked | null>} */
export async function linkedIn(query) {
  const [plain, packed] = [query.get("puzzle"), query.get("link")];
  if (!packed) return plain ? { puzzle: plain } : null;
  const linked = await unpacked(packed).catch(() => null);
  if (linked?.version > VERSION) throw new UserError("This link is from a newer sudoku-di.");
  if (linked?.version !== VERSION || !linked.puzzle) throw new UserError(DAMAGED_LINK);
  return linked;
}

/** What one of our own links holds, when it is pasted as text. @param {File | string} source */
export async function linkedInText(source) {
  const query =
    typeof source === "string" && /^\S*#\w+\?((?:link|puzzle)=\S+)$/.exec(source.trim())?.[1];
  return query ? linkedIn(new URLSearchParams(query)) : null;
}

/** @param {string} packed */
async function unpacked(packed) {
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  for (
    let part = await reader.read();
    !part.done && text.length < MOST_BYTES;
    part = await reader.read()
  ) {
    text += part.value;
  }
  return JSON.parse(text);
}
