// The one WebSocket. A message waits here until it is acknowledged, and is sent again after a
// break; its id lets the server act on it once.

import { change, redraw, state } from "./state.js";
import { thisDevice, thisTab } from "./storage.js";

const ANSWER_MS = 4000;
const HEARTBEAT_MS = 8000;
const MOST_WAITING = 20;
const TOO_LARGE = 1009;
const PASSING = ["busy", "flood", "ended", "unsound"]; // reasons for closing that time may mend

/** @typedef {{ message: Outgoing, stamp: string }} Waiting */

const keyName = state.role === "guest" ? "guest" : "host";
export const keys = thisDevice.get(keyName, { token: "", code: "" });
/** @type {Waiting[]} */
const outbox = thisTab.get(`${state.role} outbox`, []);
/** Those that were made on this connection, and so need no stamp. */
let recent = new WeakSet();
/** @type {Map<unknown, (refusal: string) => void>} */
const asking = new Map();
/** @type {((message: Incoming) => void)[]} */
const listeners = [];
/** @type {WebSocket | null} */
let socket = null;
let [run, seen] = ["", 0]; // the server's run, and the last entry of the log had from it
let [inFlight, refusal] = ["", ""]; // the id that awaits its acknowledgement, and any refusal of it
let [watchdog, retry, failures] = [0, 0, 0];

/** @param {(message: Incoming) => void} listener */
export function listen(listener) {
  listeners.push(listener);
}

/** @param {Partial<typeof keys>} given */
export function keepKeys(given) {
  thisDevice.set(keyName, Object.assign(keys, given));
}

export function connect() {
  hangUp();
  const opened = (socket = new WebSocket(`ws://${location.host}/socket`));
  opened.onopen = () =>
    opened.send(JSON.stringify({ type: "hello", role: state.role, ...keys, run, seen }));
  opened.onmessage = (event) => receive(JSON.parse(event.data));
  opened.onclose = (event) => {
    if (event.code === TOO_LARGE) settle("That was too long to send, so nothing has changed.");
    lose();
  };
  expectAnswer();
}

/** For a message that matters only now. @param {Outgoing} message */
export function mention(message) {
  if (state.link === "open") socket?.send(JSON.stringify(message));
}

/**
 * @param {Outgoing} message
 * @param {(refusal: string) => void} [onSettled] without it, a refusal goes to the listeners
 */
export function send(message, onSettled = tellRefusal) {
  if (outbox.length >= MOST_WAITING) {
    return onSettled("Too many lines are waiting to be sent, so that one was not.");
  }
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const waiting = { message: { ...message, id }, stamp: state.parts.game?.stamp ?? "" };
  if (state.link === "open") recent.add(waiting);
  asking.set(id, onSettled);
  outbox.push(waiting);
  redraw();
  sendNext();
}

/** @param {Outgoing} message @returns {Promise<string>} the refusal, or nothing once it is done */
export function ask(message) {
  return new Promise((resolve) => send(message, resolve));
}

/** @param {string} text @param {number} [age] milliseconds since the line was begun */
export function say(text, age = 0) {
  send({ type: "say", text, age: Math.round(age) });
}

export function waitingCount() {
  return outbox.length;
}

function sendNext() {
  thisTab.set(`${state.role} outbox`, outbox);
  const [next] = outbox;
  if (!next || inFlight || state.link !== "open") return;
  [inFlight, refusal] = [`${next.message.id}`, ""];
  mention(recent.has(next) ? next.message : { ...next.message, stamp: next.stamp });
  expectAnswer();
}

/** @param {string} why */
function settle(why) {
  if (!inFlight) return;
  const onSettled = asking.get(inFlight) ?? tellRefusal; // a reload keeps only the outbox
  asking.delete(inFlight);
  outbox.shift();
  inFlight = "";
  thisTab.set(`${state.role} outbox`, outbox);
  onSettled(why);
}

/** @param {string} text */
function tellRefusal(text) {
  if (text) tell({ type: "refused", text });
}

/** @param {Incoming} message */
function receive(message) {
  clearTimeout(watchdog);
  watchdog = 0;
  if (message.type === "welcome") {
    if (message.run !== run) [run, seen] = [message.run, 0];
    if (message.token) keepKeys({ token: message.token });
    failures = 0;
    change({ link: "open", shut: { reason: "", text: "" } });
  } else if (message.type === "closed") {
    if (message.reason === "unsound") settle(message.text);
    change({ shut: message });
    if (PASSING.includes(message.reason)) return lose();
    hangUp();
    change({ link: "shut" });
  } else if (message.type === "refused" && inFlight) {
    refusal = message.text;
    return;
  } else if (message.type === "update") {
    seen = message.entries.at(-1)?.n ?? seen;
    if (message.done.includes(inFlight)) settle(refusal);
  }
  tell(message);
  sendNext();
}

/** @param {Incoming} message */
function tell(message) {
  for (const listener of listeners) listener(message);
}

/** A phone that has slept loses its connection with no error, so silence counts as one. */
function expectAnswer() {
  watchdog ||= setTimeout(lose, ANSWER_MS);
}

function hangUp() {
  clearTimeout(watchdog);
  clearTimeout(retry);
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  [socket, watchdog, inFlight, recent] = [null, 0, "", new WeakSet()];
}

function lose() {
  hangUp();
  change({ link: "lost" });
  retry = setTimeout(connect, Math.min(200 * 2 ** failures++, 2000) * (1 + Math.random() / 2));
}

function probe() {
  if (state.link !== "open") return;
  mention({ type: "ping" });
  expectAnswer();
}

function wake() {
  if (document.hidden) return;
  if (state.link === "lost") connect();
  else probe();
}

setInterval(probe, HEARTBEAT_MS);
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", wake);
