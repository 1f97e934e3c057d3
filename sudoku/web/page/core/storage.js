/**
 * What the browser keeps between visits. The format's version is part of every key, so the data of
 * another version is never touched. What cannot be read is set aside, and the user is told.
 */

import { banner } from "./dialogs.js";
import { button } from "./dom.js";
import { download } from "./files.js";

const VERSION = 1;
const PREFIX = `sudoku-di/${VERSION}/`;
const SET_ASIDE = `${PREFIX}unreadable/`;

const FULL =
  "The browser's storage is full or switched off. Your work is kept in this tab until you close or " +
  "reload it. To keep it longer, share it as a link, or delete old games.";
const NEWER =
  "A newer sudoku-di has saved work in this browser. This one cannot show it, and leaves it as it is.";

/** What the browser would not take. @type {Map<string, string>} */
const unsaved = new Map();
/** The keys of unreadable values that there was no room to move. @type {Set<string>} */
const stuck = new Set();

/**
 * Whether a value has all of a sample's keys and types. It may have more keys.
 * @param {any} value @param {any} sample In a list, the first item stands for all.
 * @returns {boolean}
 */
export function isLike(value, sample) {
  if (Array.isArray(sample))
    return Array.isArray(value) && value.every((item) => isLike(item, sample[0]));
  if (typeof sample !== "object") return typeof value === typeof sample;
  return (
    value?.constructor === Object &&
    Object.keys(sample).every((key) => isLike(value[key], sample[key]))
  );
}

/** @param {string} key @param {(value: any) => boolean} isReadable @returns {any} Null if there is nothing readable. */
export function load(key, isReadable) {
  const text = unsaved.get(key) ?? stored(PREFIX + key);
  if (text === null) return null;
  try {
    const value = JSON.parse(text);
    if (isReadable(value)) return value;
  } catch {
    // It is not JSON, or so far from its shape that the check itself failed.
  }
  setAside(key);
  return null;
}

/** An object, with defaults for the keys that it lacks. @template {object} T @param {string} key @param {T} defaults @returns {T} */
export function loadOver(key, defaults) {
  const isReadable = (/** @type {any} */ value) =>
    isLike(value, {}) && isLike({ ...defaults, ...value }, defaults);
  return { ...defaults, ...load(key, isReadable) };
}

/** @param {string} key @param {unknown} value */
export function save(key, value) {
  const text = JSON.stringify(value);
  if (!stuck.has(PREFIX + key) && store(PREFIX + key, text)) return void unsaved.delete(key);
  if (!unsaved.size) banner("full", FULL);
  unsaved.set(key, text);
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  if (stored(PREFIX + key) !== null && !stuck.has(PREFIX + key))
    localStorage.removeItem(PREFIX + key);
}

/** What follows `start` in each key that has it. @param {string} start */
export function keysUnder(start) {
  const keys = [...storedKeys(), ...[...unsaved.keys()].map((key) => PREFIX + key)];
  const whole = PREFIX + start;
  return [...new Set(keys)].flatMap((key) =>
    key.startsWith(whole) ? key.slice(whole.length) : [],
  );
}

/** Learn when another tab saves under a key. @param {string} key @param {() => void} listener @param {AbortSignal} [signal] */
export function watch(key, listener, signal) {
  const onStorage = (/** @type {StorageEvent} */ event) => {
    if (event.key === PREFIX + key && event.newValue) listener();
  };
  addEventListener("storage", onStorage, { signal });
}

/** Move a value out of the way of the next save, unchanged. @param {string} key */
export function setAside(key) {
  const text = stored(PREFIX + key);
  if (text === null) return;
  if (store(`${SET_ASIDE}${Date.now()}/${key}`, text)) localStorage.removeItem(PREFIX + key);
  else stuck.add(PREFIX + key);
  tellOfUnreadable();
}

/** Say what the storage holds that this page cannot show. */
export function tellOfOtherData() {
  const versions = storedKeys().map((key) => Number(/^sudoku-di\/(\d+)\//.exec(key)?.[1]));
  if (versions.some((version) => version > VERSION)) banner("newer", NEWER);
  tellOfUnreadable();
}

function tellOfUnreadable() {
  const keys = [...storedKeys().filter((key) => key.startsWith(SET_ASIDE)), ...stuck];
  if (!keys.length) return;
  const names = new Set(keys.map((key) => /\/\d+\/([a-z]+)(\/\w+)?$/.exec(key)?.[1]));
  const all = JSON.stringify(Object.fromEntries(keys.map((key) => [key, stored(key)])), null, 2);
  const remove = () => {
    for (const key of keys) localStorage.removeItem(key);
    stuck.clear();
    element.remove();
  };
  const element = banner(
    "unreadable",
    `Some saved data cannot be read (${[...names].join(", ")}). It is damaged, or from a newer ` +
      "sudoku-di, and has been set aside unchanged.",
    button("Download it", () => download("sudoku-di-unreadable.json", all)),
    button("Delete it", remove),
  );
}

// With storage switched off, even reading it throws.

/** @param {string} key */
function stored(key) {
  return storedKeys().includes(key) ? localStorage.getItem(key) : null;
}

/** @param {string} key @param {string} text */
function store(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
