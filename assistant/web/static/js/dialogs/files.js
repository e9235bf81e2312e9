// Printing, exporting and naming the game. These are the host's.

import { h } from "../dom.js";
import { keys, say } from "../link.js";
import { state } from "../state.js";
import { field, submitting } from "../widgets.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @type {[path: string, title: string, about: string, needsRecord: boolean][]} */
const PAPERS = [
  ["kit", "Players' kit", "The board, tokens to cut out and a route sheet", false],
  ["example", "Kit with the worked example", "The same, and the first puzzle solved", false],
  ["key", "Host key", "The shortest routes, for your eyes only", false],
  ["record", "Record", "Every attempt or round, as a page", true],
  ["csv", "Record for a spreadsheet", "The same, as a CSV file", true],
  ["board", "Puzzle file", "This board in plain English, to play another day", false],
];
const WORKSHEETS = [
  ["worksheet", "Worksheet", "This lesson's puzzles, several to a page"],
  ["large", "Large-print worksheet", "The same, one to a page"],
  ["answers", "Worksheet key", "A shortest route for each"],
];

export function openFiles() {
  const saveAs = submitting(({ name }) => {
    closeDialog();
    say(`save this as ${name}`);
  });
  openDialog("Print and save", () => {
    const { game, stage } = state.parts;
    const isLesson = game?.kind === "lesson" || game?.kind === "practice";
    const hasRecord = game?.kind !== "editor";
    const hasPuzzle =
      stage?.goal && stage.pieces.length && (game?.kind !== "robots" || !stage.solved);
    const offered = PAPERS.filter(([, , , needsRecord]) => (needsRecord ? hasRecord : hasPuzzle));
    const papers = [...offered, ...(isLesson ? WORKSHEETS : [])].map(([what, title, about]) =>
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
