// The run on show, and the place in it that the video and all panels follow.

import { catalogue } from "../api/catalogue.js";
import { ApiError, ask, cutOff, lines, whyItBroke, withQuery } from "../api/client.js";
import { noteRun } from "../compare/recent.js";
import { isFree } from "../orbit/camera.js";
import { withPose } from "../orbit/orbit.js";
import { fromDocument } from "../prompt/document.js";
import { documentOf, identityOf, newDraft, newId, promptOf, tableOf } from "../prompt/draft.js";
import { isSignedIn } from "../state/session.js";
import { AT_START, store } from "../state/store.js";
import { loadImage } from "../widgets/images.js";
import { startOf, stepAt } from "./steps.js";

/** @import { Decision, FinishedRun, Reading, RunRecord, Settings, Step } from "../api/types.js" */
/** @import { Draft } from "../prompt/draft.js" */

/**
 * A run is "live" until the arm has been seen to the end. One that the server has finished has a `ref` and a `record`.
 * @typedef {object} Own
 * @property {string} id
 * @property {"loading" | "live" | "done" | "stopped" | "failed"} status
 * @property {import("../prompt/document.js").Prompt} prompt
 * @property {string} [identity] Of the draft that it is a run of; see `identityOf`.
 * @property {Reading | null} reading
 * @property {Decision[]} decisions
 * @property {Step[]} steps
 * @property {number} [position] In the queue.
 * @property {string | null} [ref]
 * @property {string} [savedAs] Its ref in the library, if it was saved from here.
 * @property {RunRecord | null} [record]
 * @property {string | null} [video]
 * @property {string} [error]
 * @property {string} [traceback] Of a user's policy that failed. Only the owner is sent it.
 * @typedef {Settings & Own} Run
 */

/** @type {(run: Run, draft: Draft) => boolean} */
export const isRunOf = (run, draft) => run.identity === identityOf(draft);

/** @type {(id: string, fields: Partial<Run>) => void} */
function update(id, fields) {
  const { run } = store.get();
  if (run?.id === id) store.set({ run: { ...run, ...fields } });
}

/** @type {(fields: Partial<Run>) => string} */
function begin(fields) {
  const { draft, settings, playback } = store.get();
  /** @type {Run} */
  const run = {
    id: newId(),
    status: "loading",
    prompt: promptOf(draft),
    ...settings,
    reading: null,
    decisions: [],
    steps: [],
    ...fields,
  };
  const camera = isFree(playback.camera) ? playback.camera : AT_START.camera;
  store.set({ run, playback: { ...AT_START, speed: playback.speed, camera }, liveFrame: null, watchedAt: null });
  return run.id;
}

/** @param {FinishedRun} finished */
export function fromFinished({ id, record, video }) {
  const { policy, masks, reading, decisions, steps } = record;
  return { ref: id, record, video, policy, masks, reading, decisions, steps, prompt: fromDocument(record.document) };
}

/** @param {Partial<import("./timeline.js").Playback>} changes */
export function setPlayback(changes) {
  const { playback, draft, watchedAt } = store.get();
  const watches = "frame" in changes || "playing" in changes;
  store.set({ playback: { ...playback, ...changes }, watchedAt: watches ? tableOf(draft) : watchedAt });
}

/** @param {number} index */
export function showStep(index) {
  const { run } = store.get();
  if (run) setPlayback({ frame: startOf(run, index), playing: false });
}

/** @param {import("../state/store.js").State} state */
export const stepOnShow = ({ run, playback }) => (run ? stepAt(run, playback.frame) : 0);

/** @param {string} id */
function liveRun(id) {
  const { run } = store.get();
  return run?.id === id && run.status === "live" ? run : null;
}

/** @typedef {Promise<HTMLImageElement | null>[]} Frames */

/**
 * Take in what the server tells, until the run is over, stopped or replaced. Leaving stops the server's work.
 * @type {(id: string, frames: Frames | null) => Promise<void>}
 */
