// The way in: the code, and then a seat. It also says why a page has been shut out.

import { crew } from "../board/figures.js";
import { h } from "../dom.js";
import { ask, connect, keepKeys, keys } from "../link.js";
import { change, redraw, state } from "../state.js";
import { button, field, named, problem, submitting } from "../widgets.js";

let [refusal, hasTried] = ["", Boolean(location.search)];

/** @param {string} title @param {Child[]} content */
function panel(title, ...content) {
  return h(
    "div.join",
    null,
    crew(),
    h("div.card.stack", null, h("h1", { tabindex: -1, key: title }, title), content),
  );
}

export function joinView() {
  const { link, shut, role, parts } = state;
  if (link !== "shut" && parts.lobby) return lobbyView(parts.lobby);
  if (link !== "shut")
    return panel(
      "Connecting…",
      link === "lost" &&
        h(
          "p",
          null,
          "The game is not answering. Check that it is running, and that this device is on the same network.",
        ),
    );
  if (shut.reason === "replaced") return panel("Open in another tab", h("p", null, shut.text));
  if (role === "host") {
    return panel(
      "This is the host's page",
      h("p", null, shut.text || "It needs its token. Open the address that ricochet web printed."),
    );
  }
  const onsubmit = submitting(({ code }) => {
    hasTried = true;
    keepKeys({ code });
    change({ shut: { reason: "", text: "" } });
    connect();
  });
  const props = {
    name: "code",
    class: "code-field",
    required: true,
    maxlength: 12,
    autocapitalize: "characters",
    spellcheck: "false",
  };
  return panel(
    role === "guest" ? "Join the game" : "Show the game here",
    // The code of an earlier game is no mistake of theirs.
    h(
      "form.stack",
      { onsubmit },
      field("Code", props, "The five letters on the host's screen"),
      problem(hasTried ? shut.text : ""),
      h("button.button.primary.large", null, "Continue"),
    ),
  );
}

/** @param {string} name */
async function join(name) {
  refusal = "";
  redraw();
  keepKeys(keys); // another tab may have stored a token since
  refusal = await ask({ type: "join", name });
  redraw();
}

/** @param {Lobby} lobby */
function lobbyView({ admission, name, locked, teams, seats }) {
  if (admission === "removed")
    return panel(
      "You are out of this game",
      h(
        "p",
        null,
        "The host has removed this device. If they readmit it, the game will come back here.",
      ),
    );
  if (admission === "asking")
    return panel(
      "Waiting for the host",
      h("p", null, "They have been asked to let you play as ", named(name), "."),
    );
  if (locked)
    return panel(
      "The game is locked",
      h("p", null, "Ask the host to unlock it, and you can take a seat here."),
    );
  const group = (/** @type {boolean} */ open, /** @type {string} */ title) => {
    const found = seats
      .filter((seat) => seat.open === open)
      .map((seat) => button(named(seat.name), () => join(seat.name), { key: seat.name }));
    return (
      found.length > 0 &&
      h("div.stack", { key: title }, h("h2", null, title), h("div.buttons", null, found))
    );
  };
  return panel(
    "Take a seat",
    group(true, teams ? "Choose your team" : "Choose your name"),
    h(
      "form.stack",
      { onsubmit: submitting((values) => join(values.name)) },
      field(
        seats.some((seat) => seat.open)
          ? `Or add a new ${teams ? "team" : "player"}`
          : teams
            ? "Your team's name"
            : "Your name",
        {
          name: "name",
          value: name,
          required: true,
          maxlength: 40,
          autocomplete: "nickname",
        },
      ),
      problem(refusal),
      h("button.button.primary.large", null, "Join"),
    ),
    group(false, "Or ask the host for one of these"),
  );
}
