// The list of names that opens when "@" is typed in the editor.

import { chip } from "../prompt/chips.js";
import { isChip } from "../prompt/text.js";
import { h } from "../view/element.js";

/** @import { Look, Prompt } from "../prompt/document.js" */

const MAX_SHOWN = 8;

/** @typedef {{names: string[], length: number}} Mention `length` is that of the text to replace, with its @. */

/** @type {(beforeCaret: import("../prompt/text.js").Unit[], prompt: Prompt) => Mention | null} */
export function mentionAt(beforeCaret, { objects, frames }) {
  const typed = beforeCaret.map((unit) => (isChip(unit) ? "\n@ " : unit)).join("");
  const found = typed.match(/(?:^|[^\p{L}\p{N}])@((?:[^@\s][^@]{0,40})?)$/u)?.[1];
  if (found === undefined) return null;
  const query = found.toLowerCase();
  /** @param {Look & {name: string}} thing */
  const fits = ({ name, shape, texture }) =>
    query.split(" ").every((word) => [name, shape, texture].join(" ").toLowerCase().includes(word));
  /** @param {string} name */
  const rank = (name) => (name.toLowerCase() === query ? 0 : name.toLowerCase().includes(query) ? 1 : 2);
  const names = [...objects, ...frames].filter(fits).map(({ name }) => name);
  return names.length
    ? { names: names.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_SHOWN), length: found.length + 1 }
    : null;
}

/** @param {{names: string[], active: number, left: number, prompt: Prompt, take: (name: string) => void}} props */
export const Mentions = ({ names, active, left, prompt, take }) =>
  h(
    "ul",
    {
      class: "mentions",
      id: "mentions",
      role: "listbox",
      "aria-label": "Objects and frames",
      style: `left: ${left}px`,
    },
    names.map((name, index) => {
      /** @param {Event} event */
      const onMouseDown = (event) => {
        event.preventDefault(); // the editor keeps the focus
        take(name);
      };
      return h(
        "li",
        { key: name, role: "option", id: `mention-${index}`, "aria-selected": index === active, onMouseDown },
        chip(name, prompt),
        name,
      );
    }),
  );
