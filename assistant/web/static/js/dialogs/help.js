// How to work the page. The rules themselves come from the conversation.

import { h } from "../dom.js";
import { state } from "../state.js";
import { lineButton } from "../widgets.js";
import { closeDialog, openDialog } from "./dialog.js";

const WAYS = [
  ["Swipe", "Drag a robot the way that it should slide."],
  ["Tap", "Tap a robot, then a cell in line with it or an arrow button."],
  ["Say it", "Type or dictate “blocker up, then left”, or any question."],
];
const KEYS = [
  ["Arrows", "Go from cell to cell"],
  ["A robot's letter", "Go to that robot, and choose it"],
  ["T", "Go to the target"],
  ["Shift + arrow", "Slide the chosen robot; in the editor, add or remove a wall"],
  ["Enter", "Pick a robot up, so that the arrows slide it, or hear what is around a cell"],
  ["Escape", "Put the robot down"],
  ["Ctrl + /", "Go to the text field, where Down reaches the suggestions"],
];

/** @param {string[][]} pairs @param {string} tag */
const list = (pairs, tag) =>
  h(
    "dl",
    null,
    pairs.map(([term, text]) => [h("dt", null, h(tag, null, term)), h("dd", null, text)]),
  );

export function openHelp() {
  const asking = [
    ["Explain the rules", "rules"],
    ["What can I say?", "help"],
  ].map(([label, line]) => lineButton({ label, line }, closeDialog));
  openDialog("How to play", () => [
    h(
      "p",
      null,
      "A robot slides until something stops it. Get the right one to stop on the target, in as few moves as you can.",
    ),
    state.parts.seat && h("div.buttons", null, asking),
    h("h3", null, "Three ways to move"),
    list(WAYS, "strong"),
    h("h3", null, "Keys on the board"),
    list(KEYS, "kbd"),
  ]);
}
