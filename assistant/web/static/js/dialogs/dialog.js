// The one dialog. The browser keeps the focus inside it, and gives it back on closing.

import { element, h, patch } from "../dom.js";
import { redraw } from "../state.js";
import { iconButton } from "../widgets.js";

const dialog = element("dialog", { "aria-labelledby": "dialog-title" });
const echo = element("div", { class: "unseen", role: "log" });
/** @type {{ title: string, content: () => Child } | null} */
let shown = null;

/** @param {string} title @param {() => Child} content called again at each redraw */
export function openDialog(title, content) {
  shown = { title, content };
  patch(dialog, null);
  echo.replaceChildren();
  paintDialog();
  if (!dialog.open) dialog.showModal();
}

export function closeDialog() {
  dialog.close();
}

/**
 * The chat log is inert behind a dialog, and a screen reader must still hear the timer.
 * @param {string} text
 */
export function announceInDialog(text) {
  if (dialog.open) echo.append(Object.assign(element("p"), { textContent: text }));
}

export function paintDialog() {
  if (!shown) return;
  const head = h(
    "div.card-head",
    null,
    h("h2", { id: "dialog-title" }, shown.title),
    iconButton("cross", "Close", closeDialog, { class: "round quiet" }),
  );
  patch(dialog, h("div.dialog-body", null, head, shown.content(), echo));
}

dialog.addEventListener("close", () => {
  if (!dialog.open) shown = null;
  redraw();
});
dialog.addEventListener("mousedown", (event) => event.target === dialog && closeDialog());
document.body.append(dialog);
