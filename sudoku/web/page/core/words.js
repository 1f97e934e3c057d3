/** Small pieces of English. */

/** `anti-knight` as `Anti-knight`. @param {string} name */
export const capitalised = (name) =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @param {number} count @param {string} noun @param {string} [plural] */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

/** @param {string[]} items @param {Intl.ListFormatType} type */
export const listed = (items, type) => new Intl.ListFormat("en-GB", { type }).format(items);

/** A message of the server's as a sentence. @param {string} message */
export function sentence(message) {
  const text = message.replace(/^the (data|input)(: |, )/, "");
  const opening = /^r\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return /[.?!']$/.test(opening) ? opening : `${opening}.`;
}

/** @param {number} seconds */
export function clockTime(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}
