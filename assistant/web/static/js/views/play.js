// Playing, for the host and for a guest alike: the board, with what suits the moment beside it.

import { boardView } from "../board/board.js";
import { chosenMode, idleHand, playingHand } from "../board/hand.js";
import { openMenu } from "../dialogs/menu.js";
import { h } from "../dom.js";
import { say, send } from "../link.js";
import { bidPad } from "../panels/bids.js";
import { editingHand, editorTools } from "../panels/editor.js";
import { modeChoice, pad } from "../panels/pad.js";
import { scores } from "../panels/scores.js";
import { attemptsCard, planCard, routeCard } from "../panels/sheet.js";
import { standings } from "../panels/standings.js";
import { status } from "../panels/status.js";
import { change, ownSheet, ownStage, spotlightReview, state } from "../state.js";
import { button, card, lineButton, named, segments } from "../widgets.js";

export function playView() {
  const { board, game, seat, round } = state.parts;
  const [stage, sheet] = [state.review?.stage ?? ownStage(), ownSheet()];
  if (!board || !game || !seat || !stage) return null;
  const isEditing = game.kind === "editor";
  const hand = state.review ? idleHand : isEditing ? editingHand : playingHand();
  const route = routeCard(stage, seat.scratch ? scratchTitle(seat) : "Route");
  const panels = state.review
    ? [leaveReview(), route]
    : [
        chosenMode() && buttonRow(round ? seat.table : []),
        round && seat.bids && bidPad(round),
        isEditing && editorTools(stage),
        controls(seat, stage),
        sheet && planCard(sheet),
        route,
      ];
  return h(
    "div.play",
    null,
    h(
      "div.arena",
      { class: seat.scratch && "scratching" },
      status(stage, state.parts[`standing:${seat.team}`]),
      boardView(board, stage, hand),
    ),
    h(
      "div.panels",
      null,
      teamChoice(seat),
      panels,
      spotlightButton(),
      sheet && attemptsCard(sheet),
      round ? scores(round) : standings(),
    ),
  );
}

/** @param {Seat} seat */
function scratchTitle({ scratchOwner }) {
  return scratchOwner && scratchOwner !== state.parts.me
    ? `Scratch board of ${scratchOwner}`
    : "Scratch board";
}

/** @param {Control[]} buttons */
function buttonRow(buttons) {
  return (
    buttons.length > 0 &&
    h(
      "div.buttons.fill",
      { "data-area": "", tabindex: -1 },
      buttons.map((each) => lineButton(each)),
    )
  );
}

/** @param {Seat} seat @param {Stage} stage */
function controls({ buttons, table }, stage) {
  const mode = chosenMode();
  const title = mode?.label === "Try" ? "Try a route" : (mode?.label ?? idleTitle());
  const more = button("More", openMenu, {
    icon: "more",
    class: "quiet small",
    "aria-haspopup": "dialog",
  });
  return card(
    "controls",
    title,
    [modeChoice(), more],
    pad(stage),
    buttonRow(state.parts.round && !mode ? [...table, ...buttons] : buttons),
  );
}

function idleTitle() {
  const { round, game } = state.parts;
  if (game?.kind === "editor") return "This board";
  if (state.role === "guest" && (game?.paused || round?.phase === "ready"))
    return "Waiting for the host";
  return round?.phase === "showing" ? "Watch the board" : "What next?";
}

/** The host's keyboard plays for one team at a time. @param {Seat} seat */
function teamChoice({ team }) {
  const names = state.parts.game?.names ?? [];
  if (state.role !== "host" || !team || names.length < 2) return null;
  if (names.length > 6) {
    return button(["Playing for ", named(team), ": change"], () => change({ view: "room" }), {
      icon: "people",
    });
  }
  return segments(
    "Playing for",
    names.map((name) => [name, named(name)]),
    team,
    say,
  );
}

function leaveReview() {
  const isShown = state.role === "host" && state.review?.stage === state.parts.spotlight?.stage;
  const leave = () => (isShown ? send({ type: "show" }) : change({ review: null }));
  return button(isShown ? "Stop showing it" : "Back to my board", leave, {
    icon: "left",
    class: "primary large",
    key: "leave",
  });
}

function spotlightButton() {
  const review = spotlightReview();
  if (!review || state.review) return null;
  return button("Watch the route on the projector", () => change({ review }), {
    icon: "screen",
    key: "watch",
  });
}
