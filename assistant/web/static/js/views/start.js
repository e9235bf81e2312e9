// The first view: what to play, and the recent games.

import { miniature } from "../board/drawing.js";
import { openForm } from "../dialogs/form.js";
import { openProgress } from "../dialogs/progress.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { ask, mention } from "../link.js";
import { change, state } from "../state.js";
import { notify } from "../talk/log.js";
import { button, card, lineButton, named } from "../widgets.js";
import { GAMES, listed } from "../words.js";
import { OFFERS } from "./games.js";

/** @import { Offer } from "./games.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
let isListing = false;

export function startView() {
  const needsSaves = !state.saves && state.link === "open";
  if (needsSaves && !isListing) mention({ type: "saves" });
  isListing = needsSaves;
  const { game, settings } = state.parts;
  const carryOn =
    game &&
    !settings?.fresh &&
    button(backTo(game.kind), () => change({ view: "play" }), { icon: "play", class: "primary" });
  return h(
    "div.start",
    null,
    h(
      "div.view-head",
      null,
      h(
        "div",
        null,
        h("h1", { tabindex: -1 }, "What shall we play?"),
        h(
          "p.aside",
          null,
          "Swipe it, type it or say it. Every move is answered in words, and saved.",
        ),
      ),
      carryOn,
    ),
    h("ul.offered", null, OFFERS.map(offerCard)),
    learning(),
    recent(),
  );
}

/** @param {GameKind} kind */
function backTo(kind) {
  return `Back to ${kind === "robots" ? GAMES.robots : `the ${GAMES[kind].toLowerCase()}`}`;
}

/** @param {Offer} offer */
function offerCard(offer) {
  const [board, stage] = offer.picture;
  return h(
    "li.offer",
    { class: offer.game },
    h("div.art", null, miniature(stage, board)),
    h(
      "div.words",
      null,
      h(
        "h2",
        null,
        h("button", { type: "button", onclick: () => setUp(offer) }, GAMES[offer.game]),
      ),
      h("p", null, offer.about),
    ),
  );
}

/** @param {Offer} offer */
function setUp({ game, verb, fields }) {
  openForm({
    title: GAMES[game],
    verb,
    fields,
    message: ({ names = "", rules, size, ...rest }) => ({
      type: "start",
      game,
      names: names
        .split(",")
        .map((name) => name.trim())
        .filter(Boolean),
      box_rules: rules === "box",
      size: Number(size ?? 5),
      ...rest,
    }),
    done: () => {
      const isGathering = state.parts.invitation && (game === "lesson" || game === "robots");
      change({ view: isGathering ? "room" : "play" });
    },
  });
}

function learning() {
  const lines = [
    ["Tutorial", "tutorial"],
    ["The course", "continue the course"],
    ["Today's puzzle", "today's puzzle"],
    ["At my level", "practice"],
    ["Mirror a real board", "mirror our board"],
  ].map(([label, line], index) =>
    lineButton({ label, line, primary: !index && !state.parts.progress?.solved }),
  );
  return card(
    "learning",
    "More ways to play",
    null,
    h("div.buttons", null, lines, button("My progress", openProgress, { icon: "cup" })),
  );
}

function recent() {
  if (!state.saves) return null;
  const open = async (/** @type {string} */ save) => {
    const refusal = await ask({ type: "open", save });
    if (refusal) notify(refusal);
    else change({ view: "play" });
  };
  const rows = state.saves.map(({ id, name, kind, names, changed }) => {
    const title = kind ? GAMES[kind] : "Saved game";
    const who =
      names.length > 4
        ? `${names.slice(0, 3).join(", ")} and ${names.length - 3} more`
        : listed(names);
    const about = [name && title, who].filter(Boolean).join(" · ");
    return h(
      "li",
      { key: id },
      h(
        "button.choice",
        { type: "button", onclick: () => open(id) },
        h("strong", null, name ?? title),
        h("span", null, named(about)),
        h("time", null, WHEN.format(changed * 1000)),
        icon("right"),
      ),
    );
  });
  return card(
    "recent",
    "Recent games",
    null,
    rows.length
      ? h("ul.choices", null, rows)
      : h("p.aside", null, "None yet. A game appears here as soon as you leave it."),
  );
}
