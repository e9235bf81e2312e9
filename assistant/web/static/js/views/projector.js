// For the back of the room. The server sends this page nothing that it may not show.

import { boardView } from "../board/board.js";
import { idleHand } from "../board/hand.js";
import { h } from "../dom.js";
import { invitationView } from "../panels/invitation.js";
import { scores } from "../panels/scores.js";
import { routeCard } from "../panels/sheet.js";
import { standings } from "../panels/standings.js";
import { status } from "../panels/status.js";
import { state } from "../state.js";
import { transcript } from "../talk/log.js";

function stayAwake() {
  if (state.role === "projector" && !document.hidden) navigator.wakeLock?.request().catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);

export function projectorView() {
  const { board, round, invitation, game } = state.parts;
  const stage = state.review?.stage ?? state.parts.stage;
  if (!board || !stage) return null;
  const isCrowded = (game?.names.length ?? 0) > 4;
  const list = state.review ? routeCard(stage, "Route") : round ? scores(round) : standings();
  return h(
    "div.projector",
    null,
    boardView(board, stage, idleHand),
    h(
      "div.notices",
      null,
      status(stage),
      h("div.lists", { tabindex: 0, role: "group", "aria-label": "Progress" }, list),
      transcript,
      invitation &&
        !state.review &&
        h("div.card.joining", { class: isCrowded && "compact" }, invitationView(invitation)),
    ),
  );
}
