// The robots and the symbols, each drawn round the origin of a cell that is UNIT wide.

import { h } from "../dom.js";

export const UNIT = 40;

/** @param {Cell} cell @returns {[number, number]} */
export const centre = ([column, row]) => [(column + 0.5) * UNIT, (row + 0.5) * UNIT];

/** @param {Cell} cell */
export const placed = (cell) => `translate(${centre(cell)})`;

/** @param {number} count @param {number[]} radii @param {number} [drop] */
function polygon(count, radii, drop = 0) {
  const points = Array.from({ length: count }, (_, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / count, radii[index % radii.length]];
    return [Math.sin(angle) * radius, drop - Math.cos(angle) * radius].map((n) => n.toFixed(1));
  });
  return `M${points.join("L")}Z`;
}

/** @type {Record<string, string>} */
const SYMBOLS = {
  circle: "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0Z",
  triangle: polygon(3, [14], 2.5),
  square: "M-9.5-9.5h19v19h-19Z",
  hexagon: polygon(6, [12]),
  star: polygon(10, [13, 6.2], 1),
  vortex: "M0 0a2.2 2.2 0 0 1 4.4 0a4.6 4.6 0 0 1-9.2 0a7.2 7.2 0 0 1 14.4 0a10 10 0 0 1-20 0",
};

/**
 * Its colour's initial is on it, so that nothing is told by colour alone.
 * @param {string} symbol
 * @param {string} colour
 */
export function symbolFigure(symbol, colour) {
  const hasLetter = symbol !== "star" && symbol !== "vortex";
  return h(
    "g.symbol",
    { class: `is-${colour} ${symbol}` },
    h("path", { d: SYMBOLS[symbol] }),
    hasLetter && h("text", { y: symbol === "triangle" ? 7 : 4.3 }, colour[0].toUpperCase()),
  );
}

/** @param {{ name: string, letter: string }} piece */
export function robotFigure({ name, letter }) {
  const isBlock = name === "blocker";
  const [top, height] = isBlock ? [-14, 28] : [-11, 26];
  const body = { x: -14, width: 28, height, rx: isBlock ? 5 : 10 };
  return h(
    "g.robot",
    { class: `is-${name}` },
    h("rect.rim", { ...body, y: top }),
    h("rect.shadow", { ...body, y: top + 2.2 }),
    !isBlock && h("path.limbs", { d: "M0-11v-4M-15.5-1v6M15.5-1v6" }),
    !isBlock && h("circle.body", { cy: -16, r: 2.3 }),
    h("rect.body", { ...body, y: top }),
    h("text", { y: top + height / 2 + 6.2 }, letter),
  );
}

/** A figure on its own, among words. @param {Child} figure */
export function token(figure) {
  return h("svg.token", { viewBox: "-20 -20 40 40", "aria-hidden": true }, figure);
}

/** The four robots in a row, for a view that has no board. */
export function crew() {
  const robots = ["red", "yellow", "green", "blue"].map((name) =>
    robotFigure({ name, letter: name[0].toUpperCase() }),
  );
  return h("div.crew", null, robots.map(token));
}

/** @param {string} symbol @param {string} colour */
export function chipToken(symbol, colour) {
  return h(
    "svg.token.chip",
    { viewBox: "-20 -20 40 40", "aria-hidden": true, class: `is-${colour}` },
    h("circle.disc", { r: 18.5 }),
    symbolFigure(symbol, colour),
  );
}
