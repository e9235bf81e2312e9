// Cells and directions, as the screen has them. Nothing here knows how a piece slides.

/** @type {Record<string, Direction>} */
export const ARROWS = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };

/** @type {Record<Direction, Cell>} */
const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** @param {Cell} cell @param {Direction} direction @returns {Cell} */
export function beside([column, row], direction) {
  return [column + STEPS[direction][0], row + STEPS[direction][1]];
}

/** @param {number} across @param {number} down @returns {Direction} */
export function directionOf(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** @param {Cell} cell @param {Cell | undefined} other */
export function isSameCell([column, row], other) {
  return column === other?.[0] && row === other[1];
}

/** @param {Piece[]} pieces @param {Cell | undefined} cell */
export function pieceOn(pieces, cell) {
  return pieces.find((piece) => isSameCell(piece.cell, cell));
}
