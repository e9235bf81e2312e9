// Line drawings on a grid of 24. Each goes with words, so a screen reader passes over them.

import { h } from "./dom.js";

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {Record<string, string>} */
const PATHS = {
  up: "M12 19V5M6 11l6-6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  undo: "M8 5 4 9.5 8 14M4.5 9.5H15a5 5 0 0 1 0 10h-4",
  restart: "M4.5 5v5h5M5 10a7.5 7.5 0 1 1 0 4.5",
  bulb: "M9.5 21h5M9 17.5v-2.3a6.5 6.5 0 1 1 6 0v2.3z",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6 6l12 12M18 6 6 18",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  spark: "M12 3l2.3 6.7L21 12l-6.7 2.3L12 21l-2.3-6.7L3 12l6.7-2.3z",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM12 14v6M8 20h8M7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  more: `${ring(5, 12, 0.8)}${ring(12, 12, 0.8)}${ring(19, 12, 0.8)}`,
  sliders: `M4 7h9M19 7h1M4 17h1M11 17h9${ring(16, 7, 2.6)}${ring(8, 17, 2.6)}`,
  help: `${ring(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2.9-1.2 1.8M12 16.8v.1`,
  printer: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7z",
  people: `${ring(9, 8, 3.3)}M3 20a6 6 0 0 1 12 0M16 5a3.2 3.2 0 0 1 0 6M18 14.8a6 6 0 0 1 3 5.2`,
  board: "M4 4h16v16H4zM4 12h16M12 4v16",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  screen: "M3 5h18v11H3zM12 16v4M8 20h8",
  lock: "M5.5 11h13v9h-13zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  phone: "M7 3h10v18H7zM11.5 17.5h1",
  keyboard: "M3 7h18v11H3zM7 11h.1M12 11h.1M17 11h.1M8 14.5h8",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z",
  plus: "M12 5v14M5 12h14",
  expand: "M7 14l5-5 5 5",
  alert: `${ring(12, 12, 9)}M12 7.5V13M12 16.5v.1`,
};

/** @param {string} name */
export function icon(name) {
  if (!PATHS[name]) return null;
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
}
