// A drop-down list.

import { h } from "../view/element.js";
import { useState } from "../view/hooks.js";

/** @import { Children } from "../view/element.js" */
/** @typedef {string[]} Option Its value and its words and, if it cannot be chosen, the reason. */

/** @param {Option[]} options */
export const optionsOf = (options) =>
  options.map(([value, words, reason]) =>
    h("option", { key: value, value, disabled: Boolean(reason) }, reason ? `${words} (${reason})` : words),
  );

/** @type {(label: string, options: Option[]) => Children} */
export const optionGroup = (label, options) => options.length > 0 && h("optgroup", { label }, optionsOf(options));

/**
 * It shows the user's choice until `onChange` has dealt with it, and then `value` again.
 * @param {{label: string, value: string, options?: Option[], placeholder?: string, disabled?: boolean,
 *   onChange: (value: string) => unknown, children?: Children}} props
 */
export function Select({ label, value, options = [], placeholder, disabled, onChange, children }) {
  const [pending, setPending] = useState(/** @type {{value: string} | null} */ (null));
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const choose = async ({ currentTarget }) => {
    const own = { value: currentTarget.value };
    setPending(own);
    await onChange(own.value);
    setPending((now) => (now === own ? null : now));
  };
  return h(
    "select",
    { "aria-label": label, title: label, value: pending?.value ?? value, disabled, onChange: choose },
    placeholder && h("option", { value: "", hidden: true }, placeholder),
    optionsOf(options),
    children,
  );
}
