// How to join: the QR code, with the same address and code in writing.

import { h, remembered } from "../dom.js";

const QUIET_ZONE = 4;

const qrCode = remembered((/** @type {string[]} */ rows) => {
  const dots = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      (run) => `M${run.index} ${y}h${run[0].length}v1h${-run[0].length}Z`,
    ),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const props = {
    viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
    role: "img",
    "aria-label": "QR code of the address and the code",
  };
  return h("svg.qr", props, h("path", { d: dots.join("") }));
});

/** @param {Invitation} invitation */
export function invitationView({ code, addresses, qr }) {
  if (!addresses.length) {
    return h("p", null, "This machine is on no network. Join one, and start again with --resume.");
  }
  return h(
    "div.invitation",
    null,
    qrCode(qr),
    h(
      "div",
      null,
      h("p.step", null, "Scan it, or open"),
      h("p.address", null, addresses[0]),
      h("p.step", null, "and enter the code"),
      h(
        "p.code",
        null,
        [...code].map((letter) => h("span", null, letter)),
      ),
    ),
  );
}