async function listen(id, frames) {
  const { draft, settings } = store.get();
  const connection = new AbortController();
  const unwatch = store.watch(
    () => [Boolean(liveRun(id))],
    () => connection.abort(),
  );
  try {
    for await (const batch of lines(withQuery("/api/watch", settings), documentOf(draft), connection.signal)) {
      for (const { finished, update: news } of batch) {
        const run = liveRun(id);
        if (!run) return;
        if (finished) update(id, fromFinished(finished));
        else if (news.traceback) update(id, { traceback: news.traceback });
        else receive(run, news, frames);
      }
    }
    if (liveRun(id) && !liveRun(id)?.record) cutOff();
  } catch (error) {
    if (liveRun(id) && !liveRun(id)?.record) update(id, { status: "failed", error: whyItBroke(error) });
  } finally {
    unwatch();
  }
}

/** @type {(run: Run, news: any, frames: Frames | null) => void} */
function receive(run, { position, first_frame, frames: urls, poses, reading, decisions, steps }, frames) {
  for (const [index, url] of urls.entries()) {
    if (frames)
      frames[first_frame + index] = loadImage(url).then(
        (image) => withPose(image, poses[index]),
        () => null,
      );
  }
  if (!reading && !decisions.length && !steps.length && position === run.position) return;
  update(run.id, {
    position,
    reading: reading ?? run.reading,
    decisions: [...run.decisions, ...decisions],
    steps: [...run.steps, ...steps],
  });
}

/**
 * Play the frames at their true speed, and wait whenever the next one has not come.
 * @type {(id: string, frames: Frames) => Promise<void>}
 */
async function play(id, frames) {
  let [position, then] = [-1, performance.now()];
  while (liveRun(id)) {
    const now = performance.now();
    position = Math.min(position + ((now - then) * catalogue.frame_rate) / 1000, frames.length - 1);
    then = now;
    const frame = Math.max(Math.ceil(position), 0);
    const liveFrame = await frames[frame];
    const run = liveRun(id);
    if (!run) return;
    if (liveFrame && liveFrame !== store.get().liveFrame)
      store.set({ liveFrame, playback: { ...store.get().playback, frame } });
    if (run.record && frame >= frames.length - 1) return finish(id);
    await new Promise(document.hidden ? (done) => setTimeout(done, 100) : requestAnimationFrame);
  }
}

/** @param {string} id */
function finish(id) {
  update(id, { status: "done" });
  const { run } = store.get();
  if (run?.id === id) noteRun(run);
}

/** @param {{hasty?: boolean}} how A hasty run is not played live, and opens at the step that went wrong. */
export function start({ hasty = false } = {}) {
  const { draft, run } = store.get();
  if (!draft.text.trim() || run?.status === "live") return;
  const id = begin({ status: "live", identity: identityOf(draft) });
  /** @type {Frames} */
  const frames = [];
  const listening = listen(id, hasty ? null : frames);
  if (!hasty) return void play(id, frames);
  listening.then(() => {
    const record = liveRun(id)?.record;
    if (!record) return;
    finish(id);
    showStep(record.blame?.step ?? 0);
  });
}

/** What lay ahead of the arm on screen is dropped, even if the server had already got there. */
export function stop() {
  const { run, playback } = store.get();
  if (run?.status !== "live") return;
  const steps = run.steps.filter(({ last_frame }) => last_frame <= playback.frame);
  const decisions = run.decisions.slice(0, stepOnShow(store.get()) + 1);
  update(run.id, { status: "stopped", steps, decisions, record: null, video: null, ref: null });
}

/**
 * Show a run that the server holds or has saved.
 * @param {import("../state/workspace.js").Bookmark} bookmark
 */
export async function reopen({ ref, identity }) {
  const id = begin({ ref, identity });
  try {
    const found = fromFinished(await ask(`/api/runs/${encodeURIComponent(ref)}`));
    update(id, { ...found, identity: identity ?? identityOf(newDraft(found.prompt)) });
    finish(id);
  } catch (error) {
    const isGone = error instanceof ApiError && error.status === 404 && isSignedIn(store.get().user);
    update(id, {
      status: "failed",
      error: whyItBroke(error),
      ref: isGone ? null : ref,
    });
  }
}

/** Have the chosen policy look at the recorded episode that is on show. */
export async function inspect() {
  const { run, settings } = store.get();
  if (run)
    update(run.id, {
      ...fromFinished(await ask(withQuery(`/api/runs/${run.ref}/inspect`, settings), {})),
      savedAs: undefined,
    });
}
