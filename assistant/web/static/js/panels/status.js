// The line above the board: what to do now, and the count or the timer.

import { chipToken } from "../board/figures.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { named } from "../widgets.js";
import { GAMES, capital, counted, listed } from "../words.js";
import { timerDial } from "./timer.js";

/** @param {Stage} stage @param {Standing} [standing] */
export function status(stage, standing) {
  const { round, game } = state.parts;
  const [over, title] = headline(stage, standing);
  const showsCount =
    !round?.timer && game?.kind !== "editor" && (stage.count > 0 || state.role !== "projector");
  const goal = round?.phase === "over" ? null : stage.goal;
  return h(
    "div.status",
    { class: stage.solved && "solved" },
    goal && chipToken(goal.symbol, goal.piece),
    h("div.headline", null, h("p.over", null, over), h("h1", { tabindex: -1 }, title)),
    round?.timer && timerDial(round.timer),
    showsCount && (!round || goal) && tally(stage),
  );
}

/** @param {Stage} stage */
function tally({ count }) {
  const { round } = state.parts;
  const bid = round?.bids.find((each) => each.player === round.showing);
  const unit = bid ? `of ${bid.moves}` : count === 1 ? "move" : "moves";
  return h("p.tally", null, h("strong", null, count), " ", h("span", null, unit));
}

/** @param {Stage} stage @param {Standing | undefined} standing @returns {[Child, Child]} */
function headline(stage, standing) {
  const { round, game, seat } = state.parts;
  const task = stage.goal?.task ?? "Place some pieces and a target";
  if (game?.paused) return [GAMES[game.kind], "The game is paused"];
  if (state.review)
    return [
      stage.solved ? `Solved in ${counted(stage.count, "move")}` : "Replay",
      named(state.review.title),
    ];
  if (round) return ofRound(round, stage);
  const attempt = standing?.scored
    ? `Attempt ${standing.attempt} of ${standing.allowed}`
    : "Practice";
  const over = standing
    ? [state.role === "host" && seat?.team && [named(seat.team), " · "], attempt]
    : GAMES[game?.kind ?? "lesson"];
  return [over, stage.solved ? `Solved in ${counted(stage.count, "move")}!` : task];
}

/** @param {Round} round @param {Stage} stage @returns {[Child, Child]} */
function ofRound(round, { goal, count }) {
  const { seat, me } = state.parts;
  const pile = `${counted(round.left, "chip")} to go`;
  if (round.phase === "over") {
    const kept = round.players[0].chips.length;
    if (round.solo) return ["Game over", `${kept} kept, ${round.lost} lost`];
    return [
      "Game over",
      [named(listed(round.leaders)), round.leaders.length > 1 ? " share the win" : " wins!"],
    ];
  }
  if (round.phase === "ready") {
    const how = count && !seat?.scratch ? ` in ${counted(count, "move")}` : "";
    return [
      pile,
      round.winner ? [named(round.winner), ` won the chip${how}`] : "Ready for the next chip",
    ];
  }
  const chip = capital(goal?.name ?? "");
  if (round.phase === "bidding") return [`${chip} · ${round.solo ? pile : "Bidding"}`, goal?.task];
  const who =
    round.showing === me || round.solo
      ? "Your turn to show"
      : [named(round.showing ?? ""), " is showing"];
  return [who, goal?.task];
}
