// The experiment on show: running it, fetching a stored one, and opening one of its cells in the studio.

import { cutOff, lines, wasAborted, whyItBroke } from "../api/client.js";
import { start } from "../player/run.js";
import { fromDocument } from "../prompt/document.js";
import { fromTemplate, identityOf, newDraft, newId } from "../prompt/draft.js";
import { adjustView, goTo } from "../state/address.js";
import { load } from "../state/editing.js";
import { tell } from "../state/notices.js";
import { libraryChanged } from "../state/shared.js";
import { store } from "../state/store.js";
import { changeSetup, keepSubjects, requestOf } from "./setup.js";

/** @import { Cell, StoredExperiment } from "../api/types.js" */

/**
 * `key` tells it from the next one. `id` is the server's, which a visitor's lacks. `tasks` has the task of each prompt
 * that gets a new episode for each layout.
 * @typedef {{key: string, id: string | null, tasks: (string | null)[], policies: string[], masks: string, total: number,
 *   cells: Cell[], busy: false | "running" | "fetching", error?: string}} Experiment
 */

let connection = new AbortController();

export const cancel = () => connection.abort();

/** @param {{prompts: object[], layouts: number, policies: string[], masks: string, perturb: {values: number[]} | null}} asked */
const outlineOf = ({ prompts, layouts, policies, masks, perturb }) => ({
  tasks: prompts.map((each) => ("task" in each ? `${each.task}` : null)),
  policies,
  masks,
  total: prompts.length * layouts * policies.length * (perturb?.values.length ?? 1),
});

/**
 * Show the cells as they come. What was on show stays until the first one does, so a refusal loses nothing.
 * @type {(experiment: Omit<Experiment, "key" | "cells">, path: string, body: object | null) => Promise<void>}
 */
async function follow(outline, path, body) {
  cancel();
  connection = new AbortController();
  const [{ signal }, key, before] = [connection, newId(), store.get().experiment];
  /** @param {Partial<Experiment>} changes */
  const update = (changes) => {
    const { experiment } = store.get();
    if (experiment?.key === key) store.set({ experiment: { ...experiment, ...changes } });
  };
  store.set({ experiment: { ...outline, cells: [], ...(body && before), key, busy: outline.busy, error: undefined } });
  /** @type {Cell[]} */
  let cells = [];
  try {
    for await (const batch of lines(path, body, signal)) {
      cells = [...cells, ...batch];
      const id = cells[0].experiment;
      update({ ...outline, id, cells });
      if (body && cells.length === batch.length) adjustView("experiments", { experiment: id });
    }
    if (body && cells.length < outline.total) cutOff();
  } catch (error) {
    if (!wasAborted(error)) update({ error: whyItBroke(error) });
  }
  update({ busy: false });
  if (body) libraryChanged();
}

/** Throws the reason if the set-up cannot be run. */
export function begin() {
  const request = requestOf(store.get());
  changeSetup({ policies: request.policies }); // opening a cell changes the studio's policy
  follow({ ...outlineOf(request), id: null, busy: "running" }, "/api/experiment", request);
}

/**
 * Show a stored experiment and, if it `goesOn`, run the rest of it.
 * @type {(stored: StoredExperiment, goesOn?: boolean) => void}
 */
export function show(stored, goesOn = false) {
  const path = `/api/experiments/${stored.id}/${goesOn ? "resume" : "cells"}`;
  follow({ ...outlineOf(stored), id: stored.id, busy: goesOn ? "running" : "fetching" }, path, goesOn ? {} : null);
}

/**
 * The prompts of the set-up are kept first, as the cell takes the draft's place.
 * @type {(cell: Cell, experiment: Experiment) => Promise<void>}
 */
export async function openCell(cell, { tasks, masks }) {
  const prompt = fromDocument(cell.document);
  const draft = tasks[cell.prompt] ? fromTemplate(prompt) : newDraft(prompt);
  keepSubjects();
  if (!(await load({ ...draft, cell: identityOf(draft) }))) return;
  store.set({ settings: { policy: cell.policy, masks } });
  if (cell.perturbation?.value && cell.perturbation.name.endsWith("_detections"))
    tell("This is that layout with its true detections, so it may go differently. The inspector can hide or add one.");
  goTo("studio");
  start({ hasty: true });
}
