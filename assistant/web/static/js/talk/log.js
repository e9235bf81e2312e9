// The chat log. It is only ever added to, so that a screen reader says each reply once.

import { announceInDialog } from "../dialogs/dialog.js";
import { element } from "../dom.js";
import { preferences } from "../preferences.js";
import { redraw, state } from "../state.js";
import { cueSound } from "./sounds.js";
import { hush, speak } from "./speech.js";

const MOST_SHOWN = 240;
const SETTLE_MS = 200;

// A log with a name is not announced by every screen reader, so the name is on what scrolls it.
const log = element("div", { class: "log" });
export const transcript = element("div", {
  class: "transcript",
  role: "group",
  "aria-label": "Messages",
  tabindex: "0",
});
transcript.append(log);

/** @type {Entry[]} */
const waiting = [];
let lastText = "";
export let hasMore = false;

/** @param {Entry[]} entries @param {{ isHistory: boolean }} when */
export function addEntries(entries, { isHistory }) {
  if (isHistory) {
    entries.forEach(append);
    log.setAttribute("role", "log");
  } else if (entries.length && waiting.push(...entries) === entries.length) {
    // The log may be about to come on to the page, or out from behind a form that is closing.
    const isHidden = !log.isConnected || document.querySelector("dialog[open]");
    if (isHidden) setTimeout(flush, SETTLE_MS);
    else flush();
  }
}

/** A sentence of the page's own. @param {string} text */
export function notify(text) {
  addEntries([{ n: 0, line: null, text, status: "refused", cue: "refused", more: false }], {
    isHistory: false,
  });
}

function flush() {
  const entries = waiting.splice(0);
  entries.forEach(append);
  for (const entry of entries.slice(-3)) {
    if (entry.line) hush();
    if (preferences.aloud) speak(entry.text, notify);
    cueSound(entry.cue);
  }
  redraw();
}

/** @param {Entry} entry */
function append({ line, text, status, cue, more }) {
  if (line) {
    // A screen reader would say it back to whoever has just typed it.
    const said = element("p", { class: "said", "aria-hidden": "true", dir: "auto" });
    said.textContent = line;
    log.append(said);
  }
  if (text) {
    const reply = element("p", { class: `reply ${status} ${cue === "won" ? "won" : ""}` });
    // The same words twice are announced only if something differs.
    reply.textContent = lastText = text === lastText ? `${text}\u00a0` : text;
    log.append(reply);
    announceInDialog(lastText);
    if (status !== "news") hasMore = more;
  }
  while (log.childElementCount > MOST_SHOWN) log.firstElementChild?.remove();
  if (line && state.role !== "projector") requestAnimationFrame(() => (transcript.scrollTop = 0));
}
