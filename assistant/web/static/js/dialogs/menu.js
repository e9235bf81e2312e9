// Everything else that can be said now, as buttons.

import { h } from "../dom.js";
import { state } from "../state.js";
import { lineButton } from "../widgets.js";
import { closeDialog, openDialog } from "./dialog.js";

export function openMenu() {
  openDialog("More", () =>
    state.parts.seat?.menus.map(({ title, buttons }) => [
      h("h3", null, title),
      buttons.filter((each) => each.on !== undefined).map((each) => lineButton(each, closeDialog)),
      h(
        "div.buttons",
        null,
        buttons
          .filter((each) => each.on === undefined)
          .map((each) => lineButton(each, closeDialog)),
      ),
    ]),
  );
}
