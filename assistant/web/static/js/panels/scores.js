// The bids in showing order, and the chips that each player holds.

import { chipToken } from "../board/figures.js";
import { h } from "../dom.js";
import { card, seatName } from "../widgets.js";
import { counted } from "../words.js";

/** @param {Round} round */
export function scores(round) {
  const place = (/** @type {string} */ name) => {
    const index = round.bids.findIndex((bid) => bid.player === name);
    return index < 0 ? round.bids.length : index;
  };
  const players = [...round.players].sort(
    (one, other) => place(one.name) - place(other.name) || other.chips.length - one.chips.length,
  );
  const rows = players.map(({ name, chips }) => {
    const bid = round.bids.find((each) => each.player === name);
    const isFirst = bid && bid === round.bids.find((each) => !each.out);
    const note = bid?.out ? "missed" : round.showing === name ? "showing" : isFirst ? "lowest" : "";
    return h(
      "li",
      { key: name },
      h("span.who", null, seatName(name), heldChips(chips)),
      bid &&
        h(
          "span.badge",
          { class: isFirst ? "strong" : bid.out && "out" },
          `bid ${bid.moves}`,
          note && `, ${note}`,
        ),
      h(
        "span.score",
        null,
        h("strong", null, chips.length),
        h("small", null, chips.length === 1 ? " chip" : " chips"),
      ),
    );
  });
  const pile = round.solo
    ? `${round.lost} lost, ${round.left} to go`
    : `${counted(round.left, "chip")} to go`;
  return card(
    "scores",
    round.bids.length ? "Bids and scores" : "Scores",
    round.phase !== "over" && h("span.aside", null, pile),
    h("ol.rows", null, rows),
  );
}

/** @param {Chip[]} chips */
export function heldChips(chips) {
  return (
    chips.length > 0 &&
    h(
      "span.held",
      null,
      chips.map((chip) => chipToken(chip.symbol, chip.colour)),
    )
  );
}
