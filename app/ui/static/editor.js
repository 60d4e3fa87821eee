// The inline editor. The browser does the typing; chips, the clipboard and undo go through the draft.

import { fill, html } from "./dom.js";
import { change, draft, redo, undo } from "./draft.js";
import { withChips } from "./pictures.js";
import { toText, toUnits } from "./text.js";

export const editor = html("div", {
  class: "editor",
  contenteditable: "true",
  role: "textbox",
  "aria-label": "Prompt",
  "data-placeholder": "Say what the robot should do, and click objects to put them in your sentence.",
  spellcheck: "false",
});

/** The selection in units, remembered while the focus is elsewhere. Null stands for the end. */
let selection = null;
let shown = null;

function unitsIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.replaceAll("\u00a0", " ").split("");
  return node.dataset?.name ? [{ name: node.dataset.name }] : [...node.childNodes].flatMap(unitsIn);
}

function offsetOf(node, offset) {
  const before = new Range();
  before.setStart(editor, 0);
  before.setEnd(node, offset);
  return unitsIn(before.cloneContents()).length;
}

function rememberSelection() {
  const range = getSelection().rangeCount ? getSelection().getRangeAt(0) : null;
  if (range && editor.contains(range.commonAncestorContainer)) {
    selection = [offsetOf(range.startContainer, range.startOffset), offsetOf(range.endContainer, range.endOffset)];
  }
}

/** Just after `render`, the editor's children are all text nodes and chips. */
function placeCaret(offset) {
  editor.focus({ preventScroll: true });
  selection = [offset, offset];
  for (const [index, node] of [...editor.childNodes].entries()) {
    if (node.nodeType === Node.TEXT_NODE && offset <= node.length) return getSelection().collapse(node, offset);
    if (offset === 0) return getSelection().collapse(editor, index);
    offset -= unitsIn(node).length;
  }
  getSelection().collapse(editor, editor.childNodes.length);
}

function render({ text, view }) {
  shown = { text, view };
  fill(editor, withChips(text, view));
}

function replaceSelection(make) {
  const units = unitsIn(editor);
  const [start, end] = selection ?? [units.length, units.length];
  const inserted = make(units[start - 1], units[end]);
  change({ text: toText(units.toSpliced(start, end - start, ...inserted)) });
  render(draft.get());
  placeCaret(start + inserted.length);
}

/** Put a chip at the caret, or in place of what is selected, a space away from any word. */
export function insertChip(name) {
  const touches = (unit) => unit !== undefined && !(typeof unit === "string" && /[\s\p{P}]/u.test(unit));
  replaceSelection((before, after) => [
    ...(before !== undefined && !/[\s([“"']/.test(typeof before === "string" ? before : "x") ? [" "] : []),
    { name },
    ...(touches(after) ? [" "] : []),
  ]);
}

function insertText(text) {
  replaceSelection(() => toUnits(text.replace(/\s*[\r\n]+\s*/g, " "), draft.get().view));
}

function copySelection(transfer) {
  rememberSelection();
  transfer.setData("text/plain", toText(unitsIn(editor).slice(...selection)));
}

const HANDLERS = {
  input() {
    shown = { ...shown, text: toText(unitsIn(editor)) };
    if (!shown.text) fill(editor); // browsers leave a <br>, which would hide the placeholder
    change({ text: shown.text }, { typing: true });
  },
  beforeinput(event) {
    const { inputType } = event;
    if (/^(format|history|insertParagraph|insertLineBreak)/.test(inputType)) event.preventDefault();
    if (inputType === "historyUndo") undo();
    if (inputType === "historyRedo") redo();
  },
  keydown(event) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  },
  click({ target }) {
    if (target.dataset.name) getSelection().getRangeAt(0).selectNode(target);
    rememberSelection();
  },
  copy(event) {
    event.preventDefault();
    copySelection(event.clipboardData);
  },
  cut(event) {
    HANDLERS.copy(event);
    insertText("");
  },
  paste(event) {
    event.preventDefault();
    rememberSelection();
    const text = event.clipboardData.getData("text/plain");
    if (text) insertText(text);
  },
  dragstart: (event) => event.preventDefault(),
  drop(event) {
    event.preventDefault();
    const spot = document.caretPositionFromPoint?.(event.clientX, event.clientY);
    if (spot && editor.contains(spot.offsetNode)) selection = Array(2).fill(offsetOf(spot.offsetNode, spot.offset));
    insertText(event.dataTransfer.getData("text/plain"));
  },
  keyup: rememberSelection,
  blur: rememberSelection,
};

for (const [type, handler] of Object.entries(HANDLERS)) editor.addEventListener(type, handler);
document.addEventListener("selectionchange", () => document.activeElement === editor && rememberSelection());

draft.follow((current) => {
  if (!current || (current.text === shown?.text && current.view === shown.view)) return;
  const old = unitsIn(editor);
  render(current);
  selection = null;
  if (document.activeElement !== editor) return;
  // After an undo, the caret goes to the end of what changed.
  const units = unitsIn(editor);
  let kept = 0;
  while (kept < Math.min(old.length, units.length) && toText([old.at(-1 - kept)]) === toText([units.at(-1 - kept)])) kept++;
  placeCaret(units.length - kept);
});
