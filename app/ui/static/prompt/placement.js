// Where an object can be put so that it stays there in the world: clear of the others, on the middle of one, or
// wholly inside a container. Half on another, it would fall off.

import { catalogue } from "../api/catalogue.js";
import { figureOf, radiusOf } from "./shapes.js";

/** @import { Point } from "../api/types.js" */
/** @import { PlacedThing, Thing } from "./document.js" */

const EDGE = 0.02;
/** This near the middle of another, an object goes to that middle. */
const SNAP = 0.028;
/** Nearer than this, the world may set one object down on the other's edge. */
const CLEARANCE = 0.003;
const SEARCH_STEP = 0.005;

/** @type {(value: number, low: number, high: number) => number} */
const within = (value, low, high) => Math.round(1000 * Math.min(Math.max(value, low), high)) / 1000;
/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(at: Point, way: Point, length: number) => Point} */
const along = (at, way, length) => onMat([at[0] + length * way[0], at[1] + length * way[1]]);

/** @param {Point} at */
export const onMat = (at) =>
  /** @type {Point} */ (catalogue.table.map(([low, high], axis) => within(at[axis], low + EDGE, high - EDGE)));

/** @param {number} size */
export const sized = (size) => within(Math.round(20 * size) / 20, ...catalogue.sizes);

/** @param {number} yaw */
export const wrapped = (yaw) => 180 - ((((180 - Math.round(yaw)) % 360) + 360) % 360);

/** @type {(thing: PlacedThing, part: "outline" | "floor") => Point[]} */
function polygon(thing, part) {
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => thing.size * wave((thing.yaw * Math.PI) / 180));
  return figureOf(thing)[part].map(([x, y]) => [thing.at[0] + cos * x - sin * y, thing.at[1] + sin * x + cos * y]);
}

/**
 * For each edge of a convex polygon that goes counter-clockwise, how far outside it each point is.
 * @type {(corners: Point[], points: Point[]) => number[][]}
 */
const beyondEdges = (corners, points) =>
  corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const [dx, dy] = [0, 1].map((axis) => (to[axis] - from[axis]) / distance(from, to));
    return points.map(([x, y]) => dy * (x - from[0]) - dx * (y - from[1]));
  });

/** @type {(a: PlacedThing, b: PlacedThing) => boolean} */
export function overlap(a, b) {
  if (figureOf(a).flat || figureOf(b).flat || distance(a.at, b.at) > 1.5 * (radiusOf(a) + radiusOf(b))) return false;
  const [first, second] = [polygon(a, "outline"), polygon(b, "outline")];
  return [...beyondEdges(first, second), ...beyondEdges(second, first)].every((gaps) => Math.min(...gaps) < CLEARANCE);
}

/** @type {(container: PlacedThing, thing: PlacedThing) => boolean} */
function holds(container, thing) {
  const gaps = beyondEdges(polygon(container, "floor"), polygon(thing, "outline")).flat();
  return gaps.length > 0 && Math.max(...gaps) <= 0;
}

/** @type {(thing: PlacedThing, others: PlacedThing[]) => boolean} */
const rests = (thing, others) =>
  others.every(
    (other) =>
      !overlap(thing, other) || distance(thing.at, other.at) < 0.002 || holds(other, thing) || holds(thing, other),
  );

/** @type {(thing: Thing, others: PlacedThing[], places: {at: Point, cost: number}[]) => Point | undefined} */
const cheapest = (thing, others, places) =>
  places.toSorted((a, b) => a.cost - b.cost).find(({ at }) => rests({ ...thing, at }, others))?.at;

/** @type {(thing: Thing, others: PlacedThing[]) => Point[]} */
const middles = (thing, others) =>
  figureOf(thing).movable ? others.filter((other) => !figureOf(other).marking).map(({ at }) => at) : [];

/**
 * The nearest place at which it stays. With `snaps`, the middle of another draws it in.
 * @type {(thing: PlacedThing, others: PlacedThing[], snaps?: boolean) => Point}
 */
export function restingPlace(thing, others, snaps = false) {
  const wanted = onMat(thing.at);
  const around = Array.from({ length: 60 * 24 }, (_, index) => {
    const [cost, angle] = [SEARCH_STEP * (1 + Math.floor(index / 24)), (index * Math.PI) / 12];
    return { at: along(wanted, [Math.cos(angle), Math.sin(angle)], cost), cost };
  });
  const piles = middles(thing, others).map((at) => {
    const apart = distance(at, wanted);
    return { at, cost: snaps && apart < SNAP ? apart - 1 : apart / 2 };
  });
  return cheapest(thing, others, [{ at: snaps ? wanted : thing.at, cost: 0 }, ...piles, ...around]) ?? wanted;
}

/**
 * The next such place in a direction, so that arrow keys climb onto what is in the way, and down again.
 * @type {(thing: PlacedThing, others: PlacedThing[], way: Point, stride: number) => Point}
 */
export function nextPlace(thing, others, way, stride) {
  const ahead = Array.from({ length: 100 }, (_, index) => along(thing.at, way, stride + index * SEARCH_STEP));
  const piles = middles(thing, others).filter(
    (at) =>
      distance(at, thing.at) > 0.002 &&
      ahead.some((each) => distance(each, at) < Math.min(SNAP, distance(at, thing.at))),
  );
  const places = [...ahead, ...piles].map((at) => ({ at, cost: distance(at, ahead[0]) }));
  return cheapest(thing, others, places) ?? thing.at;
}

/**
 * A roomy place for a new object, near the middle.
 * @type {(thing: Thing, others: PlacedThing[]) => Point}
 */
export function freePlace(thing, others) {
  const [[back, front], [left, right]] = catalogue.table;
  const inset = Math.min(radiusOf(thing), 0.1) - 0.03;
  /** @param {Point} at */
  const merit = (at) => {
    const gaps = others.map((other) => distance(other.at, at) - radiusOf(other) - radiusOf(thing));
    const room = Math.min(at[0] - back, front - at[0], at[1] - left, right - at[1]) - inset;
    return Math.min(...gaps, room, 0.07) - 0.02 * distance(at, [(back + front) / 2, (left + right) / 2]);
  };
  const spots = Array.from({ length: 21 * 41 }, (_, index) =>
    onMat([back + ((front - back) * Math.floor(index / 41)) / 20, left + ((right - left) * (index % 41)) / 40]),
  );
  const at = spots.reduce((best, spot) => (merit(spot) > merit(best) ? spot : best));
  return restingPlace({ ...thing, at }, others);
}
