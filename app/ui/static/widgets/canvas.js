// A canvas that is painted again when what it shows changes.

import { h } from "../view/element.js";
import { useLayoutEffect, useRef } from "../view/hooks.js";
import { penOf } from "./images.js";

/** @typedef {(pen: CanvasRenderingContext2D) => void} Paint */

/**
 * `prepare` loads what it needs and returns the way to paint, so a slow picture never covers a newer one.
 * @param {{width: number, height: number, label?: string, shows: unknown[], prepare: () => Paint | Promise<Paint>}} props
 */
export function Canvas({ width, height, label, shows, prepare }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    let wanted = true;
    Promise.resolve(prepare()).then((paint) => {
      if (!wanted || !canvas.current) return;
      canvas.current.width = width; // that clears it
      paint(penOf(canvas.current));
    });
    return () => {
      wanted = false;
    };
  }, shows);
  return h("canvas", { ref: canvas, width, height, role: label ? "img" : undefined, "aria-label": label });
}
