// The policy's camera pictures, with detections, attention or a heat map drawn over them.

import { html, loadImage, percent, svg } from "./dom.js";

const [COLUMNS, ROWS] = [256, 128];
const TABLE = [3, 0.75, 251, 125.5]; // where the top view has the table: left, top, width, height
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

const css = (colour) => `rgb(${colour.join(" ")})`;

export const colourOf = (token) => css(PALETTE[token % PALETTE.length]);

export const figure = (picture, group, caption) => html("figure", {}, picture, html("figcaption", {}, html("b", {}, group), ` ${caption}`));

/** Turn a grey picture into RGBA. `paint` gets a pixel's value, and whether a neighbour's differs. */
async function recoloured(url, paint) {
  const image = await loadImage(url);
  const { naturalWidth: width, naturalHeight: height } = image;
  const canvas = html("canvas", { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const grey = context.getImageData(0, 0, width, height).data;
  const out = new ImageData(width, height);
  for (let at = 0; at < grey.length; at += 4) {
    if (!grey[at]) continue;
    const edge = [-4, 4, -4 * width, 4 * width].some((offset) => grey[at + offset] !== grey[at]);
    out.data.set(paint(grey[at], edge), at);
  }
  context.putImageData(out, 0, 0);
  return canvas;
}

function picture(view, { shade, layer, area = [0, 0, COLUMNS, ROWS], marks = [], label }) {
  const canvas = html("canvas", { width: 2 * COLUMNS, height: 2 * ROWS, role: "img", "aria-label": label });
  Promise.all([loadImage(view.image), layer]).then(([image, overlay]) => {
    const context = canvas.getContext("2d");
    context.scale(2, 2);
    context.drawImage(image, 0, 0);
    context.fillStyle = `rgb(18 20 26 / ${shade})`;
    context.fillRect(0, 0, COLUMNS, ROWS);
    if (overlay) context.drawImage(overlay, ...area);
  });
  return html("div", { class: "camera" }, canvas, svg("svg", { viewBox: `0 0 ${COLUMNS} ${ROWS}` }, marks));
}

function tag([top, left, bottom], text, colour) {
  const [width, height] = [5 * text.length + 4, 10];
  const [x, y] = [Math.min(left, COLUMNS - width), top >= height ? top - height : Math.min(bottom + 1, ROWS - height)];
  return svg("g", { class: "tag" }, svg("rect", { x, y, width, height, rx: 2, fill: css(colour) }), svg("text", { x: x + width / 2, y: y + 7.8 }, text));
}

const tokenOf = (sight, side, number) => sight.labels.findIndex((labels) => labels[side] === number);

/** An object has one colour in both views. Grey marks a detection that became no token, or is `hidden`. */
export function detections(sight, side, hidden = []) {
  const view = sight.views[side];
  const tokens = view.boxes.map((_, index) => tokenOf(sight, side, index + 1));
  const colours = tokens.map((token) => (token < 0 || hidden.includes(token) ? UNUSED : PALETTE[token % PALETTE.length]));
  const marks = view.boxes.map((box, index) => {
    const [top, left, bottom, right] = box;
    const frame = { class: "box", x: left, y: top, width: right - left + 1, height: bottom - top + 1, stroke: css(colours[index]) };
    return bottom >= top && [svg("rect", frame), tag(box, view.scores[index].toFixed(2), colours[index])];
  });
  const layer = recoloured(view.masks, (number, edge) => [...(colours[number - 1] ?? UNUSED), edge ? 220 : 60]);
  return picture(view, { shade: 0, layer, marks, label: `${view.boxes.length} detections` });
}

/** Tint each object by its weight, in relation to `most`. With `tagged`, the larger shares of `total` are written out. */
export function attention(sight, weights, { most = Math.max(...weights), total = weights.reduce((a, b) => a + b, 0), tagged = true } = {}) {
  const view = sight.views[0];
  const byNumber = view.boxes.map((_, index) => weights[tokenOf(sight, 0, index + 1)] ?? 0);
  const layer = recoloured(view.masks, (number, edge) => [...ATTENTION, ((edge ? 255 : 215) * byNumber[number - 1]) / most]);
  const marks = tagged ? byNumber.map((weight, index) => weight > 0.05 * total && tag(view.boxes[index], percent(weight / total), ATTENTION)) : [];
  return picture(view, { shade: 0.45, layer, marks, label: "Attention on the objects" });
}

function heat(value) {
  const position = (Math.sqrt(value / 255) * (HEAT.length - 1)) * 0.999;
  const [low, high, share] = [HEAT[Math.floor(position)], HEAT[Math.floor(position) + 1], position % 1];
  return [...low.map((channel, index) => channel + share * (high[index] - channel)), Math.min(255, 130 * position)];
}

export function heatMap(sight, map, label) {
  return picture(sight.views[0], { shade: 0.45, layer: map && recoloured(map, heat), area: TABLE, label });
}
