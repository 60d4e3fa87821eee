// A camera and its moves, without state. It is a name, or five numbers; see vima_core/world/render/orbit.py.

import { catalogue } from "../api/catalogue.js";
import { clamp } from "../widgets/geometry.js";

/** @import { Lens, Point } from "../api/types.js" */

const { lenses, limits, distance, rise } = catalogue.orbit;
/** Places on the screen are in the pixels of a video. */
export const [WIDTH, HEIGHT] = catalogue.orbit.size;
const DEGREES_PER_PIXEL = 0.35;

/** @param {string} camera */
export const isFree = (camera) => camera.includes(",");

/**
 * The camera of the server's pictures. A free one is drawn over those of the front.
 * @param {string} camera
 */
export const namedOr = (camera) => (isFree(camera) ? "front" : camera);

/** @type {(camera: string) => Lens} */
export function lensOf(camera) {
  if (!isFree(camera)) return lenses[camera];
  const [azimuth, elevation, width, x, y] = camera.split(",").map(Number);
  return { azimuth, elevation, width, target: [x, y, rise * width], distance };
}

/** @type {(lens: Lens) => string} The nearest free camera that the limits allow. */
function free({ azimuth, elevation, width, target }) {
  const numbers = [azimuth - 360 * Math.round(azimuth / 360), elevation, width, target[0], target[1]];
  return numbers.map((value, index) => +clamp(value, ...limits[index]).toFixed(3)).join(",");
}

/** @type {(first: number[], second: number[]) => number} */
const dot = (first, second) => first.reduce((total, value, index) => total + value * second[index], 0);

/**
 * Right, down and towards the eye.
 * @param {Lens} lens
 */
export function axesOf({ azimuth, elevation }) {
  const [[cosA, sinA], [cosE, sinE]] = [azimuth, elevation].map((degrees) =>
    [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180)),
  );
  return [
    [-sinA, cosA, 0],
    [sinE * cosA, sinE * sinA, -cosE],
    [cosE * cosA, cosE * sinA, sinE],
  ];
}

/**
 * Four rows, which map (x, y, z, 1) to WebGL's clip space.
 * @param {Lens} lens
 */
export function matrixOf(lens) {
  const [right, down, near] = axesOf(lens).map((axis) => [...axis, -dot(axis, lens.target)]);
  const w = near.map((value, index) => Number(index === 3) - value / (lens.distance ?? Infinity));
  const scales = [2 / lens.width, (-2 * WIDTH) / HEIGHT / lens.width, -0.25];
  return [...[right, down, near].map((row, index) => row.map((value) => value * scales[index])), w];
}

/** @type {(matrix: number[][], point: number[]) => Point} Where a point in the world is on the screen. */
export function projected(matrix, point) {
  const [x, y, , w] = matrix.map((row) => dot(row, [...point, 1]));
  return [((1 + x / w) * WIDTH) / 2, ((1 - y / w) * HEIGHT) / 2];
}

/** @type {(lens: Lens, onScreen: number[]) => Point} The point of the table's plane that is seen there. */
export function groundAt(lens, [column, row]) {
  const [across, up, , w] = matrixOf(lens);
  const [a, b] = [
    across.map((value, index) => value - ((2 * column) / WIDTH - 1) * w[index]),
    up.map((value, index) => value - (1 - (2 * row) / HEIGHT) * w[index]),
  ];
  const determinant = a[0] * b[1] - a[1] * b[0];
  return [(a[1] * b[3] - a[3] * b[1]) / determinant, (a[3] * b[0] - a[0] * b[3]) / determinant];
}

/** @type {(camera: string, by: number[]) => string} After a drag of so many pixels, right and down. */
export function turned(camera, [right, down]) {
  const lens = lensOf(camera);
  const [azimuth, elevation] = [lens.azimuth - DEGREES_PER_PIXEL * right, lens.elevation + DEGREES_PER_PIXEL * down];
  return free({ ...lens, azimuth, elevation });
}

/**
 * Magnify by a factor, and bring the spot of the table that was at `from` on the screen to `to`.
 * @type {(camera: string, factor: number, from: number[], to?: number[]) => string}
 */
export function zoomed(camera, factor, from, to = from) {
  const before = lensOf(camera);
  const after = lensOf(free({ ...before, width: before.width / factor }));
  const [held, seen] = [groundAt(before, from), groundAt(after, to)];
  return free({ ...after, target: held.map((value, axis) => after.target[axis] + value - seen[axis]) });
}
