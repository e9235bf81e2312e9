// Short sounds, made here: a note for each robot, and a knock for whatever stopped it.

import { preferences } from "../preferences.js";

/** @type {Record<string, number>} in hertz */
const NOTES = {
  runner: 523,
  blocker: 262,
  red: 330,
  green: 392,
  blue: 440,
  yellow: 587,
  silver: 659,
  black: 220,
};
/** @type {Record<string, [number, OscillatorType]>} */
const KNOCKS = {
  edge: [110, "sine"],
  wall: [170, "square"],
  blocked: [90, "square"],
  piece: [990, "triangle"],
};

/** @type {AudioContext | undefined} */
let context;

export function audio() {
  context ??= new AudioContext();
  if (context.state === "suspended") context.resume();
  return context;
}

/**
 * @param {number} pitch
 * @param {number} delay
 * @param {number} length
 * @param {OscillatorType} [type]
 */
function tone(pitch, delay, length, type = "sine") {
  if (!preferences.sounds) return;
  const sound = audio();
  const start = sound.currentTime + delay;
  const [wave, level] = [
    new OscillatorNode(sound, { type, frequency: pitch }),
    new GainNode(sound),
  ];
  level.gain.setValueAtTime(type === "square" ? 0.05 : 0.16, start);
  level.gain.exponentialRampToValueAtTime(0.001, start + length);
  wave.connect(level).connect(sound.destination);
  wave.start(start);
  wave.stop(start + length);
}

/** @param {Pick<Move, "piece" | "obstacle">} move */
export function slideSound({ piece, obstacle }) {
  const [pitch, type] = KNOCKS[obstacle] ?? KNOCKS.edge;
  tone(NOTES[piece], 0, 0.16);
  tone(pitch, 0.09, 0.09, type);
}

/** @param {Entry["cue"]} cue */
export function cueSound(cue) {
  if (cue === "refused")
    [196, 165].forEach((pitch, index) => tone(pitch, index * 0.11, 0.14, "triangle"));
  if (cue === "won")
    [523, 659, 784, 1047].forEach((pitch, index) => tone(pitch, 0.5 + index * 0.1, 0.3));
}
