// What a tap, a swipe or a key means. Each ends as a line, and the server says what it did.

import { say } from "../link.js";
import { change, ownStage, state } from "../state.js";
import { cellName } from "../words.js";
import { directionOf, pieceOn } from "./grid.js";

/**
 * @typedef {object} Hand what the board does with its input
 * @property {(cell: Cell, side: Direction | null) => void} tap `side` is the edge nearest a pointer
 * @property {(direction: Direction, cursor: Cell) => void} push
 * @property {boolean} [slides] whether pieces can be picked up and swiped
 */

export function chosenMode() {
  const modes = state.review ? [] : (state.parts.seat?.modes ?? []);
  return modes.find((mode) => mode.label === state.mode) ?? modes.at(0);
}

export function chosenPiece() {
  const stage = ownStage();
  const called = (/** @type {string | undefined} */ name) =>
    stage?.pieces.find((piece) => piece.name === name);
  return called(state.piece) ?? called(stage?.goal?.piece) ?? stage?.pieces.at(0);
}

/** @param {Direction} direction */
export function slide(direction) {
  const [mode, piece] = [chosenMode(), chosenPiece()];
  if (mode && piece) say(`${mode.prefix}${piece.name} ${direction}`);
}

/** @param {Cell} cell */
function tap(cell) {
  const there = pieceOn(ownStage()?.pieces ?? [], cell);
  const from = chosenPiece()?.cell;
  if (there && chosenMode()) {
    change({ piece: there.name, held: !(state.held && there === chosenPiece()) });
  } else if (from && state.held && chosenMode() && (from[0] === cell[0] || from[1] === cell[1])) {
    slide(directionOf(cell[0] - from[0], cell[1] - from[1]));
  } else {
    change({ held: false });
    say(`what is around ${cellName(cell)}`);
  }
}

/** @returns {Hand} */
export function playingHand() {
  return { tap, push: slide, slides: Boolean(chosenMode()) };
}

/** @type {Hand} */
export const idleHand = { tap() {}, push() {} };
