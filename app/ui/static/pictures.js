// Chips, and tables laid out from sprites. A plan's unit is the metre; its x is the world's y.

import { html, loadImage } from "./dom.js";
import { hovered } from "./state.js";
import { toNodes, toUnits } from "./text.js";

export const PLAN = { left: -0.54, top: 0.22, width: 1.08, height: 0.56 };

const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 108 56'/%3E";

export const pictureUrl = (kind, shape, texture, height = 1) =>
  `/page/${kind}.png?${new URLSearchParams({ shape, texture, height })}`;

const plans = new WeakMap();

async function paintPlan(sprites, width) {
  const scale = width / PLAN.width;
  const canvas = html("canvas", { width, height: Math.round(scale * PLAN.height) });
  const images = await Promise.all(sprites.map((each) => loadImage(pictureUrl("sprite", each.shape, each.texture))));
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  sprites.forEach(({ at: [x, y], yaw, width: side }, index) => {
    context.setTransform(scale, 0, 0, scale, scale * (y - PLAN.left), scale * (x - PLAN.top));
    context.rotate((-yaw * Math.PI) / 180);
    context.drawImage(images[index], -side / 2, -side / 2, side, side);
  });
  return canvas.toDataURL();
}

/** An image of a table from above, on a clear background. It fills in when its sprites have come. */
export function planImage(sprites, attributes) {
  if (!plans.has(sprites)) plans.set(sprites, paintPlan(sprites, 540));
  const image = html("img", { src: BLANK, ...attributes });
  plans.get(sprites).then(
    (url) => (image.src = url),
    () => plans.delete(sprites),
  );
  return image;
}

export const lightsUp = (name) => ({ onpointerenter: () => hovered.set(name), onpointerleave: () => hovered.set(null) });

export function chip(name, view) {
  const attributes = { alt: name, title: name, "data-name": name, ...lightsUp(name) };
  if (Object.hasOwn(view.frames, name)) return planImage(view.frames[name], { class: "chip frame", ...attributes });
  return html("img", { class: "chip", src: pictureUrl("chip", ...view.looks[name]), ...attributes });
}

/** Text in which each {name} is shown as its chip. */
export const withChips = (text, view) => toNodes(toUnits(text, view), (name) => chip(name, view));
