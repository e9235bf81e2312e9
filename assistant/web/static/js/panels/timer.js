// The timer's dial. It only shows the server's deadline, and the server says when time is up.

import { h } from "../dom.js";
import { redraw, state } from "../state.js";

let tick = 0;

/** @param {number} seconds */
const clock = (seconds) =>
  seconds > 99 ? `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}` : seconds;

/** @param {Timer} timer */
export function timerDial({ length, left, ends, paused }) {
  const exact = ends === null ? left : Math.max(ends - state.offset - performance.now() / 1000, 0);
  const seconds = Math.ceil(exact);
  clearTimeout(tick);
  if (ends !== null && exact > 0) tick = setTimeout(redraw, (exact - seconds + 1) * 1000 + 10);
  const share = Math.min(seconds / length, 1);
  const note = paused ? "paused" : ends === null ? "ready" : "left";
  return h(
    "div.timer",
    {
      role: "timer",
      "aria-label": "Timer",
      class: ends === null ? "idle" : seconds <= 10 && "late",
    },
    h(
      "svg",
      { viewBox: "-20 -20 40 40", "aria-hidden": true },
      h("circle", { r: 18 }),
      h("circle.sand", { r: 18, pathLength: 1, style: `stroke-dashoffset:${1 - share}` }),
    ),
    h("strong", { "aria-hidden": true, class: seconds > 99 && "long" }, clock(seconds)),
    h("span.unseen", null, `${seconds} seconds `),
    h("small", null, note),
  );
}
