// A dialog that sends one message, and stays open to show why if it is refused.

import { h } from "../dom.js";
import { ask } from "../link.js";
import { redraw } from "../state.js";
import { problem, submitting } from "../widgets.js";
import { closeDialog, openDialog } from "./dialog.js";

/**
 * @param {object} form
 * @param {string} form.title
 * @param {string} form.verb on its button
 * @param {() => Child} form.fields
 * @param {(values: Record<string, string>) => Outgoing} form.message
 * @param {() => void} [form.done]
 * @param {() => Child} [form.after] what follows the form
 */
export function openForm({ title, verb, fields, message, done, after }) {
  let [refusal, isSending] = ["", false];
  const onsubmit = submitting(async (values) => {
    if (isSending) return;
    [refusal, isSending] = ["", true];
    redraw();
    refusal = await ask(message(values));
    isSending = false;
    if (refusal) return redraw();
    closeDialog();
    done?.();
  });
  openDialog(title, () => [
    h(
      "form.stack",
      { onsubmit },
      fields(),
      problem(refusal),
      h("button.button.primary.large", null, verb),
    ),
    after?.(),
  ]);
}

/**
 * @param {string} legend
 * @param {string} name
 * @param {[string | number, string][]} options
 * @param {string | number} usual
 */
export function radios(legend, name, options, usual) {
  const labels = options.map(([value, text]) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name, value, checked: value === usual }),
      h("span", null, text),
    ),
  );
  return h("fieldset", null, h("legend", null, legend), h("div.radios", null, labels));
}
