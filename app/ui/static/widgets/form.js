// Forms that are sent with a button.

import { whyItBroke } from "../api/client.js";
import { h } from "../view/element.js";
import { useState } from "../view/hooks.js";
import { Button } from "./button.js";

/** @import { Attributes, Children } from "../view/element.js" */

/** @param {{label: string, multiline?: boolean} & Attributes<any>} props */
export const Field = ({ label, multiline, ...attributes }) =>
  h(
    "label",
    { class: "labelled" },
    h("span", { class: "hint" }, label),
    h(multiline ? "textarea" : "input", { class: "field", ...attributes }),
  );

/**
 * `submit` gets the named fields' values. What it answers, if that is text, or what it throws, is shown.
 * The fields take typing meanwhile.
 * @param {{action: string, submit: (values: Record<string, string>, form: HTMLFormElement) => Promise<unknown>,
 *   disabled?: boolean, beside?: Children, children?: Children}} props
 */
export function Form({ action, submit, disabled, beside, children }) {
  const [status, setStatus] = useState({ busy: false, kind: "hint", text: "" });
  /** @param {Event & {currentTarget: HTMLFormElement}} event */
  const onSubmit = async (event) => {
    event.preventDefault();
    if (status.busy || disabled) return;
    const form = event.currentTarget;
    setStatus({ busy: true, kind: "hint", text: "" });
    try {
      const told = await submit(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))), form);
      setStatus({ busy: false, kind: "hint", text: typeof told === "string" ? told : "" });
    } catch (error) {
      setStatus({ busy: false, kind: "fault", text: whyItBroke(error) });
    }
  };
  return h(
    "form",
    { class: "form", onSubmit },
    children,
    h(
      "div",
      { class: "row wrap sending" },
      h(Button, { type: "submit", look: "primary", text: action, disabled: disabled || status.busy }),
      beside,
    ),
    h("p", { class: status.kind, role: status.kind === "fault" ? "alert" : "status" }, status.text),
  );
}
