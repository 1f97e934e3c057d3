/** The dialog of settings, with the choice of algorithms that config.yaml also offers. */

import { ask } from "./api.js";
import { openDialog, whileOpen } from "./dialogs.js";
import { field, h, select } from "./dom.js";
import { prefer, preferenceControls, preferences } from "./preferences.js";

/** @typedef {{kind: string, name: string, description: string, active: boolean}} Algorithm */

export async function openSettings() {
  const algorithms = h("div", { class: "stack" });
  const dialog = openDialog(
    "Settings",
    preferenceControls(),
    h("h3", {}, "Algorithms"),
    algorithms,
  );
  /** @type {{results: Algorithm[]}} */
  const { results } = await ask("algorithms", {}, whileOpen(dialog));
  algorithms.append(
    ...chooser("solver", "Solver", results),
    ...chooser("generator", "Generator", results),
  );
}

/** @param {"solver" | "generator"} kind @param {string} label @param {Algorithm[]} all */
function chooser(kind, label, all) {
  const offered = all.filter((each) => each.kind === kind);
  const configured = offered.find((each) => each.active)?.name;
  const note = h("p", { class: "quiet" });
  const describe = () => {
    const name = preferences[kind] || configured;
    note.textContent = offered.find((each) => each.name === name)?.description ?? "";
  };
  /** @type {[string, string][]} */
  const choices = offered.map(({ name }) => [name, name]);
  const control = select(
    [["", `${configured} (from config.yaml)`], ...choices],
    preferences[kind],
    (name) => {
      prefer({ [kind]: name });
      describe();
    },
  );
  describe();
  return [field(label, control), note];
}
