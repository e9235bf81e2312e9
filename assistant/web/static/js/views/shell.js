// What surrounds every view: the bar, the state of the connection, and the conversation.

import { openFiles } from "../dialogs/files.js";
import { openHelp } from "../dialogs/help.js";
import { openProgress } from "../dialogs/progress.js";
import { openSettings } from "../dialogs/settings.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { waitingCount } from "../link.js";
import { change, state } from "../state.js";
import { chat, focusField } from "../talk/chat.js";
import { iconButton, named } from "../widgets.js";
import { GAMES, capital, counted } from "../words.js";
import { joinView } from "./join.js";
import { playView } from "./play.js";
import { projectorView } from "./projector.js";
import { roomView } from "./room.js";
import { startView } from "./start.js";

/** @type {Record<string, { label: string, picture: string, view: () => Child }>} */
const HOST_VIEWS = {
  start: { label: "Start", picture: "home", view: startView },
  play: { label: "Play", picture: "board", view: playView },
  room: { label: "Room", picture: "people", view: roomView },
};
/** @type {Record<string, () => Child>} */
const OTHER_VIEWS = { join: joinView, projector: projectorView };

export function page() {
  const { role, parts, link } = state;
  const isIn = Boolean(parts.game) && link !== "shut";
  const name = !isIn ? "join" : { host: state.view, guest: "play", projector: "projector" }[role];
  const view = OTHER_VIEWS[name] ?? HOST_VIEWS[name]?.view ?? playView;
  const isTalking = isIn && role !== "projector";
  const subject = name === "play" && parts.game ? GAMES[parts.game.kind] : capital(name);
  if (!document.title.startsWith(subject)) document.title = `${subject} – Ricochet`;
  return h(
    "div.shell",
    { class: `at-${name} as-${role} ${isTalking ? "talking" : ""}` },
    bar(isIn, isTalking),
    h("main", { "data-view": name, key: name }, view()),
    isTalking && chat(),
  );
}

/** @param {boolean} isIn @param {boolean} isTalking */
function bar(isIn, isTalking) {
  const isHost = isIn && state.role === "host";
  const fill = () => document.documentElement.requestFullscreen?.();
  return h(
    "header.bar",
    null,
    isTalking &&
      h("button.button.skip", { type: "button", onclick: focusField }, "Skip to the text field"),
    h("p.brand", null, h("img", { src: "/static/icon.svg", alt: "" }), h("span", null, "Ricochet")),
    isHost && h("nav", { "aria-label": "Views" }, Object.keys(HOST_VIEWS).map(tab)),
    state.parts.me && h("p.me", null, h("span.unseen", null, "Playing as "), named(state.parts.me)),
    h(
      "div.tools",
      null,
      isHost && !state.parts.game?.names.length && iconButton("cup", "Progress", openProgress),
      isHost && iconButton("printer", "Print and save", openFiles),
      state.role === "projector"
        ? iconButton("screen", "Full screen", fill)
        : iconButton("help", "How to play", openHelp),
      iconButton("sliders", "Settings", openSettings),
    ),
    h(
      "p.link",
      { role: "status" },
      isIn && state.link === "lost" && h("span", null, icon("alert"), lostWords()),
    ),
  );
}

function lostWords() {
  if (state.shut.reason === "ended") return state.shut.text;
  const waiting = waitingCount();
  return `Reconnecting. ${waiting ? `${counted(waiting, "line")} will be sent.` : "Your seat is kept."}`;
}

/** @param {string} view */
function tab(view) {
  const { label, picture } = HOST_VIEWS[view];
  const asking =
    view === "room"
      ? (state.parts.room?.devices.filter((each) => each.admission === "asking").length ?? 0)
      : 0;
  const onclick = () => change({ view, saves: null });
  return h(
    "button",
    { type: "button", key: view, "aria-current": view === state.view && "page", onclick },
    icon(picture),
    h("span.label", null, label),
    asking > 0 && h("span.count", null, asking, h("span.unseen", null, " waiting")),
  );
}
