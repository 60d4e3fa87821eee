// Pictures of objects, and of tables laid out from sprites. A plan's unit is the metre; its x is the world's y.

import { catalogue } from "../api/catalogue.js";
import { withQuery } from "../api/client.js";
import { loadImage, newCanvas } from "../widgets/images.js";
import { dressed, find } from "./document.js";
import { fingerprint } from "./fingerprint.js";
import { figureOf, learnShapes, upwards } from "./shapes.js";

/** @import { Look, PlacedThing, Prompt } from "./document.js" */

const MAX_PLANS = 300;
const [[back, front], [left, right]] = catalogue.table;

/** The table with a margin. */
export const PLAN = { left: left - 0.04, top: back - 0.03, width: right - left + 0.08, height: front - back + 0.06 };

export const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 108 56'/%3E";

/** @type {(kind: "chip" | "sprite", look: Look & {height?: number}) => string} */
export const pictureUrl = (kind, { shape, texture, image, height = 1 }) =>
  image ?? withQuery(`/page/${kind}.png`, { shape, texture, height: kind === "chip" ? height : 1 });

/** @type {(things: PlacedThing[], width: number) => Promise<string>} */
async function paintPlan(things, width) {
  const scale = width / PLAN.width;
  const pen = newCanvas(width, Math.round(scale * PLAN.height));
  await learnShapes(things);
  const images = await Promise.all(upwards(things).map((each) => loadImage(pictureUrl("sprite", each))));
  pen.imageSmoothingQuality = "high";
  upwards(things).forEach((thing, index) => {
    const side = figureOf(thing).width * thing.size;
    pen.setTransform(scale, 0, 0, scale, scale * (thing.at[1] - PLAN.left), scale * (thing.at[0] - PLAN.top));
    pen.rotate((-thing.yaw * Math.PI) / 180);
    pen.drawImage(images[index], -side / 2, -side / 2, side, side);
  });
  return pen.canvas.toDataURL();
}

/** @type {Map<string, Promise<string>>} */
const plans = new Map();

/**
 * A table from above, on a clear background.
 * @type {(things: PlacedThing[], width?: number) => Promise<string>}
 */
export function planUrl(things, width = 540) {
  const key = fingerprint([width, things]);
  if (plans.size > MAX_PLANS) plans.clear();
  const plan =
    plans.get(key) ??
    paintPlan(things, width).catch(() => {
      plans.delete(key);
      return BLANK;
    });
  plans.set(key, plan);
  return plan;
}

/** @type {(name: string, prompt: Prompt) => {src: string | Promise<string>, class: string, style: string}} */
export function chipLook(name, prompt) {
  const [frame, thing] = [find(prompt.frames, name), find(prompt.objects, name)];
  if (frame)
    return { class: "chip frame", src: frame.photo?.top ?? planUrl(dressed(prompt, frame.objects ?? [])), style: "" };
  const style = thing && thing.size < 1 ? `padding: ${0.12 + 0.8 * (1 - thing.size)}em` : "";
  return { class: "chip", src: thing ? pictureUrl("chip", thing) : BLANK, style };
}
