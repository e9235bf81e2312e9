// Starts the page: takes the keys out of the address, connects, and draws what arrives.

import { element, patch } from "./dom.js";
import { connect, keepKeys, keys, listen } from "./link.js";
import { change, ownSheet, paintWith, spotlightReview, state } from "./state.js";
import { thisTab } from "./storage.js";
import { addEntries, notify } from "./talk/log.js";
import { paintDialog } from "./dialogs/dialog.js";
import { page } from "./views/shell.js";

const root = document.getElementById("app") ?? element("div");
let hasHistory = false;

/** @param {Update} update */
function takeUp({ whole, now, parts, entries }) {
  const [before, sheet] = [state.parts, ownSheet()];
  const merged = Object.entries({ ...(whole ? {} : before), ...parts });
  const kept = merged.filter(([, part]) => part !== null);
  state.parts = /** @type {Parts} */ (Object.fromEntries(kept));
  const { game, spotlight, settings } = state.parts;
  const isNewPuzzle = game?.stamp !== before.game?.stamp;
  if (spotlight?.id !== before.spotlight?.id) state.review = spotlightReview();
  else if (isNewPuzzle || sheet !== ownSheet()) state.review = null;
  if (isNewPuzzle) Object.assign(state, { piece: "", held: false, mode: "" });
  if (settings && !state.view) state.view = settings.fresh ? "start" : thisTab.get("view", "play");
  // Saying a line at the start is a way to begin, too.
  else if (state.view === "start" && entries.some((each) => each.line)) state.view = "play";
  change({ offset: now - performance.now() / 1000 });
  addEntries(entries, { isHistory: !hasHistory });
  hasHistory = true;
}

/** When the control that had the focus has gone, the focus stays near where it was. */
function paint() {
  const [focused, view] = [document.activeElement, root.querySelector("main")?.dataset.view];
  const area = focused?.closest("[data-area]");
  patch(root, page());
  if (state.view) thisTab.set("view", state.view);
  paintDialog();
  const main = root.querySelector("main");
  if (!focused || focused === document.body || document.activeElement !== document.body) return;
  const near = area?.isConnected && main?.dataset.view === view ? area : main?.querySelector("h1");
  const next = focused.isConnected ? focused : near;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

listen((message) => {
  if (message.type === "update") takeUp(message);
  else if (message.type === "refused") notify(message.text);
  else if (message.type === "saves") change({ saves: message.saves });
});

const given = new URLSearchParams(location.search);
for (const name of ["token", "code"]) {
  if (given.has(name)) keepKeys({ [name]: given.get(name) });
}
// The address bar may be on the projector.
history.replaceState(null, "", location.pathname);

paintWith(paint);
if (keys.token || keys.code) connect();
else state.link = "shut";
paint();
