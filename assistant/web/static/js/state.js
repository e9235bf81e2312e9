// What this page knows: the parts that the server has sent, and the few choices made here.

/** @type {Record<string, Role>} */
const ROLES = { "/host": "host", "/projector": "projector" };

export const state = {
  role: ROLES[location.pathname] ?? "guest",
  /** @type {Parts} */
  parts: {},
  /** The server's clock, less this page's, in seconds. */
  offset: 0,
  /** @type {"new" | "open" | "lost" | "shut"} */
  link: "new",
  /** Why the server shut this page out. */
  shut: { reason: "", text: "" },
  /** The host's view, by its key in views/shell.js. */
  view: "",
  /** @type {Save[] | null} */
  saves: null,
  piece: "",
  /** Whether that piece has been picked up, so that arrow keys and taps slide it. */
  held: false,
  mode: "",
  /** @type {{ title: string, stage: Stage } | null} a route that is shown instead of the board */
  review: null,
};

let painter = () => {};
let isDue = false;

/** @param {() => void} paint */
export function paintWith(paint) {
  painter = paint;
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    painter();
  });
}

/** For when the focus is about to go to something that a screen reader will read at once. */
export function redrawNow() {
  painter();
}

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  Object.assign(state, changes);
  redraw();
}

/** @returns {Sheet | undefined} */
export function ownSheet() {
  return state.parts[`sheet:${state.parts.seat?.team ?? ""}`];
}

/** The board that this page's taps play on. */
export function ownStage() {
  return state.parts.seat?.scratch ?? ownSheet()?.stage ?? state.parts.stage;
}

/** The devices that hold a seat. Only the host knows of any. @param {string} name */
export function devicesAt(name) {
  const devices = state.parts.room?.devices ?? [];
  return devices.filter((each) => each.name === name && each.admission === "seated");
}

/** The route that the host is showing to the room, as a review. */
export function spotlightReview() {
  const { spotlight } = state.parts;
  if (!spotlight) return null;
  const title = spotlight.name ? `Route of ${spotlight.name}` : "The route";
  return { title, stage: spotlight.stage };
}
