// Small turns of phrase that the views share.

/** @type {Record<GameKind, string>} */
export const GAMES = {
  lesson: "Stop route lesson",
  practice: "Practice",
  robots: "Ricochet Robots",
  editor: "Board editor",
};

/** @type {Direction[]} */
export const DIRECTIONS = ["up", "right", "down", "left"];

/** @param {number} column */
export const columnLetter = (column) => String.fromCharCode(65 + column);

/** @param {Cell} cell */
export const cellName = ([column, row]) => `${columnLetter(column)}${row + 1}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);
