// The run on show, and the place in it that the video and all panels follow.
//
// A run is {id, status, draft, policy, masks, frames, reading, decisions, steps, evidence} and, once the server
// has finished it, {ref, record, video}. Its status is "live" until the arm has been seen to the end, and
// then "done"; or else "stopped" or "failed".

import { models, usableMasks } from "./catalogue.js";
import { fromDocument, toDocument } from "./document.js";
import { loadImage } from "./dom.js";
import { draft, load, loads } from "./draft.js";
import { UNREACHABLE, ask, lines } from "./server.js";
import { notice, settings, signal, storedSignal } from "./state.js";
import { spelt } from "./text.js";

export const FRAME_RATE = 25;
const MOST_RECENT = 30;

export const run = signal(null);
export const frame = signal(0);
/** The index of the step on show. One past the last step stands for the decision to stop. */
export const step = signal(0);

/** This browser's finished runs, newest first, as {ref, label}. */
export const recent = storedSignal("recent", []);
/** The run to fetch again after a reload. */
const bookmark = storedSignal("shown", null, { ownToTab: true });

let connection = null;

const update = (fields) => run.set({ ...run.get(), ...fields });
export const isLive = () => run.get()?.status === "live";
export const isDone = () => run.get()?.status === "done";

export const firstFrameOf = (index, { steps } = run.get()) => (index ? steps[index - 1].last_frame + 1 : 0);

export function goTo(index) {
  const { steps, record } = run.get();
  const current = steps.findIndex(({ last_frame }) => index <= last_frame);
  const underWay = !record && !run.get().decisions[steps.length]?.stops && run.get().decisions.length > steps.length;
  frame.set(index);
  step.set(current >= 0 ? current : Math.max(steps.length - (underWay ? 0 : 1), 0));
}

function show(next) {
  step.set(0);
  frame.set(0);
  run.set(next && { frames: [], evidence: [], ...next });
}

/** A `hasty` run is not played live, and opens at the step that went wrong. */
export function start({ hasty = false } = {}) {
  if (!draft.get()?.text.trim() || isLive()) return;
  const id = `${Date.now()}-${Math.random()}`;
  notice.set(null);
  bookmark.set(null);
  show({ id, status: "live", hasty, draft: draft.get(), ...settings.get(), reading: null, decisions: [], steps: [] });
  listen(id);
}

const fromRecord = ({ id, record, video }) => {
  const { policy, masks, reading, decisions, steps } = record;
  return { ref: id, record, video, policy, masks, reading, decisions, steps };
};

async function listen(id) {
  const going = () => isLive() && run.get().id === id;
  connection = new AbortController();
  try {
    for await (const message of lines(`/api/watch?${new URLSearchParams(settings.get())}`, toDocument(draft.get()), connection.signal)) {
      if (message.error) throw new Error(message.error);
      if (going()) receive(message);
    }
    if (going() && !run.get().record) throw new Error(UNREACHABLE);
  } catch (error) {
    if (going()) update({ status: "failed", error: error.message });
  }
}

function receive(message) {
  const current = run.get();
  if (message.finished) return update(fromRecord(message.finished));
  const { position, first_frame, frames, reading, decisions, steps } = message.update;
  if (!current.hasty) frames.forEach((url, index) => (current.frames[first_frame + index] = loadImage(url)));
  if (reading || decisions.length || steps.length || position !== current.position) {
    update({
      position,
      reading: reading ?? current.reading,
      decisions: [...current.decisions, ...decisions],
      steps: [...current.steps, ...steps],
    });
  }
}

function remember() {
  const { ref, record, draft: prompt } = run.get();
  bookmark.set(ref);
  if (recent.get().some((each) => each.ref === ref)) return;
  const label = `${spelt(prompt).slice(0, 70)} (${record.policy}, ${record.verdict})`;
  recent.set([{ ref, label }, ...recent.get()].slice(0, MOST_RECENT));
}

export function finish() {
  update({ status: "done", frames: [] });
  remember();
}

/** What lay ahead of the arm on screen is dropped, even if the server had already got there. */
export function stop() {
  if (!isLive()) return;
  const { steps, decisions, record } = run.get();
  if (!record) connection.abort();
  const done = steps.filter(({ last_frame }) => last_frame <= frame.get());
  const decided = decisions.slice(0, step.get() + 1);
  update({ status: "stopped", steps: done, decisions: decided, frames: [], record: null, video: null, ref: null });
}

/** Have the chosen policy look at the recorded episode that is on show. */
export async function inspect() {
  const { id, ref } = run.get();
  const found = await ask(`/api/runs/${ref}/inspect?${new URLSearchParams(settings.get())}`, {});
  if (run.get()?.id === id) update(fromRecord(found));
}

/** A finished run that the server holds or has saved. */
export async function fetchRun(ref) {
  const found = await ask(`/api/runs/${encodeURIComponent(ref)}`);
  return { id: ref, status: "done", draft: fromDocument(found.record.document), ...fromRecord(found) };
}

async function reopen(ref) {
  const [loaded, found] = [loads.get(), await fetchRun(ref)];
  if (run.get() || loaded !== loads.get()) return;
  show(found);
  remember();
}

/** Put a saved prompt in the editor, and show its run or run it `again`. Saving edits one's own, unless it is a `fork`. */
export async function openSaved(ref, { fork = false, again = false } = {}) {
  const saved = await ask(`/api/prompts/${encodeURIComponent(ref)}`);
  const edits = saved.editable && !fork;
  await load(saved.document, { source: saved.version, edits, task: saved.task, title: (edits && saved.document.title) || null });
  if (!again) return saved.run && reopen(saved.run);
  const { policy, masks } = saved.run ? await fetchRun(saved.run) : {};
  if (models.policies.includes(policy) && usableMasks.includes(masks)) settings.set({ policy, masks });
  start();
}

loads.follow((count) => {
  if (!count) return;
  stop();
  bookmark.set(null);
  show(null);
});

if (bookmark.get() && draft.get()) reopen(bookmark.get()).catch(() => bookmark.set(null));
