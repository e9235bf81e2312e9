// The page's one large board: the moving picture, with the cells laid over it.

import { h } from "../dom.js";
import { state } from "../state.js";
import { cells } from "./cells.js";
import { margins } from "./drawing.js";
import { chosenPiece } from "./hand.js";
import { Picture } from "./motion.js";

/** @import { Hand } from "./hand.js" */

const picture = new Picture();
/** @type {typeof state.review} */
let replayed = null;

export function replay() {
  picture.replay();
}

/** @param {Board} board @param {Stage} stage @param {Hand} hand */
export function boardView(board, stage, hand) {
  const chosen = hand.slides ? chosenPiece()?.name : "";
  picture.show(board, stage, { chosen, isHeld: state.held });
  if (state.review && state.review !== replayed) replay();
  replayed = state.review;
  const { label, rim, width, height } = margins(board);
  const inset = [label / height, rim / width, rim / height, label / width].map(
    (share) => `${share * 100}%`,
  );
  return h(
    "div.board-space",
    null,
    h(
      "div.board",
      {
        style: `--ratio:${width / height};--columns:${board.columns}`,
        class: state.parts.settings?.words && "in-words",
      },
      picture.element,
      h("div.overlay", { style: `inset:${inset.join(" ")}` }, cells(board, stage, hand)),
    ),
  );
}
