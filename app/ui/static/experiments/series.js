// An experiment's cells, sorted into a series for each prompt, policy and value of a perturbation.

import { entries } from "../api/json.js";

/** @import { Cell, Document } from "../api/types.js" */
/** @typedef {{key: string, prompt: number, policy: string, cells: Cell[]}} Series */

/** Shuffling rounds to the millimetre. */
const SAME_PLACE = 0.005;

/** @type {(a: Document, b: Document) => boolean} */
function haveSameTable(a, b) {
  const [ours, theirs] = [a, b].map(({ objects }) =>
    entries(objects)
      .map(([, thing]) => thing)
      .filter(({ at }) => at),
  );
  /** @type {(one: any, other: any) => boolean} */
  const alike = (one, other) =>
    ["shape", "texture", "image", "size"].every((key) => one[key] === other[key]) &&
    Math.hypot(one.at[0] - other.at[0], one.at[1] - other.at[1]) < SAME_PLACE;
  return ours.length === theirs.length && ours.every((one) => theirs.some((other) => alike(one, other)));
}

/**
 * Series whose runs began from the same tables are in one group. Only those can be compared layout by layout.
 * @type {(cells: Cell[]) => Series[][]}
 */
export function groupsOf(cells) {
  /** @type {Map<string, Series>} */
  const all = new Map();
  for (const cell of cells) {
    const { prompt, policy } = cell;
    const key = `${prompt} ${policy} ${cell.perturbation?.value}`;
    const series = all.get(key) ?? { key, prompt, policy, cells: [] };
    all.set(key, series);
    series.cells.push(cell);
  }
  /** @type {Series[][]} */
  const groups = [];
  for (const series of [...all.values()].toSorted((a, b) => a.prompt - b.prompt)) {
    /** @param {Series[]} group */
    const matches = ([first, ...others]) =>
      [first, ...others].some(({ prompt }) => prompt === series.prompt) ||
      series.cells.every(
        (cell, layout) => !first.cells[layout] || haveSameTable(cell.document, first.cells[layout].document),
      );
    const group = groups.find(matches);
    if (group) group.push(series);
    else groups.push([series]);
  }
  return groups;
}

/**
 * How often each cause of failure occurs, the commonest first.
 * @type {(cells: Cell[]) => [string, number][]}
 */
export function causesIn(cells) {
  const causes = cells.flatMap(({ blame }) => blame?.cause ?? []);
  return [...new Set(causes)]
    .map((cause) => /** @type {[string, number]} */ ([cause, causes.filter((each) => each === cause).length]))
    .toSorted((a, b) => b[1] - a[1]);
}
