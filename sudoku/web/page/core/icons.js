/** Line icons, each one path on a square of 24. */

const PATHS = {
  back: "M15 5l-7 7 7 7",
  camera: "M4 8h3l2-3h6l2 3h3v11H4zM15.5 13a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  erase: "M9 6h11v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5",
  file: "M6 3.5h8l4 4v13H6zM14 3.5v4h4",
  fill: "M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1",
  hint: "M9.5 20.5h5M9 17c0-3-3-4-3-7.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7.5z",
  more: "M4 7h16M4 12h16M4 17h16",
  next: "M9 5l7 7-7 7",
  pause: "M9 6v12M15 6v12",
  play: "M8 5.5v13l10-6.5z",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l5 4.5-5 4.5M20 9.5H9a5 5 0 0 0 0 10h4",
  select: "M4 4h10v10H4zM18 10h2v10H10v-2",
  settings:
    "M4 7h8M18 7h2M4 17h2M12 17h8M17.5 7a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M11.5 17a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  share: "M12 15V4M8 7.5L12 3.5l4 4M5 12v8h14v-8",
  trash: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  undo: "M9 5L4 9.5 9 14M4 9.5h11a5 5 0 0 1 0 10h-4",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.3v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
  path.setAttribute("d", PATHS[name]);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  return svg;
}
