// The policy's camera pictures, with detections, attention or a heat map drawn over them.

import { catalogue } from "../api/catalogue.js";
import { h } from "../view/element.js";
import { Canvas } from "../widgets/canvas.js";
import { percent } from "../widgets/format.js";
import { loadImage, newCanvas } from "../widgets/images.js";
import { placeTags } from "./tags.js";
import { sum } from "./weights.js";

/** @import { Report, Sight, View } from "../api/types.js" */
/** @import { Children, VNode } from "../view/element.js" */
/** @typedef {(value: number, isEdge: boolean) => number[]} Colouring RGBA for a pixel of a grey picture. */

const [COLUMNS, ROWS] = catalogue.view;
const PALETTE = [
  [56, 217, 245],
  [255, 212, 59],
  [247, 131, 172],
  [140, 233, 154],
  [177, 151, 252],
  [255, 169, 77],
  [116, 192, 252],
  [216, 245, 162],
];
const UNUSED = [173, 181, 189];
const ATTENTION = [255, 132, 43];
const HEAT = [
  [70, 20, 130],
  [190, 45, 110],
  [250, 120, 30],
  [255, 220, 80],
  [255, 255, 225],
];

/** @param {number[]} colour */
const css = (colour) => `rgb(${colour.join(" ")})`;

/** @param {number} token */
export const colourOf = (token) => css(PALETTE[token % PALETTE.length]);

/** @type {(picture: VNode, group: string, caption: string) => VNode} */
export const figure = (picture, group, caption) =>
  h("figure", null, picture, h("figcaption", null, h("b", null, group), ` ${caption}`));

/** @type {(url: string, colouring: Colouring) => Promise<HTMLCanvasElement>} */
async function recoloured(url, colouring) {
  const image = await loadImage(url);
  const { naturalWidth: width, naturalHeight: height } = image;
  const pen = newCanvas(width, height);
  pen.drawImage(image, 0, 0);
  const [grey, out] = [pen.getImageData(0, 0, width, height).data, pen.createImageData(width, height)];
  for (let at = 0; at < grey.length; at += 4) {
    if (!grey[at]) continue;
    const isEdge = [-4, 4, -4 * width, 4 * width].some((offset) => grey[at + offset] !== grey[at]);
    out.data.set(colouring(grey[at], isEdge), at);
  }
  pen.putImageData(out, 0, 0);
  return pen.canvas;
}

/**
 * `grey` is coloured and laid over the view, in `area`. `variant` stands for all that its colouring depends on.
 * @type {(view: Pick<View, "image">, over: {label: string, shade: number, grey: string | null, colouring: Colouring, variant?: string,
 *   area?: number[], marks?: Children}) => VNode}
 */
function camera(view, { label, shade, grey, colouring, variant, area = [0, 0, COLUMNS, ROWS], marks }) {
  const prepare = async () => {
    const [image, layer] = await Promise.all([loadImage(view.image), grey && recoloured(grey, colouring)]);
    return (/** @type {CanvasRenderingContext2D} */ pen) => {
      pen.scale(2, 2);
      pen.drawImage(image, 0, 0);
      pen.fillStyle = `rgb(18 20 26 / ${shade})`;
      pen.fillRect(0, 0, COLUMNS, ROWS);
      if (layer) pen.drawImage(layer, area[0], area[1], area[2], area[3]);
    };
  };
  const canvas = h(Canvas, {
    width: 2 * COLUMNS,
    height: 2 * ROWS,
    label,
    shows: [view.image, grey, shade, variant],
    prepare,
  });
  return h("div", { class: "camera" }, canvas, h("svg", { viewBox: `0 0 ${COLUMNS} ${ROWS}` }, marks));
}

/** @param {{box: number[], text: string, colour: number[]}[]} tags */
const tagged = (tags) =>
  placeTags(tags, catalogue.view).map((place, index) =>
    h(
      "g",
      { class: "tag" },
      h("rect", { ...place, rx: 2, fill: css(tags[index].colour) }),
      h("text", { x: place.x + place.width / 2, y: place.y + 7.8 }, tags[index].text),
    ),
  );

