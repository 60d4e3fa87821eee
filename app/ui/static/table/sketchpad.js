// A canvas to draw on. The drawing is kept until it is cleared or has become an object.

import { forgetUnsent, keepUnsent, unsentOf } from "../state/unsent.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useRef, useState } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { loadImage, penOf, toPng } from "../widgets/images.js";

export const DRAWING = "drawing";
const SIDE = 320;
const INKS = {
  red: "#e5484d",
  orange: "#f58a1f",
  yellow: "#f5d020",
  green: "#3fb950",
  blue: "#3b82f6",
  purple: "#a855f7",
  black: "#1b1f2a",
};

/**
 * `onDrawn` gets the drawing after each stroke, and also the kept one at the start if it `resumes`.
 * @param {{resumes: boolean, onDrawn: (file: File | null) => void}} props
 */
export function Sketchpad({ resumes, onDrawn }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [brush, setBrush] = useState({ strokeStyle: INKS.red, lineWidth: 26 });
  const pen = () => penOf(/** @type {HTMLCanvasElement} */ (canvas.current));
  const hand = async () => onDrawn(new File([await toPng(pen().canvas)], `${DRAWING}.png`));

  useLayoutEffect(() => {
    const kept = unsentOf(DRAWING);
    if (!kept) return;
    loadImage(kept.text).then((image) => {
      if (!canvas.current) return;
      pen().drawImage(image, 0, 0);
      if (resumes) hand();
    });
  }, []);

  /** @param {PointerEvent} event */
  const draw = ({ clientX, clientY, pointerId }) => {
    if (!pen().canvas.hasPointerCapture(pointerId)) return;
    const { left, top, width } = pen().canvas.getBoundingClientRect();
    pen().lineTo(((clientX - left) * SIDE) / width, ((clientY - top) * SIDE) / width);
    pen().stroke();
  };
  /** @param {PointerEvent} event */
  const onPointerDown = (event) => {
    pen().canvas.setPointerCapture(event.pointerId);
    Object.assign(pen(), brush, { lineCap: "round", lineJoin: "round" }).beginPath();
    draw(event);
    draw(event); // a line to the same point makes a dot
  };
  const onLostPointerCapture = () => {
    keepUnsent(DRAWING, pen().canvas.toDataURL());
    hand();
  };
  const clear = () => {
    pen().clearRect(0, 0, SIDE, SIDE);
    forgetUnsent(DRAWING);
    onDrawn(null);
  };
  const inks = Object.entries(INKS).map(([name, colour]) =>
    h("input", {
      type: "radio",
      name: "ink",
      class: "ink",
      style: `background: ${colour}`,
      "aria-label": name,
      checked: colour === brush.strokeStyle,
      onChange: () => setBrush({ ...brush, strokeStyle: colour }),
    }),
  );
  const width = h("input", {
    type: "range",
    min: 6,
    max: 70,
    value: brush.lineWidth,
    "aria-label": "Brush width",
    onInput: ({ currentTarget }) => setBrush({ ...brush, lineWidth: currentTarget.valueAsNumber }),
  });
  return [
    h("canvas", {
      ref: canvas,
      class: "sketch",
      width: SIDE,
      height: SIDE,
      "aria-label": "Drawing",
      onPointerDown,
      onPointerMove: draw,
      onLostPointerCapture,
    }),
    h("div", { class: "row" }, inks),
    h("div", { class: "row" }, width, h(Button, { text: "Clear", onClick: clear })),
  ];
}
