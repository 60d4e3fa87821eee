// Goes on with the run on show: by a follow-up, after a change of the table, or with the arm in the user's hands.

import { ask, withQuery } from "../api/client.js";
import { hold, isRunOf, start } from "../player/run.js";
import { lastTurnOf, restAfter, restBefore } from "../player/turns.js";
import { goesOn } from "../prompt/conversation.js";
import { find, fromDocument, onTable } from "../prompt/document.js";
import { courseOf } from "../prompt/draft.js";
import { figureOf } from "../prompt/shapes.js";
import { goTo } from "../state/address.js";
import { edit, undo } from "../state/editing.js";
import { tell } from "../state/notices.js";
import { store } from "../state/store.js";
import { eventsOf, handScene } from "../table/hand.js";

/** @import { State } from "../state/store.js" */
/** @import { Hand } from "../table/hand.js" */

export const PERSON = "Person";

/**
 * Whether running the draft again would repeat the run on show, so that it can go on from there.
 * @param {Pick<State, "run" | "draft">} state
 */
export const canGoOn = ({ run, draft }) =>
  Boolean(run && run.policy !== PERSON && !run.record?.footage && run.record?.ended !== "error") &&
  Boolean(run && (isRunOf(run, draft) || courseOf(run.prompt) === courseOf(draft)));

/** @type {(mode: Hand["mode"], rest: import("../player/turns.js").Rest) => void} */
function reachIn(mode, rest) {
  const { playback } = store.get();
  const isOver = rest.frame >= (store.get().run?.record?.frames ?? 0) - 1 && playback.frame >= rest.frame;
  const frame = isOver ? playback.frame : rest.frame;
  store.set({ scene: handScene(mode, rest), selected: null, playback: { ...playback, frame, playing: false } });
}

/** Show the table as the run left it, for the next prompt. */
export function beginReply() {
  const { run, scene } = store.get();
  if (run && scene?.hand?.mode !== "reply") reachIn("reply", restBefore(run, lastTurnOf(run) + 1));
}

/** @param {number} turn From 1. */
export function sayInstead(turn) {
  const { run, draft, focusRequests } = store.get();
  const said = draft.turns?.[turn - 1];
  if (!run || !said) return;
  edit({ reply: said.text, replyGoal: said.goal });
  reachIn("reply", restBefore(run, turn));
  store.set({ caret: null, focusRequests: focusRequests + 1 });
}

export function pauseAfterThisStep() {
  const { run, playback } = store.get();
  hold((run?.steps.filter(({ last_frame }) => last_frame < playback.frame).length ?? 0) + 1);
}

/** @param {number} steps */
export function stepInAfter(steps) {
  const { run } = store.get();
  if (run) reachIn("paused", restAfter(run, steps));
}

/**
 * Run the draft with these changes and those on the table, from where the hand is. Events that came later are dropped.
 * @type {(fields: Partial<import("../prompt/draft.js").Draft>, holdAfter?: number) => void}
 */
function goOnWith(fields, holdAfter) {
  const { run, scene, settings } = store.get();
  if (!run || !scene?.hand) return;
  const { frame } = scene.hand;
  const past = run.events.filter(({ last_frame }) => last_frame <= frame).map(({ index }) => index);
  const events = [...(run.prompt.events ?? []).filter((_, index) => past.includes(index)), ...eventsOf(scene)];
  const repeats = canGoOn(store.get()) && run.policy === settings.policy && run.masks === settings.masks;
  if (edit({ ...fields, events })) start({ again: true, after: repeats ? frame : undefined, holdAfter });
}

/** @param {string} [words] In place of what is in the box, which then stays there. */
export function send(words) {
  const { draft, run } = store.get();
  const text = (words ?? draft.reply ?? "").trim();
  if (!text || run?.status !== "done" || !canGoOn(store.get())) return;
  beginReply();
  const earlier = (draft.turns ?? []).slice(0, (store.get().scene?.hand?.prompt ?? 1) - 1);
  const turns = [...earlier, { text, goal: words ? [] : (draft.replyGoal ?? []) }];
  goOnWith(words ? { turns } : { turns, reply: "", replyGoal: [] });
}

/** @param {boolean} once Whether to pause again after one step. */
export function resume(once) {
  const { run, scene } = store.get();
  const holdAfter = once && scene?.hand ? scene.hand.after + 1 : undefined;
  if (run?.status === "live" && !eventsOf(scene).length) hold(holdAfter);
  else goOnWith({}, holdAfter);
}

/** @param {string} words */
function tellUndoable(words) {
  const { draft } = store.get();
  tell(words, { action: { text: "Undo", run: () => store.get().draft === draft && undo() } });
}

export function startOver() {
  edit({ turns: [], events: [] });
  store.set({ scene: null });
}

export function takeArm() {
  if (goesOn(store.get().draft)) {
    startOver();
    tellUndoable("A demonstration answers the first prompt, so the rest of the conversation was cleared.");
  }
  if (!store.get().draft.text.trim()) edit({ text: "Do as I show you." });
  const things = onTable(store.get().draft);
  const objects = Object.fromEntries(things.map(({ name, at, yaw }, z) => [name, { at, yaw, z }]));
  store.set({ run: null, selected: null, scene: handScene("arm", { after: 0, prompt: 0, frame: -1, objects }) });
}

/** Have the arm do what the user has just done on the plan. */
export function carryOut() {
  const { scene, run, draft } = store.get();
  const [hand, events] = [scene?.hand, eventsOf(scene)];
  if (hand?.mode !== "arm" || hand.busy || !events.length) return;
  const moves = [...(run?.moves ?? [])];
  for (const { move, to, yaw } of events) {
    const [from, thing] = [find(hand.base, move), find(draft.objects, move)];
    const refusal =
      !from || !thing || !to
        ? "The arm can only move things."
        : !figureOf(thing).movable
          ? `A ${thing.shape} is fixed to the table, so the arm cannot move it.`
          : moves.length >= draft.max_steps && `This prompt allows ${draft.max_steps} steps.`;
    if (refusal) {
      store.set({ scene: { capture: hand.base, hand } });
      return void tell(refusal, { kind: "warning" });
    }
    if (from && to) moves.push({ pick: from.at, place: to, turn: (((yaw ?? from.yaw) - from.yaw + 540) % 360) - 180 });
  }
  start({
    again: true,
    moves,
    after: run?.moves && isRunOf(run, draft) ? hand.frame : undefined,
    holdAfter: moves.length,
  });
}

export function letGoOfArm() {
  store.set({ scene: null });
  hold(undefined);
}

/** @param {boolean} keep_text */
export async function adoptDemonstration(keep_text) {
  const { run, draft } = store.get();
  const made = fromDocument(await ask(withQuery(`/api/runs/${run?.ref}/as-prompt`, { keep_text })));
  if (store.get().draft !== draft) return;
  edit({ text: made.text, frames: made.frames, goal: made.goal, ownGoal: true });
  tellUndoable(keep_text ? "The goal is now the table that you left." : "Your moves are now the prompt and its goal.");
}

export async function compareWithPolicy() {
  const shown = store.get().run?.ref;
  await start({ hasty: true });
  const { run } = store.get();
  if (run?.status === "done" && run.ref !== shown) goTo("compare", { a: shown, b: run.ref });
}
