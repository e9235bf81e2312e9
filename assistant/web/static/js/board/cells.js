// The board for keys, fingers and screen readers: a real button for each cell, in a plain table.

import { h } from "../dom.js";
import { change, redrawNow, state } from "../state.js";
import { cellName } from "../words.js";
import { ARROWS, beside, directionOf, isSameCell, pieceOn } from "./grid.js";
import { chosenPiece } from "./hand.js";

/** @import { Hand } from "./hand.js" */

const SWIPE_PX = 20;
const CLEARLY = 1.6; // how much further a swipe must go one way than the other
const SWIPE_CLICK_MS = 60; // a browser may follow a swipe with a click

/** @type {Cell} */
let cursor = [0, 0];
/** @type {{ x: number, y: number, piece: Piece } | null} */
let press = null;
let swipedAt = -Infinity;

/** @param {Board} board @param {Stage} stage @param {Hand} hand */
export function cells(board, stage, hand) {
  const held = hand.slides && state.held ? chosenPiece() : undefined;
  cursor = within(board, cursor);
  const rows = Array.from({ length: board.rows }, (_, row) =>
    h(
      "tr",
      null,
      Array.from({ length: board.columns }, (_, column) => cell(board, stage, [column, row], held)),
    ),
  );
  const handlers = {
    onkeydown: (/** @type {KeyboardEvent} */ event) => pressKey(event, board, stage, hand),
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      const piece = hand.slides && event.isPrimary ? pieceUnder(event, board, stage) : undefined;
      press = piece ? { x: event.clientX, y: event.clientY, piece } : null;
      if (press) document.addEventListener("pointerup", (up) => release(up, hand), { once: true });
    },
    onpointercancel: () => (press = null),
    onclick: (/** @type {MouseEvent} */ event) => click(event, board, stage, hand),
  };
  const props = { "aria-label": "Board", class: hand.slides && "slides", ...handlers };
  return h("table.cells", props, h("tbody", null, rows));
}

/** @param {Board} board @param {Stage} stage @param {Cell} at @param {Piece | undefined} held */
function cell(board, stage, at, held) {
  const name = cellName(at);
  const piece = pieceOn(stage.pieces, at);
  const isHeld = piece && piece.name === held?.name;
  const words = [
    name,
    piece?.name,
    isHeld && "picked up",
    isSameCell(at, stage.goal?.cell) && "target",
    board.notes[name],
  ];
  const props = {
    type: "button",
    "data-cell": `${at}`,
    tabindex: isSameCell(at, cursor) ? 0 : -1,
    class: piece && "occupied",
  };
  // The words are content and not a label, since VoiceOver on a phone skips an empty cell.
  return h(
    "td",
    null,
    h("button", props, h("span.unseen", null, words.filter(Boolean).join(", "))),
  );
}

/** @param {Board} board @param {number[]} cell @returns {Cell} */
function within({ columns, rows }, [column, row]) {
  return [Math.max(Math.min(column, columns - 1), 0), Math.max(Math.min(row, rows - 1), 0)];
}

/** @param {Event} event @returns {Cell | undefined} */
function cellOf({ target }) {
  const found = target instanceof Element ? target.closest("button")?.dataset.cell : undefined;
  return /** @type {Cell | undefined} */ (found?.split(",").map(Number));
}

/** In cells, from the board's top left corner. @param {MouseEvent} event @param {Board} board */
function pointOf(event, board) {
  const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  return [
    ((event.clientX - box.x) / box.width) * board.columns,
    ((event.clientY - box.y) / box.height) * board.rows,
  ];
}

/**
 * A robot's button reaches over its neighbours on a small screen, and the nearest robot wins.
 * @param {MouseEvent} event
 * @param {Board} board
 * @param {Stage} stage
 */
function pieceUnder(event, board, stage) {
  if (!pieceOn(stage.pieces, cellOf(event))) return undefined;
  const [x, y] = pointOf(event, board);
  const away = (/** @type {Piece} */ { cell }) => Math.hypot(cell[0] + 0.5 - x, cell[1] + 0.5 - y);
  return [...stage.pieces].sort((one, other) => away(one) - away(other))[0];
}

/**
 * A swipe that is not clearly one way moves nothing.
 * @param {PointerEvent} event
 * @param {Hand} hand
 */
function release(event, hand) {
  if (!press) return;
  const [{ piece }, across, down] = [press, event.clientX - press.x, event.clientY - press.y];
  const [least, most] = [Math.abs(across), Math.abs(down)].sort((one, other) => one - other);
  press = null;
  if (most < SWIPE_PX) return;
  swipedAt = event.timeStamp;
  if (most < CLEARLY * least) return;
  change({ piece: piece.name, held: true });
  hand.push(directionOf(across, down), piece.cell);
}

/** @param {MouseEvent} event @param {Board} board @param {Stage} stage @param {Hand} hand */
function click(event, board, stage, hand) {
  const at = cellOf(event);
  if (!at || event.timeStamp - swipedAt < SWIPE_CLICK_MS) return;
  const [x, y] = pointOf(event, board);
  const isPointer = event.detail > 0;
  const meant = (isPointer && hand.slides && pieceUnder(event, board, stage)?.cell) || at;
  goTo(event, meant);
  hand.tap(meant, isPointer ? directionOf(x - at[0] - 0.5, y - at[1] - 0.5) : null);
}

/** @param {KeyboardEvent} event @param {Board} board @param {Stage} stage @param {Hand} hand */
function pressKey(event, board, stage, hand) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const [column, row] = (cursor = cellOf(event) ?? cursor);
  const [direction, letter] = [ARROWS[event.key], event.key.toUpperCase()];
  const piece = stage.pieces.find((each) => each.letter === letter);
  /** @type {Record<string, number[] | undefined>} */
  const jumps = {
    HOME: [0, row],
    END: [board.columns, row],
    PAGEUP: [column, 0],
    PAGEDOWN: [column, board.rows],
    T: stage.goal?.cell,
    ESCAPE: hand.slides && state.held ? chosenPiece()?.cell : undefined,
  };
  const jump = jumps[letter];
  if (direction && (event.shiftKey || (hand.slides && state.held))) {
    if (!event.repeat) hand.push(direction, cursor);
  } else if (direction) {
    goTo(event, within(board, beside(cursor, direction)));
  } else if (piece) {
    change({ piece: piece.name, held: false });
    goTo(event, piece.cell);
  } else if (jump) {
    change({ held: false });
    goTo(event, within(board, jump));
  } else return;
  event.preventDefault();
}

/** @param {Event} event @param {Cell} at */
function goTo({ currentTarget }, at) {
  cursor = at;
  redrawNow();
  const found = /** @type {Element} */ (currentTarget).querySelector(`[data-cell="${at}"]`);
  if (found instanceof HTMLElement) found.focus();
}
