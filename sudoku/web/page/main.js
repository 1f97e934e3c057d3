/** Shows the screen that the address names, such as `#learn?technique=x-wing`. */

import { report } from "./core/dialogs.js";
import { button, h } from "./core/dom.js";
import { openSettings } from "./core/settings.js";
import { tellOfOtherData } from "./core/storage.js";
import { learnScreen } from "./learn/screen.js";
import { playScreen } from "./play/screen.js";
import { printScreen } from "./print/screen.js";
import { setScreen } from "./set/screen.js";

/** @type {Record<string, import("./core/types.js").Screen>} */
const SCREENS = { play: playScreen, learn: learnScreen, set: setScreen, print: printScreen };

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, asked, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const name = Object.hasOwn(SCREENS, asked) ? asked : "play";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = `${name[0].toUpperCase()}${name.slice(1)} · sudoku-di`;
  const root = h("div", { class: `screen ${name}` }, h("p", { class: "waiting" }, "One moment…"));
  main.replaceChildren(root);
  scrollTo(0, 0);
  try {
    await SCREENS[name](root, new URLSearchParams(query), signal);
  } catch (error) {
    if (signal.aborted) return;
    const cause = h("p", { role: "alert" }, error instanceof Error ? error.message : String(error));
    const back = query && h("a", { class: "button", href: `#${name}` }, "Go back");
    const ways = h("div", { class: "row" }, button("Try again", route, { kind: "primary" }), back);
    root.replaceChildren(
      h("div", { class: "card stopped" }, h("h1", {}, "That did not open"), cause, ways),
    );
  }
}

tellOfOtherData();
// The token is now in a cookie, and would only be passed on by mistake with the address.
history.replaceState(null, "", location.pathname + location.hash);
document
  .querySelector("header")
  ?.append(button("Settings", openSettings, { icon: "settings", kind: "bare" }));
addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => {
  if (report(event.reason)) event.preventDefault();
});
route();
