// Replies aloud: by a voice on this device, or else by the server's own.

import { prefer } from "../preferences.js";
import { state } from "../state.js";
import { post } from "./post.js";
import { audio } from "./sounds.js";

const NO_VOICE =
  "This browser has no voice of its own, so add one in the device's settings or use its screen reader.";
// Chrome cuts a long text short and the server refuses one, so a long sentence is divided too.
const PIECE = /.{1,199}$|.{1,199},|.{1,199}\s|.{1,199}/g;

/** @type {string[]} */
let sentences = [];
let isSpeaking = false;
let stop = () => {};

/** @param {string} text @param {(sentence: string) => void} complain */
export async function speak(text, complain) {
  const whole = text.replace(/([.?!])\s+/g, "$1\n").split("\n");
  sentences.push(...whole.flatMap((each) => each.match(PIECE) ?? []));
  if (isSpeaking) return;
  isSpeaking = true;
  try {
    for (let next; (next = sentences.shift());) await utter(next);
  } catch (error) {
    sentences = [];
    prefer({ aloud: false });
    complain(/** @type {Error} */ (error).message);
  } finally {
    isSpeaking = false;
  }
}

export function hush() {
  sentences = [];
  stop();
}

/** @param {string} sentence */
async function utter(sentence) {
  // A voice that is not local would send the words to its maker.
  const voices = window.speechSynthesis
    ?.getVoices()
    .filter((each) => each.localService && each.lang.startsWith("en"));
  const voice =
    voices?.find((each) => each.default) ??
    voices?.find((each) => each.lang === navigator.language) ??
    voices?.at(0);
  if (voice) return byDevice(sentence, voice);
  if (state.role !== "host") throw new Error(NO_VOICE);
  let isStopped = false;
  stop = () => (isStopped = true);
  const recording = await (await post("/speak", sentence)).arrayBuffer();
  const source = new AudioBufferSourceNode(audio(), {
    buffer: await audio().decodeAudioData(recording),
  });
  if (isStopped) return;
  source.connect(audio().destination);
  source.start();
  await new Promise((resolve) => {
    source.onended = resolve;
    stop = () => resolve(source.stop());
  });
}

/** @param {string} sentence @param {SpeechSynthesisVoice} voice */
function byDevice(sentence, voice) {
  const utterance = new SpeechSynthesisUtterance(sentence.replace(/\b([A-Z])(\d\d?)\b/g, "$1-$2"));
  Object.assign(utterance, { voice, rate: state.parts.settings?.rate ?? 1 });
  return new Promise((resolve) => {
    utterance.onend = utterance.onerror = resolve;
    stop = () => resolve(speechSynthesis.cancel());
    speechSynthesis.speak(utterance);
  });
}

window.speechSynthesis?.getVoices(); // the first call only starts the list loading
