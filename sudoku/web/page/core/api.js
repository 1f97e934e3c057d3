/** The server's JSON API. Aborting a request also stops its search. */

import { tell, UserError } from "./dialogs.js";
import { sentence } from "./words.js";

const UNREACHABLE =
  "The server does not answer. Start it again, then try once more. Your work is kept.";

/** The server's no, with its `kind`, such as `gave_up`. */
export class Refusal extends UserError {
  /** @param {{plain: string, kind: string}} reply */
  constructor({ plain, kind }) {
    super(sentence(plain));
    this.kind = kind;
  }
}

/**
 * @param {string} route
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @param {(progress: {stage: string, done: number, total: number}) => void} [onProgress]
 * @returns {Promise<any>}
 */
export async function ask(route, body = {}, signal = undefined, onProgress = undefined) {
  const headers = {
    "Content-Type": "application/json",
    Accept: `application/${onProgress ? "x-ndjson" : "json"}`,
  };
  let reply;
  try {
    const response = await fetch(`api/v1/${route}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      signal,
    });
    for await (reply of lines(response)) {
      if ("stage" in reply) onProgress?.(reply);
    }
  } catch {
    reply = undefined;
  }
  signal?.throwIfAborted();
  if (!reply || "stage" in reply) throw new UserError(UNREACHABLE);
  if ("error" in reply) throw new Refusal(reply);
  return reply;
}

/** @param {Response} response */
async function* lines(response) {
  const reader = /** @type {ReadableStream} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const found = part.value.split("\n");
    found[0] = rest + found[0];
    rest = found.pop() ?? "";
    yield* found.map((line) => JSON.parse(line));
  }
}

/**
 * Read a puzzle that the user brings, and pass on the reader's doubts.
 * @param {import("./types.js").PuzzleDocument | string} puzzle @param {AbortSignal} signal
 * @returns {Promise<import("./types.js").Layout>}
 */
export async function readLayout(puzzle, signal) {
  const { warnings, ...layout } = await ask("board", { puzzle }, signal);
  if (warnings) tell(warnings.map(sentence).join(" "), true);
  return layout;
}

/** @type {Map<string, any>} */
const remembered = new Map();

/** Ask for a list that does not change while the server runs. @param {string} route @param {object} [body] */
export async function lookUp(route, body = {}) {
  const key = route + JSON.stringify(body);
  if (!remembered.has(key)) remembered.set(key, await ask(route, body));
  return remembered.get(key);
}

/** Gives signals of which only the newest is live: each one aborts the one before. @param {AbortSignal} outer */
export function newestOnly(outer) {
  let current = new AbortController();
  outer.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    if (outer.aborted) current.abort();
    return current.signal;
  };
}
