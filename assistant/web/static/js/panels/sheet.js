// A team's own work: its route, its plan and the attempts that it has ended.

import { replay } from "../board/board.js";
import { robotFigure, token } from "../board/figures.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { say } from "../link.js";
import { change, state } from "../state.js";
import { button, card, iconButton } from "../widgets.js";
import { capital, cellName, counted } from "../words.js";

const ENDINGS = { solved: "Solved in", started_over: "Dropped after", gave_up: "Given up after" };

/** @param {Stage} stage @param {string} title */
export function routeCard({ moves, count, pieces }, title) {
  if (!moves.length) return null;
  const steps = moves.map(({ piece, direction, path }, index) =>
    h(
      "li",
      null,
      h("small", { "aria-hidden": true }, count - moves.length + index + 1),
      token(robotFigure(pieces.find((each) => each.name === piece) ?? { name: piece, letter: "" })),
      icon(direction),
      h("span.unseen", null, `${piece} ${direction} to `),
      cellName(path[path.length - 1]),
    ),
  );
  const again =
    state.role !== "projector" && button("Replay", replay, { icon: "play", class: "quiet small" });
  return card("route", title, again, h("ol.steps", { start: count - moves.length + 1 }, steps));
}

/** @param {Sheet} sheet */
export function planCard({ plan, checked }) {
  if (!plan.length) return null;
  const lead = state.role === "host" && state.parts.seat?.team ? `${state.parts.seat.team}, ` : "";
  const steps = plan.map((step, index) =>
    h(
      "li",
      null,
      h("span.who", null, h("small", { "aria-hidden": true }, index + 1), capital(step)),
      iconButton(
        "cross",
        `Delete step ${index + 1}`,
        () => say(`${lead}delete step ${index + 1}`),
        { class: "round quiet small" },
      ),
    ),
  );
  const clear = button("Clear", () => say(`${lead}clear the plan`), { class: "quiet small" });
  return card(
    "plan",
    checked ? "The plan, checked" : "The plan so far",
    clear,
    h("ol.rows", null, steps),
  );
}

/** @param {Attempt} attempt */
function attemptWords({ ending, stage, hints, scored }) {
  const notes = [
    hints && counted(hints, "hint"),
    !scored && state.parts.game?.kind === "lesson" && "practice",
  ];
  return [`${ENDINGS[ending]} ${counted(stage.count, "move")}`, ...notes.filter(Boolean)].join(
    ", ",
  );
}

/** @param {Sheet} sheet */
export function attemptsCard({ attempts }) {
  if (!attempts.length) return null;
  const rows = attempts.map((attempt) => {
    const review = { title: `Attempt ${attempt.number}`, stage: attempt.stage };
    return h(
      "li",
      { key: attempt.number, class: attempt.ending === "solved" && "succeeded" },
      h("span.who", null, h("small", null, attempt.number), " ", attemptWords(attempt)),
      iconButton("play", `Replay attempt ${attempt.number}`, () => change({ review }), {
        class: "round quiet small",
      }),
    );
  });
  return card("attempts", "Attempts", null, h("ol.rows", null, rows));
}
