/** The user's choices. Changing one raises the event `preferences` on the window. */

import { field, h, select, toggle } from "./dom.js";
import { loadOver, save, watch } from "./storage.js";

const SWITCHES = {
  conflicts: "Show conflicts",
  matching: "Highlight matching digits",
  cleaning: "Clean marks when a digit is placed",
  fixedMarks: "Centre marks at fixed places",
  timer: "Show the timer",
  flipped: "Keypad with 7 8 9 on top",
};

const DEFAULTS = {
  theme: "system",
  conflicts: true,
  matching: true,
  cleaning: true,
  fixedMarks: false,
  timer: true,
  flipped: false,
  /** Empty for the one that config.yaml names. */
  solver: "",
  generator: "",
  grade: "moderate",
  size: 9,
  variant: "",
};

export const preferences = loadOver("preferences", DEFAULTS);

/** The key for a request that the chosen algorithm is to answer. @param {"solver" | "generator"} kind */
export const chosenAlgorithm = (kind) => ({ algorithm: preferences[kind] || undefined });

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  adopt(changes);
  save("preferences", preferences);
}

function applyTheme() {
  document.documentElement.dataset.theme = preferences.theme;
}

/** The controls for the look of the page and for the help that a player gets. */
export function preferenceControls() {
  const themes = select(
    [["system", "As the system"], "light", "dark"],
    preferences.theme,
    (theme) => prefer({ theme }),
  );
  const names = /** @type {(keyof typeof SWITCHES)[]} */ (Object.keys(SWITCHES));
  const switches = names.map((name) =>
    toggle(SWITCHES[name], preferences[name], (on) => prefer({ [name]: on })),
  );
  return h("div", { class: "stack" }, field("Theme", themes), switches);
}

/** @param {Partial<typeof preferences>} changes */
function adopt(changes) {
  Object.assign(preferences, changes);
  applyTheme();
  dispatchEvent(new Event("preferences"));
}

applyTheme();
watch("preferences", () => adopt(loadOver("preferences", DEFAULTS)));