/** @param {{box: number[], colour: number[]}[]} found */
const outlined = (found) =>
  found.map(({ box: [top, left, bottom, right], colour }) =>
    h("rect", {
      class: "box",
      x: left,
      y: top,
      width: Math.max(right - left + 1, 0),
      height: Math.max(bottom - top + 1, 0),
      stroke: css(colour),
    }),
  );

/** @type {(sight: Sight, side: number) => number[]} For each detection of a view, its token or -1. */
const tokensOf = (sight, side) =>
  sight.views[side].boxes.map((_, index) => sight.labels.findIndex((labels) => labels[side] === index + 1));

/**
 * An object has one colour in both views. Grey marks a detection that became no token, or is `hidden`.
 * @type {(sight: Sight, side: number, hidden?: number[]) => VNode}
 */
export function detections(sight, side, hidden = []) {
  const view = sight.views[side];
  const colours = tokensOf(sight, side).map((token) =>
    token < 0 || hidden.includes(token) ? UNUSED : PALETTE[token % PALETTE.length],
  );
  const found = view.boxes
    .map((box, index) => ({ box, text: view.scores[index].toFixed(2), colour: colours[index] }))
    .filter(({ box }) => box[2] >= box[0]);
  return camera(view, {
    label: `${view.boxes.length} ${sight.patches ? "patches" : "detections"}`,
    shade: 0,
    grey: view.masks,
    colouring: (number, isEdge) => [...(colours[number - 1] ?? UNUSED), isEdge ? 220 : 60],
    variant: `${colours}`,
    marks: [outlined(found), tagged(sight.patches ? [] : found)],
  });
}

/**
 * Tint each object by its weight, in relation to `most`. The larger shares of `total` are written out, unless that is 0.
 * @type {(sight: Sight, weights: number[], scale?: {most?: number, total?: number}) => VNode}
 */
export function attention(sight, weights, { most = Math.max(...weights, 1e-6), total = sum(weights) } = {}) {
  const [view, own] = [sight.views[0], tokensOf(sight, 0).map((token) => weights[token] ?? 0)];
  const tags = own.flatMap((weight, index) =>
    total && weight > 0.05 * total
      ? [{ box: view.boxes[index], text: percent(weight / total), colour: ATTENTION }]
      : [],
  );
  return camera(view, {
    label: "Attention on the objects",
    shade: 0.45,
    grey: view.masks,
    colouring: (number, isEdge) => [...ATTENTION, ((isEdge ? 255 : 215) * own[number - 1]) / most],
    variant: `${own} ${most}`,
    marks: tagged(tags),
  });
}

/** @param {number} value */
function heat(value) {
  const position = Math.sqrt(value / 255) * (HEAT.length - 1) * 0.999;
  const [low, high, share] = [HEAT[Math.floor(position)], HEAT[Math.floor(position) + 1], position % 1];
  return [...low.map((channel, index) => channel + share * (high[index] - channel)), Math.min(255, 130 * position)];
}

/** @type {(sight: Sight, map: string | null, label: string) => VNode} */
export const heatMap = (sight, map, label) =>
  camera(sight.views[0], { label, shade: 0.45, grey: map, colouring: heat, area: catalogue.table_in_view });

/** @type {(report: Report, side: string) => VNode} */
export function reportedDetections({ images, detections }, side) {
  const found = detections.flatMap(({ box: [left, top, right, bottom], view, label, score }, index) => {
    const text = [label.slice(0, 24), score?.toFixed(2)].filter(Boolean).join(" ");
    return view === side ? [{ box: [top, left, bottom, right], text, colour: PALETTE[index % PALETTE.length] }] : [];
  });
  const marks = [outlined(found), tagged(found.filter(({ text }) => text))];
  return camera(
    { image: images[side] },
    { label: `${found.length} detections`, shade: 0, grey: null, colouring: heat, marks },
  );
}

/** @type {(report: Report, side: string) => VNode} */
export const reportedAttention = ({ images, attention }, side) =>
  camera(
    { image: images[side] },
    { label: "Heat map of attention", shade: 0.45, grey: attention[side], colouring: heat },
  );
