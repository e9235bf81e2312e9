// How the teams are doing, in counts that give no route away.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { state } from "../state.js";
import { card, seatName } from "../widgets.js";

/** @param {Standing} standing */
export function standingBadge({ best, planning, count, attempt, scored }) {
  if (best)
    return h(
      "span.badge.good",
      null,
      icon("tick"),
      best,
      h("span.unit", null, best === 1 ? " move" : " moves"),
      h("span.unseen", null, ", finished"),
    );
  if (planning) return h("span.badge", null, icon("pencil"), "Planning");
  if (!count && attempt === 1) return h("span.badge", null, "Thinking");
  return h("span.badge", null, scored ? `Attempt ${attempt}` : "Practising");
}

export function standings() {
  const teams = (state.parts.game?.names ?? []).flatMap((name) => {
    const standing = state.parts[`standing:${name}`];
    return standing ? [{ name, standing }] : [];
  });
  if (!teams.length) return null;
  const finished = teams.filter((team) => team.standing.best).length;
  teams.sort((one, other) => (one.standing.best ?? 1e9) - (other.standing.best ?? 1e9));
  const rows = teams.map(({ name, standing }) =>
    h("li", { key: name }, h("span.who", null, seatName(name)), standingBadge(standing)),
  );
  const size = teams.length > 16 ? "throng" : teams.length > 6 && "crowd";
  return card(
    "standings",
    "Teams",
    h("span.aside", null, `${finished} of ${teams.length} finished`),
    h("ol.rows", { class: size }, rows),
  );
}
