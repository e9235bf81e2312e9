// The host's say over one seat: its name, its devices, and the game's allowances for it.

import { h } from "../dom.js";
import { send } from "../link.js";
import { devicesAt, state } from "../state.js";
import { button, field, lineButton } from "../widgets.js";
import { closeDialog } from "./dialog.js";
import { openForm } from "./form.js";

/** @param {Outgoing} message */
const sending = (message) => () => {
  closeDialog();
  send(message);
};

/** @param {string} name */
export function openSeat(name) {
  openForm({
    title: name,
    verb: "Rename",
    fields: () => field("New name", { name: "to", value: name, required: true, maxlength: 40 }),
    message: ({ to }) => ({ type: "rename", name, to }),
    after: () => {
      const { seat, game } = state.parts;
      const devices = devicesAt(name);
      const lines = seat?.seats.map((each) =>
        lineButton({ ...each, line: each.line.replace("{name}", () => name) }, closeDialog),
      );
      const removals = devices.map(({ id, online }, index) => {
        const which =
          devices.length > 1 ? `device ${index + 1}${online ? "" : " (away)"}` : "the device";
        return button(`Remove ${which}`, sending({ type: "remove", device: id }), {
          icon: "phone",
          key: id,
        });
      });
      return [
        h("h3", null, "In this game"),
        h("div.buttons", null, lines),
        h("h3", null, "Remove"),
        h("p.aside", null, "A removed device can be readmitted, and its work is kept."),
        h(
          "div.buttons",
          null,
          removals,
          (game?.names.length ?? 0) > 1 &&
            button("Take out of the game", sending({ type: "drop", name }), {
              class: "danger",
              icon: "cross",
            }),
        ),
      ];
    },
  });
}

/** @param {string} noun */
export function openNewSeat(noun) {
  openForm({
    title: `Add a ${noun}`,
    verb: "Add",
    fields: () =>
      field(
        "Name",
        { name: "name", required: true, maxlength: 40, autofocus: true },
        "With no device, they play through this keyboard or microphone.",
      ),
    message: ({ name }) => ({ type: "add", name }),
  });
}
