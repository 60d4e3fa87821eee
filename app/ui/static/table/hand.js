// The table in the middle of a run, as a person may change it, and the events that say what they changed.

import { find } from "../prompt/document.js";
import { onMat } from "../prompt/placement.js";

/** @import { TableEvent } from "../api/types.js" */
/** @import { Rest } from "../player/turns.js" */
/** @import { Placement } from "../prompt/document.js" */
/** @import { Scene } from "./scene.js" */

/**
 * The person has `paused` the run, is writing a `reply`, or has the `arm`. `base` is the table as they found it.
 * It is `busy` while the arm acts on what they did.
 * @typedef {Omit<Rest, "objects"> & {mode: "paused" | "reply" | "arm", base: Placement[], busy?: boolean}} Hand
 */

/** @type {(mode: Hand["mode"], rest: Rest) => Scene} */
export function handScene(mode, { objects, ...rest }) {
  const base = Object.entries(objects)
    .sort(([, a], [, b]) => a.z - b.z)
    .map(([name, { at, yaw }]) => ({ name, at, yaw }));
  return { capture: base, hand: { ...rest, mode, base } };
}

/**
 * What was removed comes first, and then the rest from the lowest up.
 * @type {(scene: Scene | null) => TableEvent[]}
 */
export function eventsOf(scene) {
  if (!scene?.hand || !scene.capture) return [];
  const [{ base, after, prompt }, capture] = [scene.hand, scene.capture];
  const removed = base.filter(({ name }) => !find(capture, name)).map(({ name }) => ({ remove: name }));
  const placed = capture.flatMap(({ name, at, yaw }) => {
    const was = find(base, name);
    if (was && `${was.at}` === `${at}` && was.yaw === yaw) return [];
    return [{ [was ? "move" : "add"]: name, to: onMat(at), yaw: was?.yaw === yaw ? null : yaw }];
  });
  return [...removed, ...placed].map((event) => ({ after, prompt, ...event }));
}
