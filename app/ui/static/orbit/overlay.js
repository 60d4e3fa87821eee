// Drawn over any camera's view: the objects that the policy attends to, and where it is about to pick and place.

import { catalogue } from "../api/catalogue.js";
import { pooled, sum } from "../inspector/weights.js";
import { decisionAt, turnAt, turnOf } from "../player/turns.js";
import { h } from "../view/element.js";
import { percent } from "../widgets/format.js";
import { HEIGHT, lensOf, matrixOf, projected, WIDTH } from "./camera.js";

/** @import { Decision, Point } from "../api/types.js" */
/** @import { VNode } from "../view/element.js" */

/** In metres: the top of a usual object, the gap around one, and how far a pin or an arc rises. */
const [TOP, GAP, PIN, ARC] = [0.03, 0.012, 0.09, 0.13];
const MIN_SHARE_WRITTEN = 0.05;
const SAMPLES = Array.from({ length: 33 }, (_, index) => index / 32);

/**
 * Each object that the policy saw from above, with its share of the attention on objects.
 * @type {(decision: Decision) => {at: Point, radius: number, share: number}[]}
 */
export function attended({ sight, on_objects }) {
  if (!sight.labels.length) return [];
  const weights = pooled(on_objects);
  const [[back, front], [left]] = catalogue.table;
  const [firstColumn, firstRow, , rows] = catalogue.table_in_view;
  const metres = (front - back) / rows;
  return sight.labels.flatMap(([number], token) => {
    const box = sight.views[0].boxes[number - 1];
    if (!box || !weights[token]) return [];
    const [row, column] = [0, 1].map((axis) => (box[axis] + box[axis + 2] + 1) / 2);
    const radius = (metres * (Math.max(box[2] - box[0], box[3] - box[1]) + 1)) / 2;
    /** @type {Point} */
    const at = [back + metres * (row - firstRow), left + metres * (column - firstColumn)];
    return [{ at, radius, share: weights[token] / sum(weights) }];
  });
}

/** @param {{run: import("../player/run.js").Run, frame: number, camera: string}} props */
export function Overlay({ run, frame, camera }) {
  const [turn, index] = [turnOf(run, turnAt(run, frame)), decisionAt(run, frame)];
  const [decision, step, matrix] = [turn.decisions[index], turn.steps[index], matrixOf(lensOf(camera))];
  /** @type {(kind: string, trace: (share: number) => number[], style?: string) => VNode} */
  const curve = (kind, trace, style) =>
    h("polyline", { class: kind, style, points: SAMPLES.map((share) => projected(matrix, trace(share))).join(" ") });
  /** @type {(at: Point, z: number, radius: number) => (share: number) => number[]} */
  const circle = (at, z, radius) => (share) => [
    at[0] + radius * Math.cos(2 * Math.PI * share),
    at[1] + radius * Math.sin(2 * Math.PI * share),
    z,
  ];
  /** @type {(kind: string, [x, y]: number[], text: string) => VNode} */
  const tag = (kind, [x, y], text) => {
    const width = 7.5 * text.length + 14;
    const label = [h("rect", { x: -width / 2, y: -9, width, height: 18, rx: 9 }), h("text", { y: 4 }, text)];
    return h("g", { class: `label ${kind}`, transform: `translate(${x} ${y})` }, label);
  };

  const objects = decision ? attended(decision) : [];
  const most = Math.max(...objects.map(({ share }) => share));
  const rings = objects.map(({ at, radius, share }) => {
    const ring = circle(at, 0, 1.15 * radius + GAP);
    const lowest = Math.max(...SAMPLES.map((each) => projected(matrix, ring(each))[1]));
    return [
      curve("ring", ring, `--weight: ${share / most}`),
      share >= MIN_SHARE_WRITTEN && tag("share", [projected(matrix, [...at, 0])[0], lowest + 4], percent(share)),
    ];
  });

  const sweeps = run.prompt.tool === "spatula";
  const ends = step ? [step.pose0, step.pose1] : (decision?.aim ?? []);
  const pins = ends.map((at, which) => {
    const kind = `${["pick", "place"][which]} ${frame > (step?.touches[which] ?? Infinity) ? "past" : ""}`;
    const [x, y] = projected(matrix, [...at, PIN]);
    return h(
      "g",
      { class: kind },
      curve("spot", circle(at, TOP, GAP)),
      curve("pin", (share) => [...at, TOP + share * (PIN - TOP)]),
      tag(
        "",
        [x, Math.min(y, projected(matrix, [...at, TOP])[1] - 18)],
        (sweeps ? ["From", "To"] : ["Pick", "Place"])[which],
      ),
    );
  });
  const path =
    ends.length > 0 &&
    curve("path", (share) => [
      ...ends[0].map((value, axis) => value + share * (ends[1][axis] - value)),
      TOP + (sweeps ? 0 : 4 * ARC * share * (1 - share)),
    ]);
  if (frame > (step?.last_frame ?? Infinity)) return null; // the arm is on its way home
  const hasMoved = frame > (step?.touches[0] ?? Infinity);
  return h(
    "svg",
    { class: "overlay", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Attention, pick and place" },
    h("g", { class: hasMoved ? "past" : "" }, rings),
    path,
    pins,
  );
}
