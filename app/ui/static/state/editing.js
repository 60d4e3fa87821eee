// Changes the draft, with undo. Loading an example or a saved prompt can be undone too.

import { ask } from "../api/client.js";
import { goesOn } from "../prompt/conversation.js";
import { fromDocument } from "../prompt/document.js";
import { contentOf, documentOf, isAsSaved, isBlank, untouched } from "../prompt/draft.js";
import { excessOf, withTableOf } from "../prompt/edits.js";
import { learnShapesOf } from "../prompt/shapes.js";
import { endOfChange, toUnits, withChip } from "../prompt/text.js";
import { tell } from "./notices.js";
import { share, unshare } from "./shared.js";
import { AT_START, store } from "./store.js";

/** @import { Document } from "../api/types.js" */
/** @import { Draft } from "../prompt/draft.js" */
/** @import { Span } from "../prompt/text.js" */
/** @import { State } from "./store.js" */

export const MAX_UNDOS = 100;
const PAUSE_MS = 700;

let typed = { field: "", time: 0 };
/** Counts the user's edits and loads, so that a slow load can tell that it has been overtaken. */
let turns = 0;

/**
 * The text that has the caret, and takes the chips.
 * @type {(state: Pick<State, "scene">) => "text" | "reply"}
 */
export const fieldInUse = ({ scene }) => (scene?.hand?.mode === "reply" ? "reply" : "text");

/** Whether nothing has been loaded or written yet. */
export const isUnused = () => !store.get().past.length && isBlank(store.get().draft);

/** Keep a draft that has unsaved work where any tab can find it, even after its own is closed. */
function noteUnsaved() {
  const { draft } = store.get();
  const isExample = !draft.origin && untouched(draft) && !draft.ownGoal && !draft.title && !goesOn(draft);
  if (isBlank(draft) || isExample || isAsSaved(draft)) unshare("unsavedDrafts", draft.id);
  else share("unsavedDrafts", draft.id, { time: Date.now(), draft });
}

/** @type {(draft: Draft, merges?: boolean) => Partial<State>} */
function stepTo(draft, merges = false) {
  const { past, draft: before } = store.get();
  turns++;
  return { draft, past: merges ? past : [...past, before].slice(-MAX_UNDOS), future: [] };
}

/**
 * Keystrokes that follow one another closely in the field that is `typing` are undone together.
 * Returns whether the limits allow the change.
 * @type {(fields: Partial<Draft>, how?: {typing?: string, caret?: Span}) => boolean}
 */
export function edit(fields, { typing = "", caret } = {}) {
  const before = store.get();
  const draft = { ...before.draft, ...fields };
  const excess = excessOf(draft);
  if (excess) {
    tell(excess, { kind: "error" });
    return false;
  }
  const merges = Boolean(typing) && typing === typed.field && Date.now() - typed.time < PAUSE_MS;
  typed = { field: typing, time: Date.now() };
  const field = fieldInUse(before);
  store.set({ ...stepTo(draft, merges), caret: caret ?? (draft[field] === before.draft[field] ? before.caret : null) });
  noteUnsaved();
  return true;
}

/** @type {(from: "past" | "future", to: "past" | "future") => void} */
function travel(from, to) {
  const state = store.get();
  const draft = state[from].at(-1);
  if (!draft) return;
  const [was, text] = [state.draft, draft].map((each) => each[fieldInUse(state)] ?? "");
  const end = endOfChange(toUnits(was, state.draft), toUnits(text, draft));
  typed = { field: "", time: 0 };
  turns++;
  store.set({
    draft,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], state.draft],
    caret: text === was ? state.caret : [end, end],
    scene: draft.id === state.draft.id ? state.scene : null,
  });
  if (draft.id === state.draft.id) noteUnsaved();
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/**
 * Change a draft at every step of its history, as when it has been saved. That is no step to undo.
 * @type {(id: string, change: (draft: Draft) => Partial<Draft>) => void}
 */
export function amend(id, change) {
  const { draft, past, future, unsavedDrafts } = store.get();
  /** @param {Draft} each */
  const amended = (each) => (each.id === id ? { ...each, ...change(each) } : each);
  store.set({ draft: amended(draft), past: past.map(amended), future: future.map(amended) });
  const listed = unsavedDrafts[id] && amended(unsavedDrafts[id].draft);
  if (!listed) return;
  unshare("unsavedDrafts", id);
  if (!isAsSaved(listed)) share("unsavedDrafts", listed.id, { time: Date.now(), draft: listed });
}

/**
 * Put another draft in the editor, unless the user edits or loads something while it is on its way.
 * Returns whether it is there.
 * @param {Draft | Promise<Draft>} coming
 */
export async function load(coming) {
  const [turn, { draft: before }] = [++turns, store.get()];
  const draft = await coming;
  await learnShapesOf(draft);
  if (turn !== turns) {
    const { draft: now } = store.get();
    const action = { text: "Open it now", run: () => load(draft) };
    if (now.id === before.id && now !== before)
      tell("You went on writing, so the other prompt was not opened.", { kind: "warning", action });
    return false;
  }
  typed = { field: "", time: 0 };
  store.set({
    ...stepTo(draft, isUnused()),
    caret: null,
    scene: null,
    selected: null,
    notice: null,
    run: null,
    playback: AT_START,
  });
  return true;
}

/**
 * Take over the table of a document that the server made from the draft. With `sameTask`, a template's goal still fits.
 * @type {(document: Document, sameTask?: boolean) => boolean}
 */
export function adopt(document, sameTask = false) {
  const { draft } = store.get();
  const [next, template] = [withTableOf(draft, fromDocument(document)), untouched(draft)];
  return edit(sameTask && template ? { ...next, template: { ...template, content: contentOf(next) } } : next);
}

/**
 * Have the server change the table, unless the author does so meanwhile.
 * @type {(path: string, more: object, sameTask?: boolean) => Promise<boolean>}
 */
export async function revise(path, more, sameTask) {
  const { draft } = store.get();
  const document = await ask(path, { prompt: { ...documentOf(draft), text: "." }, ...more });
  const { objects, frames, goal, tool } = store.get().draft;
  const same = objects === draft.objects && frames === draft.frames && goal === draft.goal && tool === draft.tool;
  return same && adopt(document, sameTask);
}

/**
 * Put a chip at the caret, or in place of the selection. On a touch screen that does not call up the keyboard.
 * @param {string} name
 */
export function insertChip(name) {
  const { draft, caret, focusRequests } = store.get();
  const field = fieldInUse(store.get());
  const units = toUnits(draft[field] ?? "", draft);
  const next = withChip(units, caret ?? [units.length, units.length], name);
  edit({ [field]: next.text }, { caret: next.caret });
  if (!matchMedia("(pointer: coarse)").matches) store.set({ focusRequests: focusRequests + 1 });
}
