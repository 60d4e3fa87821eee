// The prompt being written, with undo. Loading an example or a saved prompt can be undone too.
//
// A draft is a prompt as in document.js, with the {task, level} that it is an `example` of, and the id of
// the saved version that is its `source`. If it `edits` that, saving makes a version, and otherwise a fork.

import { learnShapes, most } from "./catalogue.js";
import { exampleOf, fromDocument, isEdited, signed, toDocument } from "./document.js";
import { ask } from "./server.js";
import { complain, signal, storedSignal } from "./state.js";
import { isChip, toUnits } from "./text.js";

const MOST_UNDOS = 200;
const PAUSE_MS = 700;

export const draft = storedSignal("prompt", null, { ownToTab: true });
export const canUndo = signal(false);
export const canRedo = signal(false);
/** Counts the times that a whole new prompt took the draft's place. */
export const loads = signal(0);

await learnShapes(draft.get()?.objects ?? []).catch(complain);

let past = [];
let future = [];
let typedAt = 0;

function excess(prompt) {
  const counts = {
    characters: [...prompt.text].length,
    chips: toUnits(prompt.text, prompt).filter(isChip).length,
    objects: prompt.objects.length,
    frames: Math.max(...["objects", "photo"].map((kind) => prompt.frames.filter((each) => each[kind]).length)),
  };
  const over = Object.keys(counts).find((name) => counts[name] > most[name]);
  return over && `A prompt may have ${most[over].toLocaleString("en")} ${over}, so that was left out.`;
}

/** Keystrokes that follow one another closely are undone together. Returns whether the limits allow it. */
export function change(fields, { typing = false } = {}) {
  const next = { ...draft.get(), ...fields };
  if (excess(next)) return complain(new Error(excess(next))), false;
  if (draft.get() && !(typing && Date.now() - typedAt < PAUSE_MS)) past.push(draft.get());
  past.splice(0, past.length - MOST_UNDOS);
  future = [];
  typedAt = typing ? Date.now() : 0;
  show(next);
  return true;
}

function show(next) {
  draft.set(next);
  canUndo.set(past.length > 0);
  canRedo.set(future.length > 0);
}

function travel(from, to) {
  if (!from.length) return;
  to.push(draft.get());
  typedAt = 0;
  show(from.pop());
}

/** From now on, the draft and all that can be undone to since it was loaded are edits of this saved version. */
export function rebase(from, source, title) {
  const titled = (each) => (each.title === from.title ? title : each.title);
  const rebased = (each) => (each.lineage === from.lineage ? { ...each, source, edits: true, title: titled(each) } : each);
  [past, future] = [past.map(rebased), future.map(rebased)];
  draft.set(rebased(draft.get()));
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

export async function load(document, origin = {}) {
  const prompt = fromDocument(document);
  await learnShapes([...prompt.objects, ...prompt.frames.flatMap(({ objects }) => objects ?? [])]);
  change({ ...prompt, example: null, source: null, edits: false, task: null, lineage: Math.random(), ...origin });
  loads.set(loads.get() + 1);
}

export async function loadExample({ task, level }, seed) {
  await load(await ask(`/page/examples/${task}?level=${level}${seed == null ? "" : `&seed=${seed}`}`), { example: { task, level } });
}

/** Take over the table of a document that the server made from the draft. The words stay as they now are. */
export function adopt(document, { keepsGoal = false } = {}) {
  const { objects, frames, tool, goal } = fromDocument(document);
  const next = { ...draft.get(), objects, frames, tool, ...(goal.length && { goal }) };
  return change(keepsGoal && !isEdited(draft.get()) ? signed(next) : next);
}

/** Have the server change the table, unless the author does so meanwhile. */
export async function revise(path, more, options) {
  const { objects, frames } = draft.get();
  const document = await ask(path, { prompt: toDocument(draft.get(), "."), ...more });
  return draft.get().objects === objects && draft.get().frames === frames && adopt(document, options);
}

/** An untouched example becomes a new episode of its task. Any other prompt keeps its words and objects. */
export function newLayout() {
  const example = exampleOf(draft.get());
  return example ? loadExample(example) : revise("/api/shuffle", {}, { keepsGoal: true });
}
