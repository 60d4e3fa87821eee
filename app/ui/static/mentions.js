// The list of names that opens when "@" is typed in the editor.

import { fill, html } from "./dom.js";
import { draft } from "./draft.js";
import { chip } from "./pictures.js";

const MOST_SHOWN = 8;

export const mentions = html("ul", { class: "mentions", id: "mentions", role: "listbox", "aria-label": "Objects and frames", hidden: true });

let open = null;

/** `typed` is the text before the caret. `choose` gets a name, and the length of the text that it replaces. */
export function offer(editor, typed, choose) {
  const query = typed.match(/(?:^|[^\p{L}\p{N}])@((?:[^@\s][^@]{0,40})?)$/u)?.[1];
  const fits = ({ name, shape, texture }) => query.toLowerCase().split(" ").every((word) => `${name} ${shape ?? ""} ${texture ?? ""}`.toLowerCase().includes(word));
  const names = query === undefined ? [] : [...draft.get().objects, ...draft.get().frames].filter(fits).map(({ name }) => name);
  const rank = (name) => (name.toLowerCase() === query.toLowerCase() ? 0 : name.toLowerCase().includes(query.toLowerCase()) ? 1 : 2);
  names.sort((a, b) => rank(a) - rank(b));
  open = { editor, names: names.slice(0, MOST_SHOWN), active: 0, take: (name) => (close(), choose(name, query.length + 1)) };
  if (!names.length) return close();
  const left = getSelection().getRangeAt(0).getBoundingClientRect().left - editor.getBoundingClientRect().left;
  mentions.style.left = `${Math.max(0, Math.min(left - 20, editor.clientWidth - 260))}px`;
  render();
}

export function close() {
  open?.editor.removeAttribute("aria-activedescendant");
  open = null;
  mentions.hidden = true;
}

function render() {
  const option = (name, index) => {
    const onmousedown = (event) => (event.preventDefault(), open.take(name));
    return html("li", { role: "option", id: `mention-${index}`, "aria-selected": `${index === open.active}`, onmousedown }, chip(name, draft.get()), name);
  };
  fill(mentions, open.names.map(option)).hidden = false;
  open.editor.setAttribute("aria-activedescendant", `mention-${open.active}`);
}

/** Returns whether the list took the key. */
export function takesKey({ key }) {
  const turn = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (!open || !(turn || ["Enter", "Tab", "Escape"].includes(key))) return false;
  if (turn) {
    open.active = (open.active + turn + open.names.length) % open.names.length;
    render();
  } else if (key === "Escape") close();
  else open.take(open.names[open.active]);
  return true;
}
