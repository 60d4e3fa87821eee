// Which step a place on the timeline belongs to. The decision to stop has no frame, and takes one place after the last.

import { catalogue } from "../api/catalogue.js";

/** @typedef {Pick<import("../api/types.js").RunRecord, "steps" | "decisions"> & {record?: {frames: number, reports?: object[]} | null}} Timed */

/**
 * Whether a finished run has a decision after its last step.
 * @param {Timed} run
 */
export const choseToStop = ({ record, steps, decisions }) =>
  Math.max(decisions.length, record?.reports?.length ?? 0) > steps.length;

/** @param {Timed} run */
export const lastPlaceOf = (run) => (run.record?.frames ?? 1) - (run.steps.length && choseToStop(run) ? 0 : 1);

/**
 * One past the last step is the decision to stop or, in a run that is not finished, the step under way.
 * @type {(run: Timed, frame: number) => number}
 */
export function stepAt({ record, steps, decisions }, frame) {
  const index = steps.findIndex(({ last_frame }) => frame <= last_frame);
  if (index >= 0) return index;
  const next = decisions[steps.length];
  const isPast = record ? frame >= record.frames && choseToStop({ record, steps, decisions }) : next && !next.stops;
  return isPast ? steps.length : Math.max(steps.length - 1, 0);
}

/** @type {(run: Timed, index: number) => number} */
export function startOf(run, index) {
  if (run.record && index >= run.steps.length) return lastPlaceOf(run);
  return index ? run.steps[index - 1].last_frame + 1 : 0;
}

/**
 * The middle of a frame, so that rounding never shows its neighbour.
 * @param {number} frame
 */
export const secondsOf = (frame) => (frame + 0.5) / catalogue.frame_rate;

/** @param {number} seconds */
export const frameAt = (seconds) => Math.floor(seconds * catalogue.frame_rate);
