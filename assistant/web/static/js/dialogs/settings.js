// This device's look and sound, and how much its seat is told.

import { h } from "../dom.js";
import { say } from "../link.js";
import { prefer, preferences } from "../preferences.js";
import { state } from "../state.js";
import { notify } from "../talk/log.js";
import { slideSound } from "../talk/sounds.js";
import { hush, speak } from "../talk/speech.js";
import { button, segments, toggle } from "../widgets.js";
import { closeDialog, openDialog } from "./dialog.js";

const WORDINGS = [
  ["Brief", "be brief"],
  ["Normal", "be normal"],
  ["Detailed", "be detailed"],
  ["NATO letters", "use NATO letters"],
  ["Plain letters", "stop using NATO letters"],
];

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
  const sayAndClose = (/** @type {string} */ line) => {
    closeDialog();
    say(line);
  };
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
    state.parts.seat && [
      h("h3", null, "Wording of replies"),
      h(
        "div.buttons",
        null,
        WORDINGS.map(([label, line]) => button(label, () => sayAndClose(line))),
      ),
    ],
  ]);
}
