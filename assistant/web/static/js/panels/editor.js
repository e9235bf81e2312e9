// The editor's tools. A tap on a cell becomes the sentence that would be dictated.

import { beside, isSameCell } from "../board/grid.js";
import { h } from "../dom.js";
import { say } from "../link.js";
import { redraw, state } from "../state.js";
import { card, segments } from "../widgets.js";
import { DIRECTIONS, capital, cellName } from "../words.js";
import { pieceButton } from "./pad.js";

/** @import { Hand } from "../board/hand.js" */

const COLOURS = ["red", "green", "blue", "yellow"];
const LETTERS = {
  runner: "R",
  blocker: "B",
  red: "R",
  green: "G",
  blue: "B",
  yellow: "Y",
  silver: "S",
  black: "K",
};
const SIDES = { up: "above", right: "right of", down: "below", left: "left of" };
const ADVICE = {
  piece: "Choose a piece, then its cell.",
  target: "Choose who must arrive, then the cell.",
  wall: "Tap near an edge to add or remove a wall.",
  block: "Tap a cell to fill it, or to open it again.",
  diagonal: "Choose a colour and a slant, then a cell.",
  erase: "Tap a cell to clear it.",
};

const choices = {
  tool: "piece",
  piece: "runner",
  owner: "",
  side: "",
  colour: "red",
  slant: "rising",
};

/**
 * @param {keyof typeof choices} name
 * @param {string} label
 * @param {string[]} values
 * @param {(value: string) => string} [word]
 */
function choice(name, label, values, word = capital) {
  return segments(
    label,
    values.map((value) => [value, word(value)]),
    choices[name],
    (value) => choose(name, value),
  );
}

/** @param {keyof typeof choices} name @param {string} value */
function choose(name, value) {
  choices[name] = value;
  redraw();
}

/** @param {Stage} stage */
export function editorTools(stage) {
  const tool = /** @type {keyof typeof ADVICE} */ (choices.tool);
  const pieces = Object.entries(LETTERS).map(([name, letter]) =>
    pieceButton({ name, letter }, name === choices.piece, () => choose("piece", name)),
  );
  return card(
    "tools",
    "Tools",
    null,
    choice("tool", "Tool", Object.keys(ADVICE)),
    h("p.aside", null, ADVICE[tool]),
    tool === "piece" && h("div.pieces", { role: "group", "aria-label": "Piece" }, pieces),
    tool === "target" &&
      choice("owner", "Who must arrive", ["", ...stage.pieces.map((each) => each.name)], (name) =>
        capital(name || "any piece"),
      ),
    tool === "wall" &&
      choice("side", "Side", ["", ...DIRECTIONS], (side) => capital(side || "nearest")),
    tool === "diagonal" && [
      choice("colour", "Colour", COLOURS),
      choice("slant", "Slant", ["rising", "falling"]),
    ],
  );
}

/** @param {Cell} cell @param {Direction} side */
function toggleWall(cell, side) {
  // A wall is listed once, as the right or the lower side of a cell.
  const listedSide = side === "up" || side === "down" ? "down" : "right";
  const listedCell = side === listedSide ? cell : beside(cell, side);
  const isThere = state.parts.board?.walls.some(
    (wall) => wall.side === listedSide && isSameCell(wall.cell, listedCell),
  );
  say(`${isThere ? "remove the " : ""}wall ${SIDES[side]} ${cellName(cell)}`);
}

/** @type {Hand} */
export const editingHand = {
  push: (direction, cursor) => toggleWall(cursor, direction),
  tap(cell, nearest) {
    const { tool, piece, owner, side, colour, slant } = choices;
    if (tool === "wall")
      return toggleWall(cell, /** @type {Direction} */ (side) || nearest || "down");
    const name = cellName(cell);
    const isBlocked = state.parts.board?.blocked.some((each) => isSameCell(each, cell));
    /** @type {Record<string, string>} */
    const lines = {
      piece: `put ${piece} on ${name}`,
      target: `target ${name} for ${owner || "any robot"}`,
      block: `${isBlocked ? "unblock" : "block"} ${name}`,
      diagonal: `${colour} ${slant} diagonal on ${name}`,
      erase: `clear ${name}`,
    };
    say(lines[tool]);
  },
};
