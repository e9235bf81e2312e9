// Moving with buttons: choose a piece, and then a direction.

import { robotFigure, token } from "../board/figures.js";
import { ARROWS } from "../board/grid.js";
import { chosenMode, chosenPiece, slide } from "../board/hand.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { change, state } from "../state.js";
import { segments } from "../widgets.js";
import { DIRECTIONS, capital } from "../words.js";

/** @param {Stage} stage */
export function pad(stage) {
  const [mode, chosen] = [chosenMode(), chosenPiece()];
  if (!mode || !chosen) return null;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!ARROWS[event.key] || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) slide(ARROWS[event.key]);
  };
  return h(
    "div.pad",
    { onkeydown },
    h(
      "div.pieces",
      { role: "group", "aria-label": "Piece" },
      stage.pieces.map((piece) =>
        pieceButton(piece, piece === chosen, () => change({ piece: piece.name, held: true })),
      ),
    ),
    h(
      "div.arrows",
      { role: "group", "aria-label": "Direction", class: `is-${chosen.name}` },
      DIRECTIONS.map((way) => {
        const label = `${mode.label} ${chosen.name} ${way}`;
        return h(
          "button.button",
          { type: "button", class: way, "aria-label": label, onclick: () => slide(way) },
          icon(way),
        );
      }),
      token(robotFigure(chosen)),
    ),
  );
}

/**
 * @param {{ name: string, letter: string }} piece
 * @param {boolean} isChosen
 * @param {() => void} onclick
 */
export function pieceButton(piece, isChosen, onclick) {
  const props = { type: "button", key: piece.name, "aria-pressed": isChosen, onclick };
  return h(
    "button.button.piece-button",
    props,
    token(robotFigure(piece)),
    h("span", null, capital(piece.name)),
  );
}

export function modeChoice() {
  const [modes, chosen] = [state.parts.seat?.modes ?? [], chosenMode()];
  if (modes.length < 2 || !chosen) return null;
  const options = modes.map(({ label }) => /** @type {[string, string]} */ ([label, label]));
  return segments("What a move does", options, chosen.label, (mode) => change({ mode }));
}
