// A picture on which the user marks a thing: a drag draws a box around it, and a tap keeps or drops a spot.

import { most } from "../api/catalogue.js";
import { tell } from "../state/notices.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useMemo, useState } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { ARROWS, clamp } from "../widgets/geometry.js";

/** @import { Point } from "../api/types.js" */
/** @typedef {{box: number[] | null, keep: Point[], drop: Point[]}} Marks See vima_core/world/pictures/marks.py. */

const [MIN_BOX, KEY_STEP] = [0.03, 0.04];

/** @type {(from: Point, to: Point) => number[] | null} Null if the pointer has hardly moved. */
function boxOf(from, to) {
  const box = [Math.min, Math.max].flatMap((end) => from.map((value, axis) => end(value, to[axis])));
  return Math.min(box[2] - box[0], box[3] - box[1]) < MIN_BOX ? null : box;
}

/** @type {(values: number[]) => string} */
const placed = (values) =>
  values.map((value, side) => `${["left", "top", "width", "height"][side]}: ${100 * value}%`).join("; ");

/**
 * `history` has the marks after each change.
 * @param {{file: File, history: Marks[], onMarked: (history: Marks[]) => void, onUnreadable: () => void}} props
 */
export function Marking({ file, history, onMarked, onUnreadable }) {
  const src = useMemo(() => URL.createObjectURL(file), [file]);
  useLayoutEffect(() => () => URL.revokeObjectURL(src), [src]);
  const [tool, setTool] = useState(/** @type {"keep" | "drop"} */ ("keep"));
  const [from, setFrom] = useState(/** @type {Point | null} */ (null));
  const [cursor, setCursor] = useState(/** @type {Point} */ ([0.5, 0.5]));
  const marks = history.at(-1) ?? { box: null, keep: [], drop: [] };
  const kind = history.length ? tool : "keep";

  /** @param {Point} to */
  const finish = (to) => {
    const box = from && boxOf(from, to);
    setFrom(null);
    if (box) onMarked([...history, { box, keep: [], drop: [] }]);
    else if (marks[kind].length >= most.marks) tell(`There may be ${most.marks} such marks.`, { kind: "error" });
    else onMarked([...history, { ...marks, [kind]: [...marks[kind], to] }]);
  };
  /** @type {(event: PointerEvent & {currentTarget: Element}) => Point} */
  const pointOf = ({ clientX, clientY, currentTarget }) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return [clamp((clientX - left) / width, 0, 1), clamp((clientY - top) / height, 0, 1)];
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const way = ARROWS[event.key]?.toReversed();
    if (way) {
      setFrom(event.shiftKey ? (from ?? cursor) : from);
      setCursor([clamp(cursor[0] + KEY_STEP * way[0], 0, 1), clamp(cursor[1] + KEY_STEP * way[1], 0, 1)]);
    } else if (event.key === "Enter") finish(cursor);
    else return;
    event.preventDefault();
  };

  const box = (from && boxOf(from, cursor)) ?? marks.box;
  const picture = h(
    "div",
    {
      class: "marked",
      tabindex: 0,
      role: "application",
      "aria-label": "The picture. Arrows move, Shift and arrows draw a box, and Enter marks",
      onKeyDown,
      onPointerDown: (event) => {
        if (event.button) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        for (const set of [setFrom, setCursor]) set(pointOf(event));
      },
      onPointerMove: (event) => from && setCursor(pointOf(event)),
      onPointerUp: (event) => from && finish(pointOf(event)),
      onPointerCancel: () => setFrom(null),
    },
    h("img", { src, alt: "Your picture", draggable: false, onError: onUnreadable }),
    box && h("i", { class: "box", style: placed([box[0], box[1], box[2] - box[0], box[3] - box[1]]) }),
    marks.keep.map((point) => h("i", { class: "dot keep", style: placed(point) })),
    marks.drop.map((point) => h("i", { class: "dot drop", style: placed(point) })),
    h("i", { class: "dot cursor", style: placed(cursor) }),
  );
  /** @type {(name: "keep" | "drop", text: string) => import("../view/element.js").VNode} */
  const pill = (name, text) =>
    h(Button, {
      look: "pill",
      text,
      "aria-pressed": kind === name,
      disabled: !history.length,
      onClick: () => setTool(name),
    });
  return [
    h("div", { class: "marking" }, picture),
    h(
      "div",
      { class: "row" },
      h(
        "span",
        { class: "row", role: "group", "aria-label": "A tap" },
        pill("keep", "Tap to keep"),
        pill("drop", "Tap to drop"),
      ),
      h(Button, {
        icon: "undo",
        label: "Undo the last mark",
        repeats: true,
        disabled: !history.length,
        onClick: () => onMarked(history.slice(0, -1)),
      }),
    ),
  ];
}
