// The host's view of the room: how to join, who is waiting, and every seat's board.

import { miniature } from "../board/drawing.js";
import { crew } from "../board/figures.js";
import { openNewSeat, openSeat } from "../dialogs/seat.js";
import { openMenu } from "../dialogs/menu.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { say, send } from "../link.js";
import { invitationView } from "../panels/invitation.js";
import { heldChips } from "../panels/scores.js";
import { standingBadge } from "../panels/standings.js";
import { change, devicesAt, state } from "../state.js";
import { button, card, iconButton, lineButton, named, toggle } from "../widgets.js";
import { capital, counted } from "../words.js";

export function roomView() {
  const { game, room, seat, round, spotlight } = state.parts;
  if (!game || !room || !seat) return null;
  const noun = round ? "player" : "team";
  const tools = [
    spotlight &&
      button("Stop showing", () => send({ type: "show" }), { icon: "screen", key: "stop" }),
    seat.table.map((each) => lineButton(each, round ? () => change({ view: "play" }) : undefined)),
    game.kind !== "editor" &&
      button(`Add a ${noun}`, () => openNewSeat(noun), { icon: "plus", key: "add" }),
    button("More", openMenu, { icon: "more", key: "more" }),
  ];
  const title = game.names.length ? counted(game.names.length, noun) : `No ${noun}s yet`;
  return h(
    "div.room",
    null,
    h(
      "div.view-head",
      null,
      h("h1", { tabindex: -1 }, title),
      h("div.buttons", { "data-area": "", tabindex: -1 }, tools),
    ),
    h("div.lobby", null, joining(room), atTheDoor(room.devices)),
    !game.names.length &&
      h(
        "div.vacant",
        null,
        crew(),
        h("p", null, `${capital(noun)}s appear here as they join, or as you add them.`),
      ),
    game.names.length > 0 &&
      h("ul.seats", { class: game.names.length > 8 && "many" }, game.names.map(seatCard)),
  );
}

/** @param {NonNullable<Parts["room"]>} room */
function joining({ locked, lonely }) {
  const { invitation } = state.parts;
  const projector = h(
    "a.button",
    { href: "/projector", target: "_blank" },
    icon("screen"),
    h("span", null, "Projector view"),
  );
  if (!invitation) {
    const how = h(
      "p",
      null,
      "Everyone plays on this screen. To let phones join, start with ",
      h("code", null, "ricochet web --share --resume"),
      ".",
    );
    return card("joining", "One screen", null, h("div.join-row", null, how, projector));
  }
  const others = invitation.addresses.slice(1);
  return card(
    "joining",
    locked ? "Locked: nobody new can join" : "Join from any phone or tablet",
    null,
    h(
      "div.join-row",
      null,
      !locked && invitationView(invitation),
      h(
        "div.stack",
        null,
        toggle("Lock the game", locked, () => send({ type: "lock", locked: !locked })),
        projector,
      ),
    ),
    lonely &&
      h(
        "p.advice",
        null,
        icon("alert"),
        `No device has reached this page yet. ${others.length ? `Try ${others.join(" or ")} too. ` : ""}`,
        "A firewall may be in the way, and some school networks keep devices apart. A phone's hotspot gets round that, and everything can be played on this one screen.",
      ),
  );
}

/** @param {Device[]} devices */
function atTheDoor(devices) {
  const rows = devices
    .filter((each) => each.admission !== "seated")
    .sort((one, other) => one.admission.localeCompare(other.admission))
    .map(({ id, name, admission }) => {
      const isAsking = admission === "asking";
      const verb = isAsking ? "Let in" : "Readmit";
      return h(
        "li",
        { key: id },
        h(
          "span.who",
          null,
          named(name),
          h("small", null, isAsking ? " Asks for this seat" : " Removed"),
        ),
        isAsking &&
          button("Turn away", () => send({ type: "remove", device: id }), {
            class: "small",
            key: "no",
            "aria-label": `Turn away ${name}`,
          }),
        button(verb, () => send({ type: "admit", device: id }), {
          class: isAsking ? "primary small" : "small",
          "aria-label": `${verb} ${name}`,
        }),
      );
    });
  return rows.length > 0 && card("door", "At the door", null, h("ul.rows", null, rows));
}

/** @param {string} name */
function seatCard(name) {
  const own = devicesAt(name);
  const [picture, presence] = !own.length
    ? ["keyboard", "No device"]
    : ["phone", own.some((each) => each.online) ? "Connected" : "Away"];
  return h(
    "li.card.seat",
    { key: name, "data-area": "", tabindex: -1 },
    h(
      "div.card-head",
      null,
      h(
        "div",
        null,
        h("h2", null, named(name)),
        h(
          "p.presence",
          { class: presence.toLowerCase() },
          icon(picture),
          presence,
          own.length > 1 && ` (${own.length})`,
        ),
      ),
      iconButton("more", `Manage ${name}`, () => openSeat(name), { class: "round quiet" }),
    ),
    state.parts.round ? playerFacts(name, state.parts.round) : teamFacts(name),
  );
}

/** @param {string} name @param {Round} round */
function playerFacts(name, { players, bids }) {
  const chips = players.find((each) => each.name === name)?.chips ?? [];
  const bid = bids.find((each) => each.player === name);
  return [
    h(
      "p.facts",
      null,
      h("strong", null, counted(chips.length, "chip")),
      bid && h("span.badge", null, `bid ${bid.moves}`),
    ),
    heldChips(chips),
  ];
}

/** @param {string} name */
function teamFacts(name) {
  const { board } = state.parts;
  const sheet = state.parts[`sheet:${name}`];
  const standing = state.parts[`standing:${name}`];
  if (!board || !sheet || !standing) return null;
  const solved = sheet.attempts
    .filter((each) => each.ending === "solved")
    .sort((one, other) => one.stage.count - other.stage.count);
  const best = solved.at(0) ?? sheet.attempts.at(-1);
  const playFor = () => {
    say(name);
    change({ view: "play" });
  };
  const show = () => send({ type: "show", name, attempt: best?.number });
  const progress = standing.planning
    ? counted(sheet.plan.length, "step")
    : counted(standing.count, "move");
  return [
    miniature(sheet.stage, board),
    h(
      "p.facts",
      null,
      standingBadge(standing),
      !(standing.best && sheet.stage.solved) && h("span.aside", null, progress),
    ),
    h(
      "div.buttons.fill",
      null,
      button("Play", playFor, { class: "small", "aria-label": `Play for ${name}` }),
      best &&
        button("Show", show, {
          class: "small",
          icon: "screen",
          key: "show",
          "aria-label": `Show the route of ${name} to the room`,
        }),
    ),
  ];
}
