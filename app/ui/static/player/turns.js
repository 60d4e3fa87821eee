// A run as a conversation: its turns, what happened in them, and the moments at which the arm rests. A link's page uses this too.

import { startOf, stepAt } from "./steps.js";

/** @import { Decision, EventRecord, Reading, RunRecord, States, Step, TurnRecord } from "../api/types.js" */

/**
 * `turns` has those that have ended, and is empty in a run of one prompt.
 * @typedef {{prompt: import("../prompt/document.js").Prompt, reading: Reading | null, decisions: Decision[],
 *   steps: Step[], events: EventRecord[], turns: TurnRecord[], record?: RunRecord | null}} Talk
 */

/**
 * A person can step in here. What they do becomes events with this `after` and this `prompt`.
 * @typedef {{after: number, prompt: number, frame: number, objects: States}} Rest
 */

/** @param {Talk} run */
export const lastTurnOf = ({ prompt }) => prompt.turns?.length ?? 0;

/** @type {(run: Talk, frame: number) => number} */
export const turnAt = (run, frame) =>
  Math.min(run.turns.filter(({ last_frame }) => last_frame < frame).length, lastTurnOf(run));

/**
 * One turn as a run of its own, with the frames of the whole. `first` is the number of steps before it.
 * @type {<T extends Talk>(run: T, turn: number) => T & {turn: number, first: number}}
 */
export function turnOf(run, turn) {
  if (!lastTurnOf(run)) return { ...run, turn, first: 0 };
  const [ended, isLast] = [run.turns[turn], turn === lastTurnOf(run)];
  const [first, steps] = [
    run.steps.filter(({ prompt }) => prompt < turn).length,
    run.steps.filter(({ prompt }) => prompt === turn),
  ];
  /** @type {<T>(all: T[], stop: T | null | undefined) => T[]} */
  const own = (all, stop) =>
    ended && !isLast ? [...all.slice(first, first + steps.length), ...(stop ? [stop] : [])] : all.slice(first);
  const frames = isLast
    ? run.record?.frames
    : (steps.at(-1) ?? run.turns[turn - 1] ?? { last_frame: -1 }).last_frame + 1;
  return {
    ...run,
    turn,
    first,
    steps,
    prompt: { ...run.prompt, ...run.prompt.turns?.[turn - 1] },
    reading: ended ? ended.reading : run.reading,
    decisions: own(run.decisions, ended?.stop),
    record:
      run.record || (ended && !isLast)
        ? {
            ...run.record,
            frames,
            reports: own(run.record?.reports ?? [], ended?.report),
          }
        : null,
  };
}

/**
 * The decision that a frame belongs to, counted within its turn.
 * @type {(run: Talk, frame: number) => number}
 */
export const decisionAt = (run, frame) => stepAt(turnOf(run, turnAt(run, frame)), frame);

/**
 * The steps and the events, in order.
 * @type {(run: Talk) => (Step | EventRecord)[]}
 */
export const changesOf = ({ steps, events }) => [...steps, ...events].sort((a, b) => a.last_frame - b.last_frame);

/** @type {(run: Talk, frame: number) => States} */
const tableAt = (run, frame) =>
  changesOf(run).findLast(({ last_frame }) => last_frame <= frame)?.objects ?? run.record?.start ?? {};

/**
 * After so many steps, and the events that came with the last of them.
 * @type {(run: Talk, after: number) => Rest}
 */
export function restAfter(run, after) {
  const step = run.steps[after - 1];
  const { last_frame, objects } =
    run.events.findLast((event) => event.after === after && event.prompt === step.prompt) ?? step;
  return { after, prompt: 0, frame: last_frame, objects };
}

/**
 * Just before a follow-up of a finished run, or before the next one.
 * @type {(run: Talk, prompt: number) => Rest}
 */
export function restBefore(run, prompt) {
  const frame = run.turns[prompt - 1]?.last_frame ?? (run.record?.frames ?? 1) - 1;
  return { after: 0, prompt, frame, objects: tableAt(run, frame) };
}

/**
 * The first frame of a decision of one turn.
 * @type {(own: Talk & {turn: number}, index: number) => number}
 */
export function decisionFrame(own, index) {
  if (own.record && index >= own.steps.length && own.turn === lastTurnOf(own)) return Math.max(startOf(own, index), 0);
  const [step, began] = [own.steps[index - 1], own.turns[own.turn - 1]?.last_frame ?? -1];
  const next = own.steps[index]?.last_frame ?? own.turns[own.turn]?.last_frame ?? Infinity;
  const event = own.events.findLast(({ last_frame }) => last_frame < next)?.last_frame ?? -1;
  return Math.max(step?.last_frame ?? began, event) + 1;
}
