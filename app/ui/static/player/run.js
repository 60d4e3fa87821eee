// The run on show, and the place in it that the video and all panels follow.

import { catalogue } from "../api/catalogue.js";
import { ApiError, ask, cutOff, lines, whyItBroke, withQuery } from "../api/client.js";
import { noteRun } from "../compare/recent.js";
import { isFree } from "../orbit/camera.js";
import { fromDocument } from "../prompt/document.js";
import { documentOf, identityOf, newDraft, newId, promptOf, tableOf } from "../prompt/draft.js";
import { tell } from "../state/notices.js";
import { isSignedIn } from "../state/session.js";
import { AT_START, store } from "../state/store.js";
import { eventsOf, handScene } from "../table/hand.js";
import { LiveFrames } from "./frames.js";
import { startOf, stepAt } from "./steps.js";
import { lastTurnOf, restAfter, restBefore } from "./turns.js";

/** @import { Decision, FinishedRun, Move, Reading, RunRecord, Settings, Step } from "../api/types.js" */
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
 * @property {import("../api/types.js").EventRecord[]} events
 * @property {import("../api/types.js").TurnRecord[]} turns
 * @property {number} [holdAfter] A live run waits on screen after so many steps. The server does not wait.
 * @property {Move[]} [moves] Those of a demonstration.
 * @property {number} [position] In the queue.
 * @property {{verdict: string}} [result] How a live run will end, if nobody steps in.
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
  if (run?.id !== id) return;
  const isCut = fields.status === "failed" || fields.status === "stopped";
  store.set({ run: { ...run, ...fields }, ...(isCut && store.get().scene?.hand && { scene: null }) });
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
    events: [],
    turns: [],
    ...fields,
  };
  const camera = isFree(playback.camera) ? playback.camera : AT_START.camera;
  store.set({ run, playback: { ...AT_START, speed: playback.speed, camera }, liveFrame: null, watchedAt: null });
  return run.id;
}

