// One player's progress: the totals, the last two weeks as charts, and the course.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../link.js";
import { state } from "../state.js";
import { button, field, named, submitting } from "../widgets.js";
import { counted } from "../words.js";
import { closeDialog, openDialog } from "./dialog.js";

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", timeZone: "UTC" });

/** @param {number | null} mean */
const rounded = (mean) => (mean === null ? "–" : `${Math.round(mean * 10) / 10}`);

/** @param {string} line */
function leaveSaying(line) {
  closeDialog();
  say(line);
}

export function openProgress() {
  openDialog("My progress", () => {
    const { progress } = state.parts;
    return progress && [totals(progress), charts(progress), course(progress), person(progress)];
  });
}

/** @param {Progress} progress */
function totals({ solved, over, hints, streak, level }) {
  const figures = [
    ["Solved", solved],
    ["Moves over the minimum", rounded(over)],
    ["Hints", hints],
    ["Streak", counted(streak, "day")],
    ["Level", counted(level, "move")],
  ];
  const items = figures.map(([name, value]) =>
    h("div", null, h("dt", null, name), h("dd", null, value)),
  );
  return h("dl.figures", null, items);
}

/** @param {Progress} progress */
function charts({ days }) {
  return [
    chart("Puzzles solved", days, (day) => day.solved || null),
    chart("Moves over the minimum, on average", days, (day) => day.over),
  ];
}

/**
 * Each bar has its figure on it. A screen reader is given the days on which there was play.
 * @param {string} title
 * @param {Progress["days"]} days
 * @param {(day: Tally) => number | null} figureOf
 */
function chart(title, days, figureOf) {
  const most = Math.max(1, ...days.map((day) => figureOf(day) ?? 0));
  const bars = days.map((day) => {
    const figure = figureOf(day);
    if (figure === null) return h("li", { "aria-hidden": true });
    const date = h("span.unseen", null, `${DAY.format(new Date(day.day))}: `);
    return h("li", null, date, rounded(figure), h("i", { style: `--share:${figure / most}` }));
  });
  const span = [h("span", null, DAY.format(new Date(days[0].day))), h("span", null, "Today")];
  return [
    h("h3", null, title),
    h("ol.chart", { "aria-label": `${title}, by day` }, bars),
    h("p.span", { "aria-hidden": true }, span),
  ];
}

/** @param {Progress} progress */
function course({ course: steps }) {
  const buttons = steps.map(({ title, done }, index) => {
    const props = {
      type: "button",
      title,
      class: done && "primary",
      onclick: () => leaveSaying(`course step ${index + 1}`),
    };
    const words = h("span.unseen", null, `, ${title}${done ? ", done" : ""}`);
    return h("li", null, h("button.button", props, index + 1, done && icon("tick"), words));
  });
  const done = steps.filter((step) => step.done).length;
  return [h("h3", null, `The course: ${done} of ${steps.length}`), h("ol.course", null, buttons)];
}

/** @param {Progress} progress */
function person({ who, others, solved }) {
  const onsubmit = submitting(({ name }) =>
    leaveSaying(who ? `practise as ${name}` : `my name is ${name}`),
  );
  const switches = others.map((name) =>
    button(["Switch to ", named(name || "the guest")], () => say(`practise as ${name || "guest"}`)),
  );
  const files = ["Export", "Erase"].map((verb) =>
    button(verb, () => leaveSaying(`${verb.toLowerCase()} my progress`)),
  );
  return [
    h("h3", null, "Playing as ", named(who || "the guest")),
    h("div.buttons", null, switches, solved > 0 && files),
    h(
      "form.inline",
      { onsubmit },
      field(
        who ? "Someone else" : "Your name",
        { name: "name", required: true, maxlength: 40 },
        "Progress stays on this computer.",
      ),
      h("button.button", null, "Use this name"),
    ),
  ];
}
