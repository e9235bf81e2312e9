// This device's look and sound, and how much its seat is told.

import { h } from "../dom.js";
import { say } from "../link.js";
import { prefer, preferences } from "../preferences.js";
import { state } from "../state.js";
import { notify } from "../talk/log.js";
import { slideSound } from "../talk/sounds.js";
import { hush, speak } from "../talk/speech.js";
import { segments, toggle } from "../widgets.js";
import { capital } from "../words.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @param {NonNullable<Parts["wording"]>} wording */
function wordingChoices({ detail, nato }) {
  return [
    h("h3", null, "Wording of replies"),
    segments(
      "Wording of replies",
      ["brief", "normal", "detailed"].map((each) => [each, capital(each)]),
      detail,
      (each) => say(`be ${each}`),
    ),
    toggle("NATO letters", nato, () => say(`${nato ? "stop using" : "use"} NATO letters`)),
  ];
}

function toggleAloud() {
  prefer({ aloud: !preferences.aloud });
  // A phone speaks only after it has first done so during a tap.
  if (!preferences.aloud) return hush();
  speak("I will read replies aloud.", (sentence) => {
    closeDialog();
    notify(sentence);
  });
}

function toggleSounds() {
  prefer({ sounds: !preferences.sounds });
  slideSound({ piece: "runner", obstacle: "wall" });
}

export function openSettings() {
  openDialog("Settings", () => [
    h("h3", null, "Theme"),
    segments(
      "Theme",
      [
        ["auto", "Automatic"],
        ["light", "Light"],
        ["dark", "Dark"],
      ],
      preferences.theme,
      (theme) => prefer({ theme }),
    ),
    h("h3", null, "Sound and motion"),
    toggle("Read replies aloud", preferences.aloud, toggleAloud),
    toggle("Sounds for the robots", preferences.sounds, toggleSounds),
    toggle("Less motion", preferences.still, () => prefer({ still: !preferences.still })),
    state.parts.wording && wordingChoices(state.parts.wording),
  ]);
}
