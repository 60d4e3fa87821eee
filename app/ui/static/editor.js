// The inline editor. The browser does the typing; chips, the clipboard and undo go through the draft.

import { fill, html } from "./dom.js";
import { change, draft, redo, undo } from "./draft.js";
import { close, offer, takesKey } from "./mentions.js";
import { withChips } from "./pictures.js";
import { isChip, toText, toUnits } from "./text.js";

export const editor = html("div", {
  class: "editor",
  contenteditable: "true",
  role: "textbox",
  "aria-label": "Prompt",
  "data-placeholder": "Say what the robot should do, and click an object, or type @, to put its picture in.",
  "aria-autocomplete": "list",
  "aria-controls": "mentions",
  spellcheck: "false",
});

/** The selection in units, remembered while the focus is elsewhere. Null stands for the end. */
let selection = null;
let shown = null;
/** The place of the chip that is being dragged, if it is from the words. */
let lifted = null;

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
  selection = Array(2).fill(Math.min(offset, unitsIn(editor).length));
  for (const [index, node] of [...editor.childNodes].entries()) {
    if (node.nodeType === Node.TEXT_NODE && offset <= node.length) return getSelection().collapse(node, offset);
    if (offset === 0) return getSelection().collapse(editor, index);
    offset -= unitsIn(node).length;
  }
  getSelection().collapse(editor, editor.childNodes.length);
}

function render(prompt) {
  close();
  shown = prompt;
  fill(editor, withChips(prompt.text, prompt));
}

function caretAt({ clientX, clientY }) {
  const spot = document.caretPositionFromPoint?.(clientX, clientY);
  if (spot && editor.contains(spot.offsetNode)) selection = Array(2).fill(offsetOf(spot.offsetNode, spot.offset));
}

function replaceSelection(make, units = unitsIn(editor)) {
  const [start, end] = selection ?? [units.length, units.length];
  const inserted = make(units[start - 1], units[end]);
  const fits = change({ text: toText(units.toSpliced(start, end - start, ...inserted)) });
  render(draft.get());
  placeCaret(start + (fits ? inserted.length : 0));
}

/** Put a chip at the caret, at a pointer's `event` or in place of the selection, a space away from any word. */
export function insertChip(name, event, units) {
  if (event) caretAt(event);
  const touches = (unit) => unit !== undefined && !(typeof unit === "string" && /[\s\p{P}]/u.test(unit));
  replaceSelection((before, after) => [
    ...(before !== undefined && !/[\s([“"']/.test(typeof before === "string" ? before : "x") ? [" "] : []),
    { name },
    ...(touches(after) ? [" "] : []),
  ], units);
}

function insertText(text) {
  replaceSelection(() => toUnits(text.replace(/\s*[\r\n]+\s*/g, " "), draft.get()));
}

function copySelection(transfer) {
  rememberSelection();
  transfer.setData("text/plain", toText(unitsIn(editor).slice(...selection)));
}

const HANDLERS = {
  input() {
    shown = { ...shown, text: toText(unitsIn(editor)) };
    if (!shown.text) fill(editor); // browsers leave a <br>, which would hide the placeholder
    if (!change({ text: shown.text }, { typing: true })) {
      const [caret] = selection ?? [Infinity];
      render(draft.get());
      return placeCaret(caret);
    }
    rememberSelection();
    const [caret] = selection;
    const typed = unitsIn(editor).slice(0, caret).map((unit) => (isChip(unit) ? "\n@ " : unit));
    offer(editor, typed.join(""), (name, length) => ((selection = [caret - length, caret]), insertChip(name)));
  },
  beforeinput(event) {
    const { inputType } = event;
    if (/^(format|history|insertParagraph|insertLineBreak)/.test(inputType)) event.preventDefault();
    if (inputType === "historyUndo") undo();
    if (inputType === "historyRedo") redo();
  },
  keydown(event) {
    if (takesKey(event)) event.preventDefault();
    else if (/^(Arrow|Home|End)/.test(event.key)) close();
  },
  click({ target }) {
    close();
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
  drop(event) {
    event.preventDefault();
    caretAt(event);
    const name = event.dataTransfer.getData("text/x-chip");
    if (!name) return insertText(event.dataTransfer.getData("text/plain"));
    if (lifted === null || !selection) return insertChip(name);
    // A chip from the words themselves leaves its old place, and takes a space with it.
    const units = unitsIn(editor);
    const gone = units[lifted + 1] === " " && (!lifted || units[lifted - 1] === " ") ? 2 : 1;
    selection = selection.map((at) => (at > lifted ? Math.max(at - gone, lifted) : at));
    insertChip(name, null, units.toSpliced(lifted, gone));
  },
  keyup: rememberSelection,
  blur: () => (close(), rememberSelection()),
};

document.addEventListener("dragstart", (event) => {
  const { target } = event;
  const inWords = editor.contains(target);
  if (!target.dataset?.name || !(inWords || target.closest(".tray"))) return inWords && event.preventDefault();
  event.dataTransfer.setData("text/x-chip", target.dataset.name);
  lifted = inWords ? offsetOf(target, 0) - 1 : null;
});

for (const [type, handler] of Object.entries(HANDLERS)) editor.addEventListener(type, handler);
document.addEventListener("selectionchange", () => document.activeElement === editor && rememberSelection());

draft.follow((current) => {
  if (!current || ["text", "objects", "frames"].every((key) => current[key] === shown?.[key])) return;
  const old = unitsIn(editor);
  const kept = current.text === shown?.text;
  render(current);
  if (!kept) selection = null;
  if (document.activeElement !== editor) return;
  if (kept) return placeCaret(selection?.[1] ?? Infinity);
  // After an undo, the caret goes to the end of what changed.
  const units = unitsIn(editor);
  let same = 0;
  while (same < Math.min(old.length, units.length) && toText([old.at(-1 - same)]) === toText([units.at(-1 - same)])) same++;
  placeCaret(units.length - same);
});
