// Chips, and tables laid out from sprites. A plan's unit is the metre; its x is the world's y.

import { figureOf, learnShapes } from "./catalogue.js";
import { dressed, find } from "./document.js";
import { html, loadImage } from "./dom.js";
import { entries } from "./server.js";
import { hovered } from "./state.js";
import { toNodes, toUnits } from "./text.js";

export const PLAN = { left: -0.54, top: 0.22, width: 1.08, height: 0.56 };

const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 108 56'/%3E";

export const pictureUrl = (kind, { shape, texture, image, height = 1 }) =>
  image ?? `/page/${kind}.png?${new URLSearchParams({ shape, texture, height: kind === "chip" ? height : 1 })}`;

/** In the order to draw them in: nothing lies under a container. */
export const upwards = (things) => things.toSorted((a, b) => figureOf(a).movable - figureOf(b).movable);

/** The objects as a run's `objects` have them. */
export const asRunLeft = (prompt, states) =>
  dressed(prompt, entries(states).toSorted(([, a], [, b]) => a.z - b.z).map(([name, state]) => ({ name, ...state })));

const plans = new Map();

async function paintPlan(things, width) {
  const scale = width / PLAN.width;
  const canvas = html("canvas", { width, height: Math.round(scale * PLAN.height) });
  await learnShapes(things);
  const images = await Promise.all(upwards(things).map((each) => loadImage(pictureUrl("sprite", each))));
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  upwards(things).forEach((thing, index) => {
    const side = figureOf(thing).width * thing.size;
    context.setTransform(scale, 0, 0, scale, scale * (thing.at[1] - PLAN.left), scale * (thing.at[0] - PLAN.top));
    context.rotate((-thing.yaw * Math.PI) / 180);
    context.drawImage(images[index], -side / 2, -side / 2, side, side);
  });
  return canvas.toDataURL();
}

/** An image of a table from above, on a clear background. It fills in when its sprites have come. */
export function planImage(things, attributes, width = 540) {
  const key = JSON.stringify([width, things]);
  if (plans.size > 300) plans.clear();
  if (!plans.has(key)) plans.set(key, paintPlan(things, width));
  const image = html("img", { src: BLANK, ...attributes });
  plans.get(key).then(
    (url) => (image.src = url),
    () => plans.delete(key),
  );
  return image;
}

export const lightsUp = (name) => ({ onpointerenter: () => hovered.set(name), onpointerleave: () => hovered.set(null) });

export function chip(name, prompt) {
  const attributes = { alt: name, title: name, "data-name": name, ...lightsUp(name) };
  const [frame, thing] = [find(prompt.frames, name), find(prompt.objects, name)];
  if (frame?.photo) return html("img", { class: "chip frame", src: frame.photo.top, ...attributes });
  if (frame) return planImage(dressed(prompt, frame.objects), { class: "chip frame", ...attributes });
  const style = thing.size < 1 && `padding: ${0.12 + 0.8 * (1 - thing.size)}em`;
  return html("img", { class: "chip", src: pictureUrl("chip", thing), style, ...attributes });
}

/** Text in which each {name} is shown as its chip. */
export const withChips = (text, prompt) => toNodes(toUnits(text, prompt), (name) => chip(name, prompt));

/** The stretches of a text, with those marked that differ from another's. Without a prompt it has no chips. */
export const marked = (stretches, prompt) =>
  stretches.map(({ text, changed }) => html(changed && text.trim() ? "mark" : "span", {}, prompt ? withChips(text, prompt) : text));
