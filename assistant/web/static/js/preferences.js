// How this device likes to look and sound. None of it reaches the server.

import { redraw } from "./state.js";
import { thisDevice } from "./storage.js";

export const preferences = {
  theme: "auto",
  aloud: false,
  sounds: false,
  still: false,
  ...thisDevice.get("preferences", {}),
};

const dark = matchMedia("(prefers-color-scheme: dark)");
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  thisDevice.set("preferences", Object.assign(preferences, changes));
  apply();
  redraw();
}

export function isStill() {
  return preferences.still || reduced.matches;
}

function apply() {
  const root = document.documentElement;
  const usual = dark.matches ? "dark" : "light";
  root.dataset.theme = preferences.theme === "auto" ? usual : preferences.theme;
  root.classList.toggle("still", isStill());
}

dark.addEventListener("change", apply);
reduced.addEventListener("change", apply);
apply();
