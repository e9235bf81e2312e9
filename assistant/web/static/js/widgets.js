// The buttons and cards that every view is made of.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./link.js";
import { state } from "./state.js";

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {Record<string, any>} [more] an `icon`, and any attributes
 */
export function button(label, onclick, { icon: name, ...props } = {}) {
  return h(
    "button.button",
    { type: "button", onclick, ...props },
    icon(name),
    label && h("span", null, label),
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, any>} [more]
 */
export function iconButton(name, label, onclick, more = {}) {
  return button(null, onclick, {
    icon: name,
    class: "round",
    "aria-label": label,
    title: label,
    key: name,
    ...more,
  });
}

/** @param {string} label @param {boolean} on @param {() => void} onclick */
export function toggle(label, on, onclick) {
  const props = { type: "button", role: "switch", "aria-checked": on, onclick, key: label };
  return h("button.toggle", props, h("span", null, label), h("span.track"));
}

/** A button that the server has offered. @param {Control} control @param {() => void} [before] */
export function lineButton({ label, line, icon: name, primary, on }, before) {
  const speak = () => {
    before?.();
    say(line);
  };
  if (on !== undefined) return toggle(label, on, speak);
  // The second click of a double click would land on whichever button has taken its place.
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.detail <= 1 || name === "undo") speak();
  };
  return button(label, onclick, { icon: name, key: label, class: primary && "primary" });
}

/**
 * @template {string | number} Value
 * @param {string} label
 * @param {[Value, Child][]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function segments(label, options, chosen, choose) {
  return h(
    "div.segments",
    { role: "group", "aria-label": label, key: label },
    options.map(([value, text]) =>
      h(
        "button",
        {
          type: "button",
          key: value,
          "aria-pressed": value === chosen,
          onclick: () => choose(value),
        },
        text,
      ),
    ),
  );
}

/**
 * @param {string} kind a class
 * @param {Child} title
 * @param {Child} aside
 * @param {Child[]} content
 */
export function card(kind, title, aside, ...content) {
  const head = h("div.card-head", null, h("h2", null, title), aside);
  return h(`section.card.${kind}`, { "data-area": "", tabindex: -1 }, head, content);
}

/** @param {string} label @param {Record<string, any>} props @param {string} [hint] */
export function field(label, props, hint) {
  const input = h("input", { type: "text", autocomplete: "off", ...props });
  return h(
    "label.field",
    { key: label },
    h("span", null, label),
    hint && h("small", null, hint),
    input,
  );
}

/** @param {(values: Record<string, string>, form: HTMLFormElement) => void} act */
export function submitting(act) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    act(
      Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`])),
      form,
    );
  };
}

/**
 * It is there while empty, so that a screen reader is watching it when it fills.
 * @param {string} text
 */
export function problem(text) {
  return h("p.problem", { role: "alert" }, text && icon("alert"), text);
}

/** A name in its own direction of writing. @param {string} text */
export function named(text) {
  return h("bdi", null, text);
}

/** A name in a list of seats, marked if it is this page's own. @param {string} name */
export function seatName(name) {
  return [named(name), name === state.parts.me && h("small", null, " (you)")];
}
