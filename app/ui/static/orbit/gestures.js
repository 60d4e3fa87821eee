// Drags, pinches, the wheel and keys, as moves of the camera.

import { ARROWS, clamp } from "../widgets/geometry.js";
import { HEIGHT, turned, WIDTH, zoomed } from "./camera.js";

/** A press that moves less than this stays a click. */
const SLACK = 5;
const [KEY_PIXELS, KEY_FACTOR] = [30, 1.2];
const MIDDLE = [WIDTH / 2, HEIGHT / 2];
const ZOOM_KEYS = /** @type {Record<string, number>} */ ({ "+": KEY_FACTOR, "=": KEY_FACTOR, "-": 1 / KEY_FACTOR });

/** @type {(points: number[][]) => number[]} */
const middleOf = (points) => [0, 1].map((axis) => points.reduce((sum, each) => sum + each[axis], 0) / points.length);

/** @type {(points: number[][]) => number} */
const spanOf = ([first, second]) => Math.max(Math.hypot(first[0] - second[0], first[1] - second[1]), 1);

/**
 * Returns the way to stop listening.
 * @type {(screen: HTMLElement, move: (change: (camera: string) => string) => void) => () => void}
 */
export function listen(screen, move) {
  const done = new AbortController();
  /** @type {<Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => unknown) => void} */
  const on = (type, handle) => screen.addEventListener(type, handle, { signal: done.signal, passive: false });
  /** @type {Map<number, number[]>} */
  const pressed = new Map();
  /** @param {MouseEvent} event */
  const placeOf = ({ clientX, clientY }) => {
    const { left, top, width } = screen.getBoundingClientRect();
    return [clientX - left, clientY - top].map((pixels) => (pixels * WIDTH) / width);
  };

  on("pointerdown", (event) => {
    if (event.isPrimary) pressed.clear(); // a release outside the screen is not heard of
    if (!(/** @type {Element} */ (event.target).closest("button"))) pressed.set(event.pointerId, placeOf(event));
  });
  on("pointermove", (event) => {
    const [from, to, before] = [pressed.get(event.pointerId), placeOf(event), [...pressed.values()]];
    if (!from || !event.buttons) return;
    if (!screen.hasPointerCapture(event.pointerId) && spanOf([from, to]) < SLACK) return;
    screen.setPointerCapture(event.pointerId);
    const after = [...pressed.set(event.pointerId, to).values()];
    if (after.length > 1)
      move((camera) => zoomed(camera, spanOf(after) / spanOf(before), middleOf(before), middleOf(after)));
    else if (event.shiftKey || event.buttons > 1) move((camera) => zoomed(camera, 1, from, to));
    else move((camera) => turned(camera, [to[0] - from[0], to[1] - from[1]]));
  });
  on("pointerup", ({ pointerId }) => pressed.delete(pointerId));
  on("pointercancel", ({ pointerId }) => pressed.delete(pointerId));
  on("dragstart", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    const rate = event.ctrlKey ? 0.01 : event.deltaMode ? 0.05 : 0.0015; // a trackpad's pinch, lines, or pixels
    move((camera) => zoomed(camera, Math.exp(-clamp(rate * event.deltaY, -0.5, 0.5)), placeOf(event)));
  });
  on("keydown", (event) => {
    if (event.target !== screen || event.ctrlKey || event.metaKey || event.altKey) return;
    const by = ARROWS[event.key]?.toReversed().map((way) => KEY_PIXELS * way);
    if (by && event.shiftKey) move((camera) => zoomed(camera, 1, MIDDLE, [MIDDLE[0] + by[0], MIDDLE[1] + by[1]]));
    else if (by) move((camera) => turned(camera, by));
    else if (event.key in ZOOM_KEYS) move((camera) => zoomed(camera, ZOOM_KEYS[event.key], MIDDLE));
    else if (event.key === "Home") move(() => "front");
    else return;
    event.preventDefault();
  });
  return () => done.abort();
}
