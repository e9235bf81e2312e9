// The talk button. The sound goes to this program's own recogniser, and nowhere else.

import { h } from "../dom.js";
import { icon } from "../icons.js";
import { redraw, state } from "../state.js";
import { notify } from "./log.js";
import { post } from "./post.js";
import { audio } from "./sounds.js";
import { hush } from "./speech.js";

const SAMPLE_RATE = 16000;
const LONGEST_MS = 28000;
const SILENT_MS = 8000; // with no word at all
const SHORTEST_PAUSE_MS = 1100;
const SPEECH_LEVEL = 0.02;
/** @type {Record<string, string>} */
const CURES = {
  NotAllowedError:
    "The microphone is blocked, so allow it from the icon in the address bar, or type instead.",
  NotFoundError: "No microphone was found, so plug one in, or type instead.",
  NotReadableError:
    "Another program is using the microphone, so close that program, or type instead.",
};

/** @type {"idle" | "opening" | "listening" | "working"} */
let phase = "idle";
let finish = () => {};

export const isListening = () => phase === "listening";

export function talkButton() {
  const label = { idle: "Talk", opening: "Talk", listening: "Stop", working: "Wait" }[phase];
  return h(
    "button.button.talk",
    { type: "button", class: phase, onclick: press },
    icon("microphone"),
    h("span", null, label),
  );
}

/** @param {typeof phase} next */
function enter(next) {
  phase = next;
  redraw();
}

async function press() {
  if (phase !== "idle") return finish();
  hush();
  enter("opening");
  try {
    const stream = await openMicrophone();
    enter("listening");
    const recording = record(stream);
    const loading = post("/listen");
    loading.catch(() => finish());
    const sound = await recording;
    enter("working");
    await loading;
    await post("/hear", await asSamples(sound));
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    notify(
      CURES[name] ??
        (name === "Error" ? message : "The recording failed, so try again, or type instead."),
    );
  } finally {
    enter("idle");
  }
}

function openMicrophone() {
  if (!navigator.mediaDevices) {
    throw new Error(
      "The talk button works only on the host's own machine, so use the microphone key on your keyboard.",
    );
  }
  return navigator.mediaDevices.getUserMedia({ audio: true });
}

/**
 * Until the button is pressed again, or the speaker pauses.
 * @param {MediaStream} stream
 * @returns {Promise<Blob>}
 */
function record(stream) {
  const [recorder, meter] = [new MediaRecorder(stream), new AnalyserNode(audio())];
  const source = audio().createMediaStreamSource(stream);
  const [wave, began] = [new Float32Array(meter.fftSize), performance.now()];
  const pause = Math.max((state.parts.settings?.pause ?? 0) * 1000, SHORTEST_PAUSE_MS);
  let ends = began + SILENT_MS;
  source.connect(meter);
  const watch = setInterval(() => {
    meter.getFloatTimeDomainData(wave);
    const now = performance.now();
    if (Math.hypot(...wave) / Math.sqrt(wave.length) > SPEECH_LEVEL) ends = now + pause;
    if (now > Math.min(ends, began + LONGEST_MS)) finish();
  }, 40);
  finish = () => recorder.state === "recording" && recorder.stop();
  recorder.start();
  return new Promise((resolve) => {
    recorder.ondataavailable = ({ data }) => {
      clearInterval(watch);
      source.disconnect();
      for (const track of stream.getTracks()) track.stop();
      resolve(data);
    };
  });
}

/** Decoding into a context resamples to its rate. @param {Blob} sound */
async function asSamples(sound) {
  const decoded = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(
    await sound.arrayBuffer(),
  );
  return Int16Array.from(
    decoded.getChannelData(0),
    (sample) => Math.max(Math.min(sample, 1), -1) * 32767,
  );
}
