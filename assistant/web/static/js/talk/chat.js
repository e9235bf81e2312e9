// The conversation: the log, the phrases on offer, and the field.

import { element, h } from "../dom.js";
import { icon } from "../icons.js";
import { listen, mention, say } from "../link.js";
import { redraw, state } from "../state.js";
import { button, iconButton, submitting } from "../widgets.js";
import { capital } from "../words.js";
import { hasMore, transcript } from "./log.js";
import { isListening, talkButton } from "./microphone.js";

const SUGGEST_MS = 160;
const CLOSING_MS = 400;

const input = element("input", {
  type: "text",
  "aria-label": "Say a move, or ask a question",
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: "false", // some browsers check spelling on their maker's server
  enterkeyhint: "send",
  maxlength: state.role === "host" ? "4000" : "500",
});
/** @type {string[]} */
const history = [];
/** @type {string[]} */
let suggestions = [];
let recalled = 0; // an index into `history`, and its length for a new line
let began = 0; // when the line's first key was pressed, since a bid is timed from then
let [timer, isOpen] = [0, false];

export function focusField() {
  input.focus();
}

export function chat() {
  input.placeholder = isListening()
    ? "Listening…"
    : state.role === "host"
      ? "Type a move"
      : "Type a move, or “help”";
  const grow = () => {
    isOpen = !isOpen;
    redraw();
  };
  return h(
    "aside.chat",
    { "aria-label": "Conversation", class: isOpen && "open" },
    h(
      "div.chat-head",
      null,
      h("h2", null, "Conversation"),
      iconButton("expand", "Show more messages", grow, { "aria-expanded": isOpen }),
    ),
    transcript,
    h(
      "form.composer",
      { onsubmit: submitting(submit) },
      h("div.entry", null, input, h("button.send", { "aria-label": "Send" }, icon("up"))),
      state.role === "host" && talkButton(),
      offers(),
    ),
  );
}

/** The answers to an open question are said at once. A suggestion only fills the field. */
function offers() {
  const answers = [...(state.parts.seat?.replies ?? []), ...(hasMore ? ["more"] : [])];
  const isAnswering = answers.length > 0 && !input.value;
  const chips = isAnswering
    ? answers.map((line) => button(capital(line), () => say(line), { key: line, class: "answer" }))
    : suggestions.map((phrase) =>
        button(phrase, () => complete(phrase), { key: phrase, tabindex: -1 }),
      );
  const props = {
    role: "group",
    "aria-label": isAnswering ? "Answers" : "Suggestions",
    "data-area": "",
    tabindex: -1,
  };
  // Pressing one must not take the focus from the field, or a phone would put its keyboard away.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return h("div.offers", { ...props, onmousedown, onkeydown: moveAmongOffers }, chips);
}

function submit() {
  const text = input.value.trim();
  if (!text) return;
  say(text, began ? performance.now() - began : 0);
  if (text !== history.at(-1)) history.push(text);
  [input.value, recalled, began, suggestions] = ["", history.length, 0, []];
  clearTimeout(timer);
  redraw();
}

/** @param {string} phrase */
function complete(phrase) {
  input.value = `${input.value.slice(0, input.value.lastIndexOf(" ") + 1)}${phrase} `;
  input.focus();
  suggest();
}

function suggest() {
  suggestions = [];
  redraw();
  clearTimeout(timer);
  timer = setTimeout(
    () => input.value.length <= 200 && mention({ type: "suggest", text: input.value }),
    SUGGEST_MS,
  );
}

/** @param {KeyboardEvent} event */
function moveAmongOffers(event) {
  const here = /** @type {Element} */ (event.target);
  /** @type {Record<string, Element | null>} */
  const moves = {
    ArrowRight: here.nextElementSibling,
    ArrowDown: here.nextElementSibling,
    ArrowLeft: here.previousElementSibling ?? input,
    ArrowUp: here.previousElementSibling ?? input,
    Escape: input,
  };
  const next = moves[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

input.addEventListener("input", () => {
  began = input.value ? began || performance.now() : 0;
  suggest();
  // Dictation presses no key, so a closing word sends the line, as it does in the terminal.
  const words = input.value.toLowerCase().replace(/[\s.,!?]+$/, "");
  const closing = state.parts.wording?.closing;
  if (!closing || !words.endsWith(` ${closing}`)) return;
  clearTimeout(timer);
  timer = setTimeout(submit, CLOSING_MS);
});
input.addEventListener("focus", () => suggestions.length || suggest());
input.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  if (step > 0 && recalled >= history.length) {
    /** @type {HTMLElement | null} */ (document.querySelector(".offers button"))?.focus();
  } else {
    recalled = Math.max(recalled + step, 0);
    input.value = history[recalled] ?? "";
  }
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  input.focus();
});
listen((message) => {
  if (message.type !== "suggestions" || message.text !== input.value) return;
  suggestions = message.phrases;
  redraw();
});
