// Reads the text and the selection of an element that holds words and chips, in units.

/** @import { Span, Unit } from "../prompt/text.js" */

/** @type {(node: Node) => Unit[]} */
export function unitsIn(node) {
  if (node instanceof Text) return node.data.replaceAll("\u00a0", " ").split("");
  const name = node instanceof HTMLElement && node.dataset.name;
  return name ? [{ name }] : [...node.childNodes].flatMap(unitsIn);
}

/** @type {(root: Element, node: Node, offset: number) => number} */
export function offsetOf(root, node, offset) {
  const before = document.createRange();
  before.setStart(root, 0);
  before.setEnd(node, offset);
  return unitsIn(before.cloneContents()).length;
}

/** @type {(root: Element) => Span | null} */
export function selectionIn(root) {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : null;
  if (!range || !root.contains(range.commonAncestorContainer)) return null;
  return [offsetOf(root, range.startContainer, range.startOffset), offsetOf(root, range.endContainer, range.endOffset)];
}

/** @type {(root: Element, offset: number) => [Node, number]} */
function positionOf(root, offset) {
  let left = offset;
  for (const [index, node] of [...root.childNodes].entries()) {
    if (node instanceof Text && left <= node.length) return [node, left];
    if (left <= 0) return [root, index];
    left -= unitsIn(node).length;
  }
  return [root, root.childNodes.length];
}

/** @type {(root: Element, span: Span) => Range} */
export function rangeOf(root, [start, end]) {
  const range = document.createRange();
  range.setStart(...positionOf(root, start));
  range.setEnd(...positionOf(root, end));
  return range;
}

/** @type {(root: Element, span: Span) => void} */
export const select = (root, [start, end]) =>
  getSelection()?.setBaseAndExtent(...positionOf(root, start), ...positionOf(root, end));

/** @type {(root: Element, pointer: {clientX: number, clientY: number}) => number | null} */
export function offsetAt(root, { clientX, clientY }) {
  const spot = document.caretPositionFromPoint?.(clientX, clientY);
  const range = spot ? null : document.caretRangeFromPoint?.(clientX, clientY); // Safari's
  const node = spot?.offsetNode ?? range?.startContainer;
  return node && root.contains(node) ? offsetOf(root, node, spot?.offset ?? range?.startOffset ?? 0) : null;
}