/** @param {FinishedRun} finished */
export function fromFinished({ id, record, video }) {
  const { policy, masks, reading, decisions, steps, events, turns } = record;
  return {
    ref: id,
    record,
    video,
    policy,
    masks,
    reading,
    decisions,
    steps,
    events,
    turns,
    prompt: fromDocument(record.document),
  };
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

/** @typedef {Pick<Run, "decisions" | "steps" | "events" | "turns">} Heard */

/**
 * Take in what the server tells, until the run is over, stopped or replaced. Leaving stops the server's work.
 * @type {(id: string, frames: LiveFrames | null, goingOn: {from_frame?: number, after?: string | null}) => Promise<void>}
 */
async function listen(id, frames, goingOn) {
  const [{ draft, settings }, moves] = [store.get(), liveRun(id)?.moves];
  const query = { ...goingOn, patches: true };
  const [path, body] = moves
    ? [withQuery("/api/demonstrate/watch", query), { prompt: documentOf(draft), moves }]
    : [withQuery("/api/watch", { ...settings, ...query }), documentOf(draft)];
  /** @type {Heard} */
  const heard = { decisions: [], steps: [], events: [], turns: [] };
  const connection = new AbortController();
  const unwatch = store.watch(
    () => [Boolean(liveRun(id))],
    () => connection.abort(),
  );
  try {
    for await (const batch of lines(path, body, connection.signal)) {
      for (const { finished, update: news } of batch) {
        const run = liveRun(id);
        if (!run) return;
        if (finished) update(id, fromFinished(finished));
        else if (news.traceback) update(id, { traceback: news.traceback });
        else receive(run, news, frames, heard);
      }
    }
    if (liveRun(id) && !liveRun(id)?.record) cutOff();
  } catch (error) {
    if (liveRun(id) && !liveRun(id)?.record) update(id, { status: "failed", error: whyItBroke(error) });
  } finally {
    unwatch();
  }
}

/** @type {(run: Run, news: any, frames: LiveFrames | null, heard: Heard) => void} */
function receive(run, { position, reading, result, ...news }, frames, heard) {
  frames?.add(news);
  const lists = /** @type {(keyof Heard)[]} */ (Object.keys(heard)).filter((name) => news[name].length);
  for (const name of lists) heard[name] = [...heard[name], ...news[name]];
  if (!reading && !result && !lists.length && position === run.position) return;
  update(run.id, { position, reading: reading ?? run.reading, ...(result && { result }), ...(lists.length && heard) });
}

/**
 * Where a live run is to wait, once its steps have come that far.
 * @param {Run} run
 */
const restOf = (run) => (run.holdAfter && run.steps[run.holdAfter - 1] ? restAfter(run, run.holdAfter) : null);

/**
 * Play the frames at their true speed, and wait whenever the next one has not come.
 * @type {(id: string, frames: LiveFrames, first: number) => Promise<void>}
 */
async function play(id, frames, first) {
  let [position, then] = [first - 1, performance.now()];
  for (let run = liveRun(id); run; run = liveRun(id)) {
    const [now, rest] = [performance.now(), restOf(run)];
    const last = Math.max(Math.min(frames.all.length - 1, rest?.frame ?? Infinity), position);
    position = Math.min(position + ((now - then) * catalogue.frame_rate) / 1000, last);
    then = now;
    const frame = Math.max(Math.ceil(position), first);
    const liveFrame = frames.all[frame];
    if (liveFrame && liveFrame !== store.get().liveFrame)
      store.set({ liveFrame, playback: { ...store.get().playback, frame } });
    const hand = store.get().scene?.hand;
    const isSettled =
      run.record ||
      run.decisions.length > (run.holdAfter ?? 0) ||
      run.turns.length > (run.steps[(run.holdAfter ?? 0) - 1]?.prompt ?? 0);
    if (rest && frame >= rest.frame && isSettled && liveRun(id)?.holdAfter === rest.after) {
      if (!hand || hand.busy) store.set({ scene: handScene(run.moves ? "arm" : "paused", rest), selected: null });
    } else if (run.record && frame >= frames.all.length - 1) return finish(id);
    await new Promise(document.hidden ? (done) => setTimeout(done, 100) : requestAnimationFrame);
  }
}

/** @param {string} id */
function finish(id) {
  update(id, { status: "done", holdAfter: undefined });
  const { run, scene } = store.get();
  if (run?.id !== id) return;
  noteRun(run);
  if (!scene?.hand?.busy) return;
  const talks = scene.hand.mode === "reply";
  const focusRequests =
    store.get().focusRequests +
    Number(talks && !matchMedia("(pointer: coarse)").matches && document.activeElement === document.body);
  store.set({ scene: talks ? handScene("reply", restBefore(run, lastTurnOf(run) + 1)) : null, caret: null });
  requestAnimationFrame(() => store.set({ focusRequests })); // by then the box is there
}

/** The table stays on show, and cannot be changed, while the arm acts. */
function handsOff() {
  const { scene } = store.get();
  if (scene?.hand)
    store.set({ scene: { capture: scene.capture, hand: { ...scene.hand, busy: true } }, selected: null });
}

/**
 * Have the live run wait after so many steps, or not at all.
 * @param {number | undefined} holdAfter
 */
export function hold(holdAfter) {
  const { run } = store.get();
  if (run?.status !== "live") return;
  update(run.id, { holdAfter });
  handsOff();
}

/**
 * What a run had come to by a frame.
 * @type {(run: Run, frame: number) => Heard}
 */
function until(run, frame) {
  /** @type {<T extends {last_frame: number}>(all: T[]) => T[]} */
  const seen = (all) => all.filter(({ last_frame }) => last_frame <= frame);
  const steps = seen(run.steps);
  return { steps, events: seen(run.events), turns: seen(run.turns), decisions: run.decisions.slice(0, steps.length) };
}

/**
 * A hasty run is not played live, and opens at the step that went wrong. One that is started `again` may replace a
 * live one. It is shown from the frame `after` which it differs from that.
 * @param {{hasty?: boolean, again?: boolean, after?: number, holdAfter?: number, moves?: Move[]}} how
 */
export function start({ hasty = false, again = false, after, holdAfter, moves } = {}) {
  const { draft, run, scene, liveFrame, playback } = store.get();
  if (!draft.text.trim() || (run?.status === "live" && !again)) return;
  if (again) handsOff();
  else if (scene?.hand) store.set({ scene: null });
  const earlier = run && after !== undefined ? until(run, after) : null;
  const own = { identity: identityOf(draft), holdAfter, moves, ...(moves && { policy: "Person" }) };
  const [id, first] = [begin({ status: "live", ...own, ...earlier }), (after ?? -1) + 1];
  if (earlier)
    store.set({
      playback: { ...playback, playing: false, frame: first - 1, camera: store.get().playback.camera },
      liveFrame,
    });
  const frames = new LiveFrames();
  const goingOn = first ? { after: run?.ref, from_frame: first } : {};
  const listening = listen(id, hasty ? null : frames, goingOn).then(() => {
    const record = liveRun(id)?.record;
    if (record && earlier?.steps.some((step, index) => step.last_frame !== record.steps[index]?.last_frame))
      tell("The policy took other steps this time. Play the run from its start to see them.", { kind: "warning" });
    if (!record || !hasty) return;
    finish(id);
    showStep(record.blame?.step ?? 0);
  });
  if (hasty) return listening;
  play(id, frames, first);
}

/** What lay ahead of the arm on screen is dropped, even if the server had already got there. */
export function stop() {
  const { run, playback } = store.get();
  if (run?.status !== "live") return;
  const decisions = run.decisions.slice(0, stepOnShow(store.get()) + 1);
  update(run.id, { status: "stopped", ...until(run, playback.frame), decisions, record: null, video: null, ref: null });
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

/**
 * After a reload. A conversation opens at its end, from where it goes on, with any unsent changes of the table.
 * @param {import("../state/workspace.js").Workspace} workspace
 */
export async function takeUp({ run: bookmark, isLive, scene = null }) {
  if (!bookmark)
    return isLive && tell("The reload stopped the run.", { action: { text: "Run again", run: () => start() } });
  await reopen(bookmark);
  const { run } = store.get();
  if (run?.ref !== bookmark.ref || !run.record) return;
  if (scene?.hand && eventsOf(scene).length) {
    setPlayback({ frame: scene.hand.frame, playing: false });
    store.set({ scene });
  } else if (run.record.turns.length) setPlayback({ frame: run.record.frames });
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
