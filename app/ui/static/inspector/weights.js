// Attention weights, summed up by the words, pictures and steps that they fall on.

/** @import { Decision, Reading, Sight, Weights } from "../api/types.js" */
/** @typedef {{block: number | null, head: number | null, query: number | null}} Choice Null takes in all. */

/** @type {Choice} */
export const ALL = { block: null, head: null, query: null };

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * The mean weight of each key. A layer that looks elsewhere has only zeros, and does not count.
 * @type {(weights: Weights, choice?: Choice) => number[]}
 */
export function pooled(weights, { block, head, query } = ALL) {
  /** @type {<T>(list: T[], index: number | null) => T[]} */
  const some = (list, index) => (index === null ? list : [list[Math.min(index, list.length - 1)]]);
  const rows = some(weights, block)
    .flatMap((heads) => some(heads, head))
    .flatMap((queries) => some(queries, query));
  const count = rows.filter((row) => row.some(Boolean)).length || 1;
  return rows[0].map((_, key) => sum(rows.map((row) => row[key])) / count);
}

/**
 * One item for each of T5's tokens. A picture's weight is that of its slot and of all objects in it.
 * @type {(reading: Reading, weights: number[]) => {weight: number, piece?: string, slot?: number, objects?: number[]}[]}
 */
export function byToken({ pieces, pictures }, weights) {
  const rest = weights.slice(pieces.length);
  let slot = 0;
  return pieces.map((piece, key) => {
    if (piece !== null) return { piece, weight: weights[key] };
    const objects = rest.splice(0, pictures[slot].labels.length);
    return { slot: slot++, objects, weight: weights[key] + sum(objects) };
  });
}

/**
 * A step's tokens are the deciding one, its objects and, after the first, the two ends of the last action.
 * Those of earlier turns, if the policy keeps them, come first and are left out.
 * @type {(decisions: Decision[], weights: number[]) => {sight: Sight, share: number, objects: number[], action: number}[]}
 */
export function byStep(decisions, weights) {
  const own = sum(decisions.map(({ sight }, step) => sight.labels.length + (step ? 3 : 1)));
  const rest = weights.slice(-own);
  return decisions.map(({ sight }, step) => {
    const [deciding, objects, action] = [1, sight.labels.length, step ? 2 : 0].map((count) => rest.splice(0, count));
    return { sight, share: sum([...deciding, ...objects, ...action]), objects, action: sum(action) };
  });
}
