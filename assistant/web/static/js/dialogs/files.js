// Printing, exporting and naming the game. These are the host's.

import { h } from "../dom.js";
import { keys, say } from "../link.js";
import { state } from "../state.js";
import { field, submitting } from "../widgets.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @type {[path: string, title: string, about: string, needsRecord: boolean][]} */
const PAPERS = [
  ["kit", "Players' kit", "The board, tokens to cut out and a route sheet", false],
  ["key", "Host key", "The shortest routes, for your eyes only", false],
  ["record", "Record", "Every team's attempts, as a page", true],
  ["csv", "Record for a spreadsheet", "The same, as a CSV file", true],
  ["board", "Puzzle file", "This board in plain English, to play another day", false],
];

export function openFiles() {
  const saveAs = submitting(({ name }) => {
    closeDialog();
    say(`save this as ${name}`);
  });
  openDialog("Print and save", () => {
    const { game, stage } = state.parts;
    const hasRecord = game?.kind === "lesson" || game?.kind === "practice";
    const hasPuzzle =
      stage?.goal && stage.pieces.length && (game?.kind !== "robots" || !stage.solved);
    const papers = PAPERS.filter(([, , , needsRecord]) =>
      needsRecord ? hasRecord : hasPuzzle,
    ).map(([what, title, about]) =>
      h(
        "button.choice",
        { formaction: `/print/${what}`, key: what },
        h("strong", null, title),
        h("span", null, about),
      ),
    );
    return [
      h("h3", null, "Open in a new tab"),
      papers.length
        ? h(
            "form.choices",
            { method: "post", target: "_blank" },
            h("input", { type: "hidden", name: "token", value: keys.token }),
            papers,
          )
        : h("p.aside", null, "There is something to print once the board has a target."),
      h(
        "form.inline",
        { onsubmit: saveAs },
        field(
          "Name this game",
          { name: "name", required: true, maxlength: 48 },
          "It is saved already. A name finds it again.",
        ),
        h("button.button.primary", null, "Save"),
      ),
    ];
  });
}
