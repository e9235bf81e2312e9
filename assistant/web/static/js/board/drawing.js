// A board as SVG. It is only a picture: cells.js lays the buttons over it.

import { h, remembered } from "../dom.js";
import { cellName, columnLetter } from "../words.js";
import { UNIT, centre, chipToken, placed, robotFigure, symbolFigure } from "./figures.js";
import { trace } from "./trace.js";

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {Pick<Board, "columns" | "rows">} board */
const wallWidth = ({ columns, rows }) => 1.9 + Math.max(columns, rows) * 0.26;

/** The room round the cells: for the letters and numbers, and for the rim. @param {Board} board */
export function margins({ columns, rows }, isLabelled = true) {
  const side = Math.max(columns, rows) * UNIT;
  const rim = wallWidth({ columns, rows }) + 0.5;
  const label = isLabelled ? 6 + side * 0.046 : rim;
  return { label, rim, width: label + columns * UNIT + rim, height: label + rows * UNIT + rim };
}

const floor = remembered((/** @type {Board} */ board) => {
  const { columns, rows } = board;
  const [width, height] = [columns * UNIT, rows * UNIT];
  const shaded = upTo(rows).flatMap((row) =>
    upTo(columns).map((column) =>
      (row + column) % 2 ? `M${column * UNIT} ${row * UNIT}h40v40h-40Z` : "",
    ),
  );
  const lines = [
    ...upTo(columns).map((column) => `M${column * UNIT} 0V${height}`),
    ...upTo(rows).map((row) => `M0 ${row * UNIT}H${width}`),
  ];
  return h(
    "g.floor",
    null,
    h("rect.tiles", { width, height }),
    h("path.shaded", { d: shaded.join("") }),
    h("path.lines", { d: lines.join("") }),
    board.targets.map((each) =>
      h("g.printed", { transform: placed(each.cell) }, symbolFigure(each.symbol, each.colour)),
    ),
  );
});

const walls = remembered((/** @type {Board} */ board) => {
  const thick = wallWidth(board);
  const edges = board.walls.map(({ cell: [column, row], side }) =>
    side === "right"
      ? `M${(column + 1) * UNIT} ${row * UNIT}v40`
      : `M${column * UNIT} ${(row + 1) * UNIT}h40`,
  );
  return h(
    "g.walls",
    { "stroke-width": thick },
    h("path.blocks", {
      d: board.blocked
        .map(([column, row]) => `M${column * UNIT} ${row * UNIT}h40v40h-40Z`)
        .join(""),
    }),
    h("path", { d: edges.join("") }),
    h("rect", {
      x: -thick / 2,
      y: -thick / 2,
      width: board.columns * UNIT + thick,
      height: board.rows * UNIT + thick,
      rx: thick,
    }),
    board.diagonals.map(({ cell, slant, colour }) =>
      h(
        "g.diagonal",
        { transform: placed(cell), class: `is-${colour}` },
        h("path", { d: slant === "/" ? "M-14 14 14-14" : "M-14-14 14 14" }),
        h("text", { x: slant === "/" ? -10 : 10, y: -5 }, colour[0].toUpperCase()),
      ),
    ),
  );
});

const labels = remembered((/** @type {Board} */ board) => {
  const { label } = margins(board);
  return h(
    "g.labels",
    { "font-size": label * 0.47 },
    upTo(board.columns).map((column) =>
      h("text", { x: (column + 0.5) * UNIT, y: -label * 0.44 }, columnLetter(column)),
    ),
    upTo(board.rows).map((row) =>
      h("text", { x: -label * 0.62, y: (row + 0.5) * UNIT + label * 0.18 }, row + 1),
    ),
  );
});

/** @param {Goal} goal */
function goalMark({ cell, piece, symbol }) {
  const tile = { x: -18, y: -18, width: 36, height: 36, rx: 7 };
  return h(
    "g.goal",
    { transform: placed(cell), class: `is-${piece} ${symbol}`, key: cellName(cell) },
    h("rect.halo", tile),
    symbol !== "star" && h("circle.ring", { r: 29 }),
    h("rect.pad", tile),
    symbolFigure(symbol, piece),
  );
}

/**
 * On the boxed board the chip lies in the middle, as it does on a table.
 * @param {Board} board
 * @param {Goal} goal
 */
function centreChip({ columns, rows, targets }, { symbol, piece }) {
  if (!targets.length) return null;
  const chip = chipToken(symbol, piece);
  const at = `translate(${(columns * UNIT) / 2} ${(rows * UNIT) / 2}) scale(1.7)`;
  return h("g.chip", { transform: at, class: `is-${piece}` }, chip.children);
}

/** @param {Cell} cell */
export const standingAt = (cell) => `translate(${centre(cell).join("px,")}px)`;

/**
 * @param {Board} board
 * @param {Stage} stage
 * @param {{ isLabelled?: boolean, chosen?: string, isHeld?: boolean }} [options]
 */
export function drawing(board, stage, { isLabelled = false, chosen = "", isHeld = false } = {}) {
  const { label, width, height } = margins(board, isLabelled);
  const props = { viewBox: `${-label} ${-label} ${width} ${height}`, "aria-hidden": true };
  return h(
    "svg.drawing",
    {
      ...props,
      class: `${stage.solved ? "solved" : ""} ${stage.goal ? "aimed" : ""} ${board.columns < 10 && board.rows < 10 ? "roomy" : ""}`,
    },
    floor(board),
    stage.goal && goalMark(stage.goal),
    walls(board),
    stage.goal && centreChip(board, stage.goal),
    isLabelled && labels(board),
    trace(board, stage),
    stage.pieces.map((piece) =>
      h(
        "g.piece",
        { key: piece.name, "data-piece": piece.name, style: `transform:${standingAt(piece.cell)}` },
        piece.name === chosen &&
          h("path.chosen", { d: "M-19-11v-8h8M11-19h8v8M19 11v8h-8M-11 19h-8v-8" }),
        piece.name === chosen &&
          isHeld &&
          h("path.ways", { d: "M-5-25l5-5 5 5M25-5l5 5-5 5M-5 25l5 5 5-5M-25-5l-5 5 5 5" }),
        robotFigure(piece),
      ),
    ),
  );
}

export const miniature = remembered((/** @type {Stage} */ stage, /** @type {Board} */ board) =>
  drawing(board, stage),
);
