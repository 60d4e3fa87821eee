// The run on show, and the place in it that the video and all panels follow.
//
// A run is {status, draft, policy, frames, reading, decisions, steps} and, once the server has
// finished it, {record, video, token}. Its status is "live" until the arm has been seen to the end,
// and then "done"; or else "stopped" or "failed".

import { loadImage } from "./dom.js";
import { draft } from "./draft.js";
import { UNREACHABLE, ask } from "./server.js";
import { signal, storedSignal } from "./state.js";

export const FRAME_RATE = 25;

export const run = signal(null);
export const frame = signal(0);
/** The index of the step on show. One past the last step stands for the decision to stop. */
export const step = signal(0);

/** Where to fetch the finished run from after a reload. */
const bookmark = storedSignal("run", null);

let cancelOnServer = () => {};
export const onCancel = (callback) => (cancelOnServer = callback);

const update = (fields) => run.set({ ...run.get(), ...fields });
export const isLive = () => run.get()?.status === "live";

export function firstFrameOf(index) {
  return index ? run.get().steps[index - 1].last_frame + 1 : 0;
}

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
  run.set(next);
}

export function begin(policy) {
  const id = `${Date.now()}-${Math.random()}`;
  bookmark.set(null);
  show({ id, status: "live", draft: draft.get(), policy, frames: [], reading: null, decisions: [], steps: [] });
  return id;
}

const fromRecord = ({ record, video, token }) => {
  const { policy, reading, decisions, steps } = record;
  return { record, video, token, policy, reading, decisions, steps };
};

/** Take one message of the server's stream. */
export function receive(message) {
  const current = run.get();
  if (!isLive() || message?.run !== current.id) return;
  if (message.error) return update({ status: "failed", error: message.error });
  if (message.finished) return update(fromRecord(message.finished));
  const { first_frame, frames, reading, decisions, steps } = message.update;
  frames.forEach((url, index) => (current.frames[first_frame + index] = loadImage(url)));
  if (reading || decisions.length || steps.length) {
    update({
      reading: reading ?? current.reading,
      decisions: [...current.decisions, ...decisions],
      steps: [...current.steps, ...steps],
    });
  }
}

export function finish() {
  update({ status: "done", frames: [] });
  bookmark.set({ path: `runs/${run.get().token}`, draft: run.get().draft });
}

/** What lay ahead of the arm on screen is dropped, even if the server had already got there. */
export function stop() {
  if (!isLive()) return;
  const { steps, decisions, record } = run.get();
  if (!record) cancelOnServer();
  const done = steps.filter(({ last_frame }) => last_frame <= frame.get());
  const decided = decisions.slice(0, step.get() + 1);
  update({ status: "stopped", steps: done, decisions: decided, frames: [], record: null, video: null, token: null });
}

export function loseConnection() {
  if (isLive() && !run.get().record) update({ status: "failed", error: UNREACHABLE });
}

/** Show a finished run that the server holds or has saved. */
export async function reopen(path, ofDraft) {
  const found = await ask(path);
  if (!found || run.get() || draft.get().view.source !== ofDraft.view.source) return;
  show({ id: path, status: "done", draft: ofDraft, frames: [], ...fromRecord(found) });
  bookmark.set({ path, draft: ofDraft });
}

export function clear() {
  stop();
  bookmark.set(null);
  show(null);
}

draft.follow((current, previous) => previous && current.view.source !== previous.view.source && clear());

if (bookmark.get() && draft.get()) reopen(bookmark.get().path, bookmark.get().draft).catch(() => bookmark.set(null));
