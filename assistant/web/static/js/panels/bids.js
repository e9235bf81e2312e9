// The bid pad. At the host's keyboard it bids for whoever has no device.

import { h } from "../dom.js";
import { say } from "../link.js";
import { devicesAt, redraw, state } from "../state.js";
import { button, card, named, segments } from "../widgets.js";

const PAGE = 11;
const PAGES = 3;

let [page, bidder] = [0, ""];

/** @param {Round} round */
export function bidPad(round) {
  const { me, game } = state.parts;
  const names = game?.names ?? [];
  const usual = names.find((each) => !devicesAt(each).length) ?? names[0];
  const name = me ?? (names.includes(bidder) ? bidder : usual);
  const standing = round.bids.find((bid) => bid.player === name)?.moves;
  const numbers = Array.from({ length: PAGE }, (_, index) => page * PAGE + index + 1);
  const choose = (/** @type {string} */ each) => {
    bidder = each;
    redraw();
  };
  const turnPage = () => {
    page = (page + 1) % PAGES;
    redraw();
  };
  const bid = (/** @type {number} */ moves) => {
    say(me ? `bid ${moves}` : `${name} bids ${moves}`);
    page = 0;
  };
  const isLast = page === PAGES - 1;
  return card(
    "bid-pad",
    me ? "Your bid" : "Bid",
    standing && button("Cancel bid", () => say(`cancel ${name}'s bid`), { class: "quiet small" }),
    !me &&
      segments(
        "Who bids",
        names.map((each) => [each, named(each)]),
        name,
        choose,
      ),
    h(
      "div.numbers",
      null,
      numbers.map((moves) =>
        button(moves, () => bid(moves), {
          "aria-label": `Bid ${moves}`,
          "aria-current": moves === standing || null,
        }),
      ),
      button(isLast ? "1+" : `${(page + 1) * PAGE + 1}+`, turnPage, { class: "further" }),
    ),
  );
}
