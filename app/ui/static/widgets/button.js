// Buttons. One that is disabled or busy keeps the focus, and does nothing.

import { complain } from "../state/notices.js";
import { h } from "../view/element.js";
import { useRef, useState } from "../view/hooks.js";
import { icon } from "./icons.js";

/** @import { Children } from "../view/element.js" */

const LOOKS = {
  quiet: "button quiet",
  plain: "button",
  primary: "button primary",
  link: "link",
  pill: "pill",
  bare: "",
};

/**
 * @typedef {object} Own
 * @property {import("./icons.js").IconName} [icon]
 * @property {Children} [text]
 * @property {string} [label] For one that shows no words.
 * @property {keyof typeof LOOKS} [look]
 * @property {string} [class]
 * @property {boolean} [disabled]
 * @property {boolean} [repeats] Whether a double click means to do it twice.
 * @property {() => unknown} [onClick] If that gives a promise, the button is busy until it settles, and tells of a failure.
 * @typedef {Own & Record<string, any>} ButtonProps
 */

/** @param {ButtonProps} props */
export function Button({
  icon: name,
  text,
  label,
  look = "quiet",
  class: more = "",
  disabled,
  repeats,
  onClick,
  children,
  ...rest
}) {
  const [busy, setBusy] = useState(false);
  /** @param {Event} event */
  const click = async (event) => {
    if (disabled || busy) return event.preventDefault();
    const result = onClick?.();
    if (!(result instanceof Promise)) return;
    setBusy(true);
    await result.catch(complain);
    setBusy(false);
  };
  const attributes = {
    class: [LOOKS[look], name && !text && "square", more].filter(Boolean).join(" "),
    "aria-label": label,
    "aria-disabled": disabled || busy || undefined,
    "aria-busy": busy || undefined,
    "data-repeats": repeats || undefined,
  };
  return h(
    "button",
    { type: "button", title: label, ...attributes, ...rest, onClick: click },
    name && icon(name),
    text,
    children,
  );
}

/** @param {ButtonProps & {accept: string, multiple?: boolean, take: (files: File[]) => unknown}} props */
export function FileButton({ accept, multiple, take, ...look }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onChange = ({ currentTarget }) => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    if (files.length) Promise.resolve(take(files)).catch(complain);
  };
  return [
    h(Button, { ...look, onClick: () => input.current?.click() }),
    h("input", { ref: input, type: "file", accept, multiple, hidden: true, onChange }),
  ];
}

/**
 * A failed request, with the way to ask again.
 * @param {{error?: Error, retry: () => unknown}} query
 */
export const Failure = ({ error, retry }) =>
  error &&
  h(
    "p",
    { class: "fault", role: "alert" },
    error.message,
    " ",
    h(Button, { look: "link", text: "Try again", onClick: retry }),
  );
